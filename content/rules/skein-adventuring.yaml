title: Skein knacks
origin: house
note: >-
  By the names in content/world/adventuring.yaml. The abilities that serve for each knack. The first is the usual one;
  the rest serve whoever is best at them, or a party without it.
advice:
  rolls: >-
    Throw 2d10 at or under the score. Allow any ability that a player makes a case for; if nobody has one, take the
    failure, which always moves the story on. Offer each “moment” to its owner first. Good talk needs no roll.
  wounds: >-
    By the rules, 0 Body is death. For today it means down and helpless: the character lives if anyone tends them
    after the fight, unless the player chooses a fine death. Restore all Body before the main fight. That fight
    will fell about half the party, so warn them, and let them yield or run in any round.
rows:
  fighting: [Weapon Attack, Weapon Parry, Brawling]
  shooting: [Missile Use]
  healing: [Medicine]
  courtesy: [Etiquette]
  strangers: [Charm]
  tracking: [Tracking, Survival]
  lore: [Scholarship]
  rites: [Priestcraft, Singing]
  sorcery: [Spellcasting, Magic]
  noticing: [Perception]
  command: [Authority]
  stealth: [Stealth, Thievery, Agility]
  street wisdom: [Streetwise]
  ropes: [Seamanship]
  building: [Scholarship]
  beasts: [Survival]
  stars: [Magic]
