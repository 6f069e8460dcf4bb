title: Skein foes
origin: house
note: >-
  By the names in content/world/foes.yaml. The undead have Dream 0, as the article says. A foe that is not here is not
  rolled in Skein.
rows:
  cutpurse:
    attributes: {body: 7, mind: 12, passion: 8, dream: 11, spirit: 7}
    skills: {weapon-attack: 8, thievery: 14, agility: 13}
    talents: {stealth: 14}
    weapon: finger knife
  hired rioter:
    attributes: {body: 9, mind: 7, passion: 12, dream: 8, spirit: 7}
    skills: {weapon-attack: 8, brawling: 8}
    weapon: carrying pole
  thug:
    attributes: {body: 12, mind: 8, passion: 12, dream: 8, spirit: 7}
    skills: {weapon-attack: 12, brawling: 10, weapon-parry: 6}
    weapon: knotted club
  gang boss:
    attributes: {body: 14, mind: 12, passion: 13, dream: 10, spirit: 9}
    skills: {weapon-attack: 14, weapon-parry: 11, brawling: 13}
    talents: {authority: 14, streetwise: 16}
    armour: leather
    weapon: studded mace
  watchman:
    attributes: {body: 10, mind: 9, passion: 9, dream: 9, spirit: 9}
    skills: {weapon-attack: 10, weapon-parry: 9}
    talents: {perception: 11}
    armour: leather
    weapon: hooked staff
  clan guard:
    attributes: {body: 11, mind: 9, passion: 11, dream: 9, spirit: 10}
    skills: {weapon-attack: 11, weapon-parry: 10}
    armour: leather
    weapon: spear
  temple guard:
    attributes: {body: 12, mind: 9, passion: 12, dream: 10, spirit: 12}
    skills: {weapon-attack: 13, weapon-parry: 11}
    armour: Chlén-hide
    weapon: glaive
  legionary:
    attributes: {body: 11, mind: 10, passion: 10, dream: 9, spirit: 10}
    skills: {weapon-attack: 12, weapon-parry: 12}
    armour: Chlén-hide
    shield: true
    weapon: short spear
  guard captain:
    attributes: {body: 15, mind: 13, passion: 13, dream: 11, spirit: 13}
    skills: {weapon-attack: 16, weapon-parry: 14, etiquette: 11}
    talents: {authority: 16}
    armour: Chlén-hide
    shield: true
    weapon: scalloped sword
  zealot:
    attributes: {body: 10, mind: 7, passion: 16, dream: 12, spirit: 11}
    skills: {weapon-attack: 12}
    weapon: sacrificial knife
  renegade priest:
    attributes: {body: 12, mind: 15, passion: 14, dream: 14, spirit: 12}
    skills: {weapon-attack: 14, weapon-parry: 12, priestcraft: 15}
    talents: {authority: 15}
    armour: leather
    weapon: bronze-shod staff
  bandit:
    attributes: {body: 10, mind: 9, passion: 10, dream: 9, spirit: 7}
    skills: {weapon-attack: 11, weapon-parry: 8, tracking: 9}
    talents: {survival: 13}
    armour: leather
    weapon: billhook
  bandit archer:
    attributes: {body: 9, mind: 11, passion: 9, dream: 10, spirit: 7}
    skills: {missile-use: 9, tracking: 11}
    talents: {stealth: 13}
    weapon: bow
  bandit chief:
    attributes: {body: 16, mind: 12, passion: 14, dream: 10, spirit: 9}
    skills: {weapon-attack: 16, weapon-parry: 13, tracking: 12}
    talents: {authority: 14}
    armour: Chlén-hide
    weapon: long axe
  river pirate:
    attributes: {body: 11, mind: 10, passion: 11, dream: 9, spirit: 7}
    skills: {weapon-attack: 12, weapon-parry: 8, seamanship: 13}
    weapon: boat hook
  hired knife:
    attributes: {body: 9, mind: 13, passion: 9, dream: 12, spirit: 8}
    skills: {weapon-attack: 11, weapon-parry: 8, agility: 12}
    talents: {stealth: 14}
    weapon: thin dagger
  master assassin:
    attributes: {body: 15, mind: 17, passion: 12, dream: 15, spirit: 11}
    skills: {weapon-attack: 18, weapon-parry: 16, agility: 16}
    talents: {stealth: 18, perception: 16}
    armour: leather
    weapon: blackened short sword
  duellist:
    attributes: {body: 15, mind: 14, passion: 14, dream: 12, spirit: 12}
    skills: {weapon-attack: 17, weapon-parry: 16, etiquette: 13}
    armour: leather
    shield: true
    weapon: slender sword
  Mrúr:
    attributes: {body: 15, mind: 3, passion: 3, dream: 0, spirit: 3}
    skills: {weapon-attack: 12}
    talents: {perception: 6}
    armour: 5
    weapon: grave axe
  Shédra:
    attributes: {body: 17, mind: 7, passion: 10, dream: 0, spirit: 4}
    skills: {brawling: 17}
    talents: {perception: 6, stealth: 12}
    armour: 7
    weapon: nails and teeth
  tomb lord:
    attributes: {body: 22, mind: 14, passion: 12, dream: 0, spirit: 15}
    skills: {weapon-attack: 19, weapon-parry: 14, scholarship: 16}
    talents: {authority: 18, perception: 10}
    armour: 14
    weapon: green copper sword
  Kúrgha:
    attributes: {body: 6, mind: 5, passion: 8, dream: 8, spirit: 3}
    skills: {brawling: 9}
    armour: 4
    weapon: bite
  Hyahyú'u:
    attributes: {body: 10, mind: 10, passion: 12, dream: 10, spirit: 4}
    skills: {brawling: 11, tracking: 15}
    talents: {perception: 15}
    armour: 5
    weapon: jaws
  cave bat:
    attributes: {body: 4, mind: 13, passion: 8, dream: 12, spirit: 3}
    skills: {brawling: 8}
    talents: {perception: 15}
    weapon: sucking mouth
  Zrné:
    attributes: {body: 20, mind: 11, passion: 15, dream: 10, spirit: 5}
    skills: {brawling: 17, agility: 15}
    talents: {stealth: 14}
    armour: 9
    weapon: fangs and claws
  Akhó:
    attributes: {body: 36, mind: 7, passion: 12, dream: 10, spirit: 5}
    skills: {brawling: 32}
    talents: {stealth: 13}
    armour: 10
    weapon: coiling arms
  Ssú warrior:
    attributes: {body: 12, mind: 12, passion: 10, dream: 13, spirit: 9}
    skills: {weapon-attack: 14, weapon-parry: 12}
    talents: {perception: 14}
    armour: leather
    shield: true
    weapon: hooked sword
  Ssú overlord:
    attributes: {body: 20, mind: 16, passion: 14, dream: 16, spirit: 12}
    skills: {weapon-attack: 19, weapon-parry: 16}
    talents: {authority: 17, perception: 16}
    armour: steel
    weapon: steel glaive
  Hlüss raider:
    attributes: {body: 13, mind: 10, passion: 8, dream: 10, spirit: 8}
    skills: {weapon-attack: 13, weapon-parry: 10}
    armour: 11
    weapon: blade and sting
  Shén mercenary:
    attributes: {body: 19, mind: 8, passion: 14, dream: 7, spirit: 10}
    skills: {weapon-attack: 17, weapon-parry: 11, brawling: 15}
    armour: 13
    weapon: axe and tail
  Ahoggyá bravo:
    attributes: {body: 20, mind: 7, passion: 13, dream: 8, spirit: 7}
    skills: {weapon-attack: 20, weapon-parry: 14}
    talents: {perception: 14}
    armour: 11
    weapon: four clubs
