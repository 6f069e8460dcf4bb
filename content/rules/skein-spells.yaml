title: Skein spells
origin: house
note: The article sends its readers to other games for spells, so every name and effect here is ours. D is the degree of the Spellcasting roll. An unwilling target escapes with a Dream roll of higher degree. A spell with no temples is common to all, and a Cohort's temple teaches the spells of its lord.
rows:
  - {name: Veil of Mist, level: 1,
     effect: Mist fills a room for D rounds. Attacks into it or through it lose D from their degree.}
  - {name: Sense the Weave, level: 1,
     effect: "Feel any spell, Eye or talisman within D paces. At degree 6 or more, learn its purpose."}
  - {name: Unseen Hand, level: 2,
     effect: "Lift, pull or turn anything as light as a jug, within D paces, for D rounds."}
  - {name: Dart of Force, level: 2,
     effect: "One foe in sight loses half of D in Body, rounded up. Armour is no help."}
  - {name: Turning Ward, level: 3,
     effect: "For D rounds, one person takes 3 less from each blow."}
  - {name: Close the Wound, level: 3,
     effect: "A touch restores half of D in Body, rounded up. Once a day for each person."}
  - {name: Leaden Eyes, level: 4,
     effect: "One person within ten paces sleeps for D minutes, or until hurt or shaken."}
  - {name: Unpicking, level: 5,
     effect: End one spell in sight whose degree was D or less.}

  - {name: Lamp of the Brow, level: 1, temples: Hnálla,
     effect: "You shed daylight for D hours. Within five paces of you, nobody can use Stealth."}
  - {name: White Glare, level: 2, temples: Hnálla,
     effect: "One foe is dazzled for D rounds, and takes 4 from every score that needs sight."}
  - {name: Stillness of Drá, level: 4, temples: Hnálla,
     effect: "For D rounds, one person cares about nothing, and acts only to parry."}
  - {name: Nothing Hidden, level: 6, temples: Hnálla,
     effect: "For D minutes you see through disguises, illusions and secret doors."}
  - {name: Noon Unending, level: 10, temples: Hnálla,
     effect: "Every demon or undead thing in sight loses D Body, and flees if it can."}

  - {name: Hero’s Voice, level: 1, temples: Karakán,
     effect: "Up to D allies who hear you shake off fear, and act first in the next round."}
  - {name: Scarlet Edge, level: 3, temples: Karakán,
     effect: "For D rounds, one weapon adds 2 to the degree of each hit."}
  - {name: Fair Challenge, level: 4, temples: Karakán,
     effect: "For D rounds, one foe may attack only the champion whom you name."}
  - {name: Spear of the Storm, level: 6, temples: Karakán,
     effect: Lightning strikes one foe in sight for D Body. Armour is no help.}
  - {name: The Line Holds, level: 9, temples: Karakán,
     effect: "For D rounds, up to five allies side by side may both attack and parry."}

  - {name: Patient Reading, level: 1, temples: Thúmis,
     effect: "For D minutes you can read any script, though not a cipher."}
  - {name: Grey Balm, level: 2, temples: Thúmis,
     effect: "An hour’s tending restores D Body, or ends a poison or fever. Once a day for each person."}
  - {name: Weighing of Words, level: 4, temples: Thúmis,
     effect: You know whether each of one speaker’s next D statements is a lie.}
  - {name: Memory of Stone, level: 6, temples: Thúmis,
     effect: "Touch a thing and see the last D people who handled it, and what they did with it."}
  - {name: The Sage’s Answer, level: 9, temples: Thúmis,
     effect: "Ask the GM one question about the past. The answer is true, and has at most D words."}

  - {name: Mother’s Hush, level: 1, temples: Avánthe,
     effect: "Up to D beasts or children grow calm, and trust you until harmed."}
  - {name: Blue Solace, level: 2, temples: Avánthe,
     effect: "One other person regains half of D in Mind or Passion, rounded up. Once a day each."}
  - {name: Grasping Green, level: 4, temples: Avánthe,
     effect: "Roots hold one foe for D rounds. They can fight, at 3 off their scores, but not move."}
  - {name: Peace of the Hearth, level: 6, temples: Avánthe,
     effect: "For D minutes, nobody in this room can strike a first blow."}
  - {name: The River Kneels, level: 10, temples: Avánthe,
     effect: "Calm, part or raise water, or turn the weather, within sight for D hours."}

  - {name: Golden Threshold, level: 1, temples: Belkhánu,
     effect: "Draw a line up to D paces long. For an hour, the undead cannot cross it."}
  - {name: Last Sight, level: 3, temples: Belkhánu,
     effect: See the last D heartbeats of a corpse’s life through its own eyes.}
  - {name: Mace of Qón, level: 4, temples: Belkhánu,
     effect: One undead thing or demon in sight loses D Body and falls back a pace.}
  - {name: Soul’s Errand, level: 6, temples: Belkhánu,
     effect: "Your spirit roams through walls, unseen, for D minutes. Your body lies helpless."}
  - {name: The Ferry Waits, level: 10, temples: Belkhánu,
     effect: One who died within the last D rounds wakes with 1 Body. You lose 3 Spirit.}

  - {name: Swallow the Light, level: 1, temples: Hrü'ü,
     effect: "Every flame within D paces dies, and cannot be lit again for D rounds."}
  - {name: Purple Mischance, level: 3, temples: Hrü'ü,
     effect: "For D rounds, one foe throws each roll twice and keeps the worse."}
  - {name: Coils of Wurú, level: 4, temples: Hrü'ü,
     effect: A shadow serpent pins one foe’s arms for D rounds. A Body roll of degree 4 breaks free.}
  - {name: The Missing Hour, level: 6, temples: Hrü'ü,
     effect: One person forgets the last D minutes for ever.}
  - {name: Unmaking, level: 10, temples: Hrü'ü,
     effect: "A lifeless thing up to D paces across ceases to be, or one foe loses D Body and D Mind."}

  - {name: Kindling Word, level: 1, temples: Vimúhla,
     effect: "Set light to anything dry within D paces. If it is worn, the wearer loses 2 Body."}
  - {name: Tongue of Flame, level: 3, temples: Vimúhla,
     effect: Fire lashes one foe within ten paces for D Body. Armour is rolled as usual.}
  - {name: Chiténg’s Question, level: 4, temples: Vimúhla,
     effect: "A captive loses 1 Body for each question that they refuse, for up to D questions."}
  - {name: Burning Rampart, level: 6, temples: Vimúhla,
     effect: A wall of fire five paces long stands for D rounds. Crossing it costs D Body.}
  - {name: Red Ruin, level: 9, temples: Vimúhla,
     effect: "Everyone in a room, friend or foe, loses D Body, and the room burns."}

  - {name: Listening Shadow, level: 1, temples: Ksárul,
     effect: For D minutes you hear whatever is said beside a shadow that you can see.}
  - {name: Black Key, level: 2, temples: Ksárul,
     effect: "Open one lock, or seal one door for D hours."}
  - {name: Borrowed Face, level: 4, temples: Ksárul,
     effect: For D times ten minutes you look and sound like someone whom you have met.}
  - {name: Thief of Thoughts, level: 6, temples: Ksárul,
     effect: "Read one mind in sight for D rounds. Each round, ask the GM one thing that it knows."}
  - {name: Door of the Blue Room, level: 10, temples: Ksárul,
     effect: You and up to D others step to any place within a day’s walk where you have slept.}

  - {name: Seeming Death, level: 1, temples: Sárku,
     effect: "For up to D hours, one willing person passes for a corpse. The undead ignore them."}
  - {name: Worm’s Touch, level: 2, temples: Sárku,
     effect: "One foe whom you touch loses D Body, at 2 a round. A Medicine roll stops it."}
  - {name: Copper Tongue, level: 4, temples: Sárku,
     effect: "A corpse answers D questions, truly but grudgingly, from what it knew in life."}
  - {name: Rise and Serve, level: 6, temples: Sárku,
     effect: A corpse obeys you for D minutes. It has Body D and Weapon Attack 10.}
  - {name: Dust of Ages, level: 9, temples: Sárku,
     effect: "Wood, hide and cloth within D paces of a spot rot away, arms and armour among them."}

  - {name: Emerald Glance, level: 1, temples: Dlamélish,
     effect: "For D minutes, one person who is not fighting you takes you for a welcome friend."}
  - {name: Heart’s Price, level: 2, temples: Dlamélish,
     effect: "Learn what one person most craves. Offer it, and add D to your next Charm score with them."}
  - {name: Hriháyal’s Dance, level: 4, temples: Dlamélish,
     effect: "Up to three foes who can see you dance helplessly for D rounds, or until hurt."}
  - {name: Drinking Kiss, level: 6, temples: Dlamélish,
     effect: "One whom you touch loses D Passion, and you regain half as much, rounded up."}
  - {name: The Green Guest, level: 10, temples: Dlamélish,
     effect: "A demon with Body 15 and Weapon Attack 15 serves for D rounds, then names its price."}
