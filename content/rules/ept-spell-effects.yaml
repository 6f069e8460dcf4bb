title: Petal Throne spell effects
origin: house
note: Our own one-line effects, so that a spell can be played without the rulebook; where you have the book, prefer it. A level is the caster's, and a save is against spells unless the line says otherwise. A rolled caster is far likelier to gain the bonus spells that their temple, or its lord's, favours.
rows:
  # The priest’s list
  - {name: Produce Light,
     effect: Your hand shines like a torch for an hour a level.}
  - {name: Detect Evil/Good,
     effect: "Learn whether one being or thing in sight means harm, and which gods it serves."}
  - {name: Cure Light Wounds,
     effect: A touch restores 1d6+1 hit points.}
  - {name: ESP,
     effect: "Hear the surface thoughts of one being within 20 paces, even through a door, for a minute."}
  - {name: Telepathy,
     effect: "Speak mind to mind with someone you know, within a mile, for a minute a level."}
  - {name: Protection from Evil/Good, temples: [Hnálla, Belkhánu],
     effect: "For ten minutes, foes of one person’s gods need 2 more to hit them."}
  - {name: Cure Serious Wounds,
     effect: A touch restores 2d6+2 hit points.}
  - {name: Control Person,
     effect: "One human obeys you for a round a level, short of self-harm. A save resists."}
  - {name: Remove Curse,
     effect: "A touch lifts one curse, unless its maker was of higher level than you."}
  - {name: Revivify,
     effect: "One who died within the week wakes with 1 hit point, if d100 is within their Constitution."}

  # The sorcerer’s list
  - {name: Control of Self,
     effect: "For ten minutes a level, need no breath, feel no pain or fear, or pass for dead."}
  - {name: Illusion,
     effect: Show a silent image as large as a cart while you concentrate. A touch ends it.}
  - {name: Clairaudience,
     effect: "For a minute a level, hear as if you stood anywhere within 20 paces."}
  - {name: Clairvoyance,
     effect: "For a minute a level, see as if you stood anywhere within 20 paces."}
  - {name: Telekinesis,
     effect: "Move a thing in sight as heavy as a full jar, at walking pace, for a round a level."}
  - {name: Medium,
     effect: Ask the spirits of this place one question a level. They answer yes or no.}
  - {name: Nature Control,
     effect: "For ten minutes, command one natural beast a level, or the wind and plants nearby."}
  - {name: Necromancy,
     effect: "One corpse answers three questions, or fights for ten minutes as a level 1 warrior."}
  - {name: Control Underworld Creatures,
     effect: 1d6 creatures of the deep obey you for ten minutes. Each may save.}
  - {name: The Grey Hand,
     effect: "Roll to hit. A living thing that you touch falls to dust, unless it saves."}

  # Bonus spells of Group I
  - {name: Calm, temples: [Hnálla, Thúmis, Avánthe],
     effect: "2d6 beings stop fighting for a round a level, or until attacked. Each may save."}
  - {name: Create Food and Drink, temples: [Avánthe, Dlamélish],
     effect: Make a day’s plain food and water for two people a level.}
  - {name: Creatures I, temples: [Avánthe, Karakán, Vimúhla],
     effect: "Call 1d6 small beasts, of one hit die each, to serve for ten minutes."}
  - {name: Curse/Bless, temples: [Karakán, Hrü'ü, Dlamélish],
     effect: "For an hour, one person has 1 more, or 1 less, on every roll to hit or save."}
  - {name: Disbelieve and Dispel, temples: [Hnálla, Thúmis],
     effect: End every illusion within ten paces.}
  - {name: Dispel Evil/Good, temples: [Hnálla, Belkhánu, Karakán],
     effect: One demon or undead thing hostile to your gods flees for an hour. A save resists.}
  - {name: Door Control, temples: [Ksárul],
     effect: "Open one door in sight, or hold it shut for ten minutes a level."}
  - {name: Fear, temples: [Karakán, Vimúhla, Hrü'ü, Sárku],
     effect: 1d6 foes flee for a round a level. Each may save.}
  - {name: Heal Minor Wounds, temples: [Thúmis, Avánthe],
     effect: A touch restores 1d6 hit points.}
  - {name: Levitate, temples: [Ksárul, Belkhánu],
     effect: "Rise or sink five paces a round, with what you carry, for ten minutes."}
  - {name: Light, temples: [Hnálla, Vimúhla],
     effect: One thing that you touch lights a whole hall for an hour a level.}
  - {name: Locate Gold and Gems, temples: [Dlamélish],
     effect: Learn the way to the nearest treasure within ten paces a level.}
  - {name: Locate Objects, temples: [Thúmis, Ksárul],
     effect: "Learn the way to a thing that you can describe, within 30 paces a level."}
  - {name: Madness, temples: [Hrü'ü, Dlamélish],
     effect: "One foe raves for a round a level, attacking whoever is nearest. A save resists."}
  - {name: Plague, temples: [Sárku],
     effect: "One foe sickens, needs 2 more to hit, and loses 1d6 hit points a day. A save resists."}
  - {name: Shadows, temples: [Hrü'ü, Ksárul, Sárku],
     effect: Gloom fills a room for ten minutes. Everyone in it but you needs 4 more to hit.}
  - {name: Seeing Other Planes, temples: [Belkhánu, Ksárul],
     effect: "For ten minutes, see spirits, unseen things and the doors between planes."}

  # Group II
  - {name: Charm Creature, temples: [Avánthe, Dlamélish],
     effect: One beast or monster is your friend for an hour a level. A save resists.}
  - {name: Cold, temples: [Hrü'ü, Sárku],
     effect: Frost deals 2d6 to all within three paces of a spot. A save halves it.}
  - {name: Creatures II, temples: [Avánthe, Karakán, Vimúhla],
     effect: "Call 1d4 fierce beasts, of three hit dice each, to serve for ten minutes."}
  - {name: Cure Disease, temples: [Thúmis, Avánthe],
     effect: "A touch ends one sickness, natural or sent."}
  - {name: Dispel Magic, temples: [Hnálla, Thúmis, Ksárul],
     effect: "End one spell. If its caster was of higher level than you, they may save."}
  - {name: Extra-Vision, temples: [Hnálla, Thúmis, Belkhánu],
     effect: "For ten minutes, see in the dark and through a pace of stone."}
  - {name: Hands of Krá the Mighty, temples: [Karakán, Vimúhla],
     effect: "Unseen hands hold one foe and deal 1d6 a round, until the foe saves."}
  - {name: Heal Serious Wounds, temples: [Thúmis, Avánthe],
     effect: A touch restores 2d6 hit points and sets broken bones.}
  - {name: Invisibility, temples: [Ksárul, Hrü'ü],
     effect: "One person is unseen for ten minutes a level, or until they attack."}
  - {name: Neutralise Poison, temples: [Thúmis, Belkhánu],
     effect: "A touch ends one poison, in a body or in a cup."}
  - {name: Paralysis, temples: [Sárku, Belkhánu],
     effect: 1d4 foes cannot move for a round a level. Each may save against paralysis.}
  - {name: Petrification, temples: [Hnálla, Sárku],
     effect: One foe turns to stone until the spell is dispelled. A save resists.}
  - {name: Sleep, temples: [Dlamélish, Belkhánu],
     effect: "2d6 hit dice of foes sleep for ten minutes, the weakest first. Each may save."}
  - {name: Slow/Haste, temples: [Karakán, Dlamélish],
     effect: "For a round a level, one being acts twice as often, or half. A save resists."}
  - {name: Transmutation, temples: [Ksárul, Vimúhla],
     effect: "For an hour, turn a door’s bulk of one lifeless stuff into another."}
  - {name: Vapour of Death, temples: [Sárku, Vimúhla],
     effect: "A cloud fills a room for three rounds, dealing 2d6 in each. Save against poison."}
  - {name: Withering, temples: [Sárku, Hrü'ü],
     effect: A touch shrivels a limb and deals 2d6. A save halves it and spares the limb.}
  - {name: Zoomorphy, temples: [Avánthe, Dlamélish],
     effect: One being takes a beast’s shape for an hour a level. A save resists.}

  # Group III
  - {name: Apparitions, temples: [Hrü'ü, Ksárul, Dlamélish],
     effect: "Fill a hall with phantoms that can be seen, heard and felt for an hour. A save sees through."}
  - {name: Change Self or Others, temples: [Dlamélish, Ksárul],
     effect: One person takes any human or nonhuman form for a day. A save resists.}
  - {name: Control Terrain, temples: [Avánthe],
     effect: "Raise, sink, flood or dry the ground for ten paces a level around you."}
  - {name: Creatures III, temples: [Avánthe, Karakán, Vimúhla],
     effect: "Call one great beast, of eight hit dice, to serve for ten minutes."}
  - {name: The Demon, temples: [Dlamélish, Ksárul, Hrü'ü],
     effect: "A demon of twelve hit dice does one task, for a price that must be agreed first."}
  - {name: Doomkill, temples: [Vimúhla, Karakán],
     effect: A blast deals 1d6 a level to all within five paces of a spot. A save halves it.}
  - {name: Enchanted Armour and Weapons, temples: [Karakán],
     effect: "For an hour, one person’s hits, damage and armour class are 2 better."}
  - {name: Energy Bolt, temples: [Hnálla, Karakán, Vimúhla],
     effect: A bolt deals 1d6 a level to one foe in sight. A save halves it.}
  - {name: Fly, temples: [Belkhánu, Avánthe],
     effect: One person flies at a runner’s pace for ten minutes a level.}
  - {name: Infernal Barrier, temples: [Vimúhla],
     effect: A wall of fire ten paces long stands for ten minutes. Crossing it deals 4d6.}
  - {name: Invulnerability, temples: [Karakán, Hnálla],
     effect: "For a round a level, no common weapon can harm one person."}
  - {name: Mind-Bar, temples: [Thúmis, Ksárul],
     effect: "For a day, one mind cannot be read, charmed or controlled."}
  - {name: Quest, temples: [Hnálla, Karakán],
     effect: "One person must pursue a task that you name, or lose 1d6 hit points a day. A save resists."}
  - {name: Raise the Dead, temples: [Sárku, Belkhánu],
     effect: "One who has been dead no more than a day a level rises, and is weak for a week."}
  - {name: Reincarnation, temples: [Belkhánu, Sárku],
     effect: "A willing soul returns by dawn in a new body, of the GM’s choosing."}
  - {name: Research, temples: [Thúmis],
     effect: "After a night’s trance, the GM truly answers three questions on one subject."}
  - {name: Sending of Evil, temples: [Hrü'ü, Sárku],
     effect: "Someone whose belonging you hold loses 2d6 hit points each night, until they save."}
  - {name: Shield of Defense, temples: [Hnálla, Belkhánu],
     effect: "For a round a level, no missile or spell can enter a dome three paces across."}
  - {name: Silver Halo of Soul Stealing, temples: [Sárku, Hrü'ü, Dlamélish],
     effect: One foe’s soul is held in a ring of light until you free it. A save resists.}
  - {name: Teleportation, temples: [Ksárul, Belkhánu],
     effect: You and one other step to any place that you know well.}
  - {name: Walls, temples: [Karakán, Thúmis],
     effect: "A stone wall, two paces long for each level, stands for an hour."}
  - {name: Weather Control, temples: [Avánthe],
     effect: Choose the weather as far as the horizon for an hour a level.}
  - {name: Wish,
     effect: "Ask your god for one thing, in one sentence. It is granted to the letter, and a service is owed."}

  # A house spell that is never rolled
  - {name: Veil of Mist,
     effect: Mist fills a room for a round a level. Attacks into it or through it need 4 more to hit.}
