# yaml-language-server: $schema=../../output/schema/recipe.json
# The people of one temple. Choose the god with --deity, or leave it to the dice.
kind: npcs
title: A temple
count: 12
same: [deity, city]
circle: Temple        # its offices are in world/circles.yaml
print: [sheets, cards]
