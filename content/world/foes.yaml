title: Foes
origin: house
note: >-
  The creatures' names are the setting's; all words and numbers are ours. Threat runs from 1, which a
  trained guard brushes aside, through 2 (a fair fight for one), 3 (too much for one) and 4 (a match
  for two), to 5 (for three or more). In EPT, a foe’s level is its hit dice. In Skein, the undead
  have Dream 0, as the article says.
marks:
  beast: [scarred, one-eyed, lean, old, young, mottled, pale, limping, bloated, mangy, dusky, starving]
  undead: [jawless, gilded, dripping, charred, one-armed, tall, stooped, shrouded, eyeless, mouldy, chained]
  nonhuman: [scarred, tall, painted, silent, old, young, one-eyed, jewelled, branded, stooped, restless]
rows:
  - name: cutpurse
    plural: cutpurses
    threat: 1
    tags: [human, criminal, city, minion]
    look: All elbows and eyes, in a stolen kilt, with a sliver of obsidian tied to one finger.
    tactics: One jostles and shouts while another cuts straps from behind.
    morale: Drops the takings and dives into the crowd.
    runs: [hurt, first-loss]
    skein:
      attributes: {body: 7, mind: 12, passion: 8, dream: 11, spirit: 7}
      skills: {weapon-attack: 8, thievery: 14, agility: 13}
      talents: {stealth: 14}
      weapon: finger knife
    ept: {level: 1, hit-points: 3, armour-class: 9, weapon: finger knife, damage: [1d3], attributes: {dexterity: 75}}

  - name: hired rioter
    plural: hired rioters
    threat: 1
    tags: [human, city, road, minion]
    look: A porter with a rag over the face, beer on the breath and a new coin in one cheek.
    tactics: Throws filth from the back of the mob, and closes only at three to one.
    morale: Will name the paymaster for a second coin.
    runs: [hurt, half-down, leader-down]
    skein:
      attributes: {body: 9, mind: 7, passion: 12, dream: 8, spirit: 7}
      skills: {weapon-attack: 8, brawling: 8}
      weapon: carrying pole
    ept: {level: 1, hit-points: 3, armour-class: 9, weapon: carrying pole, damage: [1d4], attributes: {dexterity: 40}}

  - name: thug
    plural: thugs
    threat: 2
    tags: [human, criminal, city, water, minion]
    look: Oiled shoulders, a flattened nose, and a clan tattoo burnt off with a hot tile.
    tactics: Blocks both ends of an alley, then clubs whoever looks richest.
    morale: Was paid for a beating, not a battle.
    runs: [badly-hurt, leader-down]
    skein:
      attributes: {body: 12, mind: 8, passion: 12, dream: 8, spirit: 7}
      skills: {weapon-attack: 12, brawling: 10, weapon-parry: 6}
      weapon: knotted club
    ept: {level: 1, hit-points: 5, armour-class: 9, weapon: knotted club, damage: [1d6], attributes: {dexterity: 45}}

  - name: gang boss
    plural: gang bosses
    threat: 3
    tags: [human, criminal, city, water, leader]
    look: Scented, smiling and very wide, with a debtor’s ring on every finger.
    tactics: Talks until the gang is in place, then strikes in mid-sentence.
    morale: Offers a name or a purse in return for a way out.
    runs: [badly-hurt, alone]
    skein:
      attributes: {body: 14, mind: 12, passion: 13, dream: 10, spirit: 9}
      skills: {weapon-attack: 14, weapon-parry: 11, brawling: 13}
      talents: {authority: 14, streetwise: 16}
      armour: leather
      weapon: studded mace
    ept: {level: 3, hit-points: 14, armour-class: 7, weapon: studded mace, damage: [1d6+1], attributes: {dexterity: 55}}

  - name: watchman
    plural: watchmen
    threat: 2
    tags: [human, guard, city, minion]
    look: A sweat-stained blue sash, a lantern on a pole, and feet that plainly hurt.
    tactics: Beats a gong for help, and pins people to the wall with the staff.
    morale: Falls back to fetch more, and remembers faces.
    runs: [badly-hurt, half-down]
    skein:
      attributes: {body: 10, mind: 9, passion: 9, dream: 9, spirit: 9}
      skills: {weapon-attack: 10, weapon-parry: 9}
      talents: {perception: 11}
      armour: leather
      weapon: hooked staff
    ept: {level: 1, hit-points: 4, armour-class: 7, weapon: hooked staff, damage: [1d6], attributes: {dexterity: 45}}

  - name: clan guard
    plural: clan guards
    threat: 2
    tags: [human, guard, city, road, minion]
    look: Somebody’s big cousin, in a grandfather’s cuirass freshly painted in the clan’s colours.
    tactics: Holds the doorway, shouting the clan’s name so that the house wakes.
    morale: Yields with dignity, and expects to be ransomed.
    runs: [badly-hurt, leader-down]
    skein:
      attributes: {body: 11, mind: 9, passion: 11, dream: 9, spirit: 10}
      skills: {weapon-attack: 11, weapon-parry: 10}
      armour: leather
      weapon: spear
    ept: {level: 1, hit-points: 5, armour-class: 7, weapon: spear, damage: [1d6], attributes: {dexterity: 50}}

  - name: temple guard
    plural: temple guards
    threat: 3
    tags: [human, guard, city, underworld, minion]
    look: A lacquered mask in the god’s likeness, with incense smoke caught in its plumes.
    tactics: Fights in step with the others, chanting, and herds intruders away from the shrine.
    morale: Withdraws to the inner door and bars it.
    runs: [leader-down]
    skein:
      attributes: {body: 12, mind: 9, passion: 12, dream: 10, spirit: 12}
      skills: {weapon-attack: 13, weapon-parry: 11}
      armour: Chlén-hide
      weapon: glaive
    ept: {level: 2, hit-points: 9, armour-class: 5, weapon: glaive, damage: [1d6+1], attributes: {dexterity: 50}}

  - name: legionary
    plural: legionaries
    threat: 3
    tags: [human, guard, road, city, minion]
    look: Azure armour scuffed grey at the edges, and a shield taller than a child.
    tactics: Locks shields with a neighbour and stabs low. Never breaks rank to chase.
    morale: Backs away in good order, dragging the wounded.
    runs: [half-down]
    skein:
      attributes: {body: 11, mind: 10, passion: 10, dream: 9, spirit: 10}
      skills: {weapon-attack: 12, weapon-parry: 12}
      armour: Chlén-hide
      shield: true
      weapon: short spear
    ept: {level: 2, hit-points: 9, armour-class: 4, weapon: short spear, damage: [1d6], attributes: {dexterity: 55}}

  - name: guard captain
    plural: guard captains
    threat: 4
    tags: [human, guard, city, road, leader]
    look: A crest of Khéshchal plumes, a parade-ground voice, and one ear missing.
    tactics: Calls once for surrender, then takes on the best fighter in person.
    morale: Gives up the sword to an equal, and to nobody else.
    runs: [alone]
    skein:
      attributes: {body: 15, mind: 13, passion: 13, dream: 11, spirit: 13}
      skills: {weapon-attack: 16, weapon-parry: 14, etiquette: 11}
      talents: {authority: 16}
      armour: Chlén-hide
      shield: true
      weapon: scalloped sword
    ept: {level: 4, hit-points: 19, armour-class: 3, weapon: scalloped sword, damage: [1d6+1], attributes: {dexterity: 65}}

  - name: zealot
    plural: zealots
    threat: 2
    tags: [human, city, underworld, minion]
    look: Shaven, fasting and painted with ash, with pupils as wide as coins.
    tactics: Rushes whoever wears another god’s sign, and never parries.
    morale: Dies singing.
    runs: [never]
    skein:
      attributes: {body: 10, mind: 7, passion: 16, dream: 12, spirit: 11}
      skills: {weapon-attack: 12}
      weapon: sacrificial knife
    ept: {level: 1, hit-points: 5, armour-class: 9, weapon: sacrificial knife, damage: [1d6], attributes: {dexterity: 50}}

  - name: renegade priest
    plural: renegade priests
    threat: 3
    tags: [human, city, underworld, leader]
    look: Fine vestments worn inside out, and a voice that seems to come from the floor.
    tactics: Stays behind the servants, cursing foes by name, and strikes at the wounded.
    morale: Has a hidden door ready, and swears revenge from behind it.
    runs: [badly-hurt]
    skein:
      attributes: {body: 12, mind: 15, passion: 14, dream: 14, spirit: 12}
      skills: {weapon-attack: 14, weapon-parry: 12, priestcraft: 15}
      talents: {authority: 15}
      armour: leather
      weapon: bronze-shod staff
    ept: {level: 4, hit-points: 14, armour-class: 7, weapon: bronze-shod staff, damage: [1d6], attributes: {dexterity: 60}}

  - name: bandit
    plural: bandits
    threat: 2
    tags: [human, criminal, road, wilds, minion]
    look: A runaway peasant, burnt dark by the sun, in odd pieces of three people’s armour.
    tactics: Springs from the ditch and goes for the baggage first.
    morale: Scatters into the fields with whatever can be carried.
    runs: [badly-hurt, half-down, leader-down]
    skein:
      attributes: {body: 10, mind: 9, passion: 10, dream: 9, spirit: 7}
      skills: {weapon-attack: 11, weapon-parry: 8, tracking: 9}
      talents: {survival: 13}
      armour: leather
      weapon: billhook
    ept: {level: 1, hit-points: 4, armour-class: 7, weapon: billhook, damage: [1d6], attributes: {dexterity: 50}}

  - name: bandit archer
    plural: bandit archers
    threat: 2
    tags: [human, criminal, road, wilds, minion]
    look: A cloak of dry reeds, and three arrows held between the knuckles.
    tactics: Shoots from cover at anyone without a shield, and moves after each shot.
    morale: Is gone as soon as anyone gets close.
    runs: [hurt, leader-down]
    skein:
      attributes: {body: 9, mind: 11, passion: 9, dream: 10, spirit: 7}
      skills: {missile-use: 9, tracking: 11}
      talents: {stealth: 13}
      weapon: bow
    ept: {level: 1, hit-points: 4, armour-class: 8, weapon: bow, damage: [1d6], attributes: {dexterity: 70}}

  - name: bandit chief
    plural: bandit chiefs
    threat: 4
    tags: [human, criminal, road, wilds, leader]
    look: A deserter in a dead officer’s helmet, hung with the seals of robbed tax collectors.
    tactics: Names a toll, then charges with the second wave and tries to take a hostage.
    morale: Trades the hostage for a head start.
    runs: [badly-hurt]
    skein:
      attributes: {body: 16, mind: 12, passion: 14, dream: 10, spirit: 9}
      skills: {weapon-attack: 16, weapon-parry: 13, tracking: 12}
      talents: {authority: 14}
      armour: Chlén-hide
      weapon: long axe
    ept: {level: 4, hit-points: 19, armour-class: 5, weapon: long axe, damage: [1d6+1], attributes: {dexterity: 60}}

  - name: river pirate
    plural: river pirates
    threat: 2
    tags: [human, criminal, water, minion]
    look: Barefoot and greased against grappling, with teeth stained blue by Hnéqu weed.
    tactics: Comes over the low side of the boat, and tips the armoured into the water.
    morale: Goes overboard and swims for the reeds.
    runs: [badly-hurt, half-down]
    skein:
      attributes: {body: 11, mind: 10, passion: 11, dream: 9, spirit: 7}
      skills: {weapon-attack: 12, weapon-parry: 8, seamanship: 13}
      weapon: boat hook
    ept: {level: 1, hit-points: 5, armour-class: 8, weapon: boat hook, damage: [1d6], attributes: {dexterity: 65}}

  - name: hired knife
    plural: hired knives
    threat: 2
    tags: [human, assassin, criminal, city, road, minion]
    look: A fruit seller whose basket is too light and whose sandals are too good.
    tactics: Gets within arm’s reach on some errand, then stabs the mark and nobody else.
    morale: Walks away briskly, shedding the disguise.
    runs: [hurt, leader-down]
    skein:
      attributes: {body: 9, mind: 13, passion: 9, dream: 12, spirit: 8}
      skills: {weapon-attack: 11, weapon-parry: 8, agility: 12}
      talents: {stealth: 14}
      weapon: thin dagger
    ept: {level: 2, hit-points: 6, armour-class: 8, weapon: thin dagger, damage: [1d4], attributes: {dexterity: 80}}

  - name: master assassin
    plural: master assassins
    threat: 4
    tags: [human, assassin, city, road, leader]
    look: Mild, grey and courteous, with a licence for your death in a silk case.
    tactics: Puts out the lamps, strikes first, and harms only those named or in the way.
    morale: Bows and leaves. The contract stands.
    runs: [badly-hurt]
    skein:
      attributes: {body: 15, mind: 17, passion: 12, dream: 15, spirit: 11}
      skills: {weapon-attack: 18, weapon-parry: 16, agility: 16}
      talents: {stealth: 18, perception: 16}
      armour: leather
      weapon: blackened short sword
    ept: {level: 5, hit-points: 19, armour-class: 5, weapon: blackened short sword, damage: [1d6+2], attributes: {dexterity: 95}}

  - name: duellist
    plural: duellists
    threat: 4
    tags: [human, assassin, city, leader]
    look: Gilded greaves, an arena champion’s belt, and a servant to hold the parasol.
    tactics: Insults one foe into single combat, and plays to whoever is watching.
    morale: Declares that honour is satisfied.
    runs: [badly-hurt]
    skein:
      attributes: {body: 15, mind: 14, passion: 14, dream: 12, spirit: 12}
      skills: {weapon-attack: 17, weapon-parry: 16, etiquette: 13}
      armour: leather
      shield: true
      weapon: slender sword
    ept: {level: 5, hit-points: 20, armour-class: 5, weapon: slender sword, damage: [1d6+1], attributes: {dexterity: 85}}

  - name: Mrúr
    plural: Mrúr
    threat: 2
    tags: [undead, underworld, minion]
    look: A corpse dried to brown cord, with its burial tag still tied to the wrist.
    tactics: Plods at the nearest warm thing and hacks until it cools.
    morale: Stops only if its master says so.
    runs: [never]
    skein:
      attributes: {body: 15, mind: 3, passion: 3, dream: 0, spirit: 3}
      skills: {weapon-attack: 12}
      talents: {perception: 6}
      armour: 5
      weapon: grave axe
    ept: {level: 2, hit-points: 7, armour-class: 8, weapon: grave axe, damage: [1d6], attributes: {dexterity: 15}}

  - name: Shédra
    plural: Shédra
    threat: 3
    tags: [undead, underworld, minion]
    look: Grey, bloated and quick, in the rotted harness of a legion long disbanded.
    tactics: Hunts in silence, drags one victim down, and starts to feed.
    morale: Shrinks from fire, but only circles round it.
    runs: [never]
    skein:
      attributes: {body: 17, mind: 7, passion: 10, dream: 0, spirit: 4}
      skills: {brawling: 17}
      talents: {perception: 6, stealth: 12}
      armour: 7
      weapon: nails and teeth
    ept: {level: 3, hit-points: 11, armour-class: 6, weapon: nails and teeth, damage: [1d6], attributes: {dexterity: 45}}

  - name: tomb lord
    plural: tomb lords
    threat: 5
    tags: [undead, underworld, leader]
    look: A copper mask over nothing much, and robes that shed a steady rain of small worms.
    tactics: Demands obeisance in a dead tongue, then cuts down whoever stays standing.
    morale: Will not pass the door of its own tomb.
    runs: [never]
    skein:
      attributes: {body: 22, mind: 14, passion: 12, dream: 0, spirit: 15}
      skills: {weapon-attack: 19, weapon-parry: 14, scholarship: 16}
      talents: {authority: 18, perception: 10}
      armour: 14
      weapon: green copper sword
    ept: {level: 7, hit-points: 30, armour-class: 3, weapon: green copper sword, damage: [2d6], attributes: {dexterity: 55}}

  - name: Kúrgha
    plural: Kúrgha
    threat: 1
    tags: [beast, underworld, wilds, minion]
    look: A low, scuttling carrion eater on too many legs. The stench arrives first.
    tactics: Swarms over anyone who has fallen, and nips at the ankles of the rest.
    morale: Can be drawn off with meat.
    runs: [hurt, half-down]
    skein:
      attributes: {body: 6, mind: 5, passion: 8, dream: 8, spirit: 3}
      skills: {brawling: 9}
      armour: 4
      weapon: bite
    ept: {level: 1, hit-points: 3, armour-class: 8, weapon: bite, damage: [1d3], attributes: {dexterity: 55}}

  - name: Hyahyú'u
    plural: Hyahyú'u
    threat: 2
    tags: [beast, wilds, road, minion]
    look: A spiny, six-legged pack hunter that whoops like a mourner at a funeral.
    tactics: The pack whoops in front while two slip round to take the hindmost.
    morale: Trails the party afterwards, waiting for stragglers.
    runs: [badly-hurt, half-down]
    skein:
      attributes: {body: 10, mind: 10, passion: 12, dream: 10, spirit: 4}
      skills: {brawling: 11, tracking: 15}
      talents: {perception: 15}
      armour: 5
      weapon: jaws
    ept: {level: 2, hit-points: 7, armour-class: 7, weapon: jaws, damage: [1d6], attributes: {dexterity: 70}}

  - name: cave bat
    plural: cave bats
    threat: 1
    tags: [beast, underworld, wilds, minion]
    look: A rag of wet leather as wide as a parasol, with a mouth in the middle.
    tactics: Drops on the torchbearer’s face, and the rest follow in the dark.
    morale: Flaps up out of reach and shrieks.
    runs: [hurt]
    skein:
      attributes: {body: 4, mind: 13, passion: 8, dream: 12, spirit: 3}
      skills: {brawling: 8}
      talents: {perception: 15}
      weapon: sucking mouth
    ept: {level: 1, hit-points: 2, armour-class: 7, weapon: sucking mouth, damage: [1d3], attributes: {dexterity: 90}}

  - name: Zrné
    plural: Zrné
    threat: 4
    tags: [beast, wilds, road, leader]
    look: Six legs, a hide like a rasp, and a barbed grin that drips.
    tactics: Leaps from a height on to one victim, and tries to carry them off.
    morale: Limps to its lair, leaving a plain trail.
    runs: [badly-hurt]
    skein:
      attributes: {body: 20, mind: 11, passion: 15, dream: 10, spirit: 5}
      skills: {brawling: 17, agility: 15}
      talents: {stealth: 14}
      armour: 9
      weapon: fangs and claws
    ept: {level: 5, hit-points: 22, armour-class: 5, weapon: fangs and claws, damage: [1d6, 1d6], attributes: {dexterity: 75}}

  - name: Akhó
    plural: Akhó
    threat: 5
    tags: [beast, water, leader]
    look: The water bulges, and grows a ring of pale arms, each as long as a mast.
    tactics: Holds the boat fast, and plucks people from the deck one at a time.
    morale: Sinks in a cloud of ink, with whatever it holds.
    runs: [badly-hurt]
    skein:
      attributes: {body: 36, mind: 7, passion: 12, dream: 10, spirit: 5}
      skills: {brawling: 32}
      talents: {stealth: 13}
      armour: 10
      weapon: coiling arms
    ept: {level: 8, hit-points: 36, armour-class: 6, weapon: coiling arms, damage: [1d6, 1d6, 1d6], attributes: {dexterity: 40}}

  - name: Ssú warrior
    plural: Ssú warriors
    threat: 3
    tags: [nonhuman, underworld, wilds, minion]
    look: Four legs, two arms, and grey skin that peels like a shroud. It smells of cinnamon, and chimes.
    tactics: Advances by dim blue lamps, two to each foe, and takes captives alive.
    morale: Retreats to an ambush that is already laid.
    runs: [half-down]
    skein:
      attributes: {body: 12, mind: 12, passion: 10, dream: 13, spirit: 9}
      skills: {weapon-attack: 14, weapon-parry: 12}
      talents: {perception: 14}
      armour: leather
      shield: true
      weapon: hooked sword
    ept: {level: 2, hit-points: 9, armour-class: 5, weapon: hooked sword, damage: [1d6], attributes: {dexterity: 70}}

  - name: Ssú overlord
    plural: Ssú overlords
    threat: 5
    tags: [nonhuman, underworld, wilds, leader]
    look: Black, and half again as tall as a man, with round eyes that are hard to look away from.
    tactics: Stares one foe to a standstill, then cuts down whoever comes to help.
    morale: Kills its captives before it leaves.
    runs: [alone]
    skein:
      attributes: {body: 20, mind: 16, passion: 14, dream: 16, spirit: 12}
      skills: {weapon-attack: 19, weapon-parry: 16}
      talents: {authority: 17, perception: 16}
      armour: steel
      weapon: steel glaive
    ept: {level: 7, hit-points: 30, armour-class: 2, weapon: steel glaive, damage: [1d6+3], attributes: {dexterity: 80}}

  - name: Hlüss raider
    plural: Hlüss raiders
    threat: 3
    tags: [nonhuman, water, underworld, minion]
    look: A long, armoured insect with gems set in its shell, and a sting curled over its back.
    tactics: Pins a foe with its blade, stings, and hauls the body back to the hive ship.
    morale: Has no fear of its own, but without orders it turns for the hive.
    runs: [leader-down]
    skein:
      attributes: {body: 13, mind: 10, passion: 8, dream: 10, spirit: 8}
      skills: {weapon-attack: 13, weapon-parry: 10}
      armour: 11
      weapon: blade and sting
    ept: {level: 3, hit-points: 11, armour-class: 3, weapon: blade and sting, damage: [1d6], attributes: {dexterity: 55}}

  - name: Shén mercenary
    plural: Shén mercenaries
    threat: 4
    tags: [nonhuman, guard, city, road, leader]
    look: Seven feet of gleaming black scales, with a beak, a crest, and a tail like a mace.
    tactics: Wades into the thickest of it, axe in front and tail behind.
    morale: Stops at once if shown that its wages will not be paid.
    runs: [badly-hurt]
    skein:
      attributes: {body: 19, mind: 8, passion: 14, dream: 7, spirit: 10}
      skills: {weapon-attack: 17, weapon-parry: 11, brawling: 15}
      armour: 13
      weapon: axe and tail
    ept: {level: 5, hit-points: 23, armour-class: 3, weapon: axe and tail, damage: [1d6+1, 1d4], attributes: {dexterity: 40}}

  - name: Ahoggyá bravo
    plural: Ahoggyá bravos
    threat: 4
    tags: [nonhuman, criminal, city, water, leader]
    look: A bristly barrel on four legs, with four arms, eyes all round, and a reek of old swamp.
    tactics: Spins into a crowd with a club in every hand. It has no back to stab.
    morale: Loses interest, says something obscene, and stumps off.
    runs: [badly-hurt]
    skein:
      attributes: {body: 20, mind: 7, passion: 13, dream: 8, spirit: 7}
      skills: {weapon-attack: 20, weapon-parry: 14}
      talents: {perception: 14}
      armour: 11
      weapon: four clubs
    ept: {level: 5, hit-points: 22, armour-class: 4, weapon: four clubs, damage: [1d6, 1d6], attributes: {dexterity: 45}}
