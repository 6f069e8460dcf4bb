title: Starting skills and gains by level
origin: article
max-skill-level:   # at level 1, by primary stat; each new level adds 1
  - {up-to: 50, value: 3}
  - {up-to: 75, value: 4}
  - {up-to: 90, value: 5}
  - {up-to: 100, value: 6}
starting-skills:   # how many, by d100
  - {up-to: 10, value: 2}
  - {up-to: 30, value: 3}
  - {up-to: 70, value: 4}
  - {up-to: 90, value: 5}
  - {up-to: 100, value: 6}
second-skill-chance: 50   # percent, at each new level
stat-gains:        # by d100, at each new level
  - {up-to: 50}
  - {up-to: 80, random-stat: 1d6}
  - {up-to: 95, chosen-stat: 5}
  - {up-to: 100, chosen-stats: 10}
