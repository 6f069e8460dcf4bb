title: The five selves
origin: article
dice: 2d10
class-bonus: {noble: spirit, townsman: mind, peasant: passion}
rows:
  - {name: Body, tsolyani: bákte, at-zero: death, lost-to: "wounds, poison, disease", contest: strength}
  - {name: Mind, tsolyani: hlákme, at-zero: insanity, lost-to: horrors, contest: games of skill}
  - {name: Passion, tsolyani: pedhétl, at-zero: apathy, lost-to: "outbursts, casting spells", contest: staring down a foe}
  - {name: Dream, tsolyani: chusétl, at-zero: undeath, lost-to: "the uncanny, lack of sleep", contest: games of chance}
  - {name: Spirit, tsolyani: báletl, at-zero: annihilation, lost-to: "disgrace, failure", contest: respect and promotion}
