title: Petal Throne professions
origin: secondary
source: The sorcerer is the rulebook’s Magic-User. Sources differ on the length of the priest’s list.
note: A skill's place in its list is its level.
xp-per-further-level: 10000
rows:
  - name: Warrior
    primary: strength
    skills:
      - Spearman
      - Mace/Flail User
      - Axeman
      - Swordsman
      - Slinger
      - Bola-Slinger
      - Crossbowman
      - Bowman
      - Broadsword and Dagger
      - Sapper
      - Catapult-Artilleryman
      - Strategist
    levels:
      - {title: Changadésha, xp: 0, hit-dice: 1d6+1}
      - {title: Kuruthúni, xp: 2001, hit-dice: 2d6}
      - {title: Kási, xp: 4001, hit-dice: 3d6}
      - {title: Molkár, xp: 8001, hit-dice: 4d6+1}
      - {title: Dritlán, xp: 16001, hit-dice: 5d6+1}
      - {title: Kérdu, xp: 32001, hit-dice: 6d6+2}
      - {title: Hehéllu, xp: 64001, hit-dice: 7d6+1}
      - {title: Pachú, xp: 120001, hit-dice: 8d6+2}
      - {title: Mríngu, xp: 240001, hit-dice: 9d6+3}
      - {title: Mríngu, xp: 250001, hit-dice: 10d6+4}
    saves:   # by level: the d20 needed
      - {up-to: 3, poison: 12, spells: 16, paralysis: 13, eyes: 15}
      - {up-to: 6, poison: 10, spells: 14, paralysis: 12, eyes: 13}
      - {up-to: 9, poison: 8, spells: 11, paralysis: 10, eyes: 11}
      - {up-to: 20, poison: 7, spells: 10, paralysis: 9, eyes: 10}

  - name: Priest
    primary: intelligence
    limits: no edged weapons
    skills:
      - Two Modern Languages
      - Two Ancient Languages
      - {name: Produce Light, uses: 1 a day}
      - {name: Detect Evil/Good, uses: 1 a day}
      - {name: Cure Light Wounds, uses: 1 a day}
      - {name: ESP, uses: 3 a day}
      - {name: Telepathy, uses: 3 a day}
      - {name: Protection from Evil/Good, uses: 1 a day}
      - {name: Cure Serious Wounds, uses: 1 a day}
      - {name: Control Person, uses: 1 a day}
      - {name: Remove Curse, uses: 1 a day}
      - {name: Revivify, uses: 1 a week, uses-above-8: 1 a day}
    levels:
      - {title: Kengyél, xp: 0, hit-dice: 1d6}
      - {title: Shárto, xp: 2001, hit-dice: 1d6+3}
      - {title: Su'úmel, xp: 4001, hit-dice: 2d6+1}
      - {title: Njáshte, xp: 8001, hit-dice: 3d6+3}
      - {title: Qusúnchu, xp: 16001, hit-dice: 4d6+1}
      - {title: Hrugásh, xp: 32001, hit-dice: 5d6}
      - {title: Mriyán, xp: 64001, hit-dice: 6d6}
      - {title: Tsémel, xp: 120001, hit-dice: 7d6}
      - {title: Tiritlén, xp: 240001, hit-dice: 8d6+1}
      - {title: Tiritlén, xp: 250001, hit-dice: 9d6+1}
    saves:   # by level: the d20 needed
      - {up-to: 4, poison: 13, spells: 15, paralysis: 14, eyes: 14}
      - {up-to: 7, poison: 11, spells: 12, paralysis: 13, eyes: 12}
      - {up-to: 10, poison: 9, spells: 9, paralysis: 11, eyes: 10}
      - {up-to: 20, poison: 8, spells: 7, paralysis: 10, eyes: 7}

  - name: Sorcerer
    primary: psychic
    limits: dagger only; leather at most
    skills:
      - {name: Control of Self, uses: 2 a day}
      - {name: Illusion, uses: 1 a day}
      - {name: Clairaudience, uses: 3 a day}
      - {name: Clairvoyance, uses: 3 a day}
      - {name: Telekinesis, uses: 2 a day}
      - Astrologer
      - {name: Medium, uses: 3 a day}
      - {name: Nature Control, uses: 1 a day}
      - {name: Control Person, uses: 1 a day}
      - {name: Necromancy, uses: 1 a day}
      - {name: Control Underworld Creatures, uses: 1 a day}
      - {name: The Grey Hand, uses: 1 a day}
    levels:
      - {title: Shátun, xp: 0, hit-dice: 1d6}
      - {title: Nyélme, xp: 2001, hit-dice: 1d6+2}
      - {title: Rusalá, xp: 4001, hit-dice: 2d6}
      - {title: Bálash, xp: 8001, hit-dice: 3d6}
      - {title: Durún, xp: 16001, hit-dice: 3d6+3}
      - {title: Chágun, xp: 32001, hit-dice: 4d6}
      - {title: Tselinál, xp: 64001, hit-dice: 5d6}
      - {title: Hnéshtu, xp: 110001, hit-dice: 6d6+1}
      - {title: Badrágu, xp: 200001, hit-dice: 7d6+1}
      - {title: Badrágu, xp: 210001, hit-dice: 8d6+1}
    saves:   # by level: the d20 needed
      - {up-to: 4, poison: 13, spells: 15, paralysis: 14, eyes: 14}
      - {up-to: 7, poison: 11, spells: 12, paralysis: 13, eyes: 12}
      - {up-to: 10, poison: 9, spells: 9, paralysis: 11, eyes: 10}
      - {up-to: 20, poison: 8, spells: 7, paralysis: 10, eyes: 7}
