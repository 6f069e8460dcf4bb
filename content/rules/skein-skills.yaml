title: Skein skills
origin: article
starting-divisors: [2, 2, 3, 3, 3, 4, 4, 4, 4]
rows:
  - {name: Agility, primary: body, modifying: spirit}
  - {name: Brawling, primary: body, modifying: body}
  - {name: Etiquette, primary: spirit, modifying: mind}
  - {name: Magic, primary: mind, modifying: dream}
  - {name: Medicine, primary: mind, modifying: spirit}
  - {name: Missile Use, primary: mind, modifying: body}
  - {name: Priestcraft, primary: spirit, modifying: dream}
  - {name: Scholarship, primary: mind, modifying: mind}
  - {name: Seamanship, primary: body, modifying: mind}
  - {name: Singing, primary: spirit, modifying: dream}
  - {name: Spellcasting, primary: passion, modifying: mind}
  - {name: Thievery, primary: dream, modifying: mind}
  - {name: Tracking, primary: mind, modifying: body}
  - {name: Weapon Attack, primary: body, modifying: passion}
  - {name: Weapon Parry, primary: body, modifying: dream}
