title: Petal Throne bonus spells
origin: secondary
source: For the full rule of a spell, see the rulebook.
note: Names only. House effects are in ept-spell-effects.yaml.
failure: [60, 50, 40, 30, 20, 15, 10, 5, 0]   # percent, from level 1
bonus:   # the groups gained, and the d100 needed on reaching each level
  - {groups: [1], needs: {2: 80, 3: 70, 4: 60, 5: 50, 6: 40, 7: 30, 8: 20, 9: 10, 10: 5, 11: 0}}
  - {groups: [2], needs: {2: 90, 3: 80, 4: 70, 5: 60, 6: 50, 7: 40, 8: 30, 9: 20, 10: 10, 11: 5}}
  - {groups: [1, 2], needs: {3: 90, 4: 80, 5: 70, 6: 60, 7: 50, 8: 40, 9: 30, 10: 20, 11: 10}}
  - {groups: [3], needs: {4: 90, 5: 80, 6: 70, 7: 60, 8: 50, 9: 40, 10: 30, 11: 20}}
  - {groups: [2, 3], needs: {5: 90, 6: 80, 7: 70, 8: 60, 9: 50, 10: 40, 11: 30}}
rows:
  - {name: Calm, group: 1}
  - {name: Create Food and Drink, group: 1}
  - {name: Creatures I, group: 1}
  - {name: Curse/Bless, group: 1}
  - {name: Disbelieve and Dispel, group: 1}
  - {name: Dispel Evil/Good, group: 1}
  - {name: Door Control, group: 1}
  - {name: Fear, group: 1}
  - {name: Heal Minor Wounds, group: 1}
  - {name: Levitate, group: 1}
  - {name: Light, group: 1}
  - {name: Locate Gold and Gems, group: 1}
  - {name: Locate Objects, group: 1}
  - {name: Madness, group: 1}
  - {name: Plague, group: 1}
  - {name: Protection from Evil/Good, group: 1}
  - {name: Shadows, group: 1}
  - {name: Seeing Other Planes, group: 1}

  - {name: Charm Creature, group: 2}
  - {name: Cold, group: 2}
  - {name: Creatures II, group: 2, from-level: 4}
  - {name: Cure Disease, group: 2}
  - {name: Dispel Magic, group: 2}
  - {name: Extra-Vision, group: 2}
  - {name: Hands of Krá the Mighty, group: 2}
  - {name: Heal Serious Wounds, group: 2}
  - {name: Invisibility, group: 2}
  - {name: Neutralise Poison, group: 2}
  - {name: Paralysis, group: 2}
  - {name: Petrification, group: 2}
  - {name: Sleep, group: 2}
  - {name: Slow/Haste, group: 2}
  - {name: Transmutation, group: 2}
  - {name: Vapour of Death, group: 2}
  - {name: Withering, group: 2}
  - {name: Zoomorphy, group: 2, sorcerer-only: true}

  - {name: Apparitions, group: 3}
  - {name: Change Self or Others, group: 3}
  - {name: Control Terrain, group: 3}
  - {name: Creatures III, group: 3, from-level: 7}
  - {name: The Demon, group: 3, from-level: 9}
  - {name: Doomkill, group: 3}
  - {name: Enchanted Armour and Weapons, group: 3}
  - {name: Energy Bolt, group: 3}
  - {name: Fly, group: 3}
  - {name: Infernal Barrier, group: 3}
  - {name: Invulnerability, group: 3}
  - {name: Mind-Bar, group: 3}
  - {name: Quest, group: 3}
  - {name: Raise the Dead, group: 3}
  - {name: Reincarnation, group: 3}
  - {name: Research, group: 3}
  - {name: Sending of Evil, group: 3}
  - {name: Shield of Defense, group: 3}
  - {name: Silver Halo of Soul Stealing, group: 3}
  - {name: Teleportation, group: 3}
  - {name: Walls, group: 3}
  - {name: Weather Control, group: 3}
  - {name: Wish, group: 3}
