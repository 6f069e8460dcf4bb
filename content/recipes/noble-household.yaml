# yaml-language-server: $schema=../../output/schema/recipe.json
# A great house, with the people of lesser clans who serve it.
kind: npcs
title: A noble household
count: 12
same: [city, side, house]   # house: the high-born are all of one clan
circle: Noble household     # its places are in world/circles.yaml
print: [sheets, cards]
