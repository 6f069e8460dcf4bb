# A house adventure. To make your own, copy this file into content/adventures under a new name.
title: Putting It Back
origin: house
bond: Fresh off the boat
pitch: >-
  A burglary in reverse. A noble lady will pay the party to break into her own clanhouse, and leave something there.
truth: >-
  The {patron.clan} clan owns a steel sword, worth more than its house. A year ago its heir, {patron}, secretly pawned
  it to ransom her lover, and hung a painted Chlén-hide copy in the shrine. She has now redeemed it, but the shrine
  has been sealed for tomorrow’s rite, when the old lord {lord} will strike a bronze gong with it before the whole
  clan. Her steward {antagonist} suggested hiring foreigners. He raised her, and he knows what she does not: that the
  old lord has already seen that the sword is false. Sure that a culprit will be wanted, the steward means the party
  to be caught in the shrine with the real sword, and impaled as the thieves. Keep a tally of **alarms** where the
  players can see it: it settles where they are caught.
late: Leave out the lesser fight, and allow one inquiry each in scene 2.
astray:
  - >-
    **They keep the sword, or run.** No one will buy it, and the gates are watched. Let a fence turn white and show
    them the reward bill.
  - >-
    **They corner the steward.** He admits it all, and asks what they would do for a child whom they had raised. He
    will not call off the guards.
  - >-
    **They send the sword in by the laundress.** She is willing, and would be impaled. If they still ask it, she is
    stopped at the shrine stair, and they hear of it in time.

people:
  patron:
    part: the lady
    about: is the heir of the house, and means every promise that she makes.
    occupation: [Noble]
    rank: [high]
    gender: woman
    ages: [22, 28]
    manner: Has never spoken to a foreigner before, and does it loudly and kindly.
    want: To have the sword on its rack by dawn, and nobody hurt.
    secret: The lover whom she ransomed thanked her, and married someone else.
  antagonist:
    part: the steward
    about: is her steward, hired from another clan before she was born. He makes all the arrangements.
    occupation: [Major-domo]
    gender: man
    ages: [54, 64]
    manner: Never looks directly at a foreigner, and takes care not to learn their names. He does no fighting.
    want: To give the old lord some thieves, so that he never thinks of her.
    secret: He sold his own burial plot to help redeem the sword. He has not slept since he chose the party.
  lord:
    part: the old lord
    about: is her grandfather, the head of the clan.
    occupation: [Landowner, Noble]
    clan: patron
    gender: man
    ages: [64, 68]
    manner: Pretends to be deaf, and misses nothing.
    want: To hear one person in his house tell him the truth.
    secret: He pawned the same sword himself, at twenty, and a servant died for it.
  forger:
    part: the forger
    about: made the copy, and is too proud of it.
    occupation: [Armourer]
    ages: [35, 55]
    manner: Whispers, except when praising {forger.his} own work.
    want: To get the copy back, since it bears {forger.his} mark under the grip.
    secret: The old lord came to the shop ten days ago, asked how such things are made, and left smiling.
  maid:
    part: the laundress
    about: is a foreigner like them, and washes the clan’s linen.
    occupation: [Servant]
    foreign: yes
    gender: woman
    ages: [24, 44]
    manner: Has not been asked her name for six years, and cries when she is.
    want: To get her feverish child seen by someone who knows medicine.
    secret: She was told to wash extra guards’ kilts for tonight, and to leave the laundry door unbarred.

scenes:
  - name: The offer
    minutes: 35
    aim: Take the job, and feel how dangerous the sword is.
    aloud: >-
      It is morning, the rent is due, it is raining through the roof, and someone has brought a litter up your alley.
      A veiled lady climbs your ladder, followed by an old man holding his nose. She unrolls a mat. On it lies a grey
      sword, and you realise that it is *steel*: more iron than you have seen in your lives. “I am told that
      foreigners can steal anything,” she says. “Can you do it backwards?”
    text:
      - >-
        {patron} tells them about the pawning, though not why. She cannot do it herself, as from noon she must keep
        vigil among her aunts. She offers 200 Káitars each and her protection, and leaves {plan}, written by
        {antagonist}: hand it over. He stresses that they must be in the shrine at the midnight gong, exactly.
      - >-
        A foreigner found with steel is impaled, and no smith would dare buy it. As the litter leaves, the landlord’s
        bullies come up for 20 Káitars of rent, and the sword is lying on the floor.
    twist: >-
      A neighbour’s child has seen the sword through a hole in the floor, and is already telling the alley. Something
      must be done about that.
    rolls:
      - knack: courtesy
        to: bargain as if they had a clan
        success: she writes her promise down, and seals it, to the steward’s horror.
        failure: they have only her word.
      - knack: noticing
        to: watch the steward
        success: he looks at them as one looks at the dead.
        failure: they notice only that he did not haggle.
    fight:
      name: The rent
      minions:
        kind: thug
        tactics: Kicks over the bedding, looking for anything worth the rent.
        morale: Was paid to frighten them, not to bleed.
      ground: One room, a cooking pot and a rotten floor. Two come up the ladder each round.
      way-round: Hide the sword, and promise double tomorrow.
      defeat: >-
        They take the bedding, with the sword rolled in it, and must be followed and bought off before they unroll it.
    then: They have until dark to learn what they can.
  - name: Asking about
    minutes: 40
    aim: Discover the trap, and make a plan of their own.
    aloud: >-
      By day you may leave the Foreign Quarter, if you keep to the gutter and give way to everyone. The house of the
      {patron.clan} clan fills a whole street: a blind white wall, one great gate, and a smell of baking. Garlands are
      going up for tomorrow.
    text:
      - >-
        Let them split up. Three places are worth a visit, and each gives a warning. **The laundry steps:** {maid},
        whose child is feverish, has been told to wash kilts for extra guards tonight. **The forger’s shop:** {forger}
        offers 50 Káitars for the copy, and lets slip that the old lord came asking how such copies are made. **The
        clanhouse wall:** a bill-sticker has begun a day early. Hand over {bill}, and let them notice that it is dated
        tomorrow.
      - >-
        If they smell the trap, good. The lady is shut up with her aunts, the steward has described them at the city
        gates, and the sword is death to keep. The safest place for it is on its rack, early, by a way that is not on
        the plan.
    twist: >-
      The watch stops one of them, and asks what is in the long bundle. If they left it at home, the landlord is at
      this moment showing the room to a new tenant.
    rolls:
      - knack: strangers
        to: win over the laundress
        success: she will carry them in, in the linen baskets.
        failure: she says only, “Not the laundry door.”
      - knack: healing
        to: treat her child
        success: she will take the lady a message. Once warned, the lady is sure to speak up at the end.
        failure: the child will mend, slowly. She gives them servants’ kilts.
      - knack: tracking
        to: read the ground along the wall
        success: >-
          the path that the lady’s lover once used leads up a tree and over the roofs, which avoids the kitchen court.
        failure: "they find it, but are noticed looking: one alarm."
    secret:
      by: antagonist
      themes: [crime, debt, fear]
      when: The steward, who chose them with care, finds one of them alone.
      price: keep the others to the plan and the hour, and stay outside the shrine yourself.
    then: Give them ten minutes to plan, and then let night fall.
  - name: Over the wall
    minutes: 45
    aim: Play out their plan, and count the alarms.
    aloud: >-
      Three hundred people live in this house, and tonight they are all awake, cooking, chanting and looking for their
      good sandals. Nobody looks at a servant. Everybody looks at a foreigner.
    text:
      - >-
        Follow their plan, and put these in its way, moved to suit their route. **The kitchen court** must be crossed,
        where a cook seizes one of them to carry a tray. **The gallery** has a caged Küni bird, which screams “Thief!”
        at strangers; its cover hangs on a hook above, ten paces off. **The shrine stair** has two guards, bored and
        superstitious.
      - >-
        Each player may once say “we prepared for this”, and tell how. A failure never stops them; it adds to the
        alarm. Those who keep to the steward’s plan find it all strangely easy, and count as having three alarms.
    twist: >-
      A very small noble, out of bed, finds them in a passage, and wants to know if they are demons. She will keep a
      secret in return for a story from abroad.
    rolls:
      - knack: stealth
        to: cross the kitchen court
        success: they pass as hired help.
        failure: "they pass, and the cook wonders aloud: one alarm."
      - knack: shooting
        to: drop the cover over the cage
        success: the bird says “Good night”.
        failure: "it gets out one scream: one alarm."
      - knack: sorcery
        to: give the guards an ancestor to run from
        success: they go to find a priest.
        failure: "they go to find their captain: one alarm."
    then: The shrine door is tied with a cord. Roll to pass its curse (scene 4) before you read on.
  - name: The shrine
    minutes: 35
    aim: Put the sword back, and be judged without knowing it.
    aloud: >-
      Forty generations of masks look down from the walls. Beside a bronze gong the false sword lies on its rack, and
      it is really very good. In the corner, on an upturned bucket, a little old man in a nightshirt is eating melon
      seeds. “Don’t mind me,” he says. “I only sweep here.”
    text:
      - >-
        The old man is {lord}, who has come in every night by a door behind the masks, waiting to see who would come.
        He keeps up the pretence, holds the lamp for them, and asks simple questions. Where are they from? Who sent
        them? Is she worth it? He will not help until he has seen what they do when caught.
    twist: >-
      The old man asks to hold the false sword, and then cannot remember which is which. Nor, in this light, can
      anyone else. How will they tell without a sound?
    rolls:
      - knack: rites
        to: pass the curse on the door
        success: it bars only those who come to take. They may go in.
        failure: "whoever cuts the cord has a numb hand for an hour: one alarm, from the yelp."
      - knack: lore
        to: read the old script on the rack
        success: “Who brings me home is of my house.” It is clan law, and wins a hearing for whoever claims it.
        failure: the old man reads it out for them, and says that it is probably just poetry.
    secret:
      by: lord
      themes: [kin, love, ambition, faith]
      when: The old man murmurs to one of them that a sweeper hears everything.
      price: when you are asked who sent you, say her name aloud.
    then: As the true sword touches the rack, it rings like a bell. Feet come running.
  - name: Thieves!
    minutes: 40
    aim: Survive the trap, and answer the old lord.
    aloud: >-
      Torches fill the court below. The steward’s voice is shaking. “There they are! They have come back for the
      scabbard! Captain, there is no need to take them alive.” When you look round, the bucket is empty.
    text:
      - >-
        The guards have stood ready since dusk. **With no alarms, or one,** they reach the roof, act first in the
        first round, and have a way out behind them. **With two** they are caught on the stair. **With more** they are
        trapped in the shrine. The din brings the whole clan, the lady among them, and at last the old man, in his
        robes. If they get clear away, he calls at their room next morning, with both the others, and asks there.
    twist: >-
      The guards have caught {maid}, and the steward says that she will do as well as any. The party has a clear way
      out, if they take it now.
    rolls:
      - knack: fighting
        to: hold the stair
        success: the guards must come two at a time. Anyone who uses the steel sword does 2 more damage.
        failure: they are driven back among the masks.
    fight:
      name: The shrine stair
      difficulty: main
      leader:
        kind: guard captain
        about: commands the house guards, and believes what the steward says.
      minions:
        kind: clan guard
      ground: No guard will risk a blow near the masks. To kill one of the clan would be very hard to forgive.
      way-round: Strike the gong with the true sword, and claim the words on the rack; or call the lady by name.
      defeat: They are bound, and set before {lord}. The choice is the same.
    choice:
      question: >-
        {lord} asks who took the sword, and who sent them. The lady is white, and silent. The steward sees that she
        may speak, and would sooner die himself.
      clan: >-
        They could have one. Name the steward as the thief, as he is silently begging them to, and the grateful lady
        will adopt them.
      god: He makes them swear by their own gods, far from home. Tell the truth, and ruin their only patron.
      honour: >-
        A hired hand does not tell. Say that they found it in the street, and stake their lives on her speaking up.

endings:
  - name: A clan at last (clan)
    text: >-
      {antagonist} agrees with every word, and goes gladly to the stake for her. They are given a name, the lowest
      mats in the house, and a patron who cannot look at them.
  - name: The truth (god)
    text: >-
      She is sent to a country estate for five years. The old lord pays her debt to them twice over, and will have
      work for people who do not lie.
  - name: She speaks (honour)
    text: >-
      Count slowly to ten. If anyone has been kind to her, or has her sealed promise, she steps forward, and her
      grandfather tells the clan what he did at twenty. The party leaves by the front gate, and the steward asks their
      names. If not, the steward confesses, and saves them.

props:
  plan:
    prop: letter
    called: the steward’s plan
    to: the foreign persons
    from: A friend
    text: |
      Keep together. Bring the object, unwrapped. Burn this.

      - The alley wall: wait for the last lamp
      - The laundry door: it will be unbarred
      - The kitchen court: walk, and carry something
      - The gallery: the bird will be covered
      - The shrine stair: the guards will be called away
      - The shrine: be inside at the midnight gong, and not before
  bill:
    prop: notice
    called: the reward bill
    heading: Sacrilege
    from: The steward of the {patron.clan} clan
    days-ago: -1
    text: |
      Last night certain **foreigners** were found in the shrine of this house, with their hands upon its ancestral
      sword.

      It appears that they had stolen it once before. No member of the clan was in any way concerned.

      Their remains may be viewed at the city gate.

      **Fifty Káitars** for word of any that got away.
