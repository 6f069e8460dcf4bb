title: Skills by social class
origin: article
note: Each option costs one pick. A one-only row offers alternatives, of which a character may ever hold one. Money is in Káitars; income is monthly, for each character level.
rows:
  - name: Nakomé
    literacy: illiterate
    money: 1d100
    skills:
      - level: 1
        options:
          - {name: Labourer, stats: {constitution: 1d10, strength: 1d10, intelligence: -1d10, comeliness: -1d10}}
      - {level: 2, options: [Speak Tsolyáni]}
      - level: 3
        one-only: true
        options:
          - {name: Hunter, stats: {dexterity: 1d10, guile: -1d10}}
          - {name: Fisherman, stats: {strength: 1d10, guile: -1d10}}
      - level: 4
        one-only: true
        options:
          - {name: Streetwise, needs-foreign-quarter: true}
          - Mountaineer
          - Survival
      - {level: 5, options: [Potter, Weaver, Net-Maker, Carpenter, Sail-Maker, Butcher]}
      - {level: 6, options: [{name: Semi-Literate, literacy: semi-literate}]}
      - level: 7
        options:
          - {name: Merchant, needs-literacy: true}
          - {name: Ship-Builder, needs-literacy: true}
          - {name: Slaver, needs-literacy: true, cash: 15x1d100}
          - {name: Gladiator, needs-warrior: true}
          - Fletcher
          - Animal Trainer
          - Bird Trainer
      - {level: 8, options: [Contacts, {name: Barbaric Cunning, saves: 1}]}
      - {level: 9, options: [{name: Fully Literate, literacy: literate}]}

  - name: Very Low
    literacy: illiterate
    money: 1d20+20
    skills:
      - level: 1
        options:
          - {name: Labourer, stats: {constitution: 1d10, strength: 1d10, intelligence: -1d10, comeliness: -1d10}}
      - level: 2
        one-only: true
        options:
          - {name: Farmer, stats: {constitution: 1d10, guile: -1d10}}
          - {name: Fisherman, stats: {strength: 1d10, guile: -1d10}}
      - {level: 3, options: [{name: Brawling, unarmed: 1}, Wrestling, Slinger]}
      - {level: 4, options: [Logger, Cart-Driver, Bricklayer, Miner, Tanner, Net-Maker, Mat-Weaver, Sweeper]}
      - level: 5
        options:
          - {name: Semi-Literate, literacy: semi-literate}
          - {name: Legionnaire, needs-warrior: true}
      - {level: 6, options: [{name: Subservience, stats: {guile: 1d10}}]}
      - {level: 7, options: [{name: Guard, needs-warrior: true}]}
      - {level: 8, options: [Foreman]}
      - {level: 9, options: [{name: Fully Literate, literacy: literate}]}

  - name: Low
    literacy: illiterate
    money: 2d20+20
    skills:
      - level: 1
        options:
          - {name: Labourer, stats: {constitution: 1d10, strength: 1d10, intelligence: -1d10, comeliness: -1d10}}
      - level: 2
        one-only: true
        options:
          - {name: Farmer, stats: {constitution: 1d10, guile: -1d10}}
          - {name: Fisherman, stats: {strength: 1d10, guile: -1d10}}
          - {name: Apprentice, stats: {guile: 1d10, constitution: -1d10}}
      - level: 3
        options: [Cart-Driver, Peddlar, Baker, Barber, Bootmaker, Bricklayer, Carpenter, Cook, Dyer, Mason,
                  Paper-Maker, Potter, Sail-Maker, Tailor, Weaver, Brewer, Wine-Maker, Wheelwright, Sailor]
      - {level: 4, options: [{name: Semi-Literate, literacy: semi-literate}]}
      - level: 5
        options:
          - {name: Crossbowman, needs-warrior: true}
          - {name: Bowman, needs-warrior: true}
          - {name: Legionnaire, needs-warrior: true}
          - {name: Guard, needs-warrior: true}
          - Fletcher
      - {level: 6, options: [{name: Subservience, stats: {guile: 1d10}}, Foreman]}
      - {level: 7, options: [{name: Sergeant, needs-warrior: true}]}
      - {level: 8, options: [{name: Fully Literate, literacy: literate}]}
      - {level: 9, options: [Negotiator]}

  - name: Middle
    literacy: semi-literate
    money: 3d20+40
    skills:
      - level: 1
        one-only: true
        options:
          - {name: Farmer, stats: {constitution: 1d10, guile: -1d10}}
          - {name: Apprentice, stats: {guile: 1d10, constitution: -1d10}}
          - {name: Clerk, stats: {intelligence: 1d10, strength: -1d10}}
      - level: 2
        options: [Barber, Bootmaker, Dyer, Glass-Blower, Grocer, Mason, Paper-Maker, Perfumer, Tailor, Brewer,
                  Wine-Maker, Wheelwright, Major-Domo]
      - {level: 3, options: [{name: Subservience, stats: {guile: 1d10}}]}
      - {level: 4, options: [{name: Fully Literate, literacy: literate}]}
      - level: 5
        options: [Armourer, Fletcher, Gold/Silversmith, Jeweller, Scribe, Accountant, Ship-Builder, Sailor,
                  Animal Trainer, Bird Trainer, {name: Legionnaire, needs-warrior: true}]
      - level: 6
        options:
          - {name: Sergeant, needs-warrior: true}
          - Staff Officer
          - {name: Supervisor, stats: {constitution: -1d10, intelligence: 1d10, guile: 1d10}}
      - level: 7
        options: [{name: Merchant, cash: 15x1d100}, Alchemist, Artist, Physician, Lawyer, Navigator, Ship-Captain]
      - level: 8
        options:
          - {name: Etiquette, stats: {guile: 1d10}, social: 1}
          - {name: Wealth, income: 2d100}
          - {name: Money-Lender, needs-trade: moneylender, cash: 100x1d100}
          - {name: Slaver, needs-trade: slaver, cash: 100x1d100+1000}
      - {level: 9, options: [Scholar, Collector, Author]}

  - name: High
    literacy: semi-literate
    money: 10d20+100
    skills:
      - level: 1
        one-only: true
        options:
          - {name: Educated, literacy: literate, stats: {intelligence: 1d10, constitution: -1d10}}
          - {name: Squire, stats: {constitution: 1d10, guile: -1d10}}
          - {name: Noble, stats: {strength: 1d10, intelligence: -1d10}}
      - {level: 2, options: [{name: Fully Literate, literacy: literate}]}
      - level: 3
        options:
          - {name: Style, stats: {comeliness: 1d10, guile: 1d10, constitution: -1d10}}
          - Artist
          - Scribe
          - Accountant
          - Merchant
          - Ship-Captain
      - level: 4
        options:
          - {name: Sergeant, needs-warrior: true}
          - Staff Officer
          - {name: Supervisor, stats: {constitution: -1d10, intelligence: 1d10, guile: 1d10}}
          - {name: Duellist, grants: Swordsman}
          - Imperious
      - level: 5
        options: [Alchemist, Astronomer, Astrologer, Scholar, Engineer, Architect,
                  {name: Siegecraft, needs-warrior: true}, Interpreter, Jeweller, {name: Arruché, needs-warrior: true}]
      - level: 6
        options:
          - {name: Etiquette, stats: {guile: 1d10}}
          - {name: Wealth, income: 5d100}
          - {name: Heirloom, inherits: heirlooms}
          - {name: Seduction, needs-comeliness: 50}
      - {level: 7, options: [Politics, {name: Diplomat, needs-skills: [Interpreter, Etiquette]}]}
      - {level: 8, options: [{name: Commander, needs-warrior: true}, Contacts]}
      - {level: 9, options: [{name: Strategist, needs-warrior: true}]}
      - {level: 10, options: [{name: Title Holder, inherits: titles}, {name: Fief Holder, inherits: fiefs}]}

  - name: Very High
    literacy: literate
    money: 10d20+400
    skills:
      - level: 1
        one-only: true
        options:
          - {name: Educated, literacy: literate, stats: {intelligence: 1d10, constitution: -1d10}}
          - {name: Squire, stats: {constitution: 1d10, guile: -1d10}}
          - {name: Noble, stats: {strength: 1d10, intelligence: -1d10}}
      - level: 2
        options:
          - {name: Style, stats: {comeliness: 1d10, guile: 1d10, constitution: -1d10}}
          - {name: Fop, stats: {comeliness: 2d10, intelligence: -1d10}}
      - level: 3
        options:
          - Staff Officer
          - {name: Supervisor, stats: {constitution: -1d10, intelligence: 1d10, guile: 1d10}}
          - {name: Duellist, grants: Swordsman}
          - Imperious
          - Interpreter
      - {level: 4, options: [{name: Arruché, needs-warrior: true}, Scholar]}
      - level: 5
        options:
          - {name: Etiquette, stats: {guile: 1d10}}
          - {name: Wealth, income: 5d100}
          - {name: Heirloom, inherits: heirlooms}
          - {name: Seduction, needs-comeliness: 50}
          - {name: Wastrel, stats: {comeliness: 2d10}, debt: 5000x1d10}
          - {name: Rake, stats: {comeliness: 2d10}, debts-of-honour: 1d6}
      - {level: 6, options: [{name: Great Wealth, income: 5d100}]}
      - {level: 7, options: [Politics, {name: Diplomat, needs-skills: [Interpreter, Etiquette]}]}
      - {level: 8, options: [Patron of the Arts, {name: Commander, needs-warrior: true}, Contacts]}
      - {level: 9, options: [{name: Strategist, needs-warrior: true}]}
      - {level: 10, options: [{name: Title Holder, inherits: titles}, {name: Fief Holder, inherits: fiefs}]}
