title: The twenty gods
origin: secondary
source: The colours and emblems are our own.
note: The accents are house colours, taken from clergy dress and darkened to read on white paper.
rows:
  - {name: Hnálla, side: Stability, sphere: light, accent: "#6f6848"}
  - {name: Drá, side: Stability, sphere: indifference, cohort-of: Hnálla, accent: "#7d6440"}
  - {name: Karakán, side: Stability, sphere: war and heroes, accent: "#b3201f"}
  - {name: Chegárra, side: Stability, sphere: battle and just rule, cohort-of: Karakán, accent: "#a62b38"}
  - {name: Thúmis, side: Stability, sphere: wisdom, accent: "#566069"}
  - {name: Keténgku, side: Stability, sphere: scribes and healers, cohort-of: Thúmis, accent: "#54696c"}
  - {name: Avánthe, side: Stability, sphere: women and the family, accent: "#176ea6"}
  - {name: Dilinála, side: Stability, sphere: solace and lovers, cohort-of: Avánthe, accent: "#2f5fa8", women-clergy: yes}
  - {name: Belkhánu, side: Stability, sphere: the dead and their paradises, accent: "#8a6a00"}
  - {name: Qón, side: Stability, sphere: guarding against the undead, cohort-of: Belkhánu, accent: "#7f6c12"}
  - {name: Hrü'ü, side: Change, sphere: negation and calamity, accent: "#5f2a8c"}
  - {name: Wurú, side: Change, sphere: gloom and serpents, cohort-of: Hrü'ü, accent: "#77448a"}
  - {name: Vimúhla, side: Change, sphere: fire and ruin, accent: "#b8480a"}
  - {name: Chiténg, side: Change, sphere: sieges and torment, cohort-of: Vimúhla, accent: "#a8481f"}
  - {name: Ksárul, side: Change, sphere: secrets and magic, accent: "#1d3f7a"}
  - {name: Grugánu, side: Change, sphere: spells, cohort-of: Ksárul, accent: "#3b3170"}
  - {name: Sárku, side: Change, sphere: worms and the undead, accent: "#70451f"}
  - {name: Durritlámish, side: Change, sphere: decay and catacombs, cohort-of: Sárku, accent: "#6b4240"}
  - {name: Dlamélish, side: Change, sphere: pleasure and demons, accent: "#0b7449"}
  - {name: Hriháyal, side: Change, sphere: temptation and greed, cohort-of: Dlamélish, accent: "#2d7032"}
