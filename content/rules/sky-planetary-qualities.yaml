title: Planetary qualities
origin: house
source: Written in place of the table missing from Celestial Harmonics.
note: Each planet in an alignment rolls once on each of its lists. Every quality is an aptitude as often as it is an aversion.
planets:
  tuleng:  # Hnálla: light
    aptitudes: [Tracking, Vigilance, Navigation, Ritual, Science, Etiquette]
    aversions: [Disguise, Prowling, Sleight of Hand, Intrigue, Demon Lore, Tomb Lore]
  uletl:  # Sárku: worms and the undead
    aptitudes: [Tomb Lore, Embalming, Research, Endurance, Prowling, Meditation]
    aversions: [Seduction, Dancing, Music, Husbandry, Thrown Weapon, Duelling]
  riruchel:  # Karakán: war and heroes
    aptitudes: [Leadership, Spear and Mace, Duelling, Archery, Brawling, Climbing]
    aversions: [Acting, Sleight of Hand, Intrigue, Research, Haggling, Sorcery]
  shichel:  # Avánthe: women and the family
    aptitudes: [Healing, Husbandry, Shield, Music, Etiquette, Haggling]
    aversions: [2H Sword, Brawling, Intimidation, Embalming, Alchemy, Archery]
  ziruna:  # Hrü'ü: negation and calamity
    aptitudes: [Sorcery, Demon Lore, Divination, Disguise, Intrigue, Sleight of Hand]
    aversions: [Leadership, Etiquette, Music, Seduction, Navigation, Spear and Mace]
  gayel:  # Dlamélish: pleasure and demons
    aptitudes: [Seduction, Dancing, Acting, Music, Intrigue, Sleight of Hand]
    aversions: [Endurance, Vigilance, Meditation, Tracking, Brawling, Climbing]
  kashi:  # Vimúhla: fire and ruin
    aptitudes: [2H Sword, Thrown Weapon, Brawling, Intimidation, Alchemy, Seduction]
    aversions: [Shield, Healing, Etiquette, Science, Ritual, Divination]
