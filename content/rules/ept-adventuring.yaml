title: Petal Throne knacks
origin: house
note: >-
  By the names in content/world/adventuring.yaml. The skills that serve for each knack. The first is the usual one;
  the rest serve whoever is best at them, or a party without it.
advice:
  rolls: >-
    Throw d100 at or under the skill’s chance, or else the unskilled chance on the character’s sheet; a spell is
    cast as usual. Allow any skill that a player makes a case for, and add 20 for a good idea. Failure always moves
    the story on. Offer each “moment” to its owner first. Good talk needs no roll.
  wounds: >-
    For today, 0 hit points means down and helpless: the character lives if anyone tends them after the fight,
    unless the player chooses a fine death. Restore all hit points and spells before the main fight. That fight can
    be lost, so warn them, and let them yield or run in any round.
rows:
  fighting: [Swordsman, Spearman, Axeman, Mace/Flail User, Broadsword and Dagger, Arruché, Duellist, Gladiator,
    Legionnaire, Brawling, Wrestling, The Grey Hand]
  shooting: [Bowman, Crossbowman, Slinger, Bola-Slinger, Telekinesis]
  healing: [Physician, Cure Light Wounds, Cure Serious Wounds, Alchemist, Revivify]
  courtesy: [Etiquette, Diplomat, Negotiator, Lawyer, Politics]
  strangers: [Interpreter, Two Modern Languages, Telepathy]
  tracking: [Hunter, Survival]
  lore: [Scholar, Two Ancient Languages, Collector]
  rites: [Detect Evil/Good, Protection from Evil/Good, Medium, Remove Curse, Necromancy]
  sorcery: [Illusion, Produce Light, Control of Self, Nature Control, Control Person, Telekinesis]
  noticing: [Guard, ESP, Clairvoyance, Clairaudience]
  command: [Commander, Sergeant, Imperious, Strategist, Ship-Captain]
  stealth: [Hunter, Mountaineer]
  street wisdom: [Streetwise, Contacts, Merchant, Seduction]
  ropes: [Sailor, Navigator]
  building: [Engineer, Architect, Sapper, Siegecraft, Catapult-Artilleryman]
  beasts: [Animal Trainer, Control Underworld Creatures]
  stars: [Astrologer]
