title: Occupations
origin: house
note: What people do for a living, and what it means in each system. In EPT everybody is a warrior, priest or sorcerer, so ordinary workers count as warriors.
rows:
  # Soldiers and guards
  - name: Legionary
    ranks: [very-low, low, middle]
    trades: [military]
    oldest: 52
    adventurer: yes
    aridani: yes
    weight: 3
    skein: {attribute: body, skills: [Weapon Attack, Weapon Parry], also: [Brawling, Missile Use, Agility],
            armour: Chlén-hide, shield: yes, weapons: [spear, Chlén-hide sword]}
    ept: {professions: [warrior], stat: strength, needs: [Spearman],
          skills: [Legionnaire, Swordsman, Labourer, Sergeant, Guard, Axeman, Apprentice]}
    kit: [legion badge, pot of armour lacquer, marching blanket, clay mess bowl, tally of pay owed]
  - name: Legion officer
    ranks: [high, very-high]
    trades: [military]
    adventurer: yes
    aridani: yes
    weight: 3
    skein: {attribute: body, skills: [Weapon Attack, Weapon Parry], also: [Etiquette, Missile Use, Scholarship],
            armour: Chlén-hide, shield: yes, weapons: [Chlén-hide sword]}
    ept: {professions: [warrior], stat: strength, literate: yes, needs: [Swordsman, Duellist],
          skills: [Squire, Staff Officer, Sergeant, Imperious, Arruché, Commander, Siegecraft, Strategist]}
    kit: [plume of rank, sealed commission, map case, signal whistle, muster roll]
  - name: General
    ranks: [very-high]
    trades: [military]
    senior: yes
    aridani: yes
    weight: 0.4
    skein: {attribute: body, skills: [Weapon Attack, Weapon Parry, Etiquette], also: [Scholarship, Missile Use, Priestcraft],
            armour: steel, shield: yes, weapons: [steel sword]}
    ept: {professions: [warrior], stat: intelligence, literate: yes, needs: [Staff Officer],
          skills: [Commander, Strategist, Swordsman, Imperious, Politics, Squire, Heirloom, Contacts]}
    kit: [gilded baton, campaign maps, gold of victory on a chain, folding stool, unfinished memoirs]
  - name: Drillmaster
    ranks: [low, middle, high]
    trades: [military, guard]
    adventurer: yes
    aridani: yes
    weight: 0.5
    skein: {attribute: body, skills: [Brawling, Weapon Attack, Weapon Parry], also: [Agility, Missile Use, Medicine],
            armour: leather, weapons: [cudgel, mace]}
    ept: {professions: [warrior], stat: strength, needs: [Mace/Flail User],
          skills: [Sergeant, Legionnaire, Spearman, Swordsman, Labourer, Squire, Apprentice, Imperious]}
    kit: [knotted cane, bone whistle, small marching drum, list of defaulters, throat lozenges]
  - name: Archer
    ranks: [nakome, very-low, low, middle, high]
    trades: [military, guard]
    oldest: 52
    adventurer: yes
    aridani: yes
    skein: {attribute: mind, skills: [Missile Use, Weapon Attack], also: [Weapon Parry, Tracking, Agility],
            armour: leather, weapons: [bow, crossbow, sling]}
    ept: {professions: [warrior], stat: dexterity, needs: [Bowman, Crossbowman, Slinger],
          skills: [Fletcher, Spearman, Legionnaire, Hunter, Labourer, Apprentice, Squire, Swordsman]}
    kit: [spare cords in waxed cloth, horn thumb ring, pot of fletching glue, bundle of feathers, straw target]
  - name: Scout
    ranks: [nakome, very-low, low, middle, high]
    trades: [military, wilderness]
    oldest: 52
    adventurer: yes
    aridani: yes
    weight: 0.7
    skein: {attribute: mind, skills: [Tracking, Missile Use], also: [Agility, Weapon Attack, Thievery, Weapon Parry],
            armour: leather, weapons: [sling, bow, javelins]}
    ept: {professions: [warrior, sorcerer], stat: dexterity,
          skills: [Survival, Mountaineer, Hunter, Slinger, Spearman, Clairvoyance, Clairaudience, Guard, Farmer, Squire]}
    kit: [signal mirror, dust-coloured cloak, sketch of the wells, strips of dried Hmélu, knotted counting cord]
  - name: Marine
    ranks: [low, middle, high]
    trades: [military, shipping]
    oldest: 52
    adventurer: yes
    aridani: yes
    weight: 0.5
    skein: {attribute: body, skills: [Seamanship, Weapon Attack, Weapon Parry], also: [Agility, Brawling, Missile Use],
            armour: leather, shield: yes, weapons: [Chlén-hide sword, axe]}
    ept: {professions: [warrior], stat: strength, needs: [Sailor, Ship-Captain],
          skills: [Swordsman, Axeman, Legionnaire, Spearman, Fisherman, Sergeant, Squire, Apprentice]}
    kit: [grapple and line, salt-stained legion badge, oiled cloak, bone dice, rowing cushion]
  - name: Forager
    aridani: yes
    ranks: [very-low, low, middle]
    trades: [military, transport]
    oldest: 52
    weight: 0.4
    skein: {attribute: dream, skills: [Thievery, Tracking], also: [Brawling, Missile Use, Weapon Attack, Agility],
            armour: leather, weapons: [cudgel, sling]}
    ept: {professions: [warrior, sorcerer], stat: guile,
          skills: [Subservience, Slinger, Legionnaire, Farmer, Cart-Driver, Cook, Peddlar, Illusion, Spearman]}
    kit: [three empty sacks, blank requisition slips, rod for probing floors, snare cord, someone else's cooking pot]
  - name: Siege engineer
    ranks: [high, very-high]
    trades: [military, building]
    aridani: yes
    weight: 0.4
    skein: {attribute: mind, skills: [Scholarship, Missile Use], also: [Weapon Attack, Weapon Parry, Etiquette],
            armour: leather, weapons: [axe, crossbow]}
    ept: {professions: [warrior], stat: intelligence, literate: yes,
          skills: [Engineer, Siegecraft, Architect, Educated, Staff Officer, Axeman, Sapper, Catapult-Artilleryman]}
    kit: [plumb line, table of ranges, model catapult, measuring cord, plan of a city gate]
  - name: Legion chaplain
    ranks: [low, middle, high, very-high]
    trades: [military, temple]
    clergy: yes
    aridani: yes
    weight: 0.5
    skein: {attribute: spirit, skills: [Priestcraft, Singing], also: [Weapon Attack, Weapon Parry, Medicine, Etiquette],
            armour: leather, weapons: [mace]}
    ept: {professions: [priest], stat: intelligence, literate: yes,
          skills: [Detect Evil/Good, Produce Light, Cure Light Wounds, Protection from Evil/Good, Two Modern Languages, Staff Officer, Educated, Apprentice]}
    kit: [folding altar, roll of the fallen, oil for blessing standards, pouch of incense, soldiers' last letters]
  - name: Legion surgeon
    ranks: [low, middle, high]
    trades: [military, medicine]
    aridani: yes
    weight: 0.5
    skein: {attribute: mind, skills: [Medicine, Scholarship], also: [Brawling, Priestcraft, Weapon Parry],
            armour: leather, weapons: [cudgel]}
    ept: {professions: [priest], stat: intelligence, needs: [Cure Light Wounds, Physician],
          skills: [Cure Serious Wounds, Barber, Produce Light, Alchemist, Apprentice, Educated, Two Modern Languages]}
    kit: [bone saw, gut and needles, arrow spoon, leather biting strap, jar of strong spirits]
  - name: Legion clerk
    aridani: yes
    ranks: [low, middle, high]
    trades: [military, scribe]
    weight: 0.5
    skein: {attribute: mind, skills: [Scholarship, Etiquette], also: [Thievery, Weapon Parry, Missile Use],
            weapons: [dagger]}
    ept: {professions: [priest, warrior], stat: intelligence, literate: yes,
          skills: [Clerk, Scribe, Accountant, Staff Officer, Two Ancient Languages, Two Modern Languages, Educated, Subservience, Spearman]}
    kit: [pay ledger, travelling pen case, legion seal, counting beads, out-of-date road map]
  - name: Battle sorcerer
    ranks: [low, middle, high, very-high]
    trades: [military, sorcery]
    aridani: yes
    weight: 0.5
    skein: {attribute: passion, skills: [Spellcasting, Magic], also: [Priestcraft, Weapon Parry, Scholarship],
            weapons: [dagger]}
    ept: {professions: [sorcerer], stat: psychic, literate: yes,
          skills: [Control of Self, Illusion, Clairvoyance, Telekinesis, Nature Control, Staff Officer, Educated, Apprentice]}
    kit: [scorched spell book, badge of the legion's magi, signal flags, wax earplugs, coloured chalks]
  - name: Herald
    aridani: yes
    ranks: [low, middle, high, very-high]
    trades: [military, official]
    adventurer: yes
    weight: 0.5
    skein: {attribute: spirit, skills: [Etiquette, Singing], also: [Scholarship, Agility, Weapon Parry],
            armour: leather, weapons: [staff]}
    ept: {professions: [priest, warrior], stat: guile,
          skills: [Two Modern Languages, Etiquette, Interpreter, Subservience, Imperious, Style, Negotiator, Apprentice, Spearman]}
    kit: [staff of parley, shell trumpet, book of blazons, blue sash of safe conduct, honey for the throat]
  - name: Guard
    ranks: [nakome, very-low, low, middle]
    trades: [guard]
    oldest: 52
    adventurer: yes
    aridani: yes
    weight: 3
    skein: {attribute: body, skills: [Weapon Attack, Weapon Parry], also: [Brawling, Missile Use, Etiquette],
            armour: leather, shield: yes, weapons: [spear, mace]}
    ept: {professions: [warrior], stat: strength, needs: [Spearman, Mace/Flail User],
          skills: [Guard, Labourer, Swordsman, Brawling, Streetwise, Apprentice, Sergeant, Crossbowman]}
    kit: [employer's badge, horn lantern, wooden alarm clapper, binding cord, bone dice]
  - name: Temple guard
    ranks: [low, middle, high]
    trades: [guard, temple]
    adventurer: yes
    aridani: yes
    skein: {attribute: body, skills: [Weapon Attack, Weapon Parry], also: [Priestcraft, Brawling, Etiquette],
            armour: Chlén-hide, shield: yes, weapons: [mace, halberd]}
    ept: {professions: [warrior], stat: strength, needs: [Spearman, Mace/Flail User],
          skills: [Guard, Swordsman, Sergeant, Legionnaire, Squire, Apprentice, Imperious]}
    kit: [tabard in temple colours, key to a side gate, prayer beads, watch gong, lamp with a shutter]
  - name: Sákbe road captain
    ranks: [middle, high]
    trades: [guard, official]
    senior: yes
    aridani: yes
    weight: 0.5
    skein: {attribute: body, skills: [Weapon Attack, Weapon Parry], also: [Missile Use, Etiquette, Tracking],
            armour: Chlén-hide, shield: yes, weapons: [Chlén-hide sword, spear]}
    ept: {professions: [warrior], stat: strength, literate: yes, needs: [Sergeant],
          skills: [Swordsman, Spearman, Staff Officer, Crossbowman, Legionnaire, Imperious, Accountant]}
    kit: [toll register, beacon tinder, key to a watchtower, list of wanted persons, seal for travel passes]
  - name: Mercenary
    ranks: [nakome]
    trades: [military, guard]
    oldest: 52
    adventurer: yes
    aridani: yes
    weight: 2
    skein: {attribute: body, skills: [Weapon Attack, Weapon Parry], also: [Brawling, Missile Use, Tracking],
            armour: leather, shield: yes, weapons: [axe, spear, Chlén-hide sword]}
    ept: {professions: [warrior], stat: strength, needs: [Spearman, Axeman, Swordsman],
          skills: [Speak Tsolyáni, Labourer, Survival, Streetwise, Mace/Flail User, Barbaric Cunning, Contacts]}
    kit: [contract signed with a thumb, foreign coins on a string, patched bedroll, badge of a beaten army, edge file]
  - name: Gladiator
    ranks: [nakome, very-low, low]
    trades: [entertainment]
    oldest: 52
    adventurer: yes
    aridani: yes
    skein: {attribute: body, skills: [Weapon Attack, Weapon Parry, Brawling], also: [Agility, Medicine, Missile Use],
            armour: leather, shield: yes, weapons: [Chlén-hide sword, axe, spear]}
    ept: {professions: [warrior], stat: strength, needs: [Swordsman, Axeman, Spearman],
          skills: [Gladiator, Brawling, Wrestling, Labourer, Streetwise, Mace/Flail User, Bola-Slinger]}
    kit: [Hirilákte arena token, dyed plumes, flask of body oil, admirer's ribbon, tally of wins]
  - name: Duellist
    ranks: [high, very-high]
    trades: [military, landowner]
    oldest: 52
    adventurer: yes
    aridani: yes
    skein: {attribute: body, skills: [Weapon Attack, Weapon Parry], also: [Agility, Etiquette, Brawling],
            armour: leather, weapons: [Chlén-hide sword, sword and dagger]}
    ept: {professions: [warrior], stat: dexterity, needs: [Duellist],
          skills: [Arruché, Style, Noble, Rake, Imperious, Etiquette, Seduction, Heirloom]}
    kit: [code of the duel, blank letters of challenge, pass to the Hirilákte arena, silk bandages, dead rival's earring]
  - name: Wrestler
    ranks: [nakome, very-low, low, middle]
    trades: [entertainment, guard]
    oldest: 52
    adventurer: yes
    aridani: yes
    weight: 0.6
    skein: {attribute: body, skills: [Brawling, Agility], also: [Weapon Attack, Medicine, Singing],
            weapons: [cudgel]}
    ept: {professions: [warrior], stat: strength,
          skills: [Wrestling, Brawling, Labourer, Mace/Flail User, Streetwise, Gladiator, Apprentice, Guard]}
    kit: [prize belt, flask of body oil, bag of sand, jar of liniment, strapping for the wrists]

  # Temples and sorcery
  - name: Priest
    feminine: Priestess
    ranks: [low, middle, high, very-high]
    trades: [temple]
    adventurer: yes
    clergy: yes
    weight: 4
    skein: {attribute: spirit, skills: [Priestcraft, Etiquette], also: [Scholarship, Singing, Medicine, Magic],
            weapons: [mace, staff]}
    ept: {professions: [priest], stat: intelligence, literate: yes,
          skills: [Two Ancient Languages, Produce Light, Detect Evil/Good, Cure Light Wounds, Protection from Evil/Good, Educated, Clerk, Supervisor, Apprentice]}
    kit: [book of litanies, incense burner, amulet of the god, ritual face paint, offering bowl]
  - name: High priest
    feminine: High priestess
    ranks: [high, very-high]
    trades: [temple]
    senior: yes
    clergy: yes
    weight: 0.5
    skein: {attribute: spirit, skills: [Priestcraft, Etiquette], also: [Scholarship, Magic, Singing]}
    ept: {professions: [priest], stat: intelligence, literate: yes, needs: [Supervisor],
          skills: [Educated, Imperious, Politics, Etiquette, Two Ancient Languages, Detect Evil/Good, ESP, Remove Curse, Contacts]}
    kit: [towering headdress, seal of the temple, key to the inner shrine, jewelled censer, list of donors]
  - name: Shrine keeper
    ranks: [very-low, low]
    trades: [temple]
    adventurer: yes
    clergy: yes
    weight: 0.7
    skein: {attribute: spirit, skills: [Priestcraft, Singing], also: [Medicine, Etiquette, Brawling],
            weapons: [staff]}
    ept: {professions: [priest], stat: intelligence,
          skills: [Produce Light, Detect Evil/Good, Cure Light Wounds, Sweeper, Subservience, Farmer, Two Modern Languages]}
    kit: [clay image of the god, twig broom, jar of lamp oil, alms bowl, string of small bells]
  - name: Temple chanter
    ranks: [low, middle]
    trades: [temple, entertainment]
    clergy: yes
    weight: 0.6
    skein: {attribute: spirit, skills: [Singing, Priestcraft], also: [Etiquette, Scholarship, Agility]}
    ept: {professions: [priest], stat: comeliness,
          skills: [Two Ancient Languages, Produce Light, Apprentice, Subservience, Artist, Detect Evil/Good]}
    kit: [hymn scroll, finger cymbals, pitch pipe, feathered collar, honey for the throat]
  - name: Sorcerer
    feminine: Sorceress
    ranks: [low, middle, high, very-high]
    trades: [sorcery, temple]
    adventurer: yes
    weight: 2
    skein: {attribute: passion, skills: [Spellcasting, Magic], also: [Scholarship, Priestcraft, Etiquette],
            weapons: [dagger]}
    ept: {professions: [sorcerer], stat: psychic, literate: yes,
          skills: [Control of Self, Illusion, Clairaudience, Clairvoyance, Telekinesis, Educated, Scholar, Clerk, Apprentice]}
    kit: [book of spells, coloured chalks, glass amulet, pouch of rare powders, burnt-out Eye]
  - name: Hedge-wizard
    ranks: [nakome, very-low, low]
    trades: [sorcery]
    adventurer: yes
    weight: 0.7
    skein: {attribute: passion, skills: [Spellcasting, Magic], also: [Medicine, Thievery, Tracking],
            weapons: [dagger]}
    ept: {professions: [sorcerer], stat: psychic,
          skills: [Control of Self, Illusion, Clairvoyance, Telekinesis, Streetwise, Speak Tsolyáni, Farmer, Peddlar]}
    kit: [string of charms, half a spell book, bag of small bones, wax dolls, stub of black candle]
  - name: Fortune-teller
    ranks: [nakome, very-low, low]
    trades: [sorcery, entertainment]
    weight: 0.6
    skein: {attribute: mind, skills: [Magic, Thievery], also: [Etiquette, Singing, Medicine]}
    ept: {professions: [sorcerer], stat: guile,
          skills: [Clairvoyance, Clairaudience, Astrologer, Medium, Illusion, Streetwise, Subservience, Speak Tsolyáni]}
    kit: [painted casting sticks, tattered almanac, black mirror, reed mat, luck charms for sale]
  - name: Astrologer
    ranks: [middle, high, very-high]
    trades: [scholar, sorcery]
    weight: 0.6
    skein: {attribute: mind, skills: [Scholarship, Magic], also: [Priestcraft, Etiquette, Seamanship]}
    ept: {professions: [sorcerer], stat: intelligence, literate: yes,
          skills: [Astrologer, Astronomer, Scholar, Educated, Clerk, Clairvoyance, Medium, Etiquette]}
    kit: [tables of the four planets, sighting rod, blank horoscopes, bronze dividers, dial of the two moons]
  - name: Shaman
    ranks: [nakome]
    trades: [temple, sorcery]
    adventurer: yes
    weight: 0.7
    skein: {attribute: spirit, skills: [Priestcraft, Spellcasting, Magic], also: [Medicine, Singing, Tracking],
            weapons: [staff]}
    ept: {professions: [priest, sorcerer], stat: psychic,
          skills: [Detect Evil/Good, Produce Light, Cure Light Wounds, Survival, Speak Tsolyáni, Control of Self, Medium, Hunter]}
    kit: [skin drum, carved spirit mask, gourd rattle, dream herbs, ancestor's finger bone]
  - name: Pilgrim
    ranks: [nakome, very-low]
    trades: [temple]
    adventurer: yes
    weight: 0.7
    skein: {attribute: spirit, skills: [Priestcraft, Singing], also: [Medicine, Tracking, Scholarship],
            weapons: [staff]}
    ept: {professions: [priest], stat: constitution,
          skills: [Two Modern Languages, Detect Evil/Good, Produce Light, Speak Tsolyáni, Survival, Labourer, Cure Light Wounds]}
    kit: [tokens from nine shrines, begging bowl, spare sandals, prayer beads, flask of holy water]

  # Learning and medicine
  - name: Scholar
    ranks: [middle, high, very-high]
    trades: [scholar]
    adventurer: yes
    weight: 1.5
    skein: {attribute: mind, skills: [Scholarship, Etiquette], also: [Magic, Priestcraft, Medicine]}
    ept: {professions: [priest, sorcerer], stat: intelligence, literate: yes,
          skills: [Scholar, Two Ancient Languages, Educated, Clerk, Scribe, Interpreter, Author, Collector, Astronomer]}
    kit: [Engsvanyáli grammar, rubbings of inscriptions, reading lens, temple library pass, unfinished treatise]
  - name: Wandering sage
    ranks: [nakome, very-low, low]
    trades: [scholar]
    adventurer: yes
    weight: 0.3
    skein: {attribute: mind, skills: [Scholarship, Medicine], also: [Magic, Singing, Tracking],
            weapons: [staff]}
    ept: {professions: [priest], stat: intelligence, needs: [Two Ancient Languages],
          skills: [Two Modern Languages, Speak Tsolyáni, Survival, Produce Light, Detect Evil/Good, Subservience, Peddlar]}
    kit: [travel journal, book with no cover, reed pens, bag of inscribed potsherds, sun hat]
  - name: Physician
    ranks: [middle, high, very-high]
    trades: [medicine]
    adventurer: yes
    skein: {attribute: mind, skills: [Medicine, Scholarship], also: [Etiquette, Priestcraft, Magic]}
    ept: {professions: [priest], stat: intelligence, literate: yes, needs: [Physician, Cure Light Wounds],
          skills: [Alchemist, Educated, Clerk, Scholar, Cure Serious Wounds, Two Ancient Languages, Etiquette]}
    kit: [case of drugs, obsidian lancets, linen bandages, chart of the body, cupping horns]
  - name: Herbalist
    ranks: [nakome, very-low, low]
    trades: [medicine]
    adventurer: yes
    skein: {attribute: mind, skills: [Medicine, Tracking], also: [Priestcraft, Scholarship, Singing],
            weapons: [staff]}
    ept: {professions: [priest], stat: intelligence, needs: [Cure Light Wounds],
          skills: [Survival, Farmer, Speak Tsolyáni, Barber, Peddlar, Detect Evil/Good, Two Modern Languages]}
    kit: [satchel of dried herbs, pestle and mortar, splints, pot of green salve, gourd of leeches]
  - name: Apothecary
    ranks: [middle, high]
    trades: [medicine, merchant]
    weight: 0.6
    skein: {attribute: mind, skills: [Medicine, Scholarship], also: [Magic, Etiquette, Thievery]}
    ept: {professions: [priest, sorcerer, warrior], stat: intelligence, literate: yes,
          skills: [Alchemist, Perfumer, Grocer, Apprentice, Educated, Merchant, Physician, Spearman]}
    kit: [tiny scales, stoppered phials, packet of Tsúral buds, book of antidotes, horn spoon]
  - name: Scribe
    ranks: [low, middle, high]
    trades: [scribe]
    weight: 2
    skein: {attribute: mind, skills: [Scholarship, Etiquette], also: [Priestcraft, Thievery, Magic]}
    ept: {professions: [priest, warrior, sorcerer], stat: intelligence, literate: yes,
          skills: [Scribe, Clerk, Accountant, Paper-Maker, Educated, Subservience, Two Ancient Languages, Apprentice, Spearman]}
    kit: [reed pens, cakes of red and black ink, roll of good paper, book of model letters, lap desk]
  - name: Interpreter
    ranks: [nakome, very-low, low, middle, high]
    trades: [scribe, merchant]
    adventurer: yes
    weight: 0.5
    skein: {attribute: spirit, skills: [Etiquette, Scholarship], also: [Thievery, Singing, Seamanship],
            weapons: [dagger]}
    ept: {professions: [priest], stat: intelligence, needs: [Two Modern Languages, Interpreter],
          skills: [Speak Tsolyáni, Streetwise, Subservience, Two Ancient Languages, Contacts, Etiquette, Clerk, Educated]}
    kit: [word lists in four tongues, wax tablet, Foreign Quarter gate pass, letters of praise, small gifts for doorkeepers]

  # Office and estate
  - name: Palace official
    aridani: yes
    ranks: [middle, high, very-high]
    trades: [official]
    weight: 3
    skein: {attribute: spirit, skills: [Etiquette, Scholarship], also: [Priestcraft, Thievery, Singing]}
    ept: {professions: [priest, warrior, sorcerer], stat: guile, literate: yes,
          skills: [Supervisor, Clerk, Educated, Scribe, Accountant, Subservience, Etiquette, Politics, Swordsman]}
    kit: [Palace of the Realm seal, bundle of petitions, blue sealing wax, fan of office, purse for inducements]
  - name: Tax collector
    aridani: yes
    ranks: [middle, high]
    trades: [official]
    weight: 0.8
    skein: {attribute: mind, skills: [Scholarship, Etiquette], also: [Thievery, Tracking, Weapon Parry],
            weapons: [cudgel]}
    ept: {professions: [warrior, priest], stat: guile, literate: yes, needs: [Accountant],
          skills: [Clerk, Supervisor, Imperious, Educated, Scribe, Lawyer, Mace/Flail User]}
    kit: [tax roll, official grain measure, counting beads, Imperial warrant, locked coin box]
  - name: Magistrate
    aridani: yes
    ranks: [high, very-high]
    trades: [official]
    senior: yes
    weight: 0.7
    skein: {attribute: mind, skills: [Scholarship, Etiquette], also: [Priestcraft, Thievery, Weapon Parry]}
    ept: {professions: [priest, warrior], stat: intelligence, literate: yes, needs: [Imperious],
          skills: [Educated, Scholar, Supervisor, Politics, Etiquette, Contacts, ESP, Swordsman]}
    kit: [digest of Imperial law, table of Shámtla payments, rod of judgement, court seal, water clock]
  - name: Envoy
    aridani: yes
    ranks: [high, very-high]
    trades: [official]
    adventurer: yes
    skein: {attribute: spirit, skills: [Etiquette, Scholarship], also: [Singing, Thievery, Weapon Parry],
            weapons: [dagger]}
    ept: {professions: [priest, warrior], stat: guile, literate: yes, needs: [Interpreter],
          skills: [Etiquette, Diplomat, Politics, Style, Educated, Two Modern Languages, Contacts, Duellist]}
    kit: [letters of credence, casket of gifts, cipher wheel, formal mantle, notes on foreign manners]
  - name: Courtier
    aridani: yes
    ranks: [very-high]
    trades: [official, landowner]
    weight: 1.5
    skein: {attribute: spirit, skills: [Etiquette, Singing], also: [Scholarship, Agility, Thievery],
            weapons: [dagger]}
    ept: {professions: [warrior, priest, sorcerer], stat: comeliness, needs: [Style, Fop],
          skills: [Etiquette, Politics, Seduction, Noble, Wastrel, Patron of the Arts, Contacts, Duellist]}
    kit: [fan of Khéshchal plumes, scent bottle, sheaf of invitations, silver mirror, poem by a better poet]
  - name: Noble
    ranks: [high, very-high]
    trades: [landowner]
    adventurer: yes
    weight: 2
    skein: {attribute: spirit, skills: [Etiquette, Weapon Attack, Weapon Parry], also: [Missile Use, Scholarship, Singing],
            armour: leather, weapons: [Chlén-hide sword]}
    ept: {professions: [warrior], stat: strength, needs: [Noble],
          skills: [Imperious, Duellist, Style, Wealth, Heirloom, Etiquette, Title Holder, Fief Holder]}
    kit: [signet ring, scroll of ancestors, gilded drinking cup, fly whisk, Dén-den set]
  - name: Landowner
    ranks: [high, very-high]
    trades: [landowner, farming]
    rural: yes
    skein: {attribute: spirit, skills: [Etiquette, Scholarship], also: [Tracking, Missile Use, Weapon Attack],
            weapons: [Chlén-hide sword]}
    ept: {professions: [warrior, priest], stat: intelligence, literate: yes,
          skills: [Supervisor, Wealth, Fief Holder, Imperious, Noble, Accountant, Great Wealth, Swordsman]}
    kit: [rent roll, map of the estate, granary keys, sample of seed grain, parasol]
  - name: Master of the hunt
    feminine: Mistress of the hunt
    ranks: [high, very-high]
    trades: [landowner, wilderness]
    adventurer: yes
    aridani: yes
    weight: 0.5
    skein: {attribute: mind, skills: [Tracking, Missile Use], also: [Weapon Attack, Etiquette, Agility],
            armour: leather, weapons: [bow, spear]}
    ept: {professions: [warrior], stat: dexterity, needs: [Spearman],
          skills: [Slinger, Bowman, Bola-Slinger, Noble, Squire, Imperious, Wealth]}
    kit: [hunting horn, glove for a Küni bird, collar of Zrné teeth, plaited leash, silver flask]
  - name: Spy
    covert: yes
    aridani: yes
    ranks: [middle, high, very-high]
    trades: [official, crime]
    adventurer: yes
    weight: 0.5
    skein: {attribute: dream, skills: [Thievery, Etiquette], also: [Agility, Tracking, Scholarship, Weapon Attack],
            weapons: [dagger]}
    ept: {professions: [sorcerer, warrior], stat: guile, literate: yes,
          skills: [Illusion, Clairaudience, Subservience, Seduction, Style, Interpreter, Contacts, Clerk, Swordsman]}
    kit: [cipher wheel, badges of three clans, wax for copying seals, reversible mantle, invisible ink]
  - name: Architect
    ranks: [high]
    trades: [building]
    weight: 0.5
    skein: {attribute: mind, skills: [Scholarship, Etiquette], also: [Priestcraft, Agility, Magic]}
    ept: {professions: [warrior, priest, sorcerer], stat: intelligence, literate: yes, needs: [Architect],
          skills: [Engineer, Educated, Artist, Supervisor, Accountant, Astronomer, Spearman]}
    kit: [roll of plans, measuring rod, clay model of a tomb, plumb line, samples of marble]
  - name: Poet
    ranks: [middle, high, very-high]
    trades: [entertainment, scholar]
    weight: 0.4
    skein: {attribute: spirit, skills: [Singing, Scholarship], also: [Etiquette, Priestcraft, Thievery]}
    ept: {professions: [warrior, priest, sorcerer], stat: comeliness, literate: yes,
          skills: [Artist, Author, Style, Educated, Clerk, Seduction, Patron of the Arts, Two Ancient Languages, Duellist]}
    kit: [ode lacking a patron, book of the old epics, fine brushes, small harp, wine flask]

  # Trade and travel
  - name: Merchant
    ranks: [middle, high]
    trades: [merchant]
    adventurer: yes
    weight: 3
    skein: {attribute: spirit, skills: [Etiquette, Scholarship], also: [Seamanship, Thievery, Weapon Parry],
            weapons: [dagger]}
    ept: {professions: [warrior, priest], stat: guile, literate: yes,
          skills: [Merchant, Accountant, Clerk, Grocer, Educated, Wealth, Interpreter, Two Modern Languages, Swordsman]}
    kit: [folding scales, case of samples, letter of credit, account book, Sákbe road pass]
  - name: Pedlar
    ranks: [nakome, very-low, low]
    trades: [merchant]
    weight: 1.5
    skein: {attribute: spirit, skills: [Etiquette, Thievery], also: [Tracking, Singing, Brawling],
            weapons: [staff]}
    ept: {professions: [warrior], stat: guile,
          skills: [Peddlar, Streetwise, Speak Tsolyáni, Apprentice, Cart-Driver, Subservience, Merchant, Slinger]}
    kit: [tray of trinkets, hand bell, ribbons and needles, string of copper Qirgál, doubtful relic]
  - name: Moneylender
    ranks: [middle]
    trades: [moneylender]
    clan-trade-only: yes
    weight: 2
    skein: {attribute: mind, skills: [Scholarship, Etiquette], also: [Thievery, Tracking, Weapon Parry]}
    ept: {professions: [warrior, priest], stat: guile, literate: yes, needs: [Accountant],
          skills: [Money-Lender, Clerk, Lawyer, Wealth, Scribe, Etiquette, Mace/Flail User]}
    kit: [book of debts, touchstone, coin scales, unredeemed pledge, counting board]
  - name: Slaver
    ranks: [very-low, middle]
    trades: [slaver]
    clan-trade-only: yes
    weight: 2
    skein: {attribute: body, skills: [Brawling, Tracking], also: [Weapon Attack, Weapon Parry, Etiquette, Medicine],
            armour: leather, weapons: [cudgel, whip]}
    ept: {professions: [warrior], stat: guile,
          skills: [Slaver, Mace/Flail User, Wrestling, Guard, Foreman, Merchant, Accountant, Bola-Slinger]}
    kit: [market licence, ring of keys, bills of sale, coil of rope, auction gong]
  - name: Sailor
    ranks: [nakome, very-low, low, middle]
    trades: [shipping]
    adventurer: yes
    water: yes
    weight: 2
    skein: {attribute: body, skills: [Seamanship, Agility], also: [Brawling, Singing, Weapon Attack],
            weapons: [cudgel, dagger]}
    ept: {professions: [warrior], stat: dexterity, needs: [Sailor, Fisherman],
          skills: [Sail-Maker, Net-Maker, Carpenter, Brawling, Labourer, Navigator, Apprentice, Mace/Flail User]}
    kit: [bone marlinspike, sail needle and twine, charm against drowning, hammock, carved sea-beast tooth]
  - name: Ferryman
    feminine: Ferrywoman
    ranks: [nakome, very-low, low]
    trades: [shipping, transport]
    adventurer: yes
    weight: 0.5
    skein: {attribute: body, skills: [Seamanship, Brawling], also: [Singing, Agility, Tracking],
            weapons: [boat hook]}
    ept: {professions: [warrior], stat: strength, needs: [Sailor, Fisherman],
          skills: [Labourer, Net-Maker, Carpenter, Speak Tsolyáni, Streetwise, Spearman, Brawling]}
    kit: [punting pole, bailing gourd, mooring rope, fare box, pot of pitch]
  - name: Navigator
    ranks: [middle, high, very-high]
    trades: [shipping]
    adventurer: yes
    weight: 0.4
    skein: {attribute: body, skills: [Seamanship, Scholarship], also: [Agility, Etiquette, Weapon Attack],
            weapons: [dagger]}
    ept: {professions: [warrior, sorcerer], stat: intelligence, literate: yes,
          skills: [Navigator, Sailor, Ship-Captain, Astronomer, Astrologer, Educated, Clerk, Clairvoyance, Swordsman]}
    kit: [book of coasts and rivers, sounding line, tide tables for both moons, lodestone in a box, sun board]
  - name: Ship's captain
    ranks: [middle, high]
    trades: [shipping, merchant]
    senior: yes
    water: yes
    aridani: yes
    skein: {attribute: body, skills: [Seamanship, Etiquette], also: [Weapon Attack, Weapon Parry, Scholarship],
            armour: leather, weapons: [Chlén-hide sword]}
    ept: {professions: [warrior], stat: intelligence, literate: yes, needs: [Ship-Captain],
          skills: [Navigator, Sailor, Merchant, Accountant, Swordsman, Imperious, Ship-Builder]}
    kit: [roll of charts, cargo list, speaking trumpet, harbour pass, key to the strongbox]
  - name: Chlén driver
    ranks: [very-low, low, middle]
    trades: [transport]
    weight: 1.5
    skein: {attribute: body, skills: [Brawling, Tracking], also: [Medicine, Singing, Missile Use],
            weapons: [goad]}
    ept: {professions: [warrior], stat: constitution, needs: [Cart-Driver, Animal Trainer],
          skills: [Labourer, Wheelwright, Farmer, Apprentice, Peddlar, Spearman, Slinger]}
    kit: [pot of axle grease, spare linchpins, sack of fodder, road toll tokens, broad straw hat]
  - name: Porter
    ranks: [nakome, very-low, low]
    trades: [labour, transport]
    oldest: 52
    weight: 2
    skein: {attribute: body, skills: [Brawling, Agility], also: [Singing, Thievery, Tracking],
            weapons: [cudgel]}
    ept: {professions: [warrior], stat: strength, needs: [Labourer],
          skills: [Brawling, Wrestling, Streetwise, Subservience, Foreman, Speak Tsolyáni, Mace/Flail User]}
    kit: [carrying yoke, head pad, load straps, water gourd, tally stick]

  # Land and water
  - name: Farmer
    ranks: [very-low, low, middle]
    trades: [farming]
    rural: yes
    weight: 4
    skein: {attribute: mind, skills: [Tracking, Brawling], also: [Missile Use, Medicine, Singing],
            weapons: [sling, flail]}
    ept: {professions: [warrior], stat: constitution, needs: [Farmer],
          skills: [Labourer, Slinger, Cart-Driver, Brewer, Foreman, Animal Trainer, Subservience]}
    kit: [Chlén-hide hoe, bag of Dná seed, straw hat, clay field god, basket of Dlél fruit]
  - name: Hmélu herder
    ranks: [nakome, very-low, low]
    trades: [farming, wilderness]
    rural: yes
    skein: {attribute: mind, skills: [Tracking, Missile Use], also: [Medicine, Singing, Agility],
            weapons: [sling, staff]}
    ept: {professions: [warrior], stat: constitution,
          skills: [Farmer, Slinger, Survival, Animal Trainer, Butcher, Tanner, Weaver, Mountaineer]}
    kit: [crook, reed pipe, lump of salt, wooden beast bell, felt cloak]
  - name: Hunter
    ranks: [nakome, very-low, low, middle]
    trades: [wilderness]
    adventurer: yes
    rural: yes
    aridani: yes
    skein: {attribute: mind, skills: [Tracking, Missile Use], also: [Agility, Weapon Attack, Medicine],
            armour: leather, weapons: [bow, spear, bolas]}
    ept: {professions: [warrior], stat: dexterity, needs: [Hunter, Slinger],
          skills: [Survival, Spearman, Bowman, Bola-Slinger, Fletcher, Tanner, Mountaineer, Animal Trainer]}
    kit: [snares, bird whistle, flint scraper, bundle of pelts, fire drill]
  - name: Fisher
    ranks: [nakome, very-low, low]
    trades: [fishing]
    water: yes
    weight: 2
    skein: {attribute: body, skills: [Seamanship, Tracking], also: [Agility, Brawling, Singing],
            weapons: [fish spear]}
    ept: {professions: [warrior], stat: strength, needs: [Fisherman],
          skills: [Net-Maker, Sailor, Sail-Maker, Labourer, Spearman, Survival, Cook]}
    kit: [casting net, shell hooks, wicker creel, netting needle, string of dried fish]

  # Crafts
  - name: Armourer
    ranks: [middle]
    trades: [smith]
    weight: 1.5
    skein: {attribute: body, skills: [Brawling, Scholarship], also: [Weapon Attack, Weapon Parry, Etiquette],
            armour: leather, weapons: [hammer]}
    ept: {professions: [warrior], stat: strength, needs: [Armourer],
          skills: [Apprentice, Fletcher, Gold/Silversmith, Mace/Flail User, Swordsman, Merchant]}
    kit: [Chlén-hide shears, flask of hardening liquor, lacquer brushes, bag of bronze rivets, treasured scrap of iron]
  - name: Jeweller
    ranks: [middle, high]
    trades: [jeweller, smith]
    skein: {attribute: mind, skills: [Scholarship, Etiquette], also: [Thievery, Magic, Agility]}
    ept: {professions: [warrior], stat: dexterity, needs: [Jeweller],
          skills: [Gold/Silversmith, Apprentice, Artist, Merchant, Accountant, Style, Wealth, Swordsman]}
    kit: [crystal lens, tiny scales, pouch of uncut stones, bow drill, coil of silver wire]
  - name: Hide worker
    ranks: [very-low, low]
    trades: [artisan]
    skein: {attribute: body, skills: [Brawling, Medicine], also: [Tracking, Weapon Attack, Agility],
            armour: leather, weapons: [cudgel]}
    ept: {professions: [warrior], stat: constitution, needs: [Tanner, Bootmaker],
          skills: [Labourer, Apprentice, Dyer, Cart-Driver, Foreman, Mace/Flail User]}
    kit: [Chlén-peeling tool, stained apron, awl and thread, jar of tanning liquor, roll of raw hide]
  - name: Potter
    ranks: [nakome, low]
    trades: [artisan]
    skein: {attribute: body, skills: [Agility, Singing], also: [Brawling, Etiquette, Priestcraft]}
    ept: {professions: [warrior], stat: dexterity, needs: [Potter],
          skills: [Apprentice, Labourer, Peddlar, Bricklayer, Foreman, Speak Tsolyáni, Slinger]}
    kit: [shaping ribs, maker's stamp, pots of glaze, nest of bowls, wet clay in a cloth]
  - name: Paper-maker
    ranks: [low, middle]
    trades: [artisan, scribe]
    weight: 0.7
    skein: {attribute: mind, skills: [Scholarship, Etiquette], also: [Agility, Brawling, Singing]}
    ept: {professions: [warrior], stat: dexterity, needs: [Paper-Maker],
          skills: [Apprentice, Dyer, Scribe, Peddlar, Merchant, Subservience, Spearman]}
    kit: [paper mould, burnishing stone, sample sheets, pot of size, bundle of reed pith]
  - name: Glass-blower
    ranks: [middle]
    trades: [artisan]
    weight: 0.7
    skein: {attribute: body, skills: [Agility, Scholarship], also: [Etiquette, Medicine, Singing]}
    ept: {professions: [warrior], stat: dexterity, needs: [Glass-Blower],
          skills: [Apprentice, Artist, Alchemist, Perfumer, Jeweller, Merchant, Spearman]}
    kit: [blowpipe, bronze tongs, bag of coloured beads, flask packed in straw, burn salve]
  - name: Weaver
    ranks: [nakome, very-low, low]
    trades: [cloth, artisan]
    weight: 1.5
    skein: {attribute: spirit, skills: [Singing, Agility], also: [Etiquette, Medicine, Brawling]}
    ept: {professions: [warrior], stat: dexterity, needs: [Weaver, Mat-Weaver],
          skills: [Dyer, Tailor, Apprentice, Net-Maker, Sail-Maker, Peddlar, Slinger]}
    kit: [bone shuttle, drop spindle, hanks of dyed thread, pattern cords, length of Firyá cloth]
  - name: Tailor
    ranks: [low, middle]
    trades: [cloth]
    skein: {attribute: spirit, skills: [Etiquette, Agility], also: [Singing, Scholarship, Thievery]}
    ept: {professions: [warrior], stat: dexterity, needs: [Tailor],
          skills: [Apprentice, Dyer, Weaver, Bootmaker, Subservience, Merchant, Spearman]}
    kit: [bronze needles, measuring cord, swatches of Güdru cloth, box of feathers, unpaid bill]
  - name: Mason
    ranks: [very-low, low, middle]
    trades: [building]
    weight: 1.5
    skein: {attribute: body, skills: [Brawling, Agility], also: [Scholarship, Weapon Attack, Singing],
            weapons: [mallet]}
    ept: {professions: [warrior], stat: strength, needs: [Mason, Bricklayer],
          skills: [Labourer, Apprentice, Carpenter, Miner, Foreman, Artist, Mace/Flail User]}
    kit: [copper chisels, plumb line, set square, wooden wedges, dusty apron]

  # Kitchens and households
  - name: Baker
    ranks: [low]
    trades: [food]
    weight: 1.5
    skein: {attribute: body, skills: [Brawling, Singing], also: [Etiquette, Medicine, Agility]}
    ept: {professions: [warrior], stat: constitution, needs: [Baker],
          skills: [Cook, Apprentice, Peddlar, Brewer, Foreman, Subservience, Mace/Flail User]}
    kit: [bread paddle, crock of leaven, clan bread stamp, sack of Dná flour, basket of warm loaves]
  - name: Brewer
    ranks: [low, middle]
    trades: [food]
    skein: {attribute: mind, skills: [Medicine, Brawling], also: [Singing, Etiquette, Scholarship]}
    ept: {professions: [warrior], stat: constitution, needs: [Brewer, Wine-Maker],
          skills: [Farmer, Apprentice, Grocer, Cook, Merchant, Cart-Driver, Mace/Flail User]}
    kit: [tasting cup, jug of Héngka beer, straining cloth, clay jar seals, mash paddle]
  - name: Servant
    ranks: [nakome, very-low, low]
    trades: [service]
    weight: 2
    skein: {attribute: spirit, skills: [Etiquette, Thievery], also: [Agility, Singing, Medicine]}
    ept: {professions: [warrior], stat: guile,
          skills: [Sweeper, Subservience, Cook, Barber, Apprentice, Speak Tsolyáni, Streetwise, Slinger]}
    kit: [household badge, palm-leaf fan, jug for Chumétl, shopping tally, cast-off silk sash]
  - name: Major-domo
    aridani: yes
    ranks: [middle]
    trades: [service, official]
    senior: yes
    weight: 0.6
    skein: {attribute: spirit, skills: [Etiquette, Scholarship], also: [Thievery, Singing, Medicine]}
    ept: {professions: [warrior, priest], stat: guile, literate: yes, needs: [Major-Domo],
          skills: [Subservience, Accountant, Clerk, Supervisor, Etiquette, Grocer, Spearman]}
    kit: [storeroom keys, staff of the household, seating plan, dinner gong, cellar book]
  - name: Street performer
    ranks: [nakome, very-low, low]
    trades: [entertainment]
    skein: {attribute: body, skills: [Agility, Singing], also: [Thievery, Etiquette, Brawling]}
    ept: {professions: [warrior], stat: dexterity,
          skills: [Streetwise, Speak Tsolyáni, Apprentice, Wrestling, Subservience, Animal Trainer, Bird Trainer, Slinger]}
    kit: [juggling balls, hand drum, demon puppet, ankle bells, bowl for coins]

  # Tombs, drains and shadows
  - name: Embalmer
    ranks: [low, middle, high]
    trades: [tomb]
    clan-trade-only: yes
    weight: 1.5
    skein: {attribute: mind, skills: [Medicine, Priestcraft], also: [Scholarship, Etiquette, Magic]}
    ept: {professions: [priest, warrior], stat: intelligence,
          skills: [Apprentice, Perfumer, Alchemist, Barber, Educated, Detect Evil/Good, Artist, Spearman]}
    kit: [jars of resin, linen wrappings, bronze hooks, wax death mask, spiced nose cloth]
  - name: Corpse bearer
    ranks: [very-low, low]
    trades: [tomb]
    clan-trade-only: yes
    weight: 2
    skein: {attribute: body, skills: [Brawling, Priestcraft], also: [Medicine, Thievery, Singing],
            weapons: [cudgel]}
    ept: {professions: [warrior], stat: constitution, needs: [Labourer],
          skills: [Cart-Driver, Sweeper, Miner, Subservience, Bricklayer, Mace/Flail User]}
    kit: [folding bier, warning rattle, bag of lime, charm against the undead, coarse shroud]
  - name: Latrine cleaner
    ranks: [very-low]
    trades: [sanitation]
    clan-trade-only: yes
    weight: 4
    skein: {attribute: body, skills: [Brawling, Tracking], also: [Thievery, Agility, Medicine],
            weapons: [cudgel]}
    ept: {professions: [warrior], stat: constitution, needs: [Sweeper],
          skills: [Labourer, Cart-Driver, Subservience, Brawling, Miner, Foreman, Mace/Flail User]}
    kit: [long ladle, covered bucket, key to the drains, scented rag, ring found at work]
  - name: Underworld guide
    native: yes
    ranks: [nakome, very-low, low, middle]
    trades: [tomb, wilderness]
    adventurer: yes
    weight: 0.5
    skein: {attribute: mind, skills: [Tracking, Thievery], also: [Agility, Weapon Attack, Weapon Parry, Magic],
            armour: leather, weapons: [spear, axe]}
    ept: {professions: [warrior], stat: dexterity,
          skills: [Miner, Mountaineer, Survival, Streetwise, Mason, Spearman, Slinger, Guard]}
    kit: [chalk and twine, shuttered lamp, map with a corner missing, mallet and wedges, knotted rope]
  - name: Thief
    ranks: [nakome, very-low, low, middle]
    trades: [crime]
    adventurer: yes
    weight: 0.8
    skein: {attribute: dream, skills: [Thievery, Agility], also: [Brawling, Weapon Attack, Tracking],
            weapons: [dagger, cudgel]}
    ept: {professions: [warrior, sorcerer], stat: dexterity,
          skills: [Streetwise, Subservience, Brawling, Apprentice, Peddlar, Slinger, Illusion, Telekinesis, Contacts]}
    kit: [bronze lockpicks, soft sandals, padded grapple and cord, pot of lampblack, sack with a false bottom]
  - name: Assassin
    covert: yes
    ranks: [middle]
    trades: [assassin]
    adventurer: yes
    clan-trade-only: yes
    aridani: yes
    weight: 4
    skein: {attribute: dream, skills: [Thievery, Weapon Attack, Weapon Parry], also: [Agility, Missile Use, Medicine, Etiquette],
            armour: leather, weapons: [dagger, Chlén-hide sword]}
    ept: {professions: [warrior], stat: dexterity,
          skills: [Swordsman, Apprentice, Subservience, Alchemist, Perfumer, Crossbowman, Slinger, Etiquette]}
    kit: [sealed contract, black silk hood, unlabelled phial, climbing claws, servant's livery]
