title: Readings
origin: house
note: Hints on how to play a chart, written for this project. A Conjunction is synthesis, an Opposition conflict and a Square a nagging friction. The Mid-Heaven stands for ambition and public standing. Keep each to 125 characters.
pairs:
  - bodies: [tuleng, uletl]
    conjunction: "Hnálla lights the tomb and Sárku keeps it. You can look on anything without flinching, and say what you saw."
    opposition: "Hnálla would raise to the light what Sárku would leave buried. You open the door, and then you bar the way."
    square: "Sárku shows you the worm in all that Hnálla makes shine. Before you trust a fair thing, you turn it over."
  - bodies: [tuleng, riruchel]
    conjunction: "Hnálla and Karakán go before you like heralds. You enter by the great gate and give your enemies your true name."
    opposition: "Karakán asks for glory and Hnálla for truth. You will refuse a triumph sooner than wear one you did not earn."
    square: "Hnálla weighs each victory that Karakán sends. You remember those you have beaten, and ask what became of them."
  - bodies: [tuleng, shichel]
    conjunction: "Hnálla set the world in order and Avánthe keeps its seasons. Where you stand, the frightened find their places."
    opposition: "Hnálla demands the truth and Avánthe the peace of the house. You will lie for your own, and do penance after."
    square: "Avánthe gave you love, and Hnálla eyes that miss no fault. You are hardest on those for whom you would die."
  - bodies: [tuleng, ziruna]
    conjunction: "Hnálla’s noon and Hrü'ü’s night meet in you with no dusk between. You give everything, or you give nothing."
    opposition: "What Hnálla builds in you, Hrü'ü waits to unmake. You are the first to doubt the cause that you began."
    square: "Behind each lamp of Hnálla’s you feel the dark of Hrü'ü. You take the last watch, to be sure of the dawn."
  - bodies: [tuleng, gayel]
    conjunction: "Dlamélish gives you hungers and Hnálla leaves them no shade. What you desire, you name before the whole hall."
    opposition: "Your days are Hnálla’s and your nights are Dlamélish’s. Each dawn you make a vow, and each dusk it is tried."
    square: "Hnálla counts every cup that Dlamélish pours. You take no pleasure without setting a price on it, and paying."
  - bodies: [tuleng, kashi]
    conjunction: "Hnálla gives the judgement and Vimúhla the fire. When you see a wrong you cry it aloud, whoever sits on the dais."
    opposition: "Hnálla would light the house and Vimúhla would burn it. You give two fair warnings, and never a third."
    square: "Vimúhla smoulders beneath Hnálla’s calm. The angrier you grow, the more perfect your courtesy becomes."
  - bodies: [tuleng, ascendant]
    conjunction: "Ksárul finds the sealed door and Hnálla holds the lamp. No mystery is safe from you, nor you from it."
    opposition: "Hnálla says tell and Ksárul says keep. You carry each secret like a coal, and look for one fit to take it."
    square: "Ksárul offers you lies and Hnálla stops your tongue. You have learnt to deceive with nothing but the truth."
  - bodies: [tuleng, mid-heaven]
    conjunction: "Hnálla lights your stair, and you mean to climb it unstained. You send back gifts that others would kill for."
    opposition: "The great ask for flattery and Hnálla allows you none. You seek out princes, and tell them what no one dares."
    square: "Hnálla shows you every stain upon your name. You cannot let a slander lie, though it cost a year to answer."
  - bodies: [uletl, riruchel]
    conjunction: "Karakán will not retreat and Sárku will not lie down. When someone must hold the stair, you have already turned."
    opposition: "Karakán offers a bright death, Sárku a long enduring. At the edge of every battle you must choose again."
    square: "Sárku gathers what Karakán reaps. While others cheer the victory, you walk the field and learn the names."
  - bodies: [uletl, shichel]
    conjunction: "Avánthe keeps your living kin and Sárku all the rest. You take no great step without consulting both."
    opposition: "Avánthe bids you love, and Sárku shows you how it ends. You guard your friends fiercely, and never tell them why."
    square: "Sárku’s chill is on Avánthe’s cradle. You hear the grave in every cough, and sit up with the sick."
  - bodies: [uletl, ziruna]
    conjunction: "Sárku and Hrü'ü have told you how all things end. Nothing since has frightened you, and in ruin you are calm."
    opposition: "Sárku keeps all and Hrü'ü keeps nothing. You hoard for years, and in one night you give it all away."
    square: "Hrü'ü shakes the ground where Sárku lays your slow foundations. You enter no place without a second way out."
  - bodies: [uletl, gayel]
    conjunction: "Sárku says that flesh is brief; Dlamélish says, then hasten. You come to every feast as though it were your last."
    opposition: "Dlamélish leads you to the feast, and Sárku shows you the skulls. At the height of joy, you drink to the dead."
    square: "Sárku lays away what Dlamélish would taste. You keep the best jar sealed, for a day that has never yet come."
  - bodies: [uletl, kashi]
    conjunction: "Vimúhla kindles your wrongs and Sárku banks the embers. You keep a list of names, and time takes none from it."
    opposition: "Vimúhla cries now, and Sárku whispers wait. You swear your vengeance aloud, and let the years make it terrible."
    square: "Sárku mourns whatever Vimúhla makes you break. From the ashes of each anger you take one thing, and keep it."
  - bodies: [uletl, ascendant]
    conjunction: "Ksárul loves a secret and Sárku knows where it is buried. You stop for the old inscription, even when pursued."
    opposition: "Sárku trusts the ancient way and Ksárul the cunning one. You do new things, and give them the names of old."
    square: "Ksárul warns you that Sárku’s dead are listening. You lower your voice among tombs, and turn skulls to the wall."
  - bodies: [uletl, mid-heaven]
    conjunction: "Your ambition has Sárku’s patience. You bow to those above you, and have already seen their funerals."
    opposition: "You long to rise, but Sárku has shown you where princes lie. Each honour turns to dust, and you seek the next."
    square: "Sárku seats your ancestors in judgement on you. No living praise contents you while they are silent."
  - bodies: [riruchel, shichel]
    conjunction: "Karakán gave you the shield and Avánthe the reason. You find the weakest in the room, and stand before them."
    opposition: "Karakán says strike and Avánthe says shelter. You deal the wound, and then you kneel to bind it."
    square: "Avánthe stands in the door when Karakán’s drums begin. You never march without a promise to come home."
  - bodies: [riruchel, ziruna]
    conjunction: "Karakán loves long odds and Hrü'ü sends them. When a cause is called hopeless, you hear your own name."
    opposition: "Karakán lifts the banner and Hrü'ü asks what it matters. You believe in no victory, and fight hardest of all."
    square: "Hrü'ü has turned too many of Karakán’s triumphs to ash. When all goes well, you double the watch."
  - bodies: [riruchel, gayel]
    conjunction: "Karakán wins the day and Dlamélish crowns the night. You dress for danger as others do for a wedding."
    opposition: "Karakán sounds the march and Dlamélish draws the curtain. Whichever you obey, you dream of the other."
    square: "Karakán made you proof against pain, but Dlamélish knows another gate. No threat moves you; kindness may."
  - bodies: [riruchel, kashi]
    conjunction: "Karakán is the lightning and Vimúhla the blaze that follows. While others take counsel, you are through the gate."
    opposition: "Karakán fights by the code and Vimúhla to the ashes. You offer noble terms, and dread what you do if refused."
    square: "Vimúhla strains at Karakán’s leash. Under insult you stand very still, and your friends know to step back."
  - bodies: [riruchel, ascendant]
    conjunction: "Karakán wills the victory and Ksárul arranges it. You learn a rival’s weakness before you offer greeting."
    opposition: "Ksárul lays the ambush and Karakán is ashamed of it. At the last moment you step out and call your challenge."
    square: "Ksárul hides the deeds that Karakán would have sung. Your finest hour is known to no one, and it gnaws you."
  - bodies: [riruchel, mid-heaven]
    conjunction: "Karakán has kept you a place in the front rank. You ask for the perilous task, and see that it is witnessed."
    opposition: "To rise you must kneel, and Karakán has locked your knees. You beg a favour as others declare a war."
    square: "Karakán makes a duel of every step you climb. You choose a worthy rival, and would be lost without one."
  - bodies: [shichel, ziruna]
    conjunction: "Hrü'ü sends the flood and Avánthe the green that follows. On the worst day of other lives, you are at your best."
    opposition: "Avánthe plants you and Hrü'ü tears you up. You make a home of every halt, and leave it before the harvest."
    square: "Hrü'ü whispers what may befall those Avánthe gave you to love. You count your companions at every door."
  - bodies: [shichel, gayel]
    conjunction: "Avánthe binds hearts and Dlamélish inflames them. You see who longs for whom, and cannot leave it be."
    opposition: "Avánthe calls you to the hearth and Dlamélish to the night. You come home late, with gifts, and are forgiven."
    square: "Avánthe holds the store that Dlamélish would squander. You lavish on others what you dare not want yourself."
  - bodies: [shichel, kashi]
    conjunction: "Avánthe’s hearth is lit with Vimúhla’s fire. You bear any wrong to yourself, and none to those you love."
    opposition: "Vimúhla lays waste and Avánthe sows, and you serve both. What you break in wrath, you return to rebuild."
    square: "Avánthe keeps the peace while Vimúhla keeps the tally. You forgive, and forgive, and one day you do not."
  - bodies: [shichel, ascendant]
    conjunction: "Avánthe opens hearts to you and Ksárul forgets nothing. You could ruin all who trust you, and you have not."
    opposition: "Avánthe trusts everyone and Ksárul no one. You give the stranger your own mat, and lie awake by the door."
    square: "Ksárul doubts that Avánthe’s children can bear the truth. You carry ill news alone, for longer than is wise."
  - bodies: [shichel, mid-heaven]
    conjunction: "Avánthe has roped your kin to you for the climb. You will take no honour that does not lift them too."
    opposition: "The heights call you, and Avánthe calls you home. Every step you rise is paid for by someone who waits."
    square: "However high you sit, Avánthe asks what the old women will say. You fear their silence more than the stake."
  - bodies: [ziruna, gayel]
    conjunction: "Hrü'ü has taken tomorrow, and Dlamélish offers tonight. You spend all that you have, and walk on lighter."
    opposition: "Dlamélish craves all things and Hrü'ü finds them hollow. You cross the world for a prize, and leave it lying."
    square: "Hrü'ü draws the sweetness from Dlamélish’s cup as you drink. You are always first to rise from the feast."
  - bodies: [ziruna, kashi]
    conjunction: "Hrü'ü and Vimúhla agree that the world is due an ending. Where others would mend, you ask for the torch."
    opposition: "Vimúhla would roar where Hrü'ü would be still. Your rage breaks off in silence, and the silence is worse."
    square: "Hrü'ü breathes on every fire that Vimúhla lights in you. You begin great things, and others must end them."
  - bodies: [ziruna, ascendant]
    conjunction: "Ksárul keeps the secret and Hrü'ü wipes away the tracks. You have left a different name at every gate."
    opposition: "Ksárul sees a design in all things, Hrü'ü none. You trace the plot to its last thread, then cast lots."
    square: "Hrü'ü hides one flaw in each of Ksárul’s designs. When all are agreed, it is you who says “Unless”."
  - bodies: [ziruna, mid-heaven]
    conjunction: "When Hrü'ü casts down the mighty, you see an empty dais. Every calamity has left you one step higher."
    opposition: "You crave a name and Hrü'ü craves oblivion. You labour years for an honour, and turn away at the door."
    square: "Hrü'ü murmurs that all you have can be unwritten in a day. At every summons, you set your house in order."
  - bodies: [gayel, kashi]
    conjunction: "Dlamélish desires and Vimúhla will not wait. You love and dare as a dry field burns: at once, to the edges."
    opposition: "Dlamélish adores what Vimúhla cannot forgive. Your bitterest enemies have all been dear to you."
    square: "Vimúhla flares when Dlamélish is denied. You ask sweetly, once, and long remember who refused."
  - bodies: [gayel, ascendant]
    conjunction: "Dlamélish loosens tongues and Ksárul listens. You keep every cup full, and barely wet your own lips."
    opposition: "Dlamélish longs to be seen, Ksárul to pass unknown. You go masked, and hope for one who will know you."
    square: "Ksárul feels for the hook in all that Dlamélish offers. When you are loved, you ask who is paying."
  - bodies: [gayel, mid-heaven]
    conjunction: "Dlamélish has taught you that provinces are won at supper. You know what each of the great cannot resist."
    opposition: "Your name takes years to build, and Dlamélish needs one night. You know which door it is, and pass it daily."
    square: "Dlamélish gave you the tastes of a higher dais. You live as you mean to be, and the debt follows behind."
  - bodies: [kashi, ascendant]
    conjunction: "Ksárul asks what lies behind the seal, and Vimúhla breaks it. You would sooner be burned than not know."
    opposition: "Ksárul weaves the long deceit and Vimúhla scorches it. Once stung, you tell your enemy just what is coming."
    square: "Ksárul finds the answer an hour after Vimúhla needed it. You go back, however far, and deliver it."
  - bodies: [kashi, mid-heaven]
    conjunction: "Vimúhla feeds your ambition, and all before you is kindling. You will be great, or a warning to others."
    opposition: "Ambition builds your bridges and Vimúhla burns them. You have thrown down rank before, and will again."
    square: "Vimúhla breathes on every slight to your name. Whoever says it without its honours must say it again."
  - bodies: [ascendant, mid-heaven]
    conjunction: "Ksárul has kept you a place in the shadow of the throne. You put another forward, and stand at their ear."
    opposition: "You hunger for renown and Ksárul for no trace. You do your best work in the dark, and hear others praised."
    square: "Ksárul tells you that your name is spoken in closed rooms. You make a friend of every doorkeeper."

grand-square: "Thúmis has set four pillars in your sky. You must understand before you act, though the roof be burning."
grand-trine: "Belkhánu has shown you the farther shore. You are calm in peril, and speak the last words over fallen foes."

t-square:  # by the body at the apex
  tuleng: "Drá, who cares for nothing, is your refuge. When the whole hall is shouting, you sit down and outlast it."
  uletl: "Durritlámish shows you where the rot has begun. You try each beam, rope and oath before you trust it."
  riruchel: "Chegárra has laid his rod across your knees. You hear both sides and give judgement, asked or not."
  shichel: "Dilinála has made a well of your sorrows. You see who has fallen silent, and go to sit beside them."
  ziruna: "Wurú coils in you when the strain tells. You take the darkest corner, hear everyone out, and speak last."
  gayel: "Hriháyal has taught you that every virtue has its price. You can guess anyone’s, and fear to learn your own."
  kashi: "Chiténg has taught you that every wall falls in time. When refused, you sit down before the gate."
  ascendant: "Grugánu promises that there is a word for every lock. Before each peril, you whisper the one you know."
  mid-heaven: "All the strife in your sky drives you upwards. When the leader falls, you are already giving orders."

unaligned: "No god has laid a hand on your sky. No omen binds you and none protects you: what you do is your own."

change:  # five, six, seven, eight and nine bodies in that half
  - "Of two equal roads, you take the one that nobody has come back to describe."
  - "A restless wind is in you. You lean on every rule, to learn whether it will bear the weight."
  - "You were born to unsettle. Told that a thing has always been so, you ask who gains by it."
  - "Little in you is ever at rest. What you built last year you would burn today, to see what grows."
  - "You are flame with no lamp about it. You have never prayed the same prayer twice, and the gods have noticed."
stability:
  - "Of two equal roads, you take the one that your ancestors wore smooth."
  - "There is bedrock in you. You want the terms spoken and witnessed, and then you hold to them."
  - "You were born to keep things standing. Offered a new way, you ask who tried it, and where they are buried."
  - "Little in you can be moved. Your word, once given, outlasts its reasons and sometimes your friends."
  - "You are a pillar of the world. Though the temple be falling, you finish the rite in its proper order."
