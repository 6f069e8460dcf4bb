title: Skein skills
origin: article
note: The words after "about" are our own.
starting-divisors: [2, 2, 3, 3, 3, 4, 4, 4, 4]
rows:
  - {name: Agility, primary: body, modifying: spirit, about: "climb, leap and balance"}
  - {name: Brawling, primary: body, modifying: body, about: "fight with bare hands"}
  - {name: Etiquette, primary: spirit, modifying: mind, about: "behave well before any rank"}
  - {name: Magic, primary: mind, modifying: dream, about: "know spells, and recall them"}
  - {name: Medicine, primary: mind, modifying: spirit, about: "tend wounds and sickness"}
  - {name: Missile Use, primary: mind, modifying: body, about: "shoot, sling and throw"}
  - {name: Priestcraft, primary: spirit, modifying: dream, about: "rites and temple doctrine"}
  - {name: Scholarship, primary: mind, modifying: mind, about: "history, law and old texts"}
  - {name: Seamanship, primary: body, modifying: mind, about: "handle boats and ships"}
  - {name: Singing, primary: spirit, modifying: dream, about: "perform songs and epics"}
  - {name: Spellcasting, primary: passion, modifying: mind, about: "cast spells; needs Magic too"}
  - {name: Thievery, primary: dream, modifying: mind, about: "locks, traps and purses"}
  - {name: Tracking, primary: mind, modifying: body, about: "follow a trail"}
  - {name: Weapon Attack, primary: body, modifying: passion, about: "strike with a hand weapon"}
  - {name: Weapon Parry, primary: body, modifying: dream, about: "turn a blow aside"}
