# A house adventure. To make your own, copy this file into content/adventures under a new name.
title: The Bell Below
origin: house
bond: Temple expedition
pitch: A descent. A bell is ringing in a shrine that was buried centuries ago, and the temple wants its relic back.
truth: >-
  When {city} was last razed and rebuilt, the old shrine of {god} was left beneath it. Twelve years ago an expedition
  went down for its relic, the Unsleeping Eye, and prised it from its socket. Its beam had been holding shut a door
  with the Ssú behind it, and now it goes out unless its stud is pressed every hour. Their leader {patron}, who now
  sends the party, fled, walled up the stair on her companions, and reported them dead. One still lives: {keeper}, who
  has pressed the stud ever since, living on blind fish from the shrine’s pool. A drain fell in last year and let in a
  scavenger, who cannot pass the doors, but has just lowered the bell’s rope to her through the roof. She is dying,
  and rings for relief. {antagonist}, of the temple of {antagonist.god}, has heard the bell too. His brother was the
  lost party’s guide, and he means to take the Eye as his blood price. He knows nothing of the door.
late: Leave out the lesser fight, and have the scavenger ferry them over the cistern without a roll.
astray:
  - >-
    **They turn back, or confront the priestess.** She has had the wall bricked up behind them, “until they knock with
    the Eye”. The rivals’ drain is the other way out.
  - "**They attack the rivals.** The guards are hired, and yield after one round. {antagonist} follows at a distance."
  - >-
    **They try to mend the Eye.** It would take a year, and the scholars of both temples working together. That is a
    fine fourth ending, if someone keeps watch until then.
  - >-
    **They would fetch the temple or the army.** The priestess hears of it first, and walls up the stair for good.
    Only the keeper’s own word, in public, would outweigh hers.
  - >-
    **A slip tells of a note from the last expedition.** The scavenger found it on a body, and left it at the temple
    gate.

people:
  patron:
    part: the priestess
    about: is the senior priestess who sends them, and the only one to come back last time.
    occupation: [Priest]
    rank: [high, middle]
    god: party
    gender: woman
    ages: [48, 58]
    manner: Brisk and exact, but stops dead each time that the bell sounds.
    want: To have the Eye on the altar and the bell silent. She has told herself that the Ssú must be long gone.
    secret: She laid the first brick herself, while they were still calling to her from the stair.
  antagonist:
    part: the rival
    about: is a priest of {antagonist.god}, an hour ahead of them with four hired guards.
    occupation: [Priest]
    rank: [middle, high]
    god: rival
    gender: man
    ages: [36, 48]
    manner: Coldly polite. Winds a child’s bead bracelet round his fingers, and lets his guards do the fighting.
    want: To carry off the Eye, since the temple of {god} never paid for his brother.
    secret: His own temple forbade this. He is paying the guards himself, and has nothing left.
  keeper:
    part: the keeper
    about: was an acolyte of the lost party. She has not slept a whole hour in twelve years, and lies by the altar.
    occupation: [Priest]
    rank: [low, middle]
    god: party
    gender: woman
    ages: [30, 34]
    look: White-haired and fungus-pale, wrapped in an altar cloth, with one thumb worn flat.
    manner: Counts under her breath, even while she listens.
    want: To be relieved in the proper form, and then to see the sky.
    secret: She no longer believes that {god} is listening. She stayed because her mother lives in the street above.
  guide:
    part: the guide
    about: is the hired guide, who goes as far as the shrine’s porch and no farther.
    occupation: [Underworld guide]
    rank: [low, very-low]
    ages: [30, 50]
    manner: Sniffs at every doorway, and never says the word “Ssú”.
    want: To be paid twice and go home once.
    secret: "{guide.He} sold a copy of the directions to {antagonist} last night."
  hermit:
    part: the scavenger
    about: is a foreign outcast who lives in the cistern, and has been feeding the keeper.
    occupation: [Pedlar, Thief, Porter]
    foreign: yes
    ages: [40, 55]
    look: Thin as a rake, in a cloak of eel skins, with a shuttered lamp.
    manner: Has almost no Tsolyáni, and acts everything out.
    want: To have somebody help “the counting lady”.
    secret: "{hermit.He} is wanted above for striking a tax collector, and so has never dared to fetch help."

scenes:
  - name: The wall
    minutes: 30
    aim: Give the task, and a reason to doubt the one who gives it.
    aloud: >-
      For three nights a bell has been ringing under the temple of {god}. You can feel it in your feet. {patron} leads
      you down through the cellars to a patch of hasty brickwork. “The old shrine lies below,” she says. “On its altar
      is the Unsleeping Eye. Bring it up before others do. You may meet things that look like people whom we lost.
      They are not.” The bell sounds, and she shuts her eyes.
    text:
      - >-
        Hand over {directions}. She says that the last party was killed by a fall of rock, and that the Concordat, the
        peace between temples, does not hold underground. {guide} brings lamps, rope and a pick. Ask for a marching
        order, and for what each vows to {god}.
      - When the wall is breached, they find its far side scored by fingernails.
    twist: >-
      An old woman has slipped in with the lamp-bearers. She is the mother of {keeper}, and gives one of them a honey
      cake, “in case”.
    rolls:
      - knack: noticing
        to: study her while the bricks come down
        success: she knows just who is ringing.
        failure: it is clear only that she will not look through the hole.
      - knack: lore
        to: read the Engsvanyáli words over the stair
        success: “While the Eye wakes, the city sleeps.”
        failure: only “Eye” and “wakes” are left.
    secret:
      by: patron
      themes: [faith, ambition, crime]
      when: The priestess blesses each in turn, and lingers over one.
      price: silence whatever is ringing that bell, and bring her any writing unread.
    then: Two hundred steps lead down to the old city.
  - name: The Street of Lamps
    minutes: 40
    aim: Learn who is ahead, and that the last party was not killed by any rockfall.
    aloud: >-
      It is a street, with doorsteps and shop signs, and a sky of rubble an arm’s length over your heads. Someone has
      left a jar on a windowsill, five hundred years ago. Ahead, fresh torch smoke hangs in the air.
    text:
      - >-
        The rival party came in by a drain, and has already met trouble. One of its guards lies in a doorway, left
        behind with a torn leg, and the carrion beasts are closing in. He can tell them who leads, and why: “Your
        temple buried his brother, and never paid.”
      - >-
        In a wine shop lie three of the lost party, laid out decently, with no bones broken. One wears a bead
        bracelet, and holds {letter}. Hand it over; {guide} points it out if nobody searches.
    twist: >-
      The bell rings, and the roof sheds dust, and then stones. Everyone must say where they dive. Those who choose
      the same doorway are shut in together for a few minutes, in the dark.
    rolls:
      - knack: healing
        to: save the guard’s leg
        success: he limps along with them, and will speak for them to his comrades.
        failure: he talks, but must be left with a lamp.
      - knack: tracking
        to: read the dust
        success: >-
          besides the rivals, one barefoot person (the scavenger) comes here often. The prints show a dry way to the
          cistern.
        failure: the party goes the wet way, and loses half its lamps.
    fight:
      name: The doorway
      minions:
        kind: Kúrgha
      ground: They pour out of the windows. The street is two people wide.
      way-round: Fire keeps them off, at the cost of most of the oil; so does leaving them the guard.
      defeat: The party is driven into the wine shop, and the guard is eaten.
    then: The street ends at black water.
  - name: The cistern
    minutes: 40
    aim: Cross the water, and learn that the ringer is alive.
    aloud: >-
      Your lamps show pillars, and their reflections, and no far side. Somewhere water is dripping. A ripple crosses
      the lake from left to right, unhurried, and a good while later it crosses back.
    text:
      - >-
        A forest of pillars stands in a lake forty paces wide. The rivals have crossed, and drawn up the bridge behind
        them; a single cord holds it. Something long and pale circles in the water. It hunts by light, and takes a
        lamp, a pack or a mouthful (2 damage) from any swimmer.
      - >-
        {hermit} watches from a raft, with a basket of eels and fungus. {hermit.He} will ferry anyone who seems to
        mean well by “the counting lady”, one at a time, which is slow. Here the air begins to smell of cinnamon, and
        {guide} asks to be paid now. Everyone knows what that smell means: the Ssú, the old enemies of mankind.
    twist: >-
      Halfway over, {guide} panics, and blurts out having sold the directions. The rivals have left a guard on the far
      shore with a basket of stones.
    rolls:
      - knack: shooting
        to: part the cord
        success: the bridge crashes down.
        failure: it jams halfway, and they must use the raft or swim.
      - knack: strangers
        to: understand the scavenger
        success: >-
          a woman is alive in there, holding a door shut with a light, and has been for years. The scavenger feeds her
          through a crack.
        failure: they gather only “lady”, “door” and “hurry”.
      - knack: sorcery
        to: lure the swimmer off with a marvel
        success: it follows, and all cross safely.
        failure: it takes the lure, and then the last person’s pack.
    then: On the far shore, torches are burning in the porch of the shrine.
  - name: The porch
    minutes: 35
    aim: Make the rival a person, and settle on what terms they go in.
    aloud: >-
      Your own god looks down from the lintel, in a style so old that it is like meeting your mother as a girl.
      Beneath it some tired guards are working at the doors with a beam. A priest of {antagonist.god} turns round.
      “There is no Concordat here,” he says. “But we might begin with words.”
    text:
      - >-
        {antagonist} has been stopped for an hour by doors that open only to a worshipper of {god}. He offers a truce:
        they open, he takes the Eye, and all go home. The bracelet or the letter shakes him badly, but he calls the
        door in it a priests’ tale. His guards will not start a fight so near that smell. If refused, he simply
        follows them in.
    twist: >-
      The rival asks to read his brother’s letter aloud, and cannot finish. He holds it out for one of the party to go
      on.
    rolls:
      - knack: courtesy
        to: offer him the apology that he is owed
        success: he swears to hear the bell-ringer before he touches anything.
        failure: he promises nothing.
      - knack: rites
        to: sense what the doors want of the faithful
        success: a true vow, spoken aloud. They open, and whoever made it may throw one failed roll again today.
        failure: they open only for a gift of blood (1 damage).
    secret:
      by: antagonist
      themes: [spying, debt, love]
      when: The rival, who has spent years prying into this temple, asks for a word apart.
      price: put the Eye in his hand, or swear before a judge to what the priestess did.
    then: The bell stops in the middle of a stroke.
  - name: The Unsleeping Eye
    minutes: 50
    aim: Meet the keeper, hold the door, and decide who stays.
    aloud: >-
      A thread of white light runs from a small dull stone on the altar to a round metal door. Under a great bell a
      woman lies by the altar, with the bell rope round her wrist and her thumb on the stone. “Three thousand five
      hundred and ninety,” she says. “Are you the relief?” Behind the door, something chimes.
    text:
      - >-
        {keeper} explains: press the stud once an hour, or the door opens. Any living thumb will do, but no weight or
        wedge. The Eye has no other power. She has never dared to go far from it. Give them a few minutes with her.
        Then she faints and knocks the Eye off the altar, or {antagonist} snatches it if he has sworn nothing. The
        door rolls back, and the rival’s guards run. The Eye takes three rounds to set up again; it then shuts the
        door, but those Ssú who are through must still be dealt with.
    twist: >-
      One of the Ssú seizes {antagonist}, and starts to drag him through the door. Saving him means leaving the Eye
      for a round.
    rolls:
      - knack: fighting
        to: meet the first of them in the doorway
        success: it is thrown back on the rest, and one foe loses two rounds.
        failure: they fan out into the shrine.
      - knack: command
        to: rally the rival’s guards
        success: they carry the keeper clear, and set up the Eye, so that none of the party need.
        failure: one of the party must do it.
    fight:
      name: The round door
      difficulty: main
      minions:
        kind: Ssú warrior
        morale: Darts back through the door rather than be shut out.
      ground: Blue lamps, fallen pillars, and an altar to stand behind. They want the Eye.
      way-round: >-
        Set the Eye up, and ring the great bell with all their strength, or cut it down. They cannot bear the note,
        and retreat.
      defeat: >-
        {antagonist} crawls to the Eye and shuts the door, and the stranded Ssú flee into the dark. He is badly hurt.
        The choice remains.
    choice:
      question: The door is shut, for an hour. The Eye can go up, or it can stay, and if it stays then someone must.
      clan: Their kin sleep overhead. Leave the Eye, fail the temple, and find a keeper, beginning tonight.
      god: The relic belongs on the altar of {god}, and they vowed it. Take it, drop the roof, and trust to rubble.
      honour: >-
        Relieve the keeper themselves, and send her up to accuse the priestess, whatever that costs the temple.

endings:
  - name: The watch is kept (clan)
    text: >-
      The stair is left open, and the party’s clans quietly share the duty, with {antagonist} taking the first night.
      The temple records a failure. The city sleeps.
  - name: The relic comes home (god)
    text: >-
      There are trumpets, and promotion for everyone. A year later the cooks complain that the cellars smell of
      cinnamon.
  - name: The keeper speaks (honour)
    text: >-
      {keeper} sees the dawn, and tells her story on the temple steps. {patron} takes off her headdress and goes down
      the stair, to relieve whoever stayed. She does not come up again.

props:
  directions:
    prop: writ
    called: the temple’s directions
    heading: The Way to the Old Shrine
    from: "{patron}"
    to: those who go down
    days-ago: 1
    text: |
      Set down from memory. Do not linger, and do not answer voices.

      - The cellar wall: break it
      - The long stair: two hundred steps
      - The Street of Lamps: there is nothing in the shops
      - The cistern lake: a bridge. Show no light near the water
      - The porch: its doors know the faithful
      - The shrine: the Eye is on the altar. Take it and go
  letter:
    prop: letter
    called: the dead guide’s letter
    from: Your brother
    to: "{antagonist}"
    days-ago: 4390
    text: |
      Little brother, I took work with the other temple, and you were right.

      We have been up the stair four times. There is a wall there now. We called until we had no voices, and I am sure
      that somebody was on the other side.

      The lamps are done. We have given the food to the youngest, since one of us must stay awake by the door, and she
      has the best head for counting.

      I still have the beads that you made. Do not be angry for long.
