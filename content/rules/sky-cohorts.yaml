title: Cohorts of the T Square
origin: house
source: Written in place of the table missing from Celestial Harmonics.
note: A T Square invokes the Cohort of the body at its apex. Percentages change the cost of learning, so a negative one is an aptitude.
rows:
  - {name: Drá, effects: {Meditation: -20, Endurance: -15, Seduction: 20}}
  - {name: Durritlámish, effects: {Tomb Lore: -20, Embalming: -10, Etiquette: 20}}
  - {name: Chegárra, effects: {Leadership: -20, Duelling: -15, Prowling: 20}}
  - {name: Dilinála, effects: {Healing: -20, Music: -15, Intimidation: 20}}
  - {name: Wurú, effects: {Prowling: -20, Tracking: -10, Music: 20}}
  - {name: Hriháyal, effects: {Seduction: -20, Haggling: -15, Meditation: 20}}
  - {name: Chiténg, effects: {Spear and Mace: -20, Archery: -10, Healing: 20}}
  - {name: Grugánu, effects: {Sorcery: -20, Demon Lore: -15, Endurance: 20}}
