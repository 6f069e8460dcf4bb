# A house adventure. To make your own, copy this file into content/adventures under a new name.
title: Three Offences
origin: house
bond: Clan cousins
pitch: >-
  A siege of etiquette. The cousins must get a betrothal feast through to dawn, while the chief guest does all that he
  can to be insulted.
truth: >-
  Tonight the {clan} clan feasts the {antagonist.clan} clan, whose daughter {bride} is to marry its son {groom}. By
  the contract, three offences to the guests end the match, and they take home the dowry chests unopened. Her uncle
  {antagonist} means to be offended, for he spent the dowry on buying his son off the impaling stake, and the chests
  are full of river stones. The hosts are lying too: their clan-mother {patron} forged a great-grandmother in the
  groom’s pedigree, to hide a clanless foreigner. The couple, awkwardly, are in love. Keep a tally of offences where
  the players can see it. Nobody may leave before dawn, so play on past the third; a handsome amends can strike one
  off.
late: Skip the lesser fight, and let the bribed servant confess at once in scene 3. Keep the chests, and the choice.
astray:
  - >-
    **They go for the chests at once.** {leader} turns them away until midnight, and to force a guest’s seal is an
    offence. If they find the stones early, good: {patron} forbids any scandal before dawn, and scene 4 shows why.
  - "**They accuse the uncle at table.** Without a witness it is an offence. With one, he smiles and mentions cooks."
  - "**They help the couple to elope.** Both refuse to ruin their clans, but will do anything else that is asked."

people:
  patron:
    part: the clan-mother
    about: is the eldest clan-mother, who made the match and forged the pedigree.
    occupation: [Landowner, Merchant, Palace official, Scholar]
    clan: party
    gender: woman
    ages: [58, 68]
    manner: Speaks very softly, so that everyone must lean in and stay bent.
    want: To see the contract sealed at dawn, and the clan a rung higher before she dies.
    secret: >-
      Her own mother was a clanless Salarvyáni cook. She has put an invented lady in that place in the pedigree.
  antagonist:
    part: the bride’s uncle
    about: is the bride’s uncle, and keeper of her clan’s purse.
    occupation: [Palace official, Landowner, Noble]
    rank: [high]
    gender: man
    ages: [48, 60]
    manner: Sighs, forgives, and asks the herald to write it down. He never draws a weapon himself.
    want: To be insulted three times, and go home with the chests still shut.
    secret: He gave the dowry, 9,000 Káitars, to a judge who had sentenced his only son to the stake.
  bride:
    part: the bride
    about: is the bride. She can count, and has begun to wonder.
    occupation: [Scholar, Poet, Astrologer, Landowner]
    clan: antagonist
    gender: woman
    ages: [20, 24]
    manner: Keeps a perfectly still face, and says sharp things without moving her lips.
    want: To marry {groom} without ruining the uncle who raised her.
    secret: She has seen her uncle’s ledger, and a page has been cut from it.
  groom:
    part: the groom
    about: is the groom, the party’s young cousin, and easily goaded.
    occupation: [Scribe, Poet, Scholar, Merchant, Landowner]
    clan: patron
    gender: man
    ages: [20, 25]
    manner: Blushes, starts a sentence, and reaches for his dagger when it fails him.
    want: To look brave in front of {bride}.
    secret: >-
      His great-grandmother’s lullaby is in Salarvyáni. He hums it when nervous, and has no idea what that proves.
  herald:
    part: the herald
    about: is the hired herald, who rules on each offence and cannot be bought.
    occupation: [Herald]
    rank: [middle, high]
    ages: [45, 60]
    manner: Strikes a small gong before every ruling, and enjoys the silence.
    want: To preside over one flawless feast.
    secret: >-
      {herald.He} has noticed that the chests are the wrong weight for gold, but may answer only what {herald.he} is
      asked.

scenes:
  - name: The gate
    minutes: 35
    aim: Teach the tally, and show that the uncle is looking for trouble.
    aloud: >-
      The clanhouse has been scrubbed for six days, and smells of wet stone and frying Hmélu. {patron} looks each of
      you up and down. “At dawn we are kin to the {antagonist.clan} clan, or we are the joke of {city}. Someone among
      them wants this match dead. I cannot say so, and I cannot ask a servant. Give no offence. Find out who, and
      why.” Outside, the trumpets begin.
    text:
      - >-
        Hand over {contract}, and have each player choose a post for the night: door, kitchen, table or roof. Their
        arms hang by the kitchen door, in reach for either fight. Then sixty guests arrive, with four chests, each
        carried by four sweating porters. {antagonist} stops his litter one pace short of the threshold. If the hosts
        step out, they are begging; if he is left to wait, he is slighted.
      - >-
        Reward any clever answer, such as laying a carpet and calling it the house. Whenever he is outwitted, he
        compliments the cousin who did it, and asks their name.
    twist: >-
      The guests’ gift is a live Chlén calf, which will not fit through the gate. To leave it outside is to refuse it.
      The uncle waits, with interest.
    rolls:
      - knack: courtesy
        to: bring him over the threshold
        success: he enters, visibly disappointed.
        failure: "he enters, and {herald} strikes the gong: an offence."
      - knack: noticing
        to: watch the guests come in
        success: he is afraid, and it is the chests that he fears.
        failure: it is plain only that he lets nobody near the chests.
    then: The chests are locked in the strongroom under his champion, {leader}, and everyone goes in to eat.
  - name: Nine courses
    minutes: 45
    aim: Keep everyone busy, and point to the server with the burnt thumb.
    aloud: >-
      Two hundred lamps, and not a breath of air. The dishes come in on the heads of dancers: pickled marsh-worm,
      Káika bird in honey, a whole fish with a gilded face. On the top dais {antagonist} tastes each, sighs, and puts
      it down. The herald’s hand never leaves the gong.
    text:
      - >-
        The guests sit on daises by rank. Run three disasters, overlapping, so that the party must split. **The taster
        falls**, foaming, after the fish. **A dead Küni bird**, the worst of omens, is seen hanging from the roof
        beam, ten paces above the bride. **A guest calls {groom} “cook’s boy”**, and the groom is getting to his feet.
      - >-
        Someone has staged all three. The taster says that a hired server with a burnt thumb brought the dish. The
        bird’s cord is greasy from the kitchen. The guest was given the words by {antagonist}, as a joke.
    twist: >-
      The uncle proposes a game: each host shall praise one guest in a single sentence. Go round the table. He finds
      an insult in every one, and the player must explain it away.
    rolls:
      - knack: healing
        to: get the taster on his feet
        success: he bows and blames a bone. It was a purge, not a poison.
        failure: "he lives, but is carried out: an offence."
      - knack: shooting
        to: cut down the bird during the drumming
        success: it drops behind a screen.
        failure: "it drops in the soup: an offence, unless someone can explain it as good luck."
      - knack: command
        to: sit the groom down
        success: he smiles horribly, and sits.
        failure: >-
          he issues a challenge, and a cousin must fight it for him at once, with blunted swords. Make one attack
          roll; a miss is an offence.
    secret:
      by: antagonist
      themes: [debt, crime, ambition]
      when: Between courses, the uncle asks for one cousin’s arm.
      price: spill wine on him before the last course, which will be an offence.
    then: As the sweets come in, the server with the burnt thumb slips out by the kitchen.
  - name: The kitchen yard
    minutes: 40
    aim: Get the letter, and so learn that the uncle is penniless.
    aloud: >-
      Behind the lamps and flutes lies the other feast: smoke, shouting, and a hill of dirty dishes. The yard gate,
      which you saw barred, stands open. Beyond it some men are grumbling about their pay.
    text:
      - >-
        The server is a Salarvyáni girl with a dozen words of Tsolyáni. She is hiding among the oil jars, because she
        was never paid, and took {pledge} from the uncle’s sleeve as surety. Now his hired men are hunting her. Hand
        it over when she is found. It shows that {antagonist} has pawned even his own ring of office. Why is a man
        with four chests of gold so poor?
    twist: >-
      {groom} wanders out for air, humming. The girl stares, and sings the next line in her own tongue. Why does a
      Tsolyáni gentleman know a Salarvyáni lullaby?
    rolls:
      - knack: tracking
        to: follow her floury footprints
        success: the party finds her before the thugs do.
        failure: her scream finds her for them.
      - knack: strangers
        to: calm her
        success: she will point out the uncle to the herald as her paymaster, which strikes off one offence.
        failure: she thrusts the paper at them, and bolts.
    fight:
      name: Among the oil jars
      minions:
        kind: thug
        tactics: Smashes the jars one by one, and clubs whoever comes between.
      ground: >-
        Slippery flags, hanging pans, and guests just over the wall. If it lasts more than three rounds, the noise is
        an offence.
      way-round: They are owed 30 Káitars, and will go home for 40.
      defeat: The thugs throw the girl into the street. She has left the letter in an oil jar, with a corner showing.
    then: Gongs call everyone to the shrine, for the reading of the pedigrees.
  - name: The ancestors
    minutes: 35
    aim: Put both clans’ lies into the cousins’ hands.
    aloud: >-
      The shrine is small and black with old smoke. Rank on rank, the masks of your dead look down on the guests. One
      lamp burns before them. The names have been rolling on for an hour when a gentle voice says, “Forgive me. Might
      we have that last one again?”
    text:
      - >-
        At midnight each clan recites its dead before their masks, while a lamp burns for their consent. {antagonist}
        has heard a kitchen rumour, and asks sweetly to hear more of the groom’s great-grandmother, “the Lady of
        Thráya”. The lamp gutters. {patron} turns grey, calls a pause, and tells the cousins the truth about her
        mother.
      - >-
        In the same pause {bride} finds them. Her uncle has cut a page from his ledger, and her condemned cousin came
        home last month, pardoned. Will they look in the chests? There is an air shaft from the roof, or {herald} will
        say what {herald.he} thinks if asked. Under one layer of coins they hold stones.
    twist: >-
      {groom} has overheard about the cook, and means to confess it to the whole shrine, nobly, now. Someone has about
      a minute to stop him, or to decide not to.
    rolls:
      - knack: rites
        to: learn what troubles the lamp
        success: the dead cook only wants her true name spoken. A whisper will do.
        failure: "the lamp goes out: an offence. It relights when anyone names her."
      - knack: lore
        to: find a precedent in the old rolls
        success: in Engsvanyáli law, a guest who has eaten may not question the host’s dead. He must drop it.
        failure: he keeps the question for dawn.
      - knack: sorcery
        to: draw off the strongroom guards with a marvel
        success: there is time to open every chest.
        failure: there is time for one, and the intruder is seen.
    secret:
      by: patron
      themes: [kin, love, faith]
      when: The clan-mother keeps one cousin back.
      price: if the pedigree is questioned again, swear that you forged it yourself.
    then: An hour before dawn, a child reports that the chests are being carried out.
  - name: Dawn
    minutes: 40
    aim: Stop the chests, and then decide which truths to tell.
    aloud: >-
      The sky is going green. In the great court the porters have the chests on their shoulders, and a line of guards
      stands between you and them. {antagonist} looks very tired. “I am unwell,” he says, “and I am going home. Will
      you lay hands on a guest?”
    text:
      - >-
        **With fewer than three offences** he is bolting early, {herald} rules that the hosts may hold the gate, and
        the party acts first in the first round. **With three or more** the law is on his side: to stop him is a
        crime, and the match is void, unless a chest is opened before the herald or he withdraws his complaints. Put
        the choice once the chests are stopped, or gone.
    twist: >-
      {bride} walks into the gateway in her wedding finery, and sits down. Her uncle’s guards look to him for orders.
    rolls:
      - knack: fighting
        to: hold the gate against the first rush
        success: a chest falls and bursts. Stones roll across the court, and one guard lays down his arms in shame.
        failure: one chest is through, and the defender is driven back among the others.
    fight:
      name: The great court
      difficulty: main
      leader:
        kind: duellist
        about: is the uncle’s champion, and guards the chests without knowing what they hold.
        called: the uncle’s champion
      minions:
        kind: clan guard
        tactics: Shields the porters, and shoves a way towards the gate.
      ground: A fountain, the wreck of the feast, and one narrow gate. Nobody strikes the fallen.
      way-round: >-
        Tell him in private that they know of his son, and offer a way to save his name. He weeps, and calls off his
        guards.
      defeat: The chests go, but {bride} stays, and says that she will swear to the stones if the cousins ask it.
    choice:
      question: >-
        The sun is up, and {herald} asks the cousins, on oath, whether they know of any falsehood on either side.
      clan: >-
        Denounce the stones and hide the cook. The clan wins huge shámtla, the price of an injury, and the uncle is
        ruined.
      god: An oath is an oath. Tell both truths, and let the ancestors judge.
      honour: Shame neither a guest nor an elder. Swear that all is well, and carry the perjury yourselves.

endings:
  - name: The clan is paid (clan)
    text: >-
      The match is dead and the clan is rich. {antagonist} takes poison, correctly. {groom} never speaks to his
      cousins again.
  - name: Two lies cancel (god)
    text: >-
      After a dreadful silence, {patron} laughs. Each clan now holds the other’s shame, which is as good as kinship.
      The wedding is small, and a cook’s mask is hung in the shrine.
  - name: Four chests of gold (honour)
    text: >-
      The uncle withdraws every complaint. The stones go into the strongroom, and into the accounts as gold.
      {antagonist} is the cousins’ friend for life. They have a year to find 9,000 Káitars before the audit.

props:
  contract:
    prop: writ
    called: the contract
    heading: Articles of Betrothal
    from: "{herald}"
    to: the {clan} clan and the {antagonist.clan} clan
    days-ago: 12
    text: |
      That {bride} shall marry {groom}, and bring with her **nine thousand Káitars** in four chests, to be opened when
      this is sealed and not before.

      That her clan shall be feasted from dusk until dawn, and the pedigrees read at midnight. Neither guest nor dowry
      shall leave until the sun is up.

      That if the guests suffer **three offences**, of which the herald is sole judge, the match is void, and the
      chests go home as they came.

      That whichever clan is found false in any particular shall pay the other the dowry twice over.
  pledge:
    prop: letter
    called: the pawnbroker’s letter
    from: The House of the Patient Hand
    to: "{antagonist}"
    days-ago: 3
    text: |
      Most noble lord, this person abases himself, and regrets.

      We hold already your barge, your late wife’s collar and your ring of office. We cannot lend upon the ring
      twice.

      For the sake of old custom we send the thirty Káitars that you need for your hired men. There can be no more. We
      rejoice to hear that your son is home, and in such unexpected health.
