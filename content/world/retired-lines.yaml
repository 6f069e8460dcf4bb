title: Lines no longer rolled
origin: house
note: Nobody new is given these. They let a reroll tell the secrets and ties that an earlier release rolled from those that you wrote.
secrets:
  - Has been selling the gossip of {his} friends to {official}, who has started asking for things that are not gossip.
  - Reports monthly to the Omnipotent Azure Legion, and has been making most of it up.
  - Prays in private to {other-god}, who answered once when {god} did not.
  - Owes {large-sum} to the {other-clan} clan, who will take a small burglary in settlement.
  - Once carried {contraband} to {other-city} unawares. The second time {he} knew.
  - Is hiding a runaway slave who overheard something about the governor.
  - Started the fire near {place} last {month}, by accident. Another person is awaiting trial.
  - Swore a false oath before {god} to save {kinsman}, who has since done it again.
  - Opened a sealed message meant for someone else and had it explained. It names the day on which {official} will die.
  - Is the only one who knows that {kinsman}, mourned and buried, is alive in {other-city}.
  - Has hired assassins, in a temper and on credit, and cannot find out how to cancel.
  - Wakes on nights when Káshi is full with muddy feet and someone else’s sandals.
  - Is being blackmailed by {stranger} over the wrong crime, and pays to keep attention off the right one.
  - Let a friend take the blame for some missing {goods}. The friend is released next month.
  - Has promised the same heirloom to three people, and sold it to a fourth.
  - Attended one meeting of a Pariah cult, mistaking it for a burial club. The members still nod in the street.
  - Was told by {nonhuman} where a wreck full of iron lies, and has told one person too many.
  - Has a map tattooed on the sole of one foot, put there in infancy. A buyer has been asking about the foot.
  - Takes money from the temple of {other-god} to note who visits the temple of {god}.
  - Is storing six baskets of {contraband} for a friend who has stopped answering the door.
  - Carries messages between two lovers whose clans are at feud, and has lost one.
  - Put something in a rival’s Chumétl to cause a day’s embarrassment. That was in {month}, and the rival is still in bed.
  - Has hidden the seal of {official} {hiding-place}, and can think of no safe way to return it.
  - Knows which bout at the next Hirilákte games is fixed, and has sold the wrong name to dangerous people.
  - Is under sentence in {other-city}, by another name, for striking {official}.
  - Feeds something that lives in a drain near {place}. It has grown, and has started bringing presents.
  - Gave a night’s shelter to a polite traveller now sought by the whole Empire, who left a bag behind.
  - Took a dying courier’s packet, swearing to deliver it, and has been too frightened to start.
  - Belongs to a society that means to choose the next Emperor. Has so far only been asked to bring {food}.
  - Gets the credit for a brave deed really done by {stranger}, who has now turned up wanting a favour.
  - Knows that a famous tomb outside {city} is empty, having held the lamp while it was emptied.
  - Swallowed a gem to get it past a toll gate. It has never reappeared, and at night it glows a little.
  - Is the unacknowledged child of a great name in the {other-clan} clan, whose other heirs keep dying.
  - Has agreed to watch one of {his} present companions for a veiled woman, and has grown fond of the subject.
  - Is paid by two rival spies, each to follow the other, and has arranged for them never to meet.
  - Stole {relic} from a sleeping pilgrim. Has thrown it in the river twice, and twice found it back by the bed.
  - Dropped a Shén’s egg entrusted to {him} and substituted another, of unknown kind. It is due in {month}.
  - Knows the password of a Ksárul inner society, overheard at the baths, and has tried it once. It worked.
  - Made a drunken marriage in {other-city} under a false name. The other party is searching, city by city.
  - Lost at dice a thing that belongs to the temple of {god}. The inventory is taken at {festival}.
  - Has been warned by {nonhuman} to be out of {city} by the month’s end, and to tell no one.
  - Casts no reflection in one particular temple pool, and is running out of excuses for avoiding it.
  - Has a twin, never spoken of, who deals in {contraband} and borrows {his} name to do it.
  - Overheard two priests of {other-god} settle the date of a riot, and has been quietly moving {his} things.
  - Wept at a stranger’s funeral, was taken for family, and is now named in a disputed will.
  - Helped a prisoner out of the Tólek Kána Pits, and has since learnt that it was the wrong prisoner.
  - Has pledged the {clan} clan’s storehouse against a private debt of {large-sum}.
  - Knows that the clan’s eldest died in {month}, and is one of three people pretending otherwise.
  - Committed the insult for which {his} clan is still paying shámtla. A cousin was sent away for it.
  - Is an escaped slave, with papers of freedom that would not survive a second look.
  - Keeps a stolen badge of the {other-clan} clan, and dines out on it where {he} is not known.
  - Has sold the family jewels one by one and had them copied in glass. A cousin wants to borrow them for a wedding.
  - Has lent money to two rival princes, assuring each of {his} undivided devotion.
  - Fights masked in a cellar near {place}, and has been matched next against a relative.
  - Is paid to impersonate a noble at tedious ceremonies. The noble has not been home since {month}.
  - Accepted inducements from both sides of a lawsuit, and must produce a result by {festival}.
  - Miscopied one word of a decree, and a village has paid no tax for two years. An auditor is on the road.
  - Called up a minor demon and never managed to dismiss it. It is being patient, {hiding-place}.
  - Has sold the same consignment of {goods} to two buyers, and is praying for a shipwreck.
  - Has been lending out a temple’s deposit as {his} own. The priests want it back by {festival}.
  - Made a second key, copy or cast of everything a certain client ordered, and one has been used in a murder.
  - Put the wrong body in a noble tomb. The right one has been complaining.
  - Spared a target, took the fee, and has been paying for the target’s lodgings ever since.
  - Has been holding back a tenth of the takings from a chief who has just hired someone who can count.
  - Passes signals to Mu'ugalavyáni agents in the order of {his} songs, and once did an encore.
  - Never arrived at the teacher {he} was sent to, and spent the fee. The family has invited the teacher to dinner.
  - You have seen a record that puts your birth in doubt. You steer well clear of archives and those who keep them.
  - The feat for which the clan admires you was a servant’s work. You dread being asked to repeat it.
  - You opened a sealed letter meant for the elders, and could not mend the seal. It is still in your bag.
  - You have taken a clan heirloom with you for luck. A servant is being blamed for its loss.
  - You insulted a magistrate while masked at a festival. Officials make you nervous, for your voice is easy to recall.
  - You have felt nothing at the rites for years. You pray louder than anyone to hide it.
  - You sold some of the expedition’s lamp oil and topped up the jars with water.
  - You skipped the purification before setting out. You fear that every mishap is your fault.
  - You once faked a small miracle. A shrine has been built on the spot, and people keep mentioning it.
  - You saw the omens taken for this journey. They were dreadful, and you were sworn to say otherwise.
  - You took a small amulet from the temple treasury. Lately it has been growing warm.
  - You owe your life to someone of the {other-clan} clan, and have sworn never to act against their kin.
  - You once fled from a shrine that you had been left to watch. Someone else was punished, and has just been released.
  - You hid during the worst hour of the last battle. Everyone believes that you were in the thick of it.
  - You still draw the pay of a dead soldier and send it to the widow. An audit is coming.
  - You enlisted under a relative’s name. Anyone who knew you as a child could give you away.
  - An old wound is far worse than you admit. You hide it for fear of being discharged.
  - You delivered a message late, and people died of it. The record blames the rains.
  - You carry a jewel looted from a shrine of {other-god}. You have slept badly ever since.
  - You wrote the rude song about the general. A reward is offered for the author, and you keep humming it.
  - You have gambled away a year’s pay, and pledged your share of any loot to two different people.
  - Your discharge came through last week. You have hidden it, having nowhere else that you want to be.
  - There is a price on your head in {homeland}. You avoid anyone who has the accent of home.
  - Your travel papers belong to someone who died on the way. You are sometimes slow to answer to the name.
  - You were born to a great family, now ruined. It costs you dearly to bow, and sometimes you forget.
  - The {other-clan} clan paid your passage, and can claim a year of your labour whenever it likes.
  - You have enough sewn into your hem for one passage home. The others think that you are penniless.
  - You have been in the Empire before, and were ordered out of {other-city}. You pretend that all of it is new to you.
  - On your first day you knocked a noble into the gutter and ran. The servants are still searching.
  - A clan has hinted that it might adopt one of your party, but only one. You have not passed this on.
ties:
  - text: lent you the price of a funeral, and has begun to mention it.
    back: owes you the price of a funeral, and changes the subject.
  - text: shared a storeroom with you during {mishap}, and talked throughout.
    back: shared a storeroom with you during {mishap}, and was a wonderful listener.
  - text: nursed you through a fever at {wayside}, and will not hear of payment.
    back: was nursed by you through a fever at {wayside}, and keeps trying to pay.
  - text: is suing you over a spoiled load of {goods}.
    back: is being sued by you over a spoiled load of {goods}.
  - text: went off with your baggage at {wayside}, and left you a worse lot.
    back: got your baggage by mistake at {wayside}, and says that yours was worse.
  - text: beat you at {pastime} on a slow barge, and will not grant a rematch.
    back: lost to you at {pastime} on a slow barge, and demands a rematch.
  - text: pulled you out of a river, and tells the story better each year.
    back: was pulled out of a river by you, and is tired of hearing about it.
  - text: gave evidence for you against {official}, at some cost.
    back: was backed by you against {official}, and knows what it cost you.
  - text: gave evidence against you, truthfully, which makes it worse.
    back: lost a case on your honest evidence, and has not forgiven the honesty.
  - text: sends you {food} every year, though you have begged for mercy.
    back: gets {food} from you every year, and protests only from politeness.
  - text: walked the last day of a pilgrimage with you leaning on one shoulder.
    back: finished a pilgrimage leaning on your shoulder.
  - text: keeps being brought your messages, and sends each one on with comments.
    back: has messages that keep straying to you, and does not value your comments.
  - text: owes you shámtla for a remark at {festival}, and disputes the sum.
    back: claims shámtla for your remark at {festival}, and has named a silly sum.
  - text: was locked up with you for a night through the error of {official}.
    back: shared your cell for a night through the error of {official}.
  - text: brought you the last words of {kinsman}, going far out of the way to do it.
    back: heard the last words of {kinsman} from you, after your long detour.
  - text: saw {creature} with you, and is the only one who believes you.
    back: saw {creature} with you, and relies on you to back the story.
  - text: paid your toll of {small-sum} when your purse was cut, and waves it away.
    back: let you pay a toll of {small-sum} after a theft, and frets about it still.
  - text: gave you directions that cost you nine days.
    back: once took your directions, and brings up the nine days it cost.
  - text: stood ahead of you for three days in a queue for permits, and got the last.
    back: queued behind you for three days, and watched you get the last permit.
  - text: is minding {pet} for you, and shows no sign of giving it back.
    back: left {pet} in your care, and now wants it back, of all things.
  - text: was named with you in the will of {stranger}; neither of you knows why.
    back: shares with you a baffling legacy from {stranger}.
  - text: dreamed of your death, and travelled a long way to warn you.
    back: died in a dream of yours, and took the warning rather lightly.
  - text: took you in during {mishap}, and you stayed a month.
    back: came to you for shelter during {mishap}, and stayed a month.
  - text: talked {nonhuman} out of flattening you.
    back: was about to be flattened by {nonhuman} until you spoke up.
  - text: found your lost amulet, and carried it for a year to return it.
    back: lost an amulet that you spent a year returning, and had already replaced it.
  - text: argues with you about {topic} by way of any traveller going your way.
    back: sends travellers to tell you that you are wrong about {topic}.
  - text: was told by an astrologer to stay close to you, and does so when possible.
    back: is your lucky person, says your astrologer, and bears it patiently.
  - text: helped you bury a stranger at {wayside}, and meets you there yearly.
    back: buried a stranger with your help at {wayside}, and keeps the anniversary.
  - text: fainted on you at an Imperial proclamation, and has sent apologies ever since.
    back: broke your fall at an Imperial proclamation, and has had enough apologies.
  - text: recommended the guide who robbed you.
    back: was robbed by a guide whom you recommended in good faith.
  - text: owns the other half of a Chlén that you won in a temple lottery.
    back: won half of your Chlén in a temple lottery, and wants to sell.
  - text: stood surety for you before {official}, on an hour’s acquaintance.
    back: is at liberty because you stood surety before {official}.
  - text: survived the same shipwreck, on the same plank, and had the dry end.
    back: survived the same shipwreck, on the same plank, and had the wet end.
  - text: introduced {kinsman} of yours to a disastrous match.
    back: blames you for the marriage of {kinsman}; you only made the introduction.
  - text: spent a night lost in the catacombs with you, and had the lamp.
    back: spent a night lost in the catacombs with you, and had the food.
  - text: taught you a cure for blisters on the Sákbe road, and asks after your feet.
    back: learnt your cure for blisters on the Sákbe road, and reports on progress.
  - text: left you with the bill at {wayside}, and calls it a misunderstanding.
    back: paid your bill at {wayside}, after what was truly a misunderstanding.
  - text: is the clan-elder who taught you manners, and is not finished.
    back: is a younger clan-cousin whose manners are your unfinished work.
    same: [clan]
    older: yes
    other: {min-age: 45}
  - text: is a cousin who inherited the room that you were promised.
    back: is a cousin who thinks your room in the clanhouse was promised elsewhere.
    same: [clan, city]
  - text: is a clan-cousin who once took a scolding meant for you, and keeps the account open.
    back: is a clan-cousin whose scolding you once took, and who still owes you.
    same: [clan]
    peers: yes
  - text: is a distant cousin who arrives unannounced and stays for the season.
    back: is a distant cousin whose clanhouse you honour with long visits.
    same: [clan]
    different: [city]
  - text: is a clan-cousin who keeps proposing schemes for your advancement.
    back: is a clan-cousin who would go far by listening to you.
    same: [clan]
  - text: spoke against you in the clan council, and expects to stay friends.
    back: was opposed by you in the clan council, and has taken it personally.
    same: [clan]
  - text: shares with you the care of a clan tomb, and does the easy half.
    back: shares with you the care of a clan tomb, and fusses about it.
    same: [clan]
  - text: is the older cousin who paid for your coming-of-age feast.
    back: is the young cousin whose coming-of-age feast you paid for.
    same: [clan]
    older: yes
  - text: is a cousin who tells the story of you and the {food} at every wedding.
    back: is the cousin in your best wedding story, the one about the {food}.
    same: [clan]
  - text: stands next to you at the temple, and sings flat.
    back: stands next to you at the temple, and winces for some reason.
    same: [deity, city]
  - text: made the same vow as you at the same altar, and has already kept it.
    back: made the same vow as you at the same altar, and has yet to keep it.
    same: [deity]
  - text: considers your way of making offerings very nearly heresy.
    back: makes offerings in a way that you have had to speak about.
    same: [deity]
  - text: led you through your first mysteries, and still checks your responses.
    back: was led by you through the first mysteries, and still fluffs the responses.
    same: [deity]
    older: yes
  - text: saw the same marvel as you at a shrine, and draws the opposite lesson.
    back: witnessed a marvel beside you at a shrine, and has quite misread it.
    same: [deity]
  - text: prays for your conversion, and sends word of how it is going.
    back: serves the wrong gods, and receives your prayers with good humour.
    different: [side]
  - text: debated the gods with you all night at {wayside}, and claims to have won.
    back: debated the gods with you all night at {wayside}, and fell asleep first.
    different: [deity]
  - text: blocked your temple’s procession with a rival one, and would not give way.
    back: met your temple’s procession head on with a rival one, and had to back up.
    different: [deity]
    same: [city]
  - text: marched beside you when your two temples made common cause, and kept in touch.
    back: has been your friend at an allied temple since you marched together.
    same: [side]
    different: [deity]
  - text: learnt the trade beside you, and was the master’s favourite.
    back: learnt the trade beside you, and did the work while you got the praise.
    same: [trade]
    peers: yes
  - text: trained you, and still takes the credit for your successes.
    back: was trained by you, and has kept all the wrong habits.
    same: [trade]
    older: yes
  - text: got the place that you were promised, and is annoyingly good at it.
    back: was promised the place that you now hold, and watches for mistakes.
    same: [trade]
  - text: swaps news of the trade with you, and always holds a little back.
    back: swaps news of the trade with you, and gives more than you do.
    same: [trade]
    different: [city]
  - text: put right your worst professional blunder, and has dined out on it.
    back: made the famous blunder that you put right.
    same: [trade]
  - text: keeps {pet} that raids your breakfast.
    back: complains that {pet} of yours is a breakfast thief.
    same: [city]
  - text: meets you at {place} every week to complain about the same things.
    back: has a standing appointment with you at {place}, for grumbling.
    same: [city]
  - text: hauled water beside you the night {place} nearly burned.
    back: passed you the buckets the night {place} nearly burned.
    same: [city]
  - text: backs the gladiator whom you most despise, loudly, from the next bench.
    back: sits near you at the arena, and cheers for entirely the wrong gladiator.
    same: [city]
  - text: ran wild on the rooftops with you as a child, and now pretends otherwise.
    back: ran wild on the rooftops with you as a child, and will keep mentioning it.
    same: [city, homeland]
    peers: yes
  - text: once put in a word for you, and expects to be bowed to accordingly.
    back: got on through a word of yours, and might bow a little lower.
    higher: yes
  - text: had you moved down two mats at a feast.
    back: was moved down two mats at a feast, at your request.
    higher: yes
  - text: asks your opinion as the voice of the common people.
    back: tells you what the common people think, with some relish.
    higher: yes
    you: {ranks: [nakome, very-low, low]}
    other: {ranks: [high, very-high]}
  - text: ran you down in a palanquin, and sent a very small present.
    back: stepped under your palanquin, and was handsomely compensated.
    higher: yes
    other: {ranks: [high, very-high]}
  - text: owes you a life, and finds the difference in rank most awkward.
    back: saved your life, from a station that makes gratitude awkward.
    higher: yes
  - text: sends you on errands, and calls it taking an interest.
    back: runs your errands, and is lucky that you take an interest.
    higher: yes
    same: [city]
  - text: matches every feast that you give, with one more dish.
    back: gives feasts that you are obliged to outdo by one dish.
    same: [rank]
    you: {ranks: [high, very-high]}
    other: {ranks: [high, very-high]}
  - text: comes from your own country, and from just the part you were taught to mock.
    back: comes from your own country, and finds your accent very funny.
    same: [homeland]
    you: {foreign: yes}
    other: {foreign: yes}
  - text: keeps the feasts of the old country with you, on the wrong days.
    back: keeps the feasts of the old country with you, and quibbles about dates.
    same: [homeland]
    you: {foreign: yes}
    other: {foreign: yes}
  - text: taught you your first polite Tsolyáni, and some that was not.
    back: learnt Tsolyáni from you, including words that you now regret.
    you: {foreign: yes}
    other: {foreign: no}
  - text: vouches for you at gates, having a clan to do it with.
    back: has no clan, and borrows your good name at gates.
    you: {clan: no}
    other: {clan: yes}
  - text: set your broken arm, and inspects it proudly at every meeting.
    back: has an arm that you set, some of your best work.
    other: {trades: [medicine]}
  - text: has had your petition since {month}, and says that it is progressing.
    back: has been asking since {month} about a petition that you have somewhere.
    other: {trades: [official]}
  - text: held a breach beside you, and never speaks of it.
    back: held a breach beside you, and speaks of little else.
    you: {trades: [military]}
    other: {trades: [military]}
  - text: once searched you at a gate, and broke something irreplaceable.
    back: still wants paying for a trinket that you broke in a routine search.
    other: {trades: [guard, military]}
  - text: knew your grandmother, and finds you a sad falling-off.
    back: is the grandchild of an old friend of yours, and a pale copy.
    older: yes
    other: {min-age: 55}
    you: {max-age: 30}
  - text: snores, and says that it is you.
    back: accuses you of snoring, and is the real culprit.
  - text: once carried you home, and never mentions it.
    back: was once carried home by you, and knows it.
  - text: laughs at your jokes, even the bad ones.
    back: tells jokes that you honestly find funny.
  - text: has your spare sandals, and denies it.
    back: keeps accusing you of sandal theft.
  - text: trusts your judgement, alarmingly.
    back: has judgement that you trust without question.
  - text: checks your knots when you look away.
    back: ties knots that you feel bound to check.
  - text: does a cruel, exact imitation of you.
    back: is the subject of your best imitation.
  - text: saves you the last of the {food}.
    back: gets the last of your {food}, always.
  - text: argues with you for the pleasure of it.
    back: rises to your bait every single time.
  - text: gave you a nickname that has stuck.
    back: answers, sourly, to the nickname you coined.
  - text: is teaching you {pastime}, without patience.
    back: is your slowest pupil at {pastime}.
  - text: sat up with you through a fever.
    back: said odd things to you during a fever.
  - text: will not let you hold the lamp again.
    back: dropped the lamp once, and you remember.
  - text: copies the way you walk.
    back: has a walk that you are trying to learn.
  - text: finishes your food without asking.
    back: eats too slowly, so you help.
  - text: broke your nose, by accident, probably.
    back: has a nose that you broke by accident.
  - text: wakes you to share small worries.
    back: is the one you wake when you are worried.
  - text: lost your {colour} cloak, and is sorry.
    back: lent you a {colour} cloak, which you lost.
  - text: swore friendship with you while drunk.
    back: swore friendship with you, and remembers it.
  - text: thinks that you talk too much.
    back: could, in your view, talk a good deal less.
  - text: disputes your account of {mishap}.
    back: tells the tale of {mishap} all wrong.
  - text: makes you laugh at solemn moments.
    back: cannot meet your eye at solemn moments.
  - text: sings the other half of your one song.
    back: knows the half of the song that you do not.
  - text: once cut you free, and kept the rope.
    back: was once cut free by you; you kept the rope.
  - text: distrusts your short cuts, with reason.
    back: knows short cuts that you have learnt to dread.
  - text: brings you odd things found on the ground.
    back: accepts the treasures that you find lying about.
  - text: lectures you on {topic}.
    back: seems to love your talks on {topic}.
  - text: races you up every flight of steps.
    back: pretends not to be racing you up steps.
  - text: shares your loathing of {food}.
    back: loathes {food} as much as you do.
  - text: knows what you shout in your sleep.
    back: shouts in the night; you have the details.
  - text: got you thrown out of {place}.
    back: was thrown out of {place} with you.
  - text: mends your things, with commentary.
    back: breaks things faster than you can mend them.
  - text: talked {official} out of fining you.
    back: escaped {official} thanks to your tongue.
  - text: shares {pet} with you, but not the work.
    back: shares {pet} with you, and does the work.
  - text: borrows your stories and improves them.
    back: has good stories, which you tell better.
  - text: still calls you "the child".
    back: will always be "the child" to you.
    older: true
  - text: taught you half of what you know.
    back: learnt half of what you tried to teach.
    older: true
  - text: pretends not to need your arm on stairs.
    back: hovers at your elbow on stairs, needlessly.
    older: true
    other:
      min-age: 48
  - text: nudges you when you skip your prayers.
    back: skips prayers unless you give a nudge.
    same:
    - deity
  - text: teases you about your god, carefully.
    back: takes your teasing about gods fairly well.
    different:
    - deity
  - text: likes you, and regrets your theology.
    back: serves the wrong gods, but you like the company.
    different:
    - side
  - text: reports your doings to the clan aunts.
    back: gives you plenty to tell the clan aunts.
    same:
    - clan
  - text: thinks you do the job the wrong way.
    back: does the same job as you, the wrong way.
    same:
    - trade
  - text: explains Tsolyánu to you, at length.
    back: needs Tsolyánu explained, and you oblige.
    you:
      foreign: true
    other:
      foreign: false
