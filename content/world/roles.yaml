title: Party roles
origin: house
note: A seat in a party, or something that a scenario needs. In Skein all the skills listed are trained as main skills; in the Petal Throne any one of them will do, and a clan master teaches it if need be. A seat goes to one of its occupations wherever the recipe allows.
rows:
  - name: Fighter
    about: stands in front
    aliases: [warrior, soldier, muscle, bodyguard]
    spare: yes
    occupations: [Legionary, Legion officer, Drillmaster, Marine, Guard, Temple guard, Mercenary, Gladiator, Duellist]
    skein: [Weapon Attack, Weapon Parry]
    ept: [Swordsman, Spearman]
    professions: warrior
  - name: Healer
    about: mends the others
    aliases: [Medicine, medic, physician, doctor, heal]
    spare: yes
    occupations: [Physician, Herbalist, Legion surgeon]
    skein: Medicine
    ept: [Cure Light Wounds, Physician]
  - name: Envoy
    about: does the talking
    aliases: [talker, face, speaker, diplomat]
    spare: yes
    occupations: [Envoy, Herald, Interpreter, Merchant]
    skein: Etiquette
    ept: [Etiquette, Diplomat, Negotiator, Interpreter, Two Modern Languages]
  - name: Scout
    about: finds the way
    aliases: [tracker, guide]
    spare: yes
    occupations: [Scout, Hunter, Underworld guide, Master of the hunt]
    skein: Tracking
    ept: [Hunter, Survival, Mountaineer]
    professions: warrior
  - name: Sorcerer
    about: works the spells
    aliases: [caster, wizard, magician, magic-user]
    spare: yes
    occupations: [Sorcerer, Battle sorcerer, Hedge-wizard, Shaman]
    skein: [Spellcasting, Magic]
    ept: [Illusion, Telekinesis, Control of Self]
    professions: sorcerer
  - name: Scholar
    about: reads the old scripts
    aliases: [sage, lore]
    spare: yes
    occupations: [Scholar, Wandering sage, Legion clerk]
    skein: Scholarship
    ept: [Scholar, Two Ancient Languages]
  - name: Priest
    about: knows what the gods expect
    aliases: [priestess, cleric]
    spare: yes
    occupations: [Priest, Legion chaplain, Shrine keeper, Pilgrim, Shaman]
    skein: Priestcraft
    ept: [Detect Evil/Good, Produce Light, Protection from Evil/Good]
    professions: priest
  - name: Archer
    about: strikes from a distance
    aliases: [marksman, skirmisher]
    spare: yes
    occupations: [Archer, Hunter, Master of the hunt]
    skein: Missile Use
    ept: [Bowman, Crossbowman, Slinger, Bola-Slinger]
    makeshifts: [Slinger, Bola-Slinger]   # only for one too green to have learnt the bow
    weapons: [bow]   # in Skein
    professions: warrior
  - name: Rogue
    about: gets in where others cannot
    aliases: [thief, spy, burglar]
    spare: yes
    occupations: [Thief, Spy, Forager, Underworld guide]
    skein: Thievery
    ept: [Streetwise, Contacts, Seduction, Telekinesis, Clairaudience]
  - name: Brawler
    about: needs no weapon
    aliases: [wrestler]
    spare: yes
    occupations: [Wrestler, Gladiator, Drillmaster]
    skein: Brawling
    ept: [Brawling, Wrestling, Gladiator, Duellist, Axeman]
    professions: warrior
  - name: Pilot
    about: handles any boat
    aliases: [mariner, boatman]
    occupations: [Sailor, Ferryman, Navigator, Marine]
    skein: Seamanship
    ept: [Sailor, Navigator, Ship-Captain]
  - name: Literate
    about: reads and writes
    aliases: [read, reader, literacy, read and write]
    skein: Scholarship
    ept: [Fully Literate, Educated]
  - name: Semi-literate
    about: can puzzle out a text
    skein: Scholarship
    ept: [Semi-Literate, Fully Literate, Educated]
