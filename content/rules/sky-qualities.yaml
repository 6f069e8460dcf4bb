title: Qualities
origin: house
note: What a horoscope can make easier or harder to learn. Celestial Harmonics names the first eleven; the rest were written for this project.
rows:
  - {name: 2H Sword, origin: article}
  - {name: Acting, origin: article}
  - {name: Brawling, origin: article}
  - {name: Disguise, origin: article}
  - {name: Leadership, origin: article}
  - {name: Navigation, origin: article}
  - {name: Research, origin: article}
  - {name: Science, origin: article}
  - {name: Shield, origin: article}
  - {name: Thrown Weapon, origin: article}
  - {name: Tracking, origin: article}
  - {name: Alchemy}
  - {name: Archery}
  - {name: Climbing}
  - {name: Dancing}
  - {name: Demon Lore}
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
  - {name: Meditation}
  - {name: Music}
  - {name: Prowling}
  - {name: Ritual}
  - {name: Seduction}
  - {name: Sleight of Hand}
  - {name: Sorcery}
  - {name: Spear and Mace}
  - {name: Tomb Lore}
  - {name: Vigilance}
