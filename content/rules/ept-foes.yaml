title: Petal Throne foes
origin: house
note: >-
  By the names in content/world/foes.yaml. A foe’s level is its hit dice. A foe that is not here is not rolled in the
  Petal Throne.
rows:
  cutpurse:
    {level: 1, hit-points: 3, armour-class: 9, weapon: finger knife, damage: [1d3], attributes: {dexterity: 75}}
  hired rioter:
    {level: 1, hit-points: 3, armour-class: 9, weapon: carrying pole, damage: [1d4], attributes: {dexterity: 40}}
  thug:
    {level: 1, hit-points: 5, armour-class: 9, weapon: knotted club, damage: [1d6], attributes: {dexterity: 45}}
  gang boss:
    {level: 3, hit-points: 14, armour-class: 7, weapon: studded mace, damage: [1d6+1], attributes: {dexterity: 55}}
  watchman:
    {level: 1, hit-points: 4, armour-class: 7, weapon: hooked staff, damage: [1d6], attributes: {dexterity: 45}}
  clan guard:
    {level: 1, hit-points: 5, armour-class: 7, weapon: spear, damage: [1d6], attributes: {dexterity: 50}}
  temple guard:
    {level: 2, hit-points: 9, armour-class: 5, weapon: glaive, damage: [1d6+1], attributes: {dexterity: 50}}
  legionary:
    {level: 2, hit-points: 9, armour-class: 4, weapon: short spear, damage: [1d6], attributes: {dexterity: 55}}
  guard captain:
    {level: 4, hit-points: 19, armour-class: 3, weapon: scalloped sword, damage: [1d6+1], attributes: {dexterity: 65}}
  zealot:
    {level: 1, hit-points: 5, armour-class: 9, weapon: sacrificial knife, damage: [1d6], attributes: {dexterity: 50}}
  renegade priest:
    {level: 4, hit-points: 14, armour-class: 7, weapon: bronze-shod staff, damage: [1d6], attributes: {dexterity: 60}}
  bandit:
    {level: 1, hit-points: 4, armour-class: 7, weapon: billhook, damage: [1d6], attributes: {dexterity: 50}}
  bandit archer:
    {level: 1, hit-points: 4, armour-class: 8, weapon: bow, damage: [1d6], attributes: {dexterity: 70}}
  bandit chief:
    {level: 4, hit-points: 19, armour-class: 5, weapon: long axe, damage: [1d6+1], attributes: {dexterity: 60}}
  river pirate:
    {level: 1, hit-points: 5, armour-class: 8, weapon: boat hook, damage: [1d6], attributes: {dexterity: 65}}
  hired knife:
    {level: 2, hit-points: 6, armour-class: 8, weapon: thin dagger, damage: [1d4], attributes: {dexterity: 80}}
  master assassin:
    {level: 5, hit-points: 19, armour-class: 5, weapon: blackened short sword, damage: [1d6+2], attributes: {dexterity: 95}}
  duellist:
    {level: 5, hit-points: 20, armour-class: 5, weapon: slender sword, damage: [1d6+1], attributes: {dexterity: 85}}
  Mrúr:
    {level: 2, hit-points: 7, armour-class: 8, weapon: grave axe, damage: [1d6], attributes: {dexterity: 15}}
  Shédra:
    {level: 3, hit-points: 11, armour-class: 6, weapon: nails and teeth, damage: [1d6], attributes: {dexterity: 45}}
  tomb lord:
    {level: 7, hit-points: 30, armour-class: 3, weapon: green copper sword, damage: [2d6], attributes: {dexterity: 55}}
  Kúrgha:
    {level: 1, hit-points: 3, armour-class: 8, weapon: bite, damage: [1d3], attributes: {dexterity: 55}}
  Hyahyú'u:
    {level: 2, hit-points: 7, armour-class: 7, weapon: jaws, damage: [1d6], attributes: {dexterity: 70}}
  cave bat:
    {level: 1, hit-points: 2, armour-class: 7, weapon: sucking mouth, damage: [1d3], attributes: {dexterity: 90}}
  Zrné:
    {level: 5, hit-points: 22, armour-class: 5, weapon: fangs and claws, damage: [1d6, 1d6], attributes: {dexterity: 75}}
  Akhó:
    {level: 8, hit-points: 36, armour-class: 6, weapon: coiling arms, damage: [1d6, 1d6, 1d6], attributes: {dexterity: 40}}
  Ssú warrior:
    {level: 2, hit-points: 9, armour-class: 5, weapon: hooked sword, damage: [1d6], attributes: {dexterity: 70}}
  Ssú overlord:
    {level: 7, hit-points: 30, armour-class: 2, weapon: steel glaive, damage: [1d6+3], attributes: {dexterity: 80}}
  Hlüss raider:
    {level: 3, hit-points: 11, armour-class: 3, weapon: blade and sting, damage: [1d6], attributes: {dexterity: 55}}
  Shén mercenary:
    {level: 5, hit-points: 23, armour-class: 3, weapon: axe and tail, damage: [1d6+1, 1d4], attributes: {dexterity: 40}}
  Ahoggyá bravo:
    {level: 5, hit-points: 22, armour-class: 4, weapon: four clubs, damage: [1d6, 1d6], attributes: {dexterity: 45}}
