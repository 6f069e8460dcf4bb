title: Companions
origin: house
note: Text and back tell one tie between members of a party from its two ends, each following the other person’s name, addressed to "you" and under 62 characters.
ties:
  - text: snores, and says that it is you.
    back: accuses you of snoring, and is the real culprit.
  - text: owes you {small-sum} and an apology.
    back: wants {small-sum} and an apology from you.
  - text: once carried you home, and never mentions it.
    back: was once carried home by you, and knows it.
  - text: laughs at your jokes, even the bad ones.
    back: tells jokes that you honestly find funny.
  - text: thinks that you need looking after.
    back: needs looking after, and will not admit it.
  - text: always beats you at {pastime}.
    back: loses to you at {pastime}, and asks for more.
  - text: has your spare sandals, and denies it.
    back: keeps accusing you of sandal theft.
  - text: trusts your judgement, alarmingly.
    back: has judgement that you trust without question.
  - text: checks your knots when you look away.
    back: ties knots that you feel bound to check.
  - text: took the blame for you once.
    back: once let you take the blame.
  - text: does a cruel, exact imitation of you.
    back: is the subject of your best imitation.
  - text: saves you the last of the {food}.
    back: gets the last of your {food}, always.
  - text: has promised to see to your funeral.
    back: has your promise of a decent funeral.
  - text: saw you run from {creature}.
    back: ran from {creature} while you watched.
  - text: argues with you for the pleasure of it.
    back: rises to your bait every single time.
  - text: believes that you bring good luck.
    back: is your lucky charm, and should stay close.
  - text: "keeps count of who has saved whom: 3 to 2."
    back: is one rescue behind you, by your count.
  - text: can tell when you are lying.
    back: lies badly, at least to you.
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
  - text: wants your good opinion, badly.
    back: is sparing with the praise that you hope for.
  - text: finishes your food without asking.
    back: eats too slowly, so you help.
  - text: broke your nose, by accident, probably.
    back: has a nose that you broke by accident.
  - text: tells you the truth, however unwelcome.
    back: can rely on you for the unwelcome truth.
  - text: dares you to do things.
    back: can never refuse a dare of yours.
  - text: talks you out of fights.
    back: has to be talked out of fights, by you.
  - text: wakes you to share small worries.
    back: is the one you wake when you are worried.
  - text: lost your {colour} cloak, and is sorry.
    back: lent you a {colour} cloak, which you lost.
  - text: swore friendship with you while drunk.
    back: swore friendship with you, and remembers it.
  - text: thinks that you talk too much.
    back: could, in your view, talk a good deal less.
  - text: is the one you want beside you in the dark.
    back: edges closer to you when the lamps go out.
  - text: disputes your account of {mishap}.
    back: tells the tale of {mishap} all wrong.
  - text: has bet {small-sum} that you die first.
    back: will cost you {small-sum} by outliving you.
  - text: makes you laugh at solemn moments.
    back: cannot meet your eye at solemn moments.
  - text: volunteers you for things.
    back: needs you to do the volunteering for both.
  - text: sings the other half of your one song.
    back: knows the half of the song that you do not.
  - text: once cut you free, and kept the rope.
    back: was once cut free by you; you kept the rope.
  - text: distrusts your short cuts, with reason.
    back: knows short cuts that you have learnt to dread.
  - text: defends you to others, then scolds you.
    back: gets your support in public, your views later.
  - text: owes you one favour, no questions asked.
    back: may ask one favour of you, without questions.
  - text: brings you odd things found on the ground.
    back: accepts the treasures that you find lying about.
  - text: forgave you rather too quickly.
    back: wronged you once, and has been forgiven. Mostly.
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
  - text: always asks you to go first.
    back: is so much better at going first than you.
  - text: mends your things, with commentary.
    back: breaks things faster than you can mend them.
  - text: talked {official} out of fining you.
    back: escaped {official} thanks to your tongue.
  - text: is keeping a list of your mistakes.
    back: makes mistakes, of which you keep a list.
  - text: shares {pet} with you, but not the work.
    back: shares {pet} with you, and does the work.
  - text: thinks you braver than you are.
    back: is, you are certain, afraid of nothing.
  - text: understands you from one raised eyebrow.
    back: can tell you a whole plan with one eyebrow.
  - text: was right last time, and you were not.
    back: was wrong last time, as you like to recall.
  - text: haggles on your behalf, unasked.
    back: would pay any price if you did not step in.
  - text: borrows your stories and improves them.
    back: has good stories, which you tell better.
  - text: still calls you "the child".
    back: will always be "the child" to you.
    older: yes
  - text: taught you half of what you know.
    back: learnt half of what you tried to teach.
    older: yes
  - text: pretends not to need your arm on stairs.
    back: hovers at your elbow on stairs, needlessly.
    older: yes
    other: {min-age: 48}
  - text: has been your rival since you first met.
    back: has measured every success against yours.
    peers: yes
  - text: nudges you when you skip your prayers.
    back: skips prayers unless you give a nudge.
    same: [deity]
  - text: teases you about your god, carefully.
    back: takes your teasing about gods fairly well.
    different: [deity]
  - text: likes you, and regrets your theology.
    back: serves the wrong gods, but you like the company.
    different: [side]
  - text: reports your doings to the clan aunts.
    back: gives you plenty to tell the clan aunts.
    same: [clan]
  - text: thinks you do the job the wrong way.
    back: does the same job as you, the wrong way.
    same: [trade]
  - text: explains Tsolyánu to you, at length.
    back: needs Tsolyánu explained, and you oblige.
    you: {foreign: yes}
    other: {foreign: no}
