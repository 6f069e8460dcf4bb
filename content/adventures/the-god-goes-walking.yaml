# A house adventure. To make your own, copy this file into content/adventures under a new name.
title: The God Goes Walking
origin: house
bond: Temple expedition
pitch: >-
  A journey. The party has three days to carry an image of {god} to a shrine in the hills, and the image is heavier
  than it should be.
truth: >-
  The image is hollow, and a young woman, {fugitive}, is inside it. Twenty years ago her father {antagonist}, dying of
  fever with his whole household, vowed his firstborn to the temple of {antagonist.god}, to be walled up for life as
  its oracle. They all recovered. The vow falls due in three days, but she has given herself to {god}, and the
  priestess {patron} is smuggling her to a hill shrine where no writ runs. That breaks the Concordat, the peace
  between temples, so the party has not been told. Her father is following with temple guards. What neither woman
  knows is that, if he fails, the temple will take her brother, who is nine.
late: >-
  Leave out the lesser fight. If need be, move the father’s visit to the foot of the shrine’s ramp, and run scenes 4
  and 5 as one.
astray:
  - >-
    **They open the image in the city.** She begs for silence with her eyes. Play her story at once, in whispers, with
    the search going on outside.
  - >-
    **They leave the cart and run.** The shrine opens only to the image, or at least to its head, which comes off.
    Play the same scenes on foot.
  - "**They seize the father.** He does not resist. The guards have their own orders, and already hold the boy."

people:
  patron:
    part: the priestess
    about: is the mistress of ceremonies, who sends them and will deny everything.
    occupation: [Priest]
    rank: [high, middle]
    god: party
    gender: woman
    ages: [45, 60]
    manner: Smiles warmly, and chooses each word as if it might be read out in court.
    want: To win a true seer for {god}, without leaving her own name on anything.
    secret: She chose this party because the temple could disown them.
  antagonist:
    part: the father
    about: is the pursuer, a decent man who made a terrible promise.
    occupation: [Merchant, Landowner, Palace official]
    rank: [middle, high]
    god: rival
    gender: man
    ages: [46, 56]
    manner: >-
      Footsore and courteous. Begins to say his daughter’s name, and says “the person” instead. He carries no weapon.
    want: To bring her back by the third sunset, and be forgiven.
    secret: If he fails, the temple takes his son of nine. He has not told her, because she would come.
  fugitive:
    part: the fugitive
    about: is his daughter, who is inside the image.
    occupation: [Scribe, Scholar, Astrologer, Poet]
    clan: antagonist
    god: party
    gender: woman
    ages: [19, 20]
    look: Cramped and grimy, in an acolyte’s shift, with gilt rubbed off on both elbows.
    manner: Jokes when frightened. Now and then answers a question just before it is asked.
    want: To serve {god} under an open sky.
    secret: She has foreseen a small boy behind a wall, and is trying hard not to know his face.
  captain:
    part: the road captain
    about: commands the toll tower, and goes by the book.
    occupation: [Sákbe road captain]
    ages: [42, 55]
    manner: Reads every paper twice, moving {captain.his} lips.
    want: To keep a quarrel between temples off {captain.his} stretch of road.
    secret: "{captain.He} has been paid to delay the image, but not enough to risk sacrilege."
  carter:
    part: the carter
    about: drives the cart, and speaks more to the Chlén than to people.
    occupation: [Pedlar, Porter, Hmélu herder]
    foreign: yes
    ages: [30, 55]
    manner: Has ten words of Tsolyáni, and hums the rest.
    want: To get the beast home with its feet sound.
    secret: "{carter.He} has heard the image sneeze, believes it a miracle, and has been leaving it dumplings."

scenes:
  - name: The procession
    minutes: 30
    aim: Get out of the city, suspecting that something is in the image.
    aloud: >-
      The image of {god} is twice your height, gilded and garlanded, on a cart behind a Chlén the size of a hut.
      {patron} has to speak up over the gongs. “It must be inside the Shrine of the Last Step by sunset on the third
      day. Nobody is to open it, tilt it or look beneath the robe. Pour a jug of water into its mouth at dawn and
      dusk. That is the custom.” You have never heard of this custom.
    text:
      - >-
        Hand over {map}, and ask who walks where. The Chlén goes at the pace of a strolling man, and nothing will
        hurry it. At the city gate a crowd from the temple of {antagonist.god} is searching every litter and basket.
        Their crier gives out {notice}: hand that over too. They would like to look under the robe.
    twist: >-
      A mother pushes through, and lifts her sick baby to the god. After a pause, the image whispers, “Boil the
      water.” The crowd goes wild, and now it wants to come too.
    rolls:
      - knack: sorcery
        to: make the god seem to stir in anger
        success: the crowd falls on its face.
        failure: it gives way, but a tired man in good sandals looks hard at the cart.
      - knack: rites
        to: attend to the image at the blessing
        success: there is a living soul in it, devout and terrified.
        failure: the water goes in, and none runs out.
    secret:
      by: patron
      themes: [faith, ambition, fear]
      when: The priestess walks beside one of them as far as the gate.
      price: the image and all that is in it must reach the shrine, whatever the others decide.
    then: The cart climbs the ramp to the Sákbe road.
  - name: The toll tower
    minutes: 40
    aim: Pass the bar, find the girl, and decide whether to go on.
    aloud: >-
      The road runs on top of a wall, in three great steps: the lowest for carts, the next for nobles, the highest for
      the Emperor’s runners. There is no shade. By afternoon the gilding is too hot to touch. At the toll tower the
      bar is down.
    text:
      - >-
        {captain} finds a fault in their papers, and means to keep them in the sun until tomorrow. A gift of 50
        Káitars, a threat of sacrilege or a crowd of angry pilgrims will raise the bar. While they argue, something
        slumps inside the image, and a thin voice asks for air.
      - >-
        There is a hatch under the robe. {fugitive} is half dead of heat. Once out of the soldiers’ sight she tells
        her story, and asks if they will still carry her. Let them argue. If they would send her back, she is too weak
        to go alone, and the cart cannot turn before the ruined court, so she has a day to change their minds.
    twist: >-
      A noble’s litter halts on the level above. Its owner has taken a fancy to the image, and sends down a servant to
      ask the price. To refuse baldly is an insult.
    rolls:
      - knack: courtesy
        to: give the captain a lawful reason to pass them
        success: >-
          the bar lifts, and the pursuers are held here in their turn. They arrive tired, and the party acts first in
          the main fight’s first round.
        failure: it lifts at dusk, after the captain has taken down all their names and clans.
      - knack: healing
        to: bring her round, unseen
        success: she can walk, and in thanks foretells “ropes at the ford”.
        failure: she lives, but must be carried until the ford is behind them.
    then: On the second morning they leave the road for a hill track.
  - name: The ford
    minutes: 40
    aim: Get the cart across, and let them come to like their passenger.
    aloud: >-
      The hills begin here, blue with thorn trees. The map promises a ford that is low at this season. You can hear it
      from half a mile off. At the water’s edge the Chlén puts down one of its six feet, takes it back, and stands
      like a monument.
    text:
      - >-
        The river is brown, chest-deep and rising, and the Chlén will not go in. {carter} knows why, but cannot say:
        it smells men in the reeds. They are bandits, who want the gilding. They have strung a rope under the water,
        from a dead tree on the far bank, to tip the cart in midstream.
      - >-
        If the cart tips, the image floats off, with anyone who is inside. Make a chase of it; it grounds on a shoal,
        minus its nose. If the party abandons the image, remind them that it is holy, and that the shrine opens its
        gate for nothing else.
    twist: >-
      {fugitive} has never seen a river, and insists on riding outside. She tells one of the party something kind and
      true about their future. Ask that player what it is.
    rolls:
      - knack: strangers
        to: learn what the carter is trying to say
        success: >-
          the party knows of the ambush, and gains a word that makes the Chlén charge, which will save two rounds on
          the last ramp.
        failure: they take it for fear of water.
      - knack: tracking
        to: cast along the bank
        success: they find the bandits’ prints, the rope, and a better crossing upstream.
        failure: they find the rope when the wheel does.
      - knack: shooting
        to: part the rope at the dead tree
        success: the cart rolls through upright.
        failure: it tips.
    fight:
      name: The reeds
      minions:
        kind: bandit
        tactics: Wades out from the reeds, and hacks at the gilding.
        morale: Splashes off with whatever can be carried.
      ground: Mud, a current, and the cart to stand on.
      way-round: Give them the garlands and the gilt crown, or let the image speak to them.
      defeat: The bandits strip the gilding and the purses, and leave a plain wooden god.
    then: By dark they reach a ruined rest-house. One man is walking up the track behind them, with a lamp.
  - name: The guest at the fire
    minutes: 40
    aim: Reveal the brother, and the old judgment that could save them both.
    aloud: >-
      He stops at the edge of the firelight, and shows his empty hands. His feet are bleeding. “My name is
      {antagonist},” he says. “I have left the guards a mile back. I shall not ask what is in the image. I should only
      like to sit near it for a while, and talk.”
    text:
      - >-
        He tells of the fever and the vow, speaking towards the image. He offers 500 Káitars, and silence about the
        Concordat. He does not mention his son unless he is pressed, or treated kindly; then he whispers it. If nobody
        learns it tonight, {leader} shouts it tomorrow. Will they tell her?
      - >-
        The walls are carved with old judgments, for this was once a court. One shows a way out: a vowed life counts
        as forty years, and may be served in shares, or by the one who made the vow. The father has never heard of
        this. He dreads the dark, and will agree only if asked in front of her.
    twist: >-
      From inside the image, she answers her father. Then neither can go on, and each asks the nearest of the party to
      speak for them.
    rolls:
      - knack: noticing
        to: see what he is holding back
        success: he is thinking of a small boy, and there is a toy in his sleeve.
        failure: the toy falls out as he rises to go.
      - knack: lore
        to: read the judgments
        success: they have the precedent word for word, and any priest must accept it.
        failure: they have the gist from the pictures, and will need to argue it.
    secret:
      by: antagonist
      themes: [debt, kin, love, crime]
      when: >-
        The father, who has bought all that could be learnt of the bearers, asks one to light him down the track.
      price: draw the pin from a wheel tomorrow, short of the gate. Nobody need be hurt.
    then: In the night the guards slip past, to wait at the shrine.
  - name: The last step
    minutes: 45
    aim: Reach the white line, and decide who pays the vow.
    aloud: >-
      The shrine stands at the top of a long ramp, with its gate open and the low sun shining through. A white line is
      painted across the threshold. Halfway up, masked guards are drawn across the way. The Chlén sighs, and starts to
      climb.
    text:
      - >-
        The cart reaches the line in five rounds. If a pin was drawn, it loses a wheel in the third, and she must run
        the last two in the open. No guard will cross the line or strike the image. The shrine’s hermits watch, and
        will not come out. Put the choice when {fugitive} is one step from safety, and knows about her brother. She
        asks the party what to do, and will do it.
    twist: >-
      The guards have brought the boy, in a little gilt robe. He thinks that it is a holiday, and waves to the cart.
    rolls:
      - knack: fighting
        to: keep them from the Chlén’s head
        success: the cart gains a round, and one guard is shouldered off the ramp.
        failure: it stops until someone takes the halter.
    fight:
      name: The ramp
      difficulty: main
      leader:
        kind: guard captain
        about: leads the rival temple’s guards, and answers to its priests, not to the father.
        called: captain of the temple guard
      minions:
        kind: zealot
        weapon: spear
        called: temple spearman
        plural: temple spearmen
        look: A lacquered mask, and the dust of three days’ march.
        tactics: Goes for the halter and the wheels, and fights whoever is in the way.
        morale: Stops when the captain does, or when she is over the line.
      ground: A steep ramp with a drop on each side, and no witnesses who matter.
      way-round: >-
        Quote the old judgment to the captain, or send the empty image up to open the gate while she climbs the hill
        path.
      defeat: >-
        The guards seize her at the line. Her father, who cannot look at her, asks the party if there is any other
        way. Put the choice.
    choice:
      question: The sun is touching the hills. Somebody is going to be walled up.
      clan: A clan’s vow must be paid, and their own clans will be sued if it is not. Give her back.
      god: She belongs to {god}, who sent them. Take her over the line, and let the boy be another temple’s sin.
      honour: Use the old judgment. Shame the father into paying his own vow, or each take a share of forty years.

endings:
  - name: She goes home (clan)
    text: >-
      The Concordat holds, and the party’s clans are grateful. Their temple is not. Years later an oracle behind a
      wall sends each of them a warning that saves their life.
  - name: She crosses (god)
    text: >-
      She becomes the greatest seer that {god} has had in an age, and the party is honoured for it. She prophesies to
      all comers, and never speaks to them.
  - name: The vow is shared (honour)
    text: >-
      {antagonist} goes behind the wall, and makes a poor oracle and a contented one. If the party took shares, ask
      each which years they chose, and who will wait for them.

props:
  map:
    prop: map
    called: the itinerary
    heading: The Progress of the Image
    from: "{patron}"
    days-ago: 1
    text: |
      Water at dawn and dusk. Keep the image in the shade where you can.

      - The city gate: stop for nobody
      - The toll tower: the first day, on the Sákbe road
      - The river ford: the second day. Low at this season
      - The ruined court: shelter for the night. Old carvings
      - The hill path: for feet, not carts
      - The Shrine of the Last Step: it opens only to the image. No writ runs past its white line
  notice:
    prop: notice
    called: the crier’s notice
    heading: Lost, a Thing Promised
    from: The temple of {antagonist.god}
    text: |
      A young woman of the {antagonist.clan} clan, named {fugitive}, has strayed from her duty. She is of quick
      speech, and given to dreams.

      **Three hundred Káitars** to whoever returns her unmarked by the third sunset.

      Whoever hides her offends against the Concordat, and their clan shall answer for it.

      The god was promised a child of that house, and will have one.
