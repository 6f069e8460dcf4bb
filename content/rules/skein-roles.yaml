title: Skein roles
origin: house
note: >-
  By the names in content/world/roles.yaml. All the skills listed are trained as main skills. A role that is not here
  is not used in Skein.
rows:
  Fighter: [Weapon Attack, Weapon Parry]
  Healer: Medicine
  Envoy: Etiquette
  Scout: Tracking
  Sorcerer: [Spellcasting, Magic]
  Scholar: Scholarship
  Priest: Priestcraft
  Archer: Missile Use
  Rogue: Thievery
  Brawler: Brawling
  Pilot: Seamanship
  Literate: Scholarship
  Semi-literate: Scholarship
