title: Skein careers
origin: house
note: How an experienced character spent the years. Each eventful month is played out by the article's rules of training and experience.
teacher-score: 16
main-uses: 4      # rolls a month with each main skill
other-uses: 1     # and with every other ability
weapons:          # for a fighter whose occupation gives none
  weapon-attack: [dagger, cudgel, staff]
  missile-use: [sling, bow, crossbow, javelins, bolas]
two-handed: [halberd, pike, staff, flail, boat hook, sword and dagger]   # no shield with these
stages:           # a teacher is sought until a skill reaches its goal; a side goal strays by up to the spread, and a party role's goal rises by up to it
  novice: {main-goal: 0, side-goal: 0, months-a-year: 0}
  seasoned: {main-goal: 13, side-goal: 10, months-a-year: 2, spread: 3}
  veteran: {main-goal: 17, side-goal: 13, months-a-year: 2, spread: 3}
