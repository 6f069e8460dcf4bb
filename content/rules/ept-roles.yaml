title: Petal Throne roles
origin: house
note: >-
  By the names in content/world/roles.yaml. Any one of the skills listed will do, and a clan master teaches it if need
  be. A role that is not here is not used in the Petal Throne.
rows:
  Fighter: [Swordsman, Spearman]
  Healer: [Cure Light Wounds, Physician]
  Envoy: [Etiquette, Diplomat, Negotiator, Interpreter, Two Modern Languages]
  Scout: [Hunter, Survival, Mountaineer]
  Sorcerer: [Illusion, Telekinesis, Control of Self]
  Scholar: [Scholar, Two Ancient Languages]
  Priest: [Detect Evil/Good, Produce Light, Protection from Evil/Good]
  Archer: [Bowman, Crossbowman, Slinger, Bola-Slinger]
  Rogue: [Streetwise, Contacts, Seduction, Telekinesis, Clairaudience]
  Brawler: [Brawling, Wrestling, Gladiator, Duellist, Axeman]
  Pilot: [Sailor, Navigator, Ship-Captain]
  Literate: [Fully Literate, Educated]
  Semi-literate: [Semi-Literate, Fully Literate, Educated]
favoured:   # far likelier for a role, or for a skill that is asked for as one; by default, the role's own occupations
  Fighter: [Legionary, Legion officer, General, Drillmaster, Archer, Marine, Guard, Temple guard, Sákbe road captain,
    Mercenary, Gladiator, Duellist, Noble, Assassin]
  Healer: [Legion surgeon, Wandering sage, Physician, Herbalist, Apothecary, Hide worker, Brewer, Embalmer]
  Envoy: [General, Legion clerk, Herald, Priest, High priest, Scholar, Scribe, Interpreter, Palace official,
    Tax collector, Magistrate, Envoy, Courtier, Noble, Landowner, Spy, Architect, Merchant, Pedlar, Moneylender,
    Ship's captain, Jeweller, Paper-maker, Tailor, Servant, Major-domo]
  Scout: [Scout, Forager, Herbalist, Master of the hunt, Slaver, Chlén driver, Farmer, Hmélu herder, Hunter, Fisher,
    Latrine cleaner, Underworld guide]
  Sorcerer: [Battle sorcerer, Sorcerer, Hedge-wizard, Fortune-teller, Astrologer, Shaman]
  Scholar: [Siege engineer, Legion surgeon, Legion clerk, Astrologer, Scholar, Wandering sage, Physician, Apothecary,
    Scribe, Interpreter, Palace official, Tax collector, Magistrate, Envoy, Landowner, Architect, Poet, Merchant,
    Moneylender, Navigator, Armourer, Jeweller, Paper-maker, Glass-blower, Major-domo]
  Priest: [Legion chaplain, Priest, High priest, Shrine keeper, Temple chanter, Shaman, Pilgrim, Embalmer,
    Corpse bearer]
  Archer: [Archer, Scout, Siege engineer, Master of the hunt, Hmélu herder, Hunter]
  Rogue: [Forager, Fortune-teller, Spy, Pedlar, Servant, Underworld guide, Thief, Assassin]
  Brawler: [Drillmaster, Gladiator, Wrestler, Slaver, Ferryman, Chlén driver, Porter, Farmer, Armourer, Hide worker,
    Mason, Baker, Brewer, Corpse bearer, Latrine cleaner]
  Pilot: [Marine, Sailor, Ferryman, Navigator, Ship's captain, Fisher]
  Literate: [Siege engineer, Legion surgeon, Legion clerk, Astrologer, Scholar, Wandering sage, Physician, Apothecary,
    Scribe, Interpreter, Palace official, Tax collector, Magistrate, Envoy, Landowner, Architect, Poet, Merchant,
    Moneylender, Navigator, Armourer, Jeweller, Paper-maker, Glass-blower, Major-domo]
  Semi-literate: [Siege engineer, Legion surgeon, Legion clerk, Astrologer, Scholar, Wandering sage, Physician,
    Apothecary, Scribe, Interpreter, Palace official, Tax collector, Magistrate, Envoy, Landowner, Architect, Poet,
    Merchant, Moneylender, Navigator, Armourer, Jeweller, Paper-maker, Glass-blower, Major-domo]
  Etiquette: [General, Legion clerk, Herald, Priest, High priest, Scholar, Scribe, Interpreter, Palace official,
    Tax collector, Magistrate, Envoy, Courtier, Noble, Landowner, Spy, Architect, Merchant, Pedlar, Moneylender,
    Ship's captain, Jeweller, Paper-maker, Tailor, Servant, Major-domo]
  Brawling: [Drillmaster, Gladiator, Wrestler, Slaver, Ferryman, Chlén driver, Porter, Farmer, Armourer, Hide worker,
    Mason, Baker, Brewer, Corpse bearer, Latrine cleaner]
