title: Party bonds
origin: house
note: What holds a party together. Each member is dealt a reason, an open goal and a secret.
rows:
  - name: Clan cousins
    same: [clan, city, side]
    ranks: [middle, high]
    summary: >-
      You are cousins of the {clan} clan, and have shared its clanhouse in {city} for years.
      The elders have a matter that they will not trust to outsiders.
      Whatever you do, for good or ill, will be remembered as the clan’s doing.
    reasons:
      - The eldest of your clan-mothers chose you, and nobody refuses her twice.
      - The clan paid for your training, and the elders have just reminded you of the sum.
      - You volunteered before hearing what the task was.
      - Your lineage insisted on having one of its own in the party.
      - You spoke out of turn at a clan feast, and this is your way back into favour.
      - You know people in {other-city}, and the elders think that may help.
      - It was this or a season of counting jars in the clanhouse cellars.
      - Your horoscope was cast with a dozen others, and yours was the least alarming.
      - You are standing in for a brother who fell ill very suddenly.
      - You once settled a quarrel with the {other-clan} clan, and are now thought capable.
      - Your favourite uncle asked you to go, and he has never asked for anything before.
      - You were promised a cooler room in the clanhouse if this goes well.
      - You made a vow to {god} to serve the clan whenever it next asked.
      - You have pulled your cousins out of trouble before, and expect to again.
      - You overheard the elders’ plans, so they thought it safest to include you.
      - A matchmaker has come to stay, and you would like to be elsewhere.
    goals:
      - To be the one who reports success to the elders.
      - To bring every cousin home alive.
      - To put someone of higher rank in the clan’s debt.
      - To bring back something worth showing in the clanhouse hall.
      - To make an outsider take back a slight on the clan.
      - To settle a dangerous quarrel without a blow being struck.
      - To come home with more money than the elders gave you.
      - To do one deed that the clan’s children will ask to hear about.
      - To find a new customer or patron for the clan.
      - To have your own plan adopted, and see it work.
      - To make a friend in the {other-clan} clan.
      - To make a worthy offering to {god} out of what you gain.
      - To see that the clan owes nobody shámtla, the price of an injury, when this is over.
      - To learn something that the elders do not already know.
      - To hear a cousin admit that you were right.
      - To face the thing that frightens you most, with kin watching.
    secrets:
      - You borrowed from the clan strongbox without asking. It will be counted when you return.
      - An elder has asked you for a private report on how each cousin behaves.
      - You are in love with someone of the {other-clan} clan, and have told them more about this errand than you should.
      - You broke an ancestor’s funeral mask and had it copied. The copyist now wants a favour.
      - You have seen a record that puts your birth in doubt. You steer well clear of archives and those who keep them.
      - You have been quietly attending the rites of {other-god}, and carry a token that would prove it.
      - The feat for which the clan admires you was a servant’s work. You dread being asked to repeat it.
      - You have accepted a post in {other-city} and told nobody. You need travelling money, and soon.
      - You pledged the clan’s name for a gambling debt. The collector knows your face and is looking for you.
      - You opened a sealed letter meant for the elders, and could not mend the seal. It is still in your bag.
      - You have wagered heavily that this errand will be finished early. Every delay makes you sweat.
      - A cousin whom the clan cast out still has your help. You set aside food and coin whenever you can.
      - A collector will pay well for the first sight of anything old that you find, before the elders hear of it.
      - You have taken a clan heirloom with you for luck. A servant is being blamed for its loss.
      - An astrologer told you that the first through a door will come to grief. You find reasons to go second.
      - You insulted a magistrate while masked at a festival. Officials make you nervous, for your voice is easy to recall.

  - name: Temple expedition
    same: [deity, city]
    ranks: [low, middle, high]
    summary: >-
      The temple of {god} in {city} has called on you, its clergy and lay faithful alike.
      You come from different walks of life, but you bow at one altar.
      The temple will pay your costs, and expects a full account of all that you find.
    reasons:
      - Your name was drawn from the sacred urn, and then drawn again.
      - The temple healed your mother and would take no fee but this.
      - You dreamt of {god} three nights running, and made the mistake of telling a priest.
      - Your clan owes the temple a year’s tithe, and has sent you in its place.
      - You were given this as a penance for sleeping through a great rite.
      - Your old teacher at the temple school put your name forward.
      - You have petitioned for years to be given something that matters.
      - The temple wanted someone with your skills, and its first choice is in {other-city}.
      - You swore in a bad hour that you would serve {god} if you lived, and you lived.
      - The pay is good, and you see no harm in being pious at a profit.
      - Someone of your lineage has gone on every such expedition for nine generations.
      - A rich donor paid for the supplies on condition that you went too.
      - You want a place for a young relative in the temple school, and this is the price.
      - An oracle described someone very like you.
      - You were the only one in the courtyard when the high priest came looking.
      - A follower of {other-god} called your faith lukewarm, and it stung.
    goals:
      - To lay something ancient on the altar of {god} with your own hands.
      - To witness a true sign from {god}.
      - To get the better of a servant of {other-god}, before witnesses.
      - To persuade one stranger to make an offering to {god}.
      - To bring back a copy of an inscription that the temple has never seen.
      - To see that nobody is left behind, living or dead.
      - To be named with praise in the expedition’s report.
      - To offer a prayer in a place where none has been heard for an age.
      - To see an Eye or another device of the ancients at work.
      - To finish the task without starting a feud between temples.
      - To earn enough to endow a lamp in your family’s name.
      - To save the life of a fellow worshipper.
      - To make a map good enough for the temple archive.
      - To speak with something that is not human, and part on good terms.
      - To keep every promise that you make along the way.
      - To take the lead once, when it matters most.
    secrets:
      - You have felt nothing at the rites for years. You pray louder than anyone to hide it.
      - A priest of {other-god} pays you for temple gossip, and expects something good this time.
      - You sold some of the expedition’s lamp oil and topped up the jars with water.
      - You skipped the purification before setting out. You fear that every mishap is your fault.
      - An inner circle of the temple has told you to bring any writings to them, and to keep them out of the report.
      - You once faked a small miracle. A shrine has been built on the spot, and people keep mentioning it.
      - Your clan expects you to keep back one valuable find for its own shrine.
      - You are terrified of the dark and of narrow places, and swore to the priests that you were not.
      - You carry a dead friend’s ashes, and mean to leave them somewhere holy, with or without permission.
      - You saw the omens taken for this journey. They were dreadful, and you were sworn to say otherwise.
      - An agent of the Omnipotent Azure Legion has asked you to note any disloyal talk. You did not dare refuse.
      - You took a small amulet from the temple treasury. Lately it has been growing warm.
      - You owe your life to someone of the {other-clan} clan, and have sworn never to act against their kin.
      - You hold a belief about {god} that the temple calls heresy, and you are looking for proof.
      - You have been told to test the others’ faith by proposing one small impiety, and to note who agrees.
      - You once fled from a shrine that you had been left to watch. Someone else was punished, and has just been released.

  - name: Legion comrades
    same: [side, city]
    ranks: [low, middle, high]
    occupations: [Legionary, Legion officer, Drillmaster, Archer, Scout, Marine, Forager, Siege engineer,
                  Legion chaplain, Legion surgeon, Legion clerk, Battle sorcerer, Herald, Interpreter, Spy]
    summary: >-
      You serve with one legion, now in barracks at {city}, and came through its last campaign together.
      Your commander has picked you for a duty away from the ranks.
      Clan and birth still count, but you have all eaten from the same pot.
    reasons:
      - The commander asked for steady people, and someone misheard your name.
      - You were promised a month’s leave in {other-city} when this is done.
      - These people carried you off a battlefield, and where they go, you go.
      - It was this or another season on the Sákbe road repairs.
      - You lost a throw of the dice, and the loser had to volunteer.
      - Your clan bought your place in the legion, and wants to see some glory for its money.
      - You were mentioned in a dispatch once, and have been given every odd job since.
      - Barracks life bores you so much that you would have paid to come.
      - You corrected an officer on parade, and were right, which made it worse.
      - The extra pay will keep your family until the harvest.
      - You vowed to {god} that you would take the next dangerous duty offered.
      - You are taking the place of a friend who has a new baby.
      - The commander trusts you to tell the truth about what happens.
      - Your promotion needs one more good report.
      - You are said to be lucky, and the others would not go without you.
      - You are just out of the sick tent, and want to show that you are fit.
    goals:
      - To earn a mention in the commander’s dispatch.
      - To answer the next roll call with nobody missing.
      - To take a trophy to hang beneath the legion’s standard.
      - To win a fight by a trick before it begins.
      - To carry out your orders to the letter.
      - To come back with enough loot to feast the whole cohort.
      - To make a worthy enemy surrender.
      - To see that no bystander suffers for what the legion does.
      - To give an order in a crisis and be obeyed.
      - To make a scoffer speak of the legion with respect.
      - To take a risk in a comrade’s place.
      - To get your hands on a piece of real steel.
      - To win the notice of a patron outside the army.
      - To dedicate a victory to {god} on the spot where it is won.
      - To bring back news that the general will want to hear in person.
      - To win a wager with each of your comrades.
    secrets:
      - You hid during the worst hour of the last battle. Everyone believes that you were in the thick of it.
      - You still draw the pay of a dead soldier and send it to the widow. An audit is coming.
      - You enlisted under a relative’s name. Anyone who knew you as a child could give you away.
      - You sold legion stores to the {other-clan} clan, who now want more and hint at telling.
      - An old wound is far worse than you admit. You hide it for fear of being discharged.
      - You let a prisoner escape out of pity, and have since had a letter of thanks from across the border.
      - A rival legion has offered you a better place if you bring it something useful from this duty.
      - The commander has privately asked you to judge which of the party deserves promotion, and which dismissal.
      - You delivered a message late, and people died of it. The record blames the rains.
      - You carry a jewel looted from a shrine of {other-god}. You have slept badly ever since.
      - You have sworn to {god} never to take another life, and have not yet dared to tell the legion.
      - An agent of one of the Imperial princes pays you a retainer. You must praise that prince whenever you can.
      - You wrote the rude song about the general. A reward is offered for the author, and you keep humming it.
      - You have gambled away a year’s pay, and pledged your share of any loot to two different people.
      - A dying comrade gave you a purse to take home to {other-city}. You have spent half, and must make it up.
      - Your discharge came through last week. You have hidden it, having nowhere else that you want to be.

  - name: Fresh off the boat
    same: [city, side]
    ranks: [nakome]
    foreign: yes
    summary: >-
      You are foreigners who made the long journey to {city} together, and now share one room in the Foreign Quarter.
      The Tsolyáni call you Nakomé, clanless, and do not mean it kindly.
      You need a patron, some money and each other.
    reasons:
      - You left {homeland} after the third bad harvest, and this is as far as your money went.
      - You were told that in {city} even the beggars wear gold.
      - You came to join an uncle’s business, and found neither business nor uncle.
      - Your side lost a small war in {homeland}.
      - You paid for passage to {other-city}, and were put ashore early.
      - A dream of {god} told you to travel until you were a stranger.
      - These people nursed you through a fever on the voyage.
      - Your village pooled its savings to send one person to get rich, and chose you.
      - You are the youngest of nine, and there was nothing left to inherit.
      - Your employer died on the journey, owing you a year’s wages.
      - You grew up on tales of the Petal Throne, and had to see the Empire for yourself.
      - You are following a sister who left {homeland} years ago and wrote only once.
      - Your baggage was stolen on the quay, and these were the only people who helped.
      - You were pulled from a wreck, and went where your rescuers were going.
      - A feud at home will cool faster without you.
      - You put your last coins towards the room, so you are staying with those who share it.
    goals:
      - To earn a month’s rent for the whole room.
      - To get a Tsolyáni of good clan to call you by your name.
      - To win a patron’s promise of further work.
      - To be invited into a clanhouse by the front gate.
      - To send something valuable home to {homeland}.
      - To find a citizen who will vouch for you before an official.
      - To get the better of a Tsolyáni in a bargain.
      - To show that a custom of {homeland} is good for something.
      - To see a marvel that nobody at home will believe.
      - To own a set of clothes that does not mark you as a foreigner.
      - To keep all your companions clear of the impaling stake.
      - To make an offering in a great temple of {god}.
      - To do a good turn for someone worse off than you.
      - To learn what it would take to be adopted by a clan.
      - To get through one formal occasion without giving offence.
      - To earn a nickname that the Foreign Quarter speaks with respect.
    secrets:
      - There is a price on your head in {homeland}. You avoid anyone who has the accent of home.
      - Your travel papers belong to someone who died on the way. You are sometimes slow to answer to the name.
      - You understand more Tsolyáni than you let on, and like to hear what people say in front of you.
      - An official from {homeland} pays you to count soldiers and gates. You tell yourself that it is hardly spying.
      - You smuggled in a sealed jar for a stranger who never came for it. Something inside has begun to tap.
      - You were trusted with the rent and lost it at dice. The landlord will call in three days.
      - You were born to a great family, now ruined. It costs you dearly to bow, and sometimes you forget.
      - The {other-clan} clan paid your passage, and can claim a year of your labour whenever it likes.
      - You have enough sewn into your hem for one passage home. The others think that you are penniless.
      - Your letters home say that you are already rich. A relative is on the way to share your fortune.
      - You still keep a little god from home, and must feed it in private every day, wherever you are.
      - You have been in the Empire before, and were ordered out of {other-city}. You pretend that all of it is new to you.
      - On your first day you knocked a noble into the gutter and ran. The servants are still searching.
      - A clan has hinted that it might adopt one of your party, but only one. You have not passed this on.
      - You took a map from a sleeping passenger. You cannot read its script, and its owner is lodging nearby.
      - The watch let you off a flogging in return for news of other foreigners. So far you have made it all up.
