# yaml-language-server: $schema=../../output/schema/recipe.json
# A great house, with the people of lesser clans who serve it.
kind: npcs
title: A noble household
count: 12
same: [city, side, house]   # house: the high-born are all of one clan
one-of: [Landowner, Major-domo]
occupation:           # the numbers are weights
  {Noble: 5, Servant: 4, Guard: 3, Courtier: 2, Major-domo: 1, Landowner: 1, Scribe: 1,
   Physician: 1, Astrologer: 1, Poet: 1, Master of the hunt: 1}
print: [sheets, cards]
