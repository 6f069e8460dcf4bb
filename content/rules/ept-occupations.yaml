title: Petal Throne occupations
origin: house
note: >-
  By the names in content/world/occupations.yaml. Everybody is a warrior, priest or sorcerer, so ordinary workers
  count as warriors, as does any occupation that is not here. Nobody does the work without one of its needs,
  so ept-classes.yaml must offer one of those to its ranks.
rows:
  # Soldiers and guards
  Legionary:
    {professions: [warrior], stat: strength, needs: [Spearman],
     skills: [Legionnaire, Swordsman, Labourer, Sergeant, Guard, Axeman, Apprentice]}
  Legion officer:
    {professions: [warrior], stat: strength, literate: yes, needs: [Swordsman, Duellist],
     skills: [Squire, Staff Officer, Sergeant, Imperious, Arruché, Commander, Siegecraft, Strategist]}
  General:
    {professions: [warrior], stat: intelligence, literate: yes, needs: [Staff Officer],
     skills: [Commander, Strategist, Swordsman, Imperious, Politics, Squire, Heirloom, Contacts]}
  Drillmaster:
    {professions: [warrior], stat: strength, needs: [Mace/Flail User],
     skills: [Sergeant, Legionnaire, Spearman, Swordsman, Labourer, Squire, Apprentice, Imperious]}
  Archer:
    {professions: [warrior], stat: dexterity, needs: [Bowman, Crossbowman, Slinger],
     skills: [Fletcher, Spearman, Legionnaire, Hunter, Labourer, Apprentice, Squire, Swordsman]}
  Scout:
    {professions: [warrior, sorcerer], stat: dexterity,
     skills: [Survival, Mountaineer, Hunter, Slinger, Spearman, Clairvoyance, Clairaudience, Guard, Farmer, Squire]}
  Marine:
    {professions: [warrior], stat: strength, needs: [Sailor, Ship-Captain],
     skills: [Swordsman, Axeman, Legionnaire, Spearman, Fisherman, Sergeant, Squire, Apprentice]}
  Forager:
    {professions: [warrior, sorcerer], stat: guile,
     skills: [Subservience, Slinger, Legionnaire, Farmer, Cart-Driver, Cook, Peddlar, Illusion, Spearman]}
  Siege engineer:
    {professions: [warrior], stat: intelligence, literate: yes,
     skills: [Engineer, Siegecraft, Architect, Educated, Staff Officer, Axeman, Sapper, Catapult-Artilleryman]}
  Legion chaplain:
    {professions: [priest], stat: intelligence, literate: yes,
     skills: [Detect Evil/Good, Produce Light, Cure Light Wounds, Protection from Evil/Good, Two Modern Languages, Staff Officer, Educated, Apprentice]}
  Legion surgeon:
    {professions: [priest], stat: intelligence, needs: [Cure Light Wounds, Physician],
     skills: [Cure Serious Wounds, Barber, Produce Light, Alchemist, Apprentice, Educated, Two Modern Languages]}
  Legion clerk:
    {professions: [priest, warrior], stat: intelligence, literate: yes,
     skills: [Clerk, Scribe, Accountant, Staff Officer, Two Ancient Languages, Two Modern Languages, Educated, Subservience, Spearman]}
  Battle sorcerer:
    {professions: [sorcerer], stat: psychic, literate: yes,
     skills: [Control of Self, Illusion, Clairvoyance, Telekinesis, Nature Control, Staff Officer, Educated, Apprentice]}
  Herald:
    {professions: [priest, warrior], stat: guile,
     skills: [Two Modern Languages, Etiquette, Interpreter, Subservience, Imperious, Style, Negotiator, Apprentice, Spearman]}
  Guard:
    {professions: [warrior], stat: strength, needs: [Spearman, Mace/Flail User],
     skills: [Guard, Labourer, Swordsman, Brawling, Streetwise, Apprentice, Sergeant, Crossbowman]}
  Temple guard:
    {professions: [warrior], stat: strength, needs: [Spearman, Mace/Flail User],
     skills: [Guard, Swordsman, Sergeant, Legionnaire, Squire, Apprentice, Imperious]}
  Sákbe road captain:
    {professions: [warrior], stat: strength, literate: yes, needs: [Sergeant],
     skills: [Swordsman, Spearman, Staff Officer, Crossbowman, Legionnaire, Imperious, Accountant]}
  Mercenary:
    {professions: [warrior], stat: strength, needs: [Spearman, Axeman, Swordsman],
     skills: [Speak Tsolyáni, Labourer, Survival, Streetwise, Mace/Flail User, Barbaric Cunning, Contacts]}
  Gladiator:
    {professions: [warrior], stat: strength, needs: [Swordsman, Axeman, Spearman],
     skills: [Gladiator, Brawling, Wrestling, Labourer, Streetwise, Mace/Flail User, Bola-Slinger]}
  Duellist:
    {professions: [warrior], stat: dexterity, needs: [Duellist],
     skills: [Arruché, Style, Noble, Rake, Imperious, Etiquette, Seduction, Heirloom]}
  Wrestler:
    {professions: [warrior], stat: strength,
     skills: [Wrestling, Brawling, Labourer, Mace/Flail User, Streetwise, Gladiator, Apprentice, Guard]}
  # Temples and sorcery
  Priest:
    {professions: [priest], stat: intelligence, literate: yes,
     skills: [Two Ancient Languages, Produce Light, Detect Evil/Good, Cure Light Wounds, Protection from Evil/Good, Educated, Clerk, Supervisor, Apprentice]}
  High priest:
    {professions: [priest], stat: intelligence, literate: yes, needs: [Supervisor],
     skills: [Educated, Imperious, Politics, Etiquette, Two Ancient Languages, Detect Evil/Good, ESP, Remove Curse, Contacts]}
  Shrine keeper:
    {professions: [priest], stat: intelligence,
     skills: [Produce Light, Detect Evil/Good, Cure Light Wounds, Sweeper, Subservience, Farmer, Two Modern Languages]}
  Temple chanter:
    {professions: [priest], stat: comeliness,
     skills: [Two Ancient Languages, Produce Light, Apprentice, Subservience, Artist, Detect Evil/Good]}
  Sorcerer:
    {professions: [sorcerer], stat: psychic, literate: yes,
     skills: [Control of Self, Illusion, Clairaudience, Clairvoyance, Telekinesis, Educated, Scholar, Clerk, Apprentice]}
  Hedge-wizard:
    {professions: [sorcerer], stat: psychic,
     skills: [Control of Self, Illusion, Clairvoyance, Telekinesis, Streetwise, Speak Tsolyáni, Farmer, Peddlar]}
  Fortune-teller:
    {professions: [sorcerer], stat: guile,
     skills: [Clairvoyance, Clairaudience, Astrologer, Medium, Illusion, Streetwise, Subservience, Speak Tsolyáni]}
  Astrologer:
    {professions: [sorcerer], stat: intelligence, literate: yes,
     skills: [Astrologer, Astronomer, Scholar, Educated, Clerk, Clairvoyance, Medium, Etiquette]}
  Shaman:
    {professions: [priest, sorcerer], stat: psychic,
     skills: [Detect Evil/Good, Produce Light, Cure Light Wounds, Survival, Speak Tsolyáni, Control of Self, Medium, Hunter]}
  Pilgrim:
    {professions: [priest], stat: constitution,
     skills: [Two Modern Languages, Detect Evil/Good, Produce Light, Speak Tsolyáni, Survival, Labourer, Cure Light Wounds]}
  # Learning and medicine
  Scholar:
    {professions: [priest, sorcerer], stat: intelligence, literate: yes,
     skills: [Scholar, Two Ancient Languages, Educated, Clerk, Scribe, Interpreter, Author, Collector, Astronomer]}
  Wandering sage:
    {professions: [priest], stat: intelligence, needs: [Two Ancient Languages],
     skills: [Two Modern Languages, Speak Tsolyáni, Survival, Produce Light, Detect Evil/Good, Subservience, Peddlar]}
  Physician:
    {professions: [priest], stat: intelligence, literate: yes, needs: [Physician, Cure Light Wounds],
     skills: [Alchemist, Educated, Clerk, Scholar, Cure Serious Wounds, Two Ancient Languages, Etiquette]}
  Herbalist:
    {professions: [priest], stat: intelligence, needs: [Cure Light Wounds],
     skills: [Survival, Farmer, Speak Tsolyáni, Barber, Peddlar, Detect Evil/Good, Two Modern Languages]}
  Apothecary:
    {professions: [priest, sorcerer, warrior], stat: intelligence, literate: yes,
     skills: [Alchemist, Perfumer, Grocer, Apprentice, Educated, Merchant, Physician, Spearman]}
  Scribe:
    {professions: [priest, warrior, sorcerer], stat: intelligence, literate: yes,
     skills: [Scribe, Clerk, Accountant, Paper-Maker, Educated, Subservience, Two Ancient Languages, Apprentice, Spearman]}
  Interpreter:
    {professions: [priest], stat: intelligence, needs: [Two Modern Languages, Interpreter],
     skills: [Speak Tsolyáni, Streetwise, Subservience, Two Ancient Languages, Contacts, Etiquette, Clerk, Educated]}
  # Office and estate
  Palace official:
    {professions: [priest, warrior, sorcerer], stat: guile, literate: yes,
     skills: [Supervisor, Clerk, Educated, Scribe, Accountant, Subservience, Etiquette, Politics, Swordsman]}
  Tax collector:
    {professions: [warrior, priest], stat: guile, literate: yes, needs: [Accountant],
     skills: [Clerk, Supervisor, Imperious, Educated, Scribe, Lawyer, Mace/Flail User]}
  Magistrate:
    {professions: [priest, warrior], stat: intelligence, literate: yes, needs: [Imperious],
     skills: [Educated, Scholar, Supervisor, Politics, Etiquette, Contacts, ESP, Swordsman]}
  Envoy:
    {professions: [priest, warrior], stat: guile, literate: yes, needs: [Interpreter],
     skills: [Etiquette, Diplomat, Politics, Style, Educated, Two Modern Languages, Contacts, Duellist]}
  Courtier:
    {professions: [warrior, priest, sorcerer], stat: comeliness, needs: [Style, Fop],
     skills: [Etiquette, Politics, Seduction, Noble, Wastrel, Patron of the Arts, Contacts, Duellist]}
  Noble:
    {professions: [warrior], stat: strength, needs: [Noble],
     skills: [Imperious, Duellist, Style, Wealth, Heirloom, Etiquette, Title Holder, Fief Holder]}
  Landowner:
    {professions: [warrior, priest], stat: intelligence, literate: yes,
     skills: [Supervisor, Wealth, Fief Holder, Imperious, Noble, Accountant, Great Wealth, Swordsman]}
  Master of the hunt:
    {professions: [warrior], stat: dexterity, needs: [Spearman],
     skills: [Slinger, Bowman, Bola-Slinger, Noble, Squire, Imperious, Wealth]}
  Spy:
    {professions: [sorcerer, warrior], stat: guile, literate: yes,
     skills: [Illusion, Clairaudience, Subservience, Seduction, Style, Interpreter, Contacts, Clerk, Swordsman]}
  Architect:
    {professions: [warrior, priest, sorcerer], stat: intelligence, literate: yes, needs: [Architect],
     skills: [Engineer, Educated, Artist, Supervisor, Accountant, Astronomer, Spearman]}
  Poet:
    {professions: [warrior, priest, sorcerer], stat: comeliness, literate: yes,
     skills: [Artist, Author, Style, Educated, Clerk, Seduction, Patron of the Arts, Two Ancient Languages, Duellist]}
  # Trade and travel
  Merchant:
    {professions: [warrior, priest], stat: guile, literate: yes,
     skills: [Merchant, Accountant, Clerk, Grocer, Educated, Wealth, Interpreter, Two Modern Languages, Swordsman]}
  Pedlar:
    {professions: [warrior], stat: guile,
     skills: [Peddlar, Streetwise, Speak Tsolyáni, Apprentice, Cart-Driver, Subservience, Merchant, Slinger]}
  Moneylender:
    {professions: [warrior, priest], stat: guile, literate: yes, needs: [Accountant],
     skills: [Money-Lender, Clerk, Lawyer, Wealth, Scribe, Etiquette, Mace/Flail User]}
  Slaver:
    {professions: [warrior], stat: guile,
     skills: [Slaver, Mace/Flail User, Wrestling, Guard, Foreman, Merchant, Accountant, Bola-Slinger]}
  Sailor:
    {professions: [warrior], stat: dexterity, needs: [Sailor, Fisherman],
     skills: [Sail-Maker, Net-Maker, Carpenter, Brawling, Labourer, Navigator, Apprentice, Mace/Flail User]}
  Ferryman:
    {professions: [warrior], stat: strength, needs: [Sailor, Fisherman],
     skills: [Labourer, Net-Maker, Carpenter, Speak Tsolyáni, Streetwise, Spearman, Brawling]}
  Navigator:
    {professions: [warrior, sorcerer], stat: intelligence, literate: yes,
     skills: [Navigator, Sailor, Ship-Captain, Astronomer, Astrologer, Educated, Clerk, Clairvoyance, Swordsman]}
  Ship's captain:
    {professions: [warrior], stat: intelligence, literate: yes, needs: [Ship-Captain],
     skills: [Navigator, Sailor, Merchant, Accountant, Swordsman, Imperious, Ship-Builder]}
  Chlén driver:
    {professions: [warrior], stat: constitution, needs: [Cart-Driver, Animal Trainer],
     skills: [Labourer, Wheelwright, Farmer, Apprentice, Peddlar, Spearman, Slinger]}
  Porter:
    {professions: [warrior], stat: strength, needs: [Labourer],
     skills: [Brawling, Wrestling, Streetwise, Subservience, Foreman, Speak Tsolyáni, Mace/Flail User]}
  # Land and water
  Farmer:
    {professions: [warrior], stat: constitution, needs: [Farmer],
     skills: [Labourer, Slinger, Cart-Driver, Brewer, Foreman, Animal Trainer, Subservience]}
  Hmélu herder:
    {professions: [warrior], stat: constitution,
     skills: [Farmer, Slinger, Survival, Animal Trainer, Butcher, Tanner, Weaver, Mountaineer]}
  Hunter:
    {professions: [warrior], stat: dexterity, needs: [Hunter, Slinger],
     skills: [Survival, Spearman, Bowman, Bola-Slinger, Fletcher, Tanner, Mountaineer, Animal Trainer]}
  Fisher:
    {professions: [warrior], stat: strength, needs: [Fisherman],
     skills: [Net-Maker, Sailor, Sail-Maker, Labourer, Spearman, Survival, Cook]}
  # Crafts
  Armourer:
    {professions: [warrior], stat: strength, needs: [Armourer],
     skills: [Apprentice, Fletcher, Gold/Silversmith, Mace/Flail User, Swordsman, Merchant]}
  Jeweller:
    {professions: [warrior], stat: dexterity, needs: [Jeweller],
     skills: [Gold/Silversmith, Apprentice, Artist, Merchant, Accountant, Style, Wealth, Swordsman]}
  Hide worker:
    {professions: [warrior], stat: constitution, needs: [Tanner, Bootmaker],
     skills: [Labourer, Apprentice, Dyer, Cart-Driver, Foreman, Mace/Flail User]}
  Potter:
    {professions: [warrior], stat: dexterity, needs: [Potter],
     skills: [Apprentice, Labourer, Peddlar, Bricklayer, Foreman, Speak Tsolyáni, Slinger]}
  Paper-maker:
    {professions: [warrior], stat: dexterity, needs: [Paper-Maker],
     skills: [Apprentice, Dyer, Scribe, Peddlar, Merchant, Subservience, Spearman]}
  Glass-blower:
    {professions: [warrior], stat: dexterity, needs: [Glass-Blower],
     skills: [Apprentice, Artist, Alchemist, Perfumer, Jeweller, Merchant, Spearman]}
  Weaver:
    {professions: [warrior], stat: dexterity, needs: [Weaver, Mat-Weaver],
     skills: [Dyer, Tailor, Apprentice, Net-Maker, Sail-Maker, Peddlar, Slinger]}
  Tailor:
    {professions: [warrior], stat: dexterity, needs: [Tailor],
     skills: [Apprentice, Dyer, Weaver, Bootmaker, Subservience, Merchant, Spearman]}
  Mason:
    {professions: [warrior], stat: strength, needs: [Mason, Bricklayer],
     skills: [Labourer, Apprentice, Carpenter, Miner, Foreman, Artist, Mace/Flail User]}
  # Kitchens and households
  Baker:
    {professions: [warrior], stat: constitution, needs: [Baker],
     skills: [Cook, Apprentice, Peddlar, Brewer, Foreman, Subservience, Mace/Flail User]}
  Brewer:
    {professions: [warrior], stat: constitution, needs: [Brewer, Wine-Maker],
     skills: [Farmer, Apprentice, Grocer, Cook, Merchant, Cart-Driver, Mace/Flail User]}
  Servant:
    {professions: [warrior], stat: guile,
     skills: [Sweeper, Subservience, Cook, Barber, Apprentice, Speak Tsolyáni, Streetwise, Slinger]}
  Major-domo:
    {professions: [warrior, priest], stat: guile, literate: yes, needs: [Major-Domo],
     skills: [Subservience, Accountant, Clerk, Supervisor, Etiquette, Grocer, Spearman]}
  Street performer:
    {professions: [warrior], stat: dexterity,
     skills: [Streetwise, Speak Tsolyáni, Apprentice, Wrestling, Subservience, Animal Trainer, Bird Trainer, Slinger]}
  # Tombs, drains and shadows
  Embalmer:
    {professions: [priest, warrior], stat: intelligence,
     skills: [Apprentice, Perfumer, Alchemist, Barber, Educated, Detect Evil/Good, Artist, Spearman]}
  Corpse bearer:
    {professions: [warrior], stat: constitution, needs: [Labourer],
     skills: [Cart-Driver, Sweeper, Miner, Subservience, Bricklayer, Mace/Flail User]}
  Latrine cleaner:
    {professions: [warrior], stat: constitution, needs: [Sweeper],
     skills: [Labourer, Cart-Driver, Subservience, Brawling, Miner, Foreman, Mace/Flail User]}
  Underworld guide:
    {professions: [warrior], stat: dexterity,
     skills: [Miner, Mountaineer, Survival, Streetwise, Mason, Spearman, Slinger, Guard]}
  Thief:
    {professions: [warrior, sorcerer], stat: dexterity,
     skills: [Streetwise, Subservience, Brawling, Apprentice, Peddlar, Slinger, Illusion, Telekinesis, Contacts]}
  Assassin:
    {professions: [warrior], stat: dexterity,
     skills: [Swordsman, Apprentice, Subservience, Alchemist, Perfumer, Crossbowman, Slinger, Etiquette]}
