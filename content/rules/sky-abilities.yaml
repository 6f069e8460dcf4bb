title: Qualities and abilities
origin: house
source: Written for this project.
note: >-
  The qualities of the horoscope that touch abilities. The abilities are in content/rules/skein-sky-abilities.yaml and
  ept-sky-abilities.yaml, unless the row has its own under "skein:" or "ept:".
rows:
  - {name: 2H Sword}
  - {name: Acting}
  - {name: Alchemy}
  - {name: Archery}
  - {name: Brawling}
  - {name: Climbing}
  - {name: Dancing}
  - {name: Demon Lore}
  - {name: Disguise}
  - {name: Divination}
  - {name: Duelling}
  - {name: Embalming}
  - {name: Endurance}
  - {name: Etiquette}
  - {name: Haggling}
  - {name: Healing}
  - {name: Husbandry}
  - {name: Intimidation}
  - {name: Intrigue}
  - {name: Leadership}
  - {name: Meditation}
  - {name: Music}
  - {name: Navigation}
  - {name: Prowling}
  - {name: Research}
  - {name: Ritual}
  - {name: Science}
  - {name: Seduction}
  - {name: Shield}
  - {name: Sleight of Hand}
  - {name: Sorcery}
  - {name: Spear and Mace}
  - {name: Thrown Weapon}
  - {name: Tomb Lore}
  - {name: Tracking}
  - {name: Vigilance}
