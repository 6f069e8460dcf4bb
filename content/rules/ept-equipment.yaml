title: Petal Throne equipment
origin: secondary
source: Arms are of Chlén-hide; steel has no list price. The club, missile damage, the matching of weapons to skills and the want of a shield with polearms are house rules.
note: Prices are in Káitars. An item that names no professions is open to all.
rows:
  # Hand weapons
  - {name: club, origin: house, kind: weapon, price: 1, damage: 1d4, skills: Mace/Flail User, professions: [warrior, priest]}
  - {name: dagger, kind: weapon, price: 5, damage: 1d4, skills: [Swordsman, Broadsword and Dagger, Arruché], professions: [warrior, sorcerer]}
  - {name: sword, kind: weapon, price: 10, damage: 1d6, skills: [Swordsman, Broadsword and Dagger, Arruché], professions: warrior}
  - {name: scimitar, kind: weapon, price: 9, damage: 1d6, skills: Swordsman, professions: warrior}
  - {name: spear, kind: weapon, price: 5, damage: 1d6, skills: Spearman, professions: warrior}
  - {name: javelin, kind: weapon, price: 4, damage: 1d6, skills: Spearman, professions: warrior}
  - {name: mace, kind: weapon, price: 7, damage: 1d6+1, strength: 81, skills: Mace/Flail User, professions: [warrior, priest]}
  - {name: flail, kind: weapon, price: 8, damage: 1d6+1, strength: 81, skills: Mace/Flail User, professions: [warrior, priest]}
  - {name: morning star, kind: weapon, price: 8, damage: 1d6+1, strength: 81, skills: Mace/Flail User, professions: [warrior, priest]}
  - {name: pike, kind: weapon, price: 8, damage: 1d6+1, strength: 81, two-handed: true, skills: Spearman, professions: warrior}
  - {name: halberd, kind: weapon, price: 8, damage: 1d6+1, strength: 81, two-handed: true, skills: [Spearman, Axeman], professions: warrior}
  - {name: poleaxe, kind: weapon, price: 9, damage: 1d6+1, strength: 81, two-handed: true, skills: Axeman, professions: warrior}
  - {name: battleaxe, kind: weapon, price: 12, damage: 1d6+1, strength: 81, skills: Axeman, professions: warrior}
  - {name: two-handed sword, kind: weapon, price: 15, damage: 1d6+2, strength: 90, two-handed: true, skills: Swordsman, professions: warrior}

  # Missiles
  - {name: bolas, kind: missile, price: 2, damage: 1d6, skills: Bola-Slinger, professions: warrior}
  - {name: sling, kind: missile, price: 3, damage: 1d6, skills: Slinger, professions: [warrior, priest], ammunition: 20 pellets}
  - {name: staff-sling, kind: missile, price: 8, damage: 1d6, skills: Slinger, professions: [warrior, priest], ammunition: 20 pellets}
  - {name: light crossbow, kind: missile, price: 20, damage: 1d6, skills: Crossbowman, professions: warrior, ammunition: 30 quarrels}
  - {name: heavy crossbow, kind: missile, price: 40, damage: 1d6, skills: Crossbowman, professions: warrior, ammunition: 30 quarrels}
  - {name: longbow, kind: missile, price: 30, damage: 1d6, skills: Bowman, professions: warrior, ammunition: 20 arrows}
  - {name: composite bow, kind: missile, price: 50, damage: 1d6, skills: Bowman, professions: warrior, ammunition: 20 arrows}
  - {name: 20 pellets, kind: ammunition, price: 1}
  - {name: 20 arrows, kind: ammunition, price: 20}
  - {name: 30 quarrels, kind: ammunition, price: 20}

  # Armour: protection is taken from armour class 9
  - {name: leather armour, kind: armour, price: 30, protection: 2}
  - {name: chain armour, kind: armour, price: 40, protection: 4, professions: [warrior, priest]}
  - {name: plate armour, kind: armour, price: 50, protection: 6, professions: [warrior, priest]}
  - {name: shield, kind: shield, price: 10, protection: 1, professions: [warrior, priest]}
  - {name: helmet, kind: gear, price: 13}

  # Gear: a rolled character may spend spare money on adventuring items
  - {name: pole, kind: gear, price: 1, adventuring: true}
  - {name: small sack, kind: gear, price: 1}
  - {name: waterskin, kind: gear, price: 1, adventuring: true}
  - {name: oil, kind: gear, price: 1, adventuring: true}
  - {name: wine, kind: gear, price: 1}
  - {name: ten torches, kind: gear, price: 2, adventuring: true}
  - {name: mallet and stakes, kind: gear, price: 2}
  - {name: Tsúral buds, kind: gear, price: 2}
  - {name: rope, kind: gear, price: 3, adventuring: true}
  - {name: large sack, kind: gear, price: 3}
  - {name: tinder kit, kind: gear, price: 3, adventuring: true}
  - {name: paper and ink, kind: gear, price: 3}
  - {name: spikes and mallet, kind: gear, price: 4, adventuring: true}
  - {name: backpack, kind: gear, price: 5, adventuring: true}
  - {name: lantern, kind: gear, price: 5, adventuring: true}
  - {name: compass, kind: gear, price: 50}

  # Food and clothes
  - {name: week's underworld rations, kind: gear, price: 10, adventuring: true}
  - {name: week's outdoor rations, kind: gear, price: 15}
  - {name: boots, kind: gear, price: 15}
  - {name: cloak, kind: gear, price: 15}
  - {name: "tunic, kilt and sandals", kind: gear, price: 30}

  # Transport
  - {name: small cart, kind: transport, price: 75}
  - {name: Chlén, kind: transport, price: 100}
  - {name: large cart, kind: transport, price: 150}
  - {name: small boat, kind: transport, price: 150}
