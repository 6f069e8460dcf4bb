title: Petal Throne skills
origin: house
source: The names come from the lists; the stat for a check and the wording are our own.
note: Every skill of the class and professional lists, once.
lesson-fee: {nakome: 200, very-low: 160, low: 130, middle: 100, high: 75, very-high: 50}   # Káitars for each level of the skill
rows:   # useful: worth naming as what a member of a party is best at
  # Upbringings
  - {name: Apprentice, stat: guile, effect: knows the ways of workshops and masters}
  - {name: Clerk, stat: intelligence, effect: "files, tallies and finds records"}
  - {name: Educated, stat: intelligence, effect: "recalls the epics, history and doctrine"}
  - {name: Farmer, stat: constitution, effect: raises crops and livestock}
  - {name: Fisherman, stat: strength, effect: "handles nets, lines and small boats"}
  - {name: Labourer, stat: strength, effect: "digs, hauls and carries all day"}
  - {name: Noble, stat: comeliness, effect: knows the great lineages and their sports}
  - {name: Squire, stat: constitution, effect: tends a lord’s arms and camp}

  # Reading and speech
  - {name: Fully Literate, stat: intelligence, effect: reads most texts without a roll}
  - {name: Interpreter, stat: intelligence, effect: translates for foreigners, useful: true}
  - {name: Semi-Literate, stat: intelligence, effect: must roll to make sense of a text}
  - {name: Speak Tsolyáni, stat: intelligence, effect: converses in the tongue of the Empire}

  # Crafts
  - {name: Armourer, stat: strength, effect: makes and mends Chlén-hide arms}
  - {name: Baker, stat: constitution, effect: bakes bread and judges flour}
  - {name: Bootmaker, stat: dexterity, effect: makes and mends boots and sandals}
  - {name: Brewer, stat: intelligence, effect: brews beer and tells good from bad}
  - {name: Bricklayer, stat: strength, effect: builds walls and notices new brickwork}
  - {name: Butcher, stat: strength, effect: "slaughters, skins and joints beasts"}
  - {name: Carpenter, stat: dexterity, effect: builds and repairs in wood}
  - {name: Cook, stat: intelligence, effect: feeds a camp or a banquet}
  - {name: Dyer, stat: intelligence, effect: colours cloth and knows pigments}
  - {name: Fletcher, stat: dexterity, effect: makes arrows and quarrels}
  - {name: Glass-Blower, stat: dexterity, effect: "makes flasks, beads and goblets"}
  - {name: Gold/Silversmith, stat: dexterity, effect: works and assays precious metal}
  - {name: Jeweller, stat: dexterity, effect: "cuts, sets and values gems"}
  - {name: Mason, stat: strength, effect: dresses stone and judges stonework}
  - {name: Mat-Weaver, stat: dexterity, effect: plaits reed mats and baskets}
  - {name: Net-Maker, stat: dexterity, effect: knots and mends nets}
  - {name: Paper-Maker, stat: dexterity, effect: makes paper and tells its age}
  - {name: Perfumer, stat: intelligence, effect: blends and recognises scents}
  - {name: Potter, stat: dexterity, effect: throws and fires pots}
  - {name: Sail-Maker, stat: dexterity, effect: cuts and patches sails and tents}
  - {name: Ship-Builder, stat: intelligence, effect: builds and repairs hulls}
  - {name: Tailor, stat: dexterity, effect: makes and alters clothes}
  - {name: Tanner, stat: constitution, effect: cures hides into leather}
  - {name: Weaver, stat: dexterity, effect: weaves and values cloth}
  - {name: Wheelwright, stat: dexterity, effect: makes and mends wheels and carts}
  - {name: Wine-Maker, stat: intelligence, effect: makes wine and knows a vintage}

  # Trade and service
  - {name: Accountant, stat: intelligence, effect: keeps ledgers and finds fraud in them}
  - {name: Barber, stat: dexterity, effect: "shaves, dresses hair and hears gossip"}
  - {name: Cart-Driver, stat: strength, effect: drives a Chlén cart}
  - {name: Foreman, stat: guile, effect: gives orders to a clan work gang}
  - {name: Grocer, stat: guile, effect: buys and judges provisions}
  - {name: Major-Domo, stat: guile, effect: runs a household and its servants}
  - {name: Merchant, stat: guile, effect: values goods and drives a bargain, useful: true}
  - {name: Money-Lender, stat: guile, effect: arranges loans and collects debts}
  - {name: Peddlar, stat: guile, effect: sells small wares from door to door}
  - {name: Scribe, stat: dexterity, effect: drafts and copies documents}
  - {name: Slaver, stat: guile, effect: knows the slave markets and their prices}
  - {name: Supervisor, stat: guile, effect: runs an office in a temple or Palace}
  - {name: Sweeper, stat: constitution, effect: does any humble servant’s work}

  # Land and sea
  - {name: Animal Trainer, stat: psychic, effect: tames and commands beasts, useful: true}
  - {name: Bird Trainer, stat: psychic, effect: trains birds to hunt and carry messages}
  - {name: Hunter, stat: dexterity, effect: "tracks, stalks and snares game", useful: true}
  - {name: Logger, stat: strength, effect: fells trees and knows timber}
  - {name: Miner, stat: constitution, effect: digs tunnels and senses a bad roof}
  - {name: Mountaineer, stat: dexterity, effect: climbs cliffs and finds passes, useful: true}
  - {name: Navigator, stat: intelligence, effect: "sets a course by sun, moons and charts", useful: true}
  - {name: Sailor, stat: dexterity, effect: "works ropes, sails and oars", useful: true}
  - {name: Ship-Captain, stat: intelligence, effect: commands a ship and its crew, useful: true}
  - {name: Survival, stat: constitution, effect: "finds food, water and shelter in the wild", useful: true}

  # Learning and the arts
  - {name: Alchemist, stat: intelligence, effect: prepares and identifies drugs and poisons, useful: true}
  - {name: Architect, stat: intelligence, effect: plans buildings and reads their layout, useful: true}
  - {name: Artist, stat: dexterity, effect: "paints, carves and takes a likeness"}
  - {name: Astrologer, stat: intelligence, effect: casts and reads horoscopes, useful: true}
  - {name: Astronomer, stat: intelligence, effect: predicts the paths of moons and planets}
  - {name: Author, stat: intelligence, effect: composes verse and treatises}
  - {name: Collector, stat: intelligence, effect: dates and values antiquities, useful: true}
  - {name: Engineer, stat: intelligence, effect: understands bridges and mechanisms, useful: true}
  - {name: Lawyer, stat: intelligence, effect: argues cases and claims for shámtla, useful: true}
  - {name: Physician, stat: intelligence, effect: treats wounds and sickness, useful: true}
  - {name: Scholar, stat: intelligence, effect: knows old lore and where to look it up, useful: true}

  # Society
  - {name: Barbaric Cunning, stat: guile, effect: has an instinct for escaping harm}
  - {name: Contacts, stat: guile, effect: can call on well-placed acquaintances, useful: true}
  - {name: Diplomat, stat: guile, effect: treats with envoys and foreign courts, useful: true}
  - {name: Etiquette, stat: guile, effect: behaves correctly with people of any rank, useful: true}
  - {name: Fop, stat: comeliness, effect: turns heads in the latest finery}
  - {name: Imperious, stat: comeliness, effect: cows the low-born, useful: true}
  - {name: Negotiator, stat: guile, effect: speaks for the clan to those above it, useful: true}
  - {name: Patron of the Arts, stat: intelligence, effect: is courted by poets and artists}
  - {name: Politics, stat: guile, effect: knows the factions and what they want, useful: true}
  - {name: Rake, stat: comeliness, effect: charms freely and leaves quarrels behind}
  - {name: Seduction, stat: comeliness, effect: wins hearts and favours, useful: true}
  - {name: Streetwise, stat: guile, effect: picks up rumours in the back streets, useful: true}
  - {name: Style, stat: comeliness, effect: dresses and moves to impress}
  - {name: Subservience, stat: guile, effect: grovels convincingly to the mighty}
  - {name: Wastrel, stat: comeliness, effect: lives splendidly on credit}

  # Fortune
  - {name: Fief Holder, stat: intelligence, effect: runs a family estate; pays well if tended}
  - {name: Great Wealth, stat: intelligence, effect: draws a further share of clan profits}
  - {name: Heirloom, stat: intelligence, effect: owns a family treasure of magic or steel}
  - {name: Title Holder, stat: comeliness, effect: bears a hereditary title}
  - {name: Wealth, stat: intelligence, effect: draws a share of clan profits}

  # Soldiering and fighting
  - {name: Arruché, stat: dexterity, effect: sword and dagger together, useful: true}
  - {name: Brawling, stat: strength, effect: fights well bare-handed, useful: true}
  - {name: Commander, stat: intelligence, effect: leads troops in the field, useful: true}
  - {name: Duellist, stat: dexterity, effect: fences and knows the rules of the duel, useful: true}
  - {name: Gladiator, stat: strength, effect: fights in the arena and sizes up a foe, useful: true}
  - {name: Guard, stat: intelligence, effect: notices anyone who is up to no good, useful: true}
  - {name: Legionnaire, stat: constitution, effect: fights in ranks; at home among soldiers, useful: true}
  - {name: Sergeant, stat: guile, effect: leads a squad and makes sense of orders, useful: true}
  - {name: Siegecraft, stat: intelligence, effect: takes and holds fortifications, useful: true}
  - {name: Staff Officer, stat: intelligence, effect: arranges supplies and dispatches}
  - {name: Wrestling, stat: strength, effect: pins and holds an opponent, useful: true}

  # The warrior’s list
  - {name: Spearman, stat: strength, effect: "spear, javelin, pike, halberd", useful: true}
  - {name: Mace/Flail User, stat: strength, effect: "club, mace, flail, morning star", useful: true}
  - {name: Axeman, stat: strength, effect: "battleaxe, poleaxe, halberd", useful: true}
  - {name: Swordsman, stat: strength, effect: "sword, scimitar, two-handed sword, dagger", useful: true}
  - {name: Slinger, stat: dexterity, effect: "sling, staff-sling", useful: true}
  - {name: Bola-Slinger, stat: dexterity, effect: bolas, useful: true}
  - {name: Crossbowman, stat: dexterity, effect: light and heavy crossbows, useful: true}
  - {name: Bowman, stat: dexterity, effect: "longbow, composite bow", useful: true}
  - {name: Broadsword and Dagger, stat: dexterity, effect: sword and dagger together, useful: true}
  - {name: Sapper, stat: intelligence, effect: tunnels and breaches walls, useful: true}
  - {name: Catapult-Artilleryman, stat: intelligence, effect: catapults, useful: true}
  - {name: Strategist, stat: intelligence, effect: plans battles and campaigns, useful: true}

  # The priest’s list
  - {name: Two Modern Languages, stat: intelligence, effect: speaks two foreign tongues, useful: true}
  - {name: Two Ancient Languages, stat: intelligence, effect: reads two dead scripts, useful: true}
  - {name: Produce Light, stat: psychic, useful: true}
  - {name: Detect Evil/Good, stat: psychic, useful: true}
  - {name: Cure Light Wounds, stat: psychic, useful: true}
  - {name: ESP, stat: psychic, useful: true}
  - {name: Telepathy, stat: psychic, useful: true}
  - {name: Protection from Evil/Good, stat: psychic, useful: true}
  - {name: Cure Serious Wounds, stat: psychic, useful: true}
  - {name: Control Person, stat: psychic, useful: true}
  - {name: Remove Curse, stat: psychic, useful: true}
  - {name: Revivify, stat: psychic, useful: true}

  # The sorcerer’s list, which also has Astrologer and Control Person
  - {name: Control of Self, stat: psychic, useful: true}
  - {name: Illusion, stat: psychic, useful: true}
  - {name: Clairaudience, stat: psychic, useful: true}
  - {name: Clairvoyance, stat: psychic, useful: true}
  - {name: Telekinesis, stat: psychic, useful: true}
  - {name: Medium, stat: psychic, useful: true}
  - {name: Nature Control, stat: psychic, useful: true}
  - {name: Necromancy, stat: psychic, useful: true}
  - {name: Control Underworld Creatures, stat: psychic, useful: true}
  - {name: The Grey Hand, stat: psychic, useful: true}

heirlooms:
  - "a steel dagger, older than the clanhouse"
  - a steel sword with an Engsvanyáli hilt
  - a steel spearhead won from Mu'ugalavyá
  - a steel mace cast as a snarling Zrné
  - a steel helmet with a Khéshchal plume
  - a steel axe taken from a N'lüss chief
  - a steel gorget bearing the clan’s glyph
  - ten steel arrowheads in a lacquer case
  - a fine steel chain that has never rusted
  - a set of steel lockpicks in a fan case
  - an Eye that sheds light when pressed
  - an Eye of healing with three charges left
  - an Eye that no one living has dared to try
  - a jade amulet that chills near the undead
  - a ring that tingles when the Ssú are near
  - a Bednálljan cup that clouds at poison
  - a Llyáni lens that shows hidden writing
  - a lamp of the Ancients that needs no oil
  - a copper needle that points to the way out
  - a Livyáni mask that lets one see in the dark

titles:
  - Warden of the Ninth Sákbe Tower
  - Keeper of the Azure Parasol
  - Bearer of the Governor’s Fan
  - Lord of the Lower Water Gate
  - Hereditary Herald of the Dawn Gong
  - Guardian of the Ancestral Tombs
  - Holder of the Jade Baton
  - Cupbearer at the Feast of the New Year
  - Protector of the Seven Granaries
  - Custodian of the Lesser Seal
  - Marshal of a legion long disbanded
  - Admiral of a harbour now silted up

fiefs:
  - three Dná-growing villages near Usenánu
  - a Dlél orchard outside Béy Sü
  - a row of warehouses on the Jakálla docks
  - a Chlén ranch on the plains near Katalál
  - a ferry and its tolls on the Missúma
  - a Tíu-wood forest in the Kúrt Hills
  - salt pans on the coast near Penóm
  - a vineyard in the hills above Tumíssa
  - a rest-house on the Sákbe road to Khirgár
  - a marble quarry near Thráya
  - a Hmélu pasture with a ruin no one enters
  - a crumbling villa and farms near Sokátis
