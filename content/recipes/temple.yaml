# yaml-language-server: $schema=../../output/schema/recipe.json
# The people of one temple. Choose the god with --deity, or leave it to the dice.
kind: npcs
title: A temple
count: 12
same: [deity, city]
one-of: High priest
occupation:           # the numbers are weights
  {Priest: 8, Temple guard: 4, Temple chanter: 2, Sorcerer: 2, Scribe: 2, Servant: 2,
   Shrine keeper: 1, High priest: 1, Scholar: 1, Pilgrim: 1}
print: [sheets, cards]
