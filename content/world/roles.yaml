title: Party roles
origin: house
note: >-
  A seat in a party, or something that a scenario needs. A seat goes to one of its occupations wherever the recipe
  allows. A role's skills are in content/rules/skein-roles.yaml and ept-roles.yaml, unless the row has its own under
  "skein:" or "ept:".
rows:
  - name: Fighter
    about: stands in front
    aliases: [warrior, soldier, muscle, bodyguard]
    spare: yes
    occupations: [Legionary, Legion officer, Drillmaster, Marine, Guard, Temple guard, Mercenary, Gladiator, Duellist]
    professions: warrior
  - name: Healer
    about: mends the others
    aliases: [Medicine, medic, physician, doctor, heal]
    spare: yes
    occupations: [Physician, Herbalist, Legion surgeon]
  - name: Envoy
    about: does the talking
    aliases: [talker, face, speaker, diplomat]
    spare: yes
    occupations: [Envoy, Herald, Interpreter, Merchant]
  - name: Scout
    about: finds the way
    aliases: [tracker, guide]
    spare: yes
    occupations: [Scout, Hunter, Underworld guide, Master of the hunt]
    professions: warrior
  - name: Sorcerer
    about: works the spells
    aliases: [caster, wizard, magician, magic-user]
    spare: yes
    occupations: [Sorcerer, Battle sorcerer, Hedge-wizard, Shaman]
    professions: sorcerer
  - name: Scholar
    about: reads the old scripts
    aliases: [sage, lore]
    spare: yes
    occupations: [Scholar, Wandering sage, Legion clerk]
  - name: Priest
    about: knows what the gods expect
    aliases: [priestess, cleric]
    spare: yes
    occupations: [Priest, Legion chaplain, Shrine keeper, Pilgrim, Shaman]
    professions: priest
  - name: Archer
    about: strikes from a distance
    aliases: [marksman, skirmisher]
    spare: yes
    occupations: [Archer, Hunter, Master of the hunt]
    makeshifts: [Slinger, Bola-Slinger]   # only for one too green to have learnt the bow
    weapons: [bow]   # in Skein
    professions: warrior
  - name: Rogue
    about: gets in where others cannot
    aliases: [thief, spy, burglar]
    spare: yes
    occupations: [Thief, Spy, Forager, Underworld guide]
  - name: Brawler
    about: needs no weapon
    aliases: [wrestler]
    spare: yes
    occupations: [Wrestler, Gladiator, Drillmaster]
    professions: warrior
  - name: Pilot
    about: handles any boat
    aliases: [mariner, boatman]
    occupations: [Sailor, Ferryman, Navigator, Marine]
  - name: Literate
    about: reads and writes
    aliases: [read, reader, literacy, read and write]
  - name: Semi-literate
    about: can puzzle out a text
