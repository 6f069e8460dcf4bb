title: The heavenly bodies
origin: article
source: The gods of the two moons are from fan sources.
rows:
  - {name: Tuléng, god: Hnálla, cohort: Drá}
  - {name: Ülétl, god: Sárku, cohort: Durritlámish}
  - {name: Riruchél, god: Karakán, cohort: Chegárra}
  - {name: Shíchel, god: Avánthe, cohort: Dilinála}
  - {name: Zirúna, god: Hrü'ü, cohort: Wurú}
  - {name: Gayél, god: Dlamélish, cohort: Hriháyal, origin: secondary}
  - {name: Káshi, god: Vimúhla, cohort: Chiténg, origin: secondary}
  - {name: Ascendant, god: Ksárul, cohort: Grugánu, multiplier: 2}
  - {name: Mid-Heaven, multiplier: 1.5}
