# A house adventure. To make your own, copy this file into content/adventures under a new name.
title: All Is Well
origin: house
bond: Legion comrades
pitch: >-
  A siege. The party takes two years’ back pay to a lonely signal tower, and has one afternoon to make it fit to
  defend.
truth: >-
  The garrison of Ninth Tower went unpaid for two years, because the party’s commander, {patron}, spent its pay on the
  rest of the legion’s grain. Last rains, nine of them died of fever for want of medicine. Their sergeant,
  {antagonist}, killed the officer and led the other thirty into the hills. By law, a village whose tower goes dark
  loses one head in ten, so the headwoman {elder} and her neighbours have worn the uniforms and flashed “all is well”
  ever since. Now an audit is coming, and the commander has sent the pay chest at last. It is two-thirds sand. He has
  let its route be known, hoping that it will be stolen and the books closed. The deserters will come for it tonight.
late: Leave out the lesser fight, and allow only two works in scene 3.
astray:
  - >-
    **They open the chest on the road.** They find the sand, and the clerk confesses. The order to inspect the tower
    still stands, and so does the danger to whoever lives there.
  - >-
    **They hand over the chest.** The deserters find the sand within the hour, and come back in a rage. Play scene 5.
  - >-
    **They attack the camp first.** Hold the parley there, and fight among the tents. The works become tricks of the
    approach.

people:
  patron:
    part: the commander
    about: is their commander, who has always looked after them.
    occupation: [Legion officer]
    rank: [high]
    gender: man
    ages: [46, 56]
    manner: Knows every soldier’s name, and their mother’s. Today he does not meet anyone’s eye.
    want: To have the chest written off before the Palace auditors come.
    secret: The Palace sent no grain in the last campaign. He bought it with the tower’s pay, and the party ate it.
  antagonist:
    part: the sergeant
    about: was the tower’s sergeant, and leads the deserters.
    occupation: [Drillmaster, Legionary]
    rank: [low, middle]
    gender: woman
    ages: [38, 48]
    look: Fever-yellow, with one arm strapped up, in a legion cloak from which the badge has been neatly unpicked.
    manner: Still keeps regulation hours. Recites the nine names when she is angry.
    want: To send every Káitar of the pay to the families of the dead.
    secret: >-
      Her sword arm is ruined, and she cannot fight. If she comes away with nothing, {leader} will take over and burn
      the village.
  elder:
    part: the headwoman
    about: is the village headwoman, at present disguised as an officer.
    occupation: [Farmer]
    rank: [low, very-low]
    gender: woman
    ages: [50, 60]
    look: A broad farmer in a dead man’s crested helmet, which is padded with straw.
    manner: Barks military words at random, and salutes with the wrong hand.
    want: To get these real soldiers fed, flattered and gone.
    secret: The village has been living on the tower’s rations, and has never eaten so well.
  signaller:
    part: the signaller
    about: is her grandson, who taught himself the lamp code.
    occupation: [Hmélu herder, Farmer]
    clan: elder
    gender: man
    ages: [18, 19]
    look: All wrists and ankles, in a cuirass that turns when he does not.
    manner: Copies the way that one of the party stands.
    want: To be a real legionary.
    secret: His sweetheart is among the deserters, and he leaves the postern unbarred for her.
  clerk:
    part: the pay clerk
    about: travels with the chest, and holds its key.
    occupation: [Legion clerk]
    ages: [30, 50]
    manner: Sleeps on the chest, and winces whenever it is lifted.
    want: To be somewhere else when the lid comes up.
    secret: "{clerk.He} shovelled in the sand, and kept the commander’s note ordering it, in one sandal."

scenes:
  - name: Pay parade
    minutes: 35
    aim: Make them love the commander, and wonder about the chest.
    aloud: >-
      “An easy duty,” says {patron}, “and you have earned one. Ninth Tower, four days out of {city}. Take them their
      pay, and get a receipt.” He squares the papers on his table, which are square already. “If you should meet
      trouble, I would rather lose the chest than any of you. Remember that I said so.”
    text:
      - >-
        Hand over {orders}. Ask each player what the commander once did for them. Then cut to the fourth day, on a
        hill track, with {clerk} and the chest on a carrying pole. Every innkeeper on the way has known what they
        carry.
      - >-
        Round a bend, a pack of Hyahyú'u, spiny whooping hunters, has treed a Milumanayáni salt pedlar. Rescued, he
        says that soldiers in the hills buy his salt, and that they asked about a chest.
    twist: >-
      The carrying pole snaps on a slope. The chest goes down twenty paces with a dull thud, and a thin trickle of
      sand runs from one corner.
    rolls:
      - knack: noticing
        to: read the clerk on the march
        success: "{clerk.he} is not afraid of losing the chest, but of opening it."
        failure: they notice only that it never clinks.
      - knack: strangers
        to: question the pedlar
        success: he says that there are thirty, and that their woman leader has a ruined arm, and is losing her hold.
        failure: he can say only “soldiers, no badges”.
    fight:
      name: The hill track
      minions:
        kind: Hyahyú'u
      ground: Thorn scrub and a steep drop. Whoever carries the chest cannot fight.
      way-round: Throw them the rations, or light the scrub.
      defeat: The pack makes off with the food, and the party limps in hungry.
    then: At noon they see the tower, with a village at its foot.
  - name: The inspection
    minutes: 40
    aim: See through the masquerade, and learn what is at stake.
    aloud: >-
      The garrison is drawn up to meet you. You have never seen anything like it. One man has his greaves on his arms.
      One is seventy. One is, unless you are much mistaken, about to have a baby. The officer steps forward, trips on
      her scabbard, and shouts, “All is well!”
    text:
      - >-
        Play this for laughs, and let the players take the pretence apart. Then stop laughing. Behind the tower are
        nine graves in a row, and a tenth apart. {elder} kneels, and tells them everything, including what the law
        does to a village whose tower fails. She gives them {log}: hand it over.
      - >-
        If the chest is opened, now or later, it holds 2,000 Káitars on a bed of sand. {clerk} blames thieves, and
        then, if pressed, takes from one sandal a note under the commander’s seal: “Make up the weight with sand.”
    twist: >-
      The villagers hold a banquet of legion rations, and try to marry one of the party to the “quartermaster’s”
      daughter, so that they will be family and cannot tell.
    rolls:
      - knack: rites
        to: attend to the graves
        success: the nine are uneasy, and want their names called at a pay parade. The deserters would honour that.
        failure: it is plain only that someone still brings them flowers.
      - knack: healing
        to: treat the villagers who have the same fever
        success: six strong backs get up, and the party may do one more work in scene 3.
        failure: they will live, but not stand today. The cure costs three Káitars a head.
      - knack: tracking
        to: follow whoever brings the flowers
        success: the trail shows a camp breaking up, and small prints that go to the postern.
        failure: it shows only that many people are coming, tonight.
    secret:
      by: clerk
      themes: [debt, crime, ambition]
      when: The clerk, who reads all the legion’s letters, sidles up.
      price: see that the chest is lost tonight, with no blame on the clerk.
    then: "An arrow thuds into the gate, with a note: “The chest, at moonrise. Nobody need be hurt.”"
  - name: Five hours of daylight
    minutes: 40
    aim: Let the players plan, and give each of them a villager to care about.
    aloud: >-
      From the top of the tower you can see three things: the next tower, a speck in the haze; the smoke of a camp,
      much nearer; and every soul in the village, standing in the yard and looking up at you. Someone has brought a
      hoe.
    text:
      - >-
        Sketch the place: a square tower with a signal lamp on top, a yard wall with a rotten gate, a postern, a dry
        ditch, and twenty huts outside. The next tower holds only signallers. Help is two days off, and to signal for
        it would expose the village. The deserters would overtake a party that ran.
      - >-
        There is time for **three works**. Take any plan: mend the gate, stake the ditch, bring in the families, or
        one of those below. Each that succeeds makes one foe lose two rounds in the fight, or saves lives; say which.
        {signaller} follows them about, and if anyone is kind to him, admits that he leaves the postern unbarred for a
        sweetheart among the deserters.
    twist: >-
      Half the village wants to run for the hills, and a big miller proposes that they simply tie up the party and
      hand them over with the chest. He is not wrong, and must be answered.
    rolls:
      - knack: command
        to: drill the villagers
        success: they will hold the wall, and look like soldiers in the dark.
        failure: they will hold it until someone shouts at them.
      - knack: lore
        to: read the builders’ inscription in the cellar
        success: it shows an Engsvanyáli drain that comes out behind the attackers.
        failure: they find the drain, but it is choked, and fit only to hide children in.
      - knack: sorcery
        to: prepare a marvel for the tower top
        success: the deserters will take it for their nine dead.
        failure: it will frighten both sides alike.
    then: The red moon rises. One figure walks up to the gate, with a green branch.
  - name: The parley
    minutes: 35
    aim: Hear the sergeant’s case, and make an ally of her if they can.
    aloud: >-
      She halts at the regulation distance. “Sergeant {antagonist}, Ninth Tower, absent without leave. I wrote eleven
      letters. I buried nine soldiers, and then I buried the officer who would not let me go for a doctor. That chest
      is ours. You know that it is. What would you have done?”
    text:
      - >-
        Let it be a real question. She will swear to leave the village alone in return for the whole 6,000 Káitars.
        Shown the sand, she laughs until she has to sit down, and warns them that her people will never believe that
        the party did not steal it.
      - >-
        Whatever is agreed, {leader} has lost patience, and means to take the chest, the rations and the village’s
        stores. If the party won the sergeant over, she calls on the attackers by name from the wall, which counts as
        another work.
    twist: >-
      A young deserter is caught at the postern, where she came to warn {signaller}. The villagers want her as a
      hostage. The sergeant asks for her back.
    rolls:
      - knack: courtesy
        to: address her as a soldier with a lawful grievance
        success: she would stand trial, if the commander stood beside her.
        failure: she goes back to her people, and the party must find her afterwards.
      - knack: shooting
        to: stop the man creeping up to the thatch with a firepot
        success: it bursts at his feet, and lights up the whole attack.
        failure: a hut catches, and one work is undone.
    secret:
      by: antagonist
      themes: [kin, love, fear, faith]
      when: The sergeant, who still has friends in barracks, asks for one of them to walk her back.
      price: get the clerk’s proof to the auditors, whatever it does to the commander.
    then: A horn blows in the dark, much nearer than it should be.
  - name: Moonrise
    minutes: 45
    aim: Hold the tower, and then send the signal.
    aloud: >-
      They come the way that you would: no shouting, shields locked, straight for the weak place. Above you, the next
      tower begins to wink its nightly question across the hills. If it has no answer in a hundred breaths, a cohort
      marches.
    text:
      - >-
        Only the hard core attack; the rest hang back to see who wins. Call in each work as it matters. In the second
        round {signaller} freezes, and someone must climb up to steady him, or shout him through it. He sends “wait”.
        The real answer is the party’s to give, after the fight.
    twist: The villager who was about to have a baby starts to have it, on the stair, in the way of everybody.
    rolls:
      - knack: fighting
        to: hold the gate against the first rush
        success: they must come in two at a time.
        failure: they are in the yard, and the fight falls back to the stair.
    fight:
      name: The yard
      difficulty: main
      leader:
        kind: bandit chief
        about: is second to the sergeant, and tired of her scruples.
        look: A big corporal, with a neck as thick as a gatepost and a legion’s long axe.
        tactics: Sends the others in first, and then makes for whoever gives the orders.
        morale: Throws down the axe, and asks the sergeant for terms.
        called: the sergeant’s second
      minions:
        kind: bandit
        weapon: legion spear
        called: deserter
        look: A legionary gone to rags, with the armour still polished.
        tactics: Keeps beside a comrade, and makes for the chest.
        morale: Grounds arms if the sergeant orders it and her second is down.
      ground: The gate, the yard, and a stair one person wide.
      way-round: >-
        Hold a pay parade. Call the nine dead first, and then the living, and pay out what there is, with the party’s
        own purses on top.
      defeat: >-
        The deserters take the chest and the stores. The sergeant stops them burning the huts, and is left behind for
        it.
    choice:
      question: The next tower is asking again. {signaller} has his hand on the shutter. What shall he send?
      clan: >-
        The legion is a second clan, and the commander fed them. Send “chest lost to bandits, garrison slain”, and
        hand over the sergeant.
      god: "They swore before the gods to report truly. Send all of it: the mutiny, the masquerade and the sand."
      honour: >-
        The debt is to the dead. Pay their families with whatever is left, let the sergeant go, swear in the
        villagers, send “all is well”, and answer for it themselves.

endings:
  - name: Lost to bandits (clan)
    text: >-
      The books balance, and everyone is promoted. The village is spared, as the tower “fell only tonight”.
      {antagonist} goes to the stake reciting nine names.
  - name: The whole truth (god)
    text: >-
      {patron} falls on his sword, leaving each of them a kind letter. The deserters are pardoned into a penal cohort.
      Ask each player what they say to the judge, to save the village’s one in ten.
  - name: All is well (honour)
    text: >-
      The receipt is signed with forty thumbs. The commander reads it, and asks nothing. Ninth Tower becomes the
      best-kept on the frontier, and the party must inspect it every year for life.

props:
  orders:
    prop: writ
    called: their orders
    heading: Order of March
    from: "{patron}"
    to: the bearers, and all officers of the road
    days-ago: 4
    text: |
      You will convey one chest, sealed, holding **six thousand Káitars**, being two years’ pay for the garrison of
      Ninth Tower.

      You will go by the hill track and by day. You will show this order at every inn.

      You will not open the chest. You will inspect the garrison, and report truly, as you have sworn before the gods.

      Should the chest be lost to an enemy, no blame shall fall on you, and the account shall be closed.
  log:
    prop: letter
    called: the sergeant’s last letter
    from: "{antagonist}"
    to: "{patron}"
    days-ago: 140
    text: |
      Sir, this is my eleventh letter. I keep a copy, as the others seem to go astray.

      We have had no pay for nineteen months. The apothecary in the valley wants three Káitars a head for fever bark,
      and will give no more credit. Our officer will not let me go and take it.

      Dead since my last: Hóru, Little Mígor, Ssánu, the two Tékkas, Arén, Dúrun, Old Kágesh, and Nirún who sang.

      That is twenty-seven Káitars, sir.

      The lamp has been lit every night.
