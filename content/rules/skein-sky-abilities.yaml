title: Skein qualities and abilities
origin: house
note: >-
  By the names in content/rules/sky-abilities.yaml. Which ability each quality of the horoscope touches. A quality
  that is not here touches none.
rows:
  2H Sword: Weapon Attack
  Acting: Charm
  Alchemy: Magic
  Archery: Missile Use
  Brawling: Brawling
  Climbing: Agility
  Dancing: Agility
  Demon Lore: Magic
  Disguise: Stealth
  Divination: Perception
  Duelling: Weapon Parry
  Embalming: Medicine
  Endurance: Survival
  Etiquette: Etiquette
  Haggling: Charm
  Healing: Medicine
  Husbandry: Survival
  Intimidation: Authority
  Intrigue: Streetwise
  Leadership: Authority
  Meditation: Spellcasting
  Music: Singing
  Navigation: Seamanship
  Prowling: Stealth
  Research: Scholarship
  Ritual: Priestcraft
  Science: Scholarship
  Seduction: Sex Appeal
  Shield: Weapon Parry
  Sleight of Hand: Thievery
  Sorcery: Spellcasting
  Spear and Mace: Weapon Attack
  Thrown Weapon: Missile Use
  Tomb Lore: Priestcraft
  Tracking: Tracking
  Vigilance: Perception
