# A house adventure. To make your own, copy this file into content/adventures under a new name.
title: A Champion by Dawn
origin: house
bond: Legion comrades
pitch: >-
  A race through the city by night. The legion has staked its standard on a duel at sunrise, and its champion has
  vanished.
truth: >-
  The legion’s champion, {champion}, has never lost a bout, and is going blind. He has hidden it for a year with the
  help of his shield-bearer, {bearer}. Tonight he slipped away to have his eyes cut by the foreign surgeon {surgeon}.
  It has worked, but if the bandages come off within six days he will never see again. The one officer who guessed is
  the adjutant {antagonist}, whose daughter died in the last campaign when he failed to see her signal for help. She
  has kept silent, and arranged this duel, so that he will be killed in front of everyone. She paid the surgeon to cut
  tonight, but cannot admit that she knows where he is, so she needs the party to find him.
late: Leave out the lesser fight, and let the bath attendant send them straight to the surgeon.
astray:
  - >-
    **They guess, and go straight to the Foreign Quarter.** Nobody there will talk to soldiers without the handbill.
    The way back passes the shrine.
  - >-
    **They pass off a double.** It is a good plan: a helmet hides a face. {antagonist} unmasks the double at the ring,
    and the party must fight as his pupils.
  - >-
    **They tell the commander.** He is too ill to think, and says to do whatever keeps the standard. He will back any
    plan that they bring him.

people:
  patron:
    part: the commander
    about: is their commander, who thinks that he made the wager while drunk.
    occupation: [Legion officer]
    rank: [high]
    gender: man
    ages: [44, 56]
    manner: Holds a wet cloth to his head, and roars in a whisper.
    want: To keep the standard, and have nobody learn that the champion ran.
    secret: He cannot remember proposing the duel. His adjutant told him next morning that he had.
  antagonist:
    part: the adjutant
    about: is the adjutant, and could not be more helpful.
    occupation: [Legion officer]
    rank: [high]
    gender: woman
    ages: [44, 52]
    manner: Calm and efficient. Wears a junior officer’s signal whistle, and touches it when he is named.
    want: To see {champion} walk into the ring blind. She will not lift a hand herself.
    secret: >-
      She has known since the day at the ford, when he looked straight at her daughter’s flag and did not move.
  champion:
    part: the champion
    about: is the legion’s champion, and taught half the party to fight.
    occupation: [Drillmaster, Legionary]
    rank: [low, middle]
    gender: man
    ages: [42, 50]
    look: A scarred wall of a man, with a clean bandage round his eyes.
    manner: Turns his head a little too far towards whoever speaks.
    want: To die in the ring rather than be pitied.
    secret: >-
      He knew that his sight was failing before the ford, and took the lookout’s post out of pride. Thirty died.
  bearer:
    part: the shield-bearer
    about: is his shield-bearer, and for a year has been his eyes.
    occupation: [Legionary]
    rank: [low, middle]
    ages: [18, 22]
    manner: Lies badly, at attention. Clicks {bearer.his} tongue without noticing.
    want: To keep him hidden until the sun is up.
    secret: >-
      {bearer.He} guides him by clicks, one for left and two for right, and was away fetching water at the ford.
  surgeon:
    part: the surgeon
    about: is a foreign eye-cutter, who has no licence.
    occupation: [Herbalist]
    foreign: yes
    ages: [40, 58]
    manner: Has little Tsolyáni, very steady hands, and no respect for rank.
    want: To keep the best work of {surgeon.his} life from being spoilt.
    secret: A woman officer came last month, and paid to have the cutting put off until tonight.

scenes:
  - name: Dusk, an empty mat
    minutes: 35
    aim: Find the signs of blindness, and the way to the baths.
    aloud: >-
      You all know about the duel. At sunrise {champion} meets the best blade of the Legion of the Copper Gate, and
      the loser’s standard will hang in the winner’s latrine. So it is odd to be fetched to his quarters, and to find
      only {patron}, looking ill. “He has gone,” says the commander. “He has not run. He has *gone*. You have until
      dawn, and nobody is to know.”
    text:
      - >-
        Hand over {challenge}. {antagonist} gives them a night pass and 100 Káitars of her own, and asks them to send
        word as soon as he is found.
      - >-
        **The room.** Everything stands exactly against the walls. A cord runs from the mat to the door. His letters
        from home are unopened, and his prize belt is gone. **The shield-bearer** swears that he went to pray, but has
        a token from the Baths of the Two Moons, and slips away as soon as backs are turned.
    twist: >-
      A deputation of recruits arrives with a garland for the champion, and will not leave until they have heard his
      voice through the door. Ask each player, too, for one thing that he taught them.
    rolls:
      - knack: noticing
        to: weigh up those present
        success: "the shield-bearer is afraid for him. The adjutant is not: she is eager."
        failure: only the shield-bearer’s lie is plain.
      - knack: tracking
        to: follow his steps from the gate
        success: they lead to the baths. He kept one hand on the wall all the way.
        failure: a beggar saw him go to the baths, and wants five Káitars for saying so.
    secret:
      by: antagonist
      themes: [crime, spying, ambition]
      when: The adjutant, who keeps the legion’s files, holds one of them back.
      price: he enters the ring in person, whatever state he is in.
    then: The gongs sound the first watch as they reach the baths.
  - name: First watch, the baths
    minutes: 40
    aim: Get the handbill, without letting the rivals guess.
    aloud: >-
      Steam, lamplight and wet marble. You must leave your weapons at the door. In the great pool, singing a song
      about your commander, is a large part of the Legion of the Copper Gate.
    text:
      - >-
        The rivals are delighted to see them, and ask after the champion’s health. Their own, {leader}, is sober and
        civil, and says that it will be no pleasure: “He walked past me yesterday, as near as you are, and did not
        know me.” Nobody here heard the wager made; it came in a letter from the adjutant.
      - >-
        The shield-bearer has been and gone, begging the old attendant to say nothing. He has since been knocked down
        in the horseplay, and is bleeding. He sold the prize belt for the champion, and lent him a boy to lead him to
        the Shrine of the Last Lamp. He gives them {handbill}, which the champion had asked him to read aloud. Hand it
        over.
    twist: >-
      A bookmaker in a towel offers five to one against the champion, and asks, loudly, why his own comrades will not
      take the bet.
    rolls:
      - knack: courtesy
        to: answer the taunts without giving the game away
        success: "{leader} offers to fight a substitute, if one can lawfully be named."
        failure: the rivals guess, and the drunkest climb out of the pool.
      - knack: healing
        to: mend the attendant’s head
        success: he adds that a woman officer took a copy of the handbill last month.
        failure: he mumbles only the shrine’s name.
    fight:
      name: The great pool
      minions:
        kind: hired rioter
        weapon: bath brush
        called: drunken rival
        look: Wet, naked and very happy, swinging a bath brush.
        tactics: Tries to throw someone in.
        morale: Goes to be sick.
      ground: >-
        Use the sheet’s numbers as they stand: buckets and benches serve as weapons, and soap as armour. Nobody dies.
      way-round: Stand them a jar, or sing a better song about their commander.
      defeat: The party is thrown in the cold pool, and the whole city knows by dawn.
    then: The handbill names no street, but the shrine stands by the gate of the Foreign Quarter.
  - name: Midnight, the shrine
    minutes: 35
    aim: Learn about the ford, and the law that could save him.
    aloud: >-
      It is only a niche under the city wall, with a bench and an old keeper asleep. Most nights there are two or
      three lamps. Tonight the whole wall is shining. Each lamp has a name on a strip of paper, and you know them all.
    text:
      - >-
        Soldiers come to the Shrine of the Last Lamp before a battle that they do not expect to survive. He has paid
        for thirty lamps, one for each who died at the ford last year. Ask the players what they remember of that day:
        a cohort cut off, its flag waving for help, and a lookout who never gave the word. The report did not name the
        lookout. One lamp bears the name of the adjutant’s daughter.
      - >-
        The keeper, who also has the laws of the duel in his care, saw him go through the Foreign Quarter gate. That
        gate is shut until morning, and their pass will not open it. There is a wall, a sleepy watch, and a rope
        ladder rolled up on top.
    twist: >-
      {bearer} is here, putting out the lamps so that nobody will count them. Caught, {bearer.he} tries to send the
      party to the wrong end of the city.
    rolls:
      - knack: rites
        to: keep a moment’s vigil at the lamps
        success: the dead do not want his life. They want it said aloud.
        failure: the flames all lean towards the Foreign Quarter.
      - knack: lore
        to: search the laws of the duel
        success: >-
          a champion who confesses a fault before both legions may name “his own hands”: all whom he has taught,
          together.
        failure: the keeper recalls some such rule, but it will need arguing at the ring.
      - knack: shooting
        to: knock the ladder loose
        success: it unrolls without a sound.
        failure: the watch wakes, and wants 100 Káitars to let them over.
    then: Inside, there is only one door with an eye painted on it.
  - name: Last watch, the surgeon
    minutes: 40
    aim: Find him, unmask the adjutant, and talk him round.
    aloud: >-
      It is a cellar, scrubbed white, and it smells of vinegar. A small furious foreigner is trying to push you back
      up the steps. Behind, on a table, a big man lies very still with his eyes bound. “I know those feet,” he says.
      “You still drag the left one. Is it morning?”
    text:
      - >-
        {champion} misunderstood the surgeon, and thought to be cured by dawn. Now he means to tear off the bandage
        and fight, since a forfeit loses the standard. He tells them about the ford if they mention the lamps. He
        would sooner die than confess it, and it will take the players’ best words to change that. {bearer} begs them
        to say that they never found him.
      - >-
        Then {antagonist} arrives with a litter, a crowd of torches, and an order from the commander. She has had them
        followed. If accused, she says quietly, “She was nineteen. She waved that flag for an hour.”
    twist: >-
      He stands, takes up a broom, and offers to prove that he can fight by ear. Let one of them try him. He is
      magnificent for two passes, until someone drops a bowl.
    rolls:
      - knack: strangers
        to: understand the surgeon
        success: six days in the dark will cure him; and that woman paid to have it done tonight.
        failure: they gather only that light will blind him for good.
      - knack: sorcery
        to: scatter the torch-bearers with a marvel
        success: the party takes him to the ring in its own way, and its own time.
        failure: he goes in her litter, and she talks to him all the way.
    secret:
      by: bearer
      themes: [love, kin, fear, debt]
      when: The shield-bearer, who hears all the barracks talk, is desperate enough to use it.
      price: keep him out of the ring, even if he must be tied down.
    then: The sky is paling, and both legions are marching to the arena.
  - name: Sunrise
    minutes: 45
    aim: Decide who answers the herald, and keep the standard.
    aloud: >-
      Two legions stand round a ring of raked sand, in perfect silence. The standards are planted side by side. A
      herald calls the champion’s name once, and then again. He will call it only three times.
    text:
      - >-
        Put the choice first. If the party fights in his place, {leader} brings seconds. If he fights, he is down in
        three rounds, and dies unless the party leaps in, fights, and chooses again. If the bout is forfeit, the
        rivals come to take the standard, and the commander shouts to defend it.
    twist: >-
      The adjutant blows her daughter’s whistle, the signal for help. The champion starts towards the sound, straight
      across the ring.
    rolls:
      - knack: fighting
        to: make the first pass, using what he taught
        success: both legions roar, and one of the seconds yields at once.
        failure: he calls out the fault, from the sound alone.
    fight:
      name: The ring
      difficulty: main
      leader:
        kind: duellist
        about: is the other legion’s champion, and wants a fair fight.
        called: the rival champion
        tactics: Salutes, takes on the best fighter, and never strikes the fallen.
      minions:
        kind: clan guard
        called: rival second
        look: A picked soldier in copper-red lacquer.
        tactics: Pairs off with one opponent, and keeps them from the champion.
        morale: Kneels and grounds arms.
      ground: >-
        Flat sand, and a low sun that a clever fighter can use. Spells are allowed only to those who declare them
        first.
      way-round: >-
        Show both commanders that the adjutant invented the wager. The terms bear only her seal, and she will not lie
        if asked before the standards. It is void, but she will then tell of the ford unless he does, or they talk her
        out of it.
      defeat: The standard is lost for a year. If they fought well, {leader} has it hung in the shrine instead.
    choice:
      question: The herald draws breath for the third call. The champion’s hands are at his bandage.
      clan: The legion’s name and his clan’s come first. Let him fight and die a hero, with the ford forgotten.
      god: Thirty dead are owed the truth. Have him confess, and take his place, though he will be cast out.
      honour: >-
        A comrade is not given up. Say nothing of the ford, claim that they hid him, defend the forfeit standard, and
        take the punishment.

endings:
  - name: A hero’s pyre (clan)
    text: He gets a statue. {antagonist} finds that it has not helped, and asks for a post on the frontier.
  - name: It is said aloud (god)
    text: >-
      He names all thirty, and is broken from the ranks. Six days later the bandage comes off. The first face that he
      sees is the adjutant’s; ask the players what she says.
  - name: Twenty lashes (honour)
    text: >-
      The party is flogged, and never pays for a drink again. He retires with his sight and his secret, and keeps
      thirty lamps lit for the rest of his life.

props:
  challenge:
    prop: writ
    called: the challenge
    heading: Terms of Combat
    from: "{antagonist}"
    to: the Legion of the Copper Gate
    days-ago: 9
    text: |
      On behalf of my commander, who is indisposed, I confirm his wager of **standard against standard**.

      Our champion shall be {champion} and no other, save as the old laws kept at the Shrine of the Last Lamp allow.

      He shall stand on the western side, facing the sunrise. No shield-bearer shall come within call of him.

      If he is three times summoned and does not answer, the standard is forfeit.
  handbill:
    prop: notice
    called: the handbill
    heading: Is Your Evening Come Too Soon?
    from: "{surgeon}"
    days-ago: 60
    text: |
      Do lamps wear haloes? Do friends complain that you pass them by?

      **The cloud can be lifted.** One needle, one hour, hardly any screaming.

      As done for princes in other lands. Four hundred Káitars, or goods. Bring someone to lead you home.

      Foreign Quarter, at the sign that looks back at you. Nothing is told to officials.
