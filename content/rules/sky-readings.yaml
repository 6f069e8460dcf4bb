title: Readings
origin: house
note: Hints on how to play a chart, written for this project. A Conjunction is synthesis, an Opposition conflict and a Square a nagging friction. The Mid-Heaven stands for ambition and public standing. Keep each to 125 characters.
pairs:
  - bodies: [tuleng, uletl]
    conjunction: "Hnálla’s light and Sárku’s patience both outlast excuses. You ask the same question until it is answered."
    opposition: "Hnálla wants it brought to light and Sárku wants it left buried: you open the tomb, then beg everyone to leave."
    square: "Sárku leaves a speck of rot in all that Hnálla shows you, so you sniff every dish before you eat."
  - bodies: [tuleng, riruchel]
    conjunction: "With Hnálla and Karakán both watching, you could hardly sneak. You use the front gate and give your full name."
    opposition: "Karakán loves a glorious tale, Hnálla a true one. You boast, wince, and correct the numbers downwards."
    square: "Hnálla keeps asking whether Karakán’s victories were quite fair, and you keep offering the loser a second try."
  - bodies: [tuleng, shichel]
    conjunction: "Hnálla and Avánthe agree that all things have their place. You settle who sits where and who takes first watch."
    opposition: "Hnálla demands the truth and Avánthe a quiet house, so you lie for your friends and scold them all the way home."
    square: "Avánthe’s kindness comes out with Hnálla’s edge on it: you list people’s mistakes while straightening their collars."
  - bodies: [tuleng, ziruna]
    conjunction: "Hnálla’s glare and Hrü'ü’s darkness leave you no shades of grey. Offered a compromise, you demand all or nothing."
    opposition: "Hnálla builds in you what Hrü'ü pulls down. You propose a careful plan, then lead the argument against it."
    square: "Whenever Hnálla makes a thing clear, Hrü'ü clears his throat. You go back to check the door you have just barred."
  - bodies: [tuleng, gayel]
    conjunction: "Dlamélish gives you appetites and Hnálla sees no reason to hide them. When you like something, you tell the whole room."
    opposition: "Your mornings are Hnálla’s and your evenings Dlamélish’s. You swear off something daily, and order it at supper."
    square: "Hnálla counts the cups that Dlamélish pours you, so you explain, unasked, why you have earned this one."
  - bodies: [tuleng, kashi]
    conjunction: "Hnálla supplies the certainty and Vimúhla the heat. When you see a wrong, you denounce it on the spot."
    opposition: "Hnálla would light the house and Vimúhla would burn it. You reason sweetly, exactly twice, and then kick the door."
    square: "Vimúhla smoulders under Hnálla’s calm. You assure everyone that you are not angry, a little louder each time."
  - bodies: [tuleng, ascendant]
    conjunction: "Ksárul finds the locked box and Hnálla holds the lamp. You pry into every mystery, then explain it to everyone."
    opposition: "Hnálla says tell and Ksárul says keep, so you announce that you know something and refuse to say what."
    square: "Ksárul lends you lies, but Hnálla will not let them sit. You mislead with strict truths, staring at your feet."
  - bodies: [tuleng, mid-heaven]
    conjunction: "Hnálla lights your road upwards, and you mean to arrive spotless. You refuse bribes where people can see you do it."
    opposition: "Ambition needs a little flattery and Hnálla allows none. You seek out the great, then tell them what you really think."
    square: "Hnálla shows you every smudge on your good name, so you interrupt stories about yourself to fix the details."
  - bodies: [uletl, riruchel]
    conjunction: "Karakán will not retreat and Sárku will not lie down. You volunteer for the rearguard and have to be called away."
    opposition: "Karakán offers a glorious death, Sárku a way to last. You shout for the charge, then ask who is going first."
    square: "Sárku keeps count of what Karakán’s triumphs cost. While others cheer, you ask who will bury all these people."
  - bodies: [uletl, shichel]
    conjunction: "Avánthe tends the living kin and Sárku the rest. You consult your dead grandmother aloud, and pass on her views."
    opposition: "Avánthe bids you love things and Sárku reminds you how they end. You take in strays and refuse to name them."
    square: "Sárku puts a chill in Avánthe’s care: whenever a companion coughs, you bring soup and ask about their will."
  - bodies: [uletl, ziruna]
    conjunction: "Sárku and Hrü'ü have told you how it all ends, and it is a great relief. In a disaster, you hand round the food."
    opposition: "Sárku keeps everything and Hrü'ü nothing. You hoard oddments for months, then give the lot to a stranger."
    square: "Hrü'ü keeps jogging the table where Sárku lays your slow plans. You will not set out without a spare of everything."
  - bodies: [uletl, gayel]
    conjunction: "Sárku says the flesh is brief and Dlamélish says then hurry. You call every meal your last, and take seconds."
    opposition: "Dlamélish drags you to the feast, where Sárku shows you the skulls. You propose a toast and it turns into a eulogy."
    square: "Sárku saves what Dlamélish would savour. You buy delicacies, carry them until they spoil, and then offer them round."
  - bodies: [uletl, kashi]
    conjunction: "Vimúhla lights your grudges and Sárku keeps them in overnight. You have a list of names, and add to it openly."
    opposition: "Vimúhla says now; Sárku says they will die anyway. You swear terrible revenge and put it off until tomorrow."
    square: "Sárku mourns whatever Vimúhla makes you break. After every outburst you gather up the pieces and keep one."
  - bodies: [uletl, ascendant]
    conjunction: "Ksárul loves a secret and Sárku knows where they are buried. You stop for every inscription, even when pursued."
    opposition: "Sárku trusts the old way and Ksárul the clever one. You invent a trick, then swear that your ancestors used it."
    square: "Ksárul suspects that Sárku’s dead are listening. You lower your voice near any tomb, and turn skulls to the wall."
  - bodies: [uletl, mid-heaven]
    conjunction: "Your ambition has Sárku’s patience: you need only outlive your betters. You ask most attentively after their health."
    opposition: "You long to rise, but Sárku has shown you where the great end up. You angle for honours and shrug when they come."
    square: "Sárku measures your standing against that of the dead. When praised, you name an ancestor who did it better."
  - bodies: [riruchel, shichel]
    conjunction: "Karakán arms you and Avánthe tells you what for. You pick the weakest person present and stand in front of them."
    opposition: "Karakán says strike and Avánthe says shelter: you pick fights, then bandage the loser."
    square: "Avánthe fusses over each of Karakán’s adventures. You hold up the bold departure to ask if everyone has eaten."
  - bodies: [riruchel, ziruna]
    conjunction: "Karakán wants long odds and Hrü'ü is glad to provide. The moment a plan is called hopeless, you put up your hand."
    opposition: "Karakán raises the banner and Hrü'ü asks what it matters. You declare the cause pointless, then fight hardest for it."
    square: "Hrü'ü has spoilt too many of Karakán’s victories for you. When things go well, you start asking where the exits are."
  - bodies: [riruchel, gayel]
    conjunction: "Karakán wins the day and Dlamélish throws the party. You dress for danger with care, and look round to see who saw."
    opposition: "Karakán sounds the march while Dlamélish plumps the cushions. You insist on a dawn start and are the last one up."
    square: "You bear wounds as Karakán would, but Dlamélish feels every blister. You complain only about the small things."
  - bodies: [riruchel, kashi]
    conjunction: "Karakán and Vimúhla have never once advised you to wait. When the planning drags, you open the door."
    opposition: "Karakán fights by rules and Vimúhla by whatever is to hand. You agree honourable terms, then throw the lamp."
    square: "Vimúhla tugs at the leash of Karakán’s discipline. When insulted, you count to ten aloud and seldom get past six."
  - bodies: [riruchel, ascendant]
    conjunction: "Karakán wants victory and Ksárul wants it arranged beforehand. You learn a rival’s weakness before you say hello."
    opposition: "Ksárul devises the perfect ambush and Karakán is ashamed of it. At the last moment you shout a challenge."
    square: "Ksárul says your best deeds must stay secret, and Karakán cannot bear it. You drop hints until somebody asks."
  - bodies: [riruchel, mid-heaven]
    conjunction: "Karakán and your ambition both point to the front rank. You take the risky task, once you are sure of witnesses."
    opposition: "Advancement asks you to bow and Karakán has locked your knees. You beg favours as though issuing a challenge."
    square: "Karakán makes a contest of every step up. You pick a rival, who need not know it, and keep the score aloud."
  - bodies: [shichel, ziruna]
    conjunction: "Hrü'ü brings the flood and Avánthe the blankets. You come alive in other people’s ruin, and hand out the chores."
    opposition: "Avánthe puts down roots and Hrü'ü pulls them up. You threaten to leave the group daily, while mending its sandals."
    square: "Hrü'ü whispers what might befall those Avánthe gave you to love. You count your companions at every doorway."
  - bodies: [shichel, gayel]
    conjunction: "Avánthe wants everyone wed and Dlamélish wants everyone happy. You find matches for people who have not asked."
    opposition: "Avánthe calls you home and Dlamélish calls you out. You stay for one more song, then buy gifts to apologise."
    square: "Avánthe holds the purse that Dlamélish would empty. You buy treats for other people and eat half yourself."
  - bodies: [shichel, kashi]
    conjunction: "Avánthe’s hearth burns with Vimúhla’s fire. You shrug off insults to yourself, but overturn tables for a friend."
    opposition: "Vimúhla wrecks and Avánthe mends, and you work for both. You storm out, then come back to see to the door."
    square: "Avánthe keeps the peace while Vimúhla keeps the score. You say that it is quite all right, and bang the pots."
  - bodies: [shichel, ascendant]
    conjunction: "Avánthe makes people confide in you and Ksárul forgets none of it. You offer a snack, then ask one more question."
    opposition: "Avánthe trusts everyone and Ksárul no one. You welcome strangers warmly and count the cups when they leave."
    square: "Ksárul doubts that Avánthe’s flock can bear the truth. You hide bad news from friends until the worst moment."
  - bodies: [shichel, mid-heaven]
    conjunction: "Avánthe sees to it that you never climb alone. Whatever the opening, you recommend a cousin."
    opposition: "Ambition calls you away and Avánthe calls you back. You seize every chance, then send home long excuses."
    square: "However you rise, Avánthe asks what they will say at home. You put that question to the group before any venture."
  - bodies: [ziruna, gayel]
    conjunction: "Hrü'ü cancels tomorrow and Dlamélish has plans for tonight. You spend your share before it has been counted."
    opposition: "Dlamélish wants everything and Hrü'ü finds it all hollow. You haggle fiercely for a prize, then leave it behind."
    square: "Hrü'ü takes the savour from Dlamélish’s gifts a moment too soon. Wherever you are, you suggest going somewhere else."
  - bodies: [ziruna, kashi]
    conjunction: "Hrü'ü and Vimúhla agree that it would be best to start afresh. Whatever the problem, you first suggest burning it."
    opposition: "Vimúhla would roar where Hrü'ü would be silent. You begin a tirade, break off, and answer only in nods."
    square: "Hrü'ü drips on each fire that Vimúhla lights in you. You start schemes with a shout and hand them over half done."
  - bodies: [ziruna, ascendant]
    conjunction: "Ksárul keeps the secret and Hrü'ü denies there is one. You give a different name at every gate, for practice."
    opposition: "Ksárul sees a design in everything, Hrü'ü none at all. You explain the whole conspiracy, then toss a coin."
    square: "Hrü'ü hides one flaw in each of Ksárul’s schemes. Just as everyone agrees, you raise a finger and say “Unless”."
  - bodies: [ziruna, mid-heaven]
    conjunction: "When Hrü'ü topples the great, your ambition sees a vacancy. You greet bad news by asking who is in charge now."
    opposition: "You crave a name and Hrü'ü craves oblivion. You work your way into favour, then miss the ceremony."
    square: "Hrü'ü murmurs that your standing is a clerical error. Whenever you are summoned, you start by apologising."
  - bodies: [gayel, kashi]
    conjunction: "Dlamélish wants it and Vimúhla wants it now. You accept every dare before you have heard the end of it."
    opposition: "Dlamélish adores what Vimúhla cannot forgive. You swear friendship at supper and demand your gift back by dawn."
    square: "Vimúhla flares whenever Dlamélish’s comforts fall short. You send back the wine and ask who is responsible."
  - bodies: [gayel, ascendant]
    conjunction: "Dlamélish loosens tongues and Ksárul takes notes. You keep every cup full and barely touch your own."
    opposition: "Dlamélish longs to be noticed, Ksárul to pass unseen. You go in disguise, and ask people how it suits you."
    square: "Ksárul looks for the hook in all that Dlamélish dangles. You answer compliments with “What do you want?”"
  - bodies: [gayel, mid-heaven]
    conjunction: "Dlamélish has taught your ambition that careers are made at dinner. You get yourself invited to everything."
    opposition: "Your good name takes months to build and Dlamélish needs one evening. You start the day by asking what you said."
    square: "Dlamélish keeps your tastes one step above your station. You order the best, then look about for someone to pay."
  - bodies: [kashi, ascendant]
    conjunction: "Ksárul wonders what would happen and Vimúhla sees one way to learn. You press the stud on any ancient device."
    opposition: "Ksárul spins the long deceit and Vimúhla cannot sit through it. Once provoked, you tell the enemy your whole plan."
    square: "Ksárul sends the perfect retort an hour after Vimúhla needed it. You go back and deliver it anyway."
  - bodies: [kashi, mid-heaven]
    conjunction: "Vimúhla stokes your ambition, and queues are so much kindling. You walk to the front and ask for whoever is in charge."
    opposition: "Ambition builds your bridges and Vimúhla burns them. You resign magnificently, then turn up next day as usual."
    square: "Vimúhla blows on every small slight to your standing. If someone gets your name wrong, you make them say it again."
  - bodies: [ascendant, mid-heaven]
    conjunction: "Ksárul steers your ambition to the spot just behind the throne. You propose someone else as leader, then whisper."
    opposition: "Ambition wants the credit and Ksárul wants no traces. You act in secret, then sulk aloud when nobody thanks you."
    square: "Ksárul is sure that your reputation is being discussed. When two people murmur, you stroll over to adjust a sandal."

grand-square: "Thúmis has squared your sky, and you must understand before you act. You ask one more question, even under attack."
grand-trine: "Belkhánu has shown you that death is only a voyage. You stay calm in peril, and say a kind word over fallen foes."

t-square:  # by the body at the apex
  tuleng: "Drá the indifferent is your refuge from strife. When everyone else is shouting, you sit down and wait."
  uletl: "Durritlámish shows you where things are rotting. You prod each beam, rope and alliance before you trust it."
  riruchel: "Chegárra makes you a judge of other people’s quarrels. You hear both sides and give a ruling, asked or not."
  shichel: "Dilinála turns your own troubles into solace for others. You notice who has gone quiet, and sit beside them."
  ziruna: "Wurú coils in you when the strain tells. You take the darkest corner, let the others talk, and speak last."
  gayel: "Hriháyal knows that every dilemma has a price. When talks stall, you ask what it would take, and what your cut is."
  kashi: "Chiténg has taught you that any wall falls in time. When refused, you settle on the doorstep and ask again hourly."
  ascendant: "Grugánu assures you that there is a formula for everything. Before each risk, you mutter the same lucky words."
  mid-heaven: "All the strain in your chart comes out as ambition. When things go wrong, you take charge before anyone asks."

unaligned: "No god has laid a hand on your chart, which leaves you oddly free. When others consult omens, you just choose."

change:  # five, six, seven, eight and nine bodies in that half
  - "You lean a little towards Change: given two equal roads, you take the one you have not tried."
  - "Change has the larger share of you. Routine makes you itch, and you bend a rule to see if anyone notices."
  - "Change runs strong in your temper. Told that it has always been done this way, you ask who says so."
  - "Change all but fills your sky. You tire of a plan as soon as it works, and start improving it halfway through."
  - "Your whole sky lies with Change. Even your devotions are never the same twice, and you improvise everything else."
stability:
  - "You lean a little towards Stability: given two equal roads, you take the one you know."
  - "Stability has the larger share of you. You like things settled, and repeat the plan aloud before setting out."
  - "Stability runs strong in your temper. Offered a new idea, you ask who has tried it and what became of them."
  - "Stability all but fills your sky. You keep your word, your habits and your seat, and ask anyone in it to move."
  - "Your whole sky lies with Stability. Though the roof may be falling, you do things in their proper order."
