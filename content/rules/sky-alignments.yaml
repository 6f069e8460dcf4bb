title: Alignments
origin: article
source: The T Square’s aversion is negative as printed, which may be a misprint.
note: Percentages change the cost of learning.
rows:
  - {name: Conjunction, orb: 5, aptitude: -20, aversion: 10}
  - {name: Opposition, orb: 5, aptitude: -10, aversion: 20}
  - {name: Square, orb: 2, aptitude: -10, aversion: 10}
  - name: Grand Square
    orb: 2
    aptitude: -5
    aversion: 5
    god: Thúmis
    effects: {Research: -20, Science: -10, Brawling: 20}
  - name: Grand Trine
    orb: 4
    aptitude: -5
    aversion: 4
    god: Belkhánu
    effects: {Navigation: -20, Shield: -15, 2H Sword: 20, Thrown Weapon: 10}
  - {name: T Square, orb: 2, aptitude: -3, aversion: -5}
