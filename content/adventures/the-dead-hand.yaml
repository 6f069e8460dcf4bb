# A house adventure. To make your own, copy this file into content/adventures under a new name.
title: The Dead Hand
origin: house
bond: Clan cousins
pitch: A mystery. The clan’s old book-keeper was buried forty days ago, and he is still sending in his accounts.
truth: >-
  In the famine nine years ago, the {clan} clan’s book-keeper, {uncle}, saved it with a loan from the moneylender
  {antagonist}. The only pledge that she would take was his own corpse. The elder {patron} witnessed the bond, and
  then spent the repayments on a grand new gate. When the old man died, she had the embalmer {embalmer} deliver him,
  and paid an unfrocked priest of Sárku to wake him. He now sits in a vault under her counting-house, among other
  debtors’ dead, adding her columns for a term of two hundred years. He has been slipping notes into her outgoing
  post. Every temple, even Sárku’s, impales those who work the dead for hire; but the debt is good in law, and if he
  is freed it falls due.
late: Drop the lesser fight, and have the embalmer confess as soon as the tomb is opened.
astray:
  - >-
    **They go straight to the Street of Scales.** It has sixty moneylenders, and all shut at dusk. If they find her
    anyway, play scene 4, and have her send them to the tomb and the embalmer to see for themselves.
  - >-
    **They go to a temple or a magistrate.** The priests want proof, and warn that a trial will name the clan. They
    will come when called, at the end.
  - "**They try to raise the money.** All that the cousins own makes 900 Káitars. The new gate would fetch 3,000."

people:
  patron:
    part: the elder
    about: is the elder who holds the clan’s seal. He hopes that the notes are forged.
    occupation: [Landowner, Merchant, Palace official]
    clan: party
    gender: man
    ages: [55, 66]
    manner: Hearty and hurried. Answers a hard question by offering food.
    want: To have the notes stopped, and to hear as little as possible about how.
    secret: He witnessed the bond, and spent the repayments on the clanhouse’s fine new gate.
  antagonist:
    part: the moneylender
    about: is the moneylender, who has been cheated and knows it.
    occupation: [Moneylender]
    god: Sárku
    gender: woman
    ages: [48, 60]
    manner: Never raises her voice, and gives every sum to the last copper. She leaves fighting to others.
    want: To be paid 6,000 Káitars, or else to hear the {clan} clan admit in public what it did.
    secret: >-
      She lent her own clan’s grain money, trusting to be repaid by harvest. Her youngest child starved that year.
  uncle:
    part: the dead man
    about: is the dead book-keeper, who taught every cousin to count.
    occupation: [Scribe, Scholar, Palace official]
    clan: party
    gender: man
    ages: [62, 68]
    look: Dry, brown and neatly stitched, in his burial kilt, with fresh ink on two fingers.
    manner: Whispers, without breathing first. Calls each cousin by a nursery name, and corrects their sums.
    want: To rest, but not by cheating a creditor.
    secret: He knew that {patron} was not paying, and entered the payments as made, to spare the clan’s name.
  widow:
    part: the widow
    about: is his widow, and nobody has told her anything.
    occupation: [Weaver, Scholar, Physician, Poet, Merchant]
    clan: party
    gender: woman
    ages: [56, 64]
    manner: Talks of him in the present tense, crossly.
    want: To know why he has not once visited her dreams.
    secret: >-
      She has had three notes of her own, and sleeps with them. Each says only, “Still at work. Do not wait up.”
  embalmer:
    part: the embalmer
    about: is the embalmer, who delivered the body.
    occupation: [Embalmer]
    rank: [low, middle]
    ages: [30, 50]
    manner: Looks at people as if measuring them, and apologises for it.
    want: To get out of {city} before the temples hear of this.
    secret: >-
      {embalmer.He} has delivered several more bodies to the same door, and has kept a key to the corpse chute.

scenes:
  - name: The note
    minutes: 35
    aim: Show that the note is real, and that the famine year is the key.
    aloud: >-
      Forty days ago you walked behind the bier of old {uncle}, who taught you all to count. Tonight {patron} has shut
      the doors and sent the servants away. He lays a paper on the mat. You know the handwriting at once. “It came
      this morning, in a bundle of bills,” he says. “It is a forgery, of course. Find who is doing it, and stop them.
      Quietly. Have a Dlél fruit.”
    text:
      - >-
        Ask each player for one memory of the old man. Then hand over {note}. The hand is truly his, and the ink is
        new. The bundle came by a public runner, who serves the whole Street of Scales.
      - >-
        **The clues.** {widow} shows anyone who is kind her own notes (“Still at work. Do not wait up.”), and says
        that she was not allowed to see the body wrapped. His ledger for the famine year shows 6,000 Káitars “from a
        friend”, and repayments handed to the elder ever since, but no receipts. The note says that none of it was
        paid.
    twist: >-
      A second note arrives, folded into a fishmonger’s bill. It names one of the cousins, and says, “Sit up
      straight.”
    rolls:
      - knack: noticing
        to: read the elder
        success: he is not puzzled but guilty, and is thinking of the famine.
        failure: he has eaten nothing, and will not touch the paper.
      - knack: lore
        to: make out the old script in the ledger’s margin
        success: "it is a Bednálljan law term, “pledge of the husk”: a loan on a corpse."
        failure: it says something about a husk, and gives the embalmer’s name.
    then: The widow demands that they open the tomb, and gives them the key.
  - name: The City of the Dead
    minutes: 40
    aim: Find the coffin empty, and get the embalmer’s name.
    aloud: >-
      Beyond the walls the tombs stand in streets, with better roofs than the living have. Both moons are up, one
      green and one red, so that everything has two shadows. The seal on your clan’s tomb is whole. Inside, something
      is chewing.
    text:
      - >-
        The coffin holds a Hmélu carcass in a man’s wrappings, and carrion beasts have tunnelled in to get at it. The
        knots are the trade mark of {embalmer}, whose tag is on the ankle. The old tomb watchman lies bitten outside,
        by their burrow. On the eve of the funeral he saw a loaded handcart go from the embalmer’s into the city,
        which is the wrong way round. It went again last night.
    twist: >-
      Another family is at the next tomb, at this hour, with a crowbar and a note of their own. They are horribly
      embarrassed, and could be allies.
    rolls:
      - knack: healing
        to: tend the watchman
        success: he tells all, and lends his gong, which will bring the tomb police.
        failure: he gasps “the embalmer’s cart”, and faints.
      - knack: rites
        to: seek the old man’s spirit
        success: it never left. It is tethered somewhere under the city, and so are others.
        failure: there is no answer, and the offering will not burn.
      - knack: tracking
        to: follow the cart’s crooked wheel
        success: the ruts run from the embalmer’s yard to the Street of Scales.
        failure: they start at the embalmer’s yard, and are lost at the city gate.
    fight:
      name: The tomb
      minions:
        kind: Kúrgha
      ground: One lamp, a low roof, and shelves of ancestors who must not be knocked over.
      way-round: Throw the carcass outside, and they follow it.
      defeat: The tomb police drag the party out, and fine them 20 Káitars.
    then: The embalmer’s yard is at the cemetery gate, and a light is burning.
  - name: The embalmer’s yard
    minutes: 35
    aim: Get the bond, and learn that the clan is in the wrong.
    aloud: >-
      The yard smells of resin and salt. The customers lie in rows on the racks, drying. In the middle of them stands
      a handcart with a crooked wheel, and someone is loading it very fast with bedding, pots and a cash box.
    text:
      - >-
        {embalmer} is packing. At the first hard word {embalmer.he} runs, over the drying racks and along the wall,
        leaving an old N’lüss labourer with a ladle to hold the door. Caught or cornered, {embalmer.he} says that it
        was all lawful, names {antagonist}, and produces {bond}, a copy of which was {embalmer.his} warrant. Hand it
        over. If {embalmer.he} escapes, it is in the dropped bundle.
      - >-
        Let the players notice who witnessed it. If they do not go home to face {patron}, he comes to find them. He
        blusters, and then admits that the money went on the new gate. The clan has no such sum now.
    twist: >-
      A funeral arrives with a rich client, and takes the cousins for the staff. The mourners will call the watch if
      anything seems amiss.
    rolls:
      - knack: shooting
        to: bring down the ladder ahead of the runaway
        success: "{embalmer.he} lands in the salt, and offers the key of the corpse chute."
        failure: "{embalmer.he} is away, and the vault is warned: its foes will act first in the first round."
      - knack: strangers
        to: talk to the labourer
        success: >-
          he hates the work, and draws the vault for them: chute, stair, an overseer, and a copper lamp that keeps the
          dead awake.
        failure: he only points at the ground, and mimes writing.
    secret:
      by: patron
      themes: [kin, ambition, love]
      when: The elder wants a word with one cousin.
      price: see that the moneylender’s own copy of the bond is burnt, and the old man with it.
    then: By now it is morning, and the Street of Scales is opening its shutters.
  - name: The Street of Scales
    minutes: 40
    aim: Hear her side, and find a way down to the vault.
    aloud: >-
      The counting-house is cool, and very clean. There are no clerks, yet the shelves are full of fresh ledgers, and
      from under the floor comes a small steady scratching, like many pens. A woman in brown sets out one cup for each
      of you. “Nine years,” she says. “I thought that somebody might call sooner.”
    text:
      - >-
        {antagonist}, alone but for an old doorman, denies nothing. She shows her copy of the bond, which she keeps in
        her sash, and nine years of unanswered letters. If asked why she cares so much, she tells them that she lent
        her own clan’s grain money, and that her youngest starved. She will give him up for 6,000 Káitars, or for a
        confession cried at the clan’s new gate. She knows that the temples would punish her, and that the trial would
        ruin the clan too.
      - >-
        The party can reach the vault by her leave, by the corpse chute in the alley (with the key, or with a great
        noise), or by the stair behind her while she is distracted.
    twist: A speaking tube by her elbow whistles, and a dry, familiar voice asks whether that is a seven or a one.
    rolls:
      - knack: courtesy
        to: apologise as a debtor should
        success: she lets them go down and see him, and would take the new gate now and the rest over ten years.
        failure: she shows them out. The chute remains.
      - knack: sorcery
        to: empty the shop with a fright
        success: she and her doorman run into the street, and the stair is clear.
        failure: it is clear, but she is close behind them.
    secret:
      by: antagonist
      themes: [debt, crime, fear]
      when: The moneylender, who has studied this clan for years, murmurs to one cousin.
      price: see that the bond comes to no harm, and that the elder is named aloud.
    then: However they come, it is thirty steps down.
  - name: The night clerks
    minutes: 45
    aim: Reach the old man, beat the overseer, and settle the account.
    aloud: >-
      Rows of low desks stand under a copper lamp, and at each a corpse is writing. The one at the end looks up. Its
      stitches creak. “There you are,” it whispers. “How you have all grown. I cannot come just yet; I am in the
      middle of a column.”
    text:
      - >-
        Let them talk. {uncle} is tired beyond words, but will not leave a debt unpaid unless a cousin gives him a
        reason. The overseer, {leader}, is an unfrocked priest who faces the stake if this gets out. Whatever the
        moneylender has agreed, the overseer bars the door, and orders the other clerks to rise. The copper lamp
        cannot be put out, but each crack in it lays one clerk to rest, the old man last. The overseer’s word, or any
        temple’s funeral rite, lays them all. Put the choice after the fight.
    twist: >-
      A lamp goes over among the ledgers. In three rounds the vault will be well alight, with the debts of half the
      city in it.
    rolls:
      - knack: fighting
        to: cut a way through the desks to the copper lamp
        success: it cracks, and one of the dead lies down with a sigh.
        failure: dry hands close in, and the way is lost.
    fight:
      name: The counting vault
      difficulty: main
      leader:
        kind: renegade priest
        about: is the unfrocked priest who woke the dead clerks, and oversees them.
        called: overseer
        morale: Begs for a day’s start, and offers the word that lays the dead.
      minions:
        kind: Mrúr
        weapon: desk leg
        called: dead clerk
        look: A dried corpse with ink on its fingers, swinging a desk leg.
        morale: Sits down again when the overseer falls or yields.
      ground: Desks to climb or overturn, and a great deal of dry paper. The old man takes no part.
      way-round: Swear by their gods to leave the overseer unnamed, and mean it.
      defeat: >-
        They wake in the shop, bandaged. {antagonist} has stopped it, and adds the damage to the bill. The choice is
        still theirs.
    choice:
      question: >-
        {antagonist} stands on the stair with the bond in her hand. The old man waits, pen lifted, to be told what to
        enter.
      clan: Take the bond, and burn it with the vault. There is no debt, and there never was.
      god: The dead belong to the gods. Bring the priests, free every clerk, and let the trial fall on whom it will.
      honour: Own the debt. Name the elder at the gate, or pledge their own corpses in the old man’s place.

endings:
  - name: Ashes (clan)
    text: >-
      The clan’s name is safe, and {patron} gives a dinner. The old man burnt without rites. Next month a note comes,
      smelling of smoke: “There is an error in the total.”
  - name: The priests come (god)
    text: >-
      All the clerks are buried with honour. {antagonist} goes to the stake, and tells the crowd why. No one in {city}
      will lend to the clan for a generation.
  - name: Paid in full (honour)
    text: >-
      The elder is shamed at his own gate, or the cousins’ names go on a new bond. The old man rules off his column
      and lies down. That night {widow} dreams of him, and tells him that he is late.

props:
  note:
    prop: letter
    called: the dead man’s note
    from: "{uncle}"
    to: the elders of the {clan} clan
    days-ago: 1
    text: |
      Honoured kin, I beg to submit the month’s account.

      Lamp oil, none needed. Food, none. Sleep, none.

      Brought forward, six thousand. Paid, nothing. Carried forward, six thousand.

      I do not complain of the work, but the room is damp and I am losing the use of a thumb. I had understood that
      the matter would be seen to. Kindly look again at the year of the bad harvest.

      Please do not trouble my wife.
  bond:
    prop: writ
    called: the bond
    heading: Pledge of the Husk
    from: "{uncle}"
    to: "{antagonist}"
    days-ago: 3300
    text: |
      Received in a time of hunger, for the feeding of the {clan} clan: **six thousand Káitars**, to be repaid at the
      next harvest.

      The clan having nothing left to pledge, I pledge what I shall leave behind me. If any part is owing at my death,
      the lender may have the use of it, at thirty Káitars a year, until all is paid.

      Should the pledge be taken from her, the whole falls due that day.

      *Witnessed for the clan, which will surely never let it come to that, by* {patron}.
