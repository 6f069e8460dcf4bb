title: Qualities and abilities
origin: house
source: Written for this project.
note: Which Skein ability and which Petal Throne skills each quality of the horoscope touches. List the most widely held Petal Throne skill first.
rows:
  - {name: 2H Sword, skein: Weapon Attack, ept: [Swordsman, Axeman]}
  - {name: Acting, skein: Charm, ept: [Illusion, Subservience]}
  - {name: Alchemy, skein: Magic, ept: [Produce Light, Alchemist]}
  - {name: Archery, skein: Missile Use, ept: [Crossbowman, Bowman]}
  - {name: Brawling, skein: Brawling, ept: [Brawling, Wrestling, Gladiator]}
  - {name: Climbing, skein: Agility, ept: [Sailor, Mountaineer]}
  - {name: Dancing, skein: Agility, ept: [Control of Self, Style, Arruché]}
  - {name: Demon Lore, skein: Magic, ept: [Detect Evil/Good, Medium, Control Underworld Creatures]}
  - {name: Disguise, skein: Stealth, ept: [Illusion, Streetwise]}
  - {name: Divination, skein: Perception, ept: [Clairvoyance, Astrologer, ESP]}
  - {name: Duelling, skein: Weapon Parry, ept: [Swordsman, Duellist, Broadsword and Dagger]}
  - {name: Embalming, skein: Medicine, ept: [Physician, Necromancy, Revivify]}
  - {name: Endurance, skein: Survival, ept: [Control of Self, Legionnaire, Survival]}
  - {name: Etiquette, skein: Etiquette, ept: [Subservience, Etiquette, Diplomat]}
  - {name: Haggling, skein: Charm, ept: [Two Modern Languages, Merchant, Negotiator]}
  - {name: Healing, skein: Medicine, ept: [Cure Light Wounds, Physician, Cure Serious Wounds]}
  - {name: Husbandry, skein: Survival, ept: [Animal Trainer, Bird Trainer, Nature Control]}
  - {name: Intimidation, skein: Authority, ept: [Mace/Flail User, Imperious, Control Person]}
  - {name: Intrigue, skein: Streetwise, ept: [Streetwise, Politics, Contacts]}
  - {name: Leadership, skein: Authority, ept: [Sergeant, Foreman, Commander]}
  - {name: Meditation, skein: Spellcasting, ept: [Control of Self, ESP, Telepathy]}
  - {name: Music, skein: Singing, ept: [Two Modern Languages, Clairaudience, Artist]}
  - {name: Navigation, skein: Seamanship, ept: [Sailor, Ship-Captain, Navigator]}
  - {name: Prowling, skein: Stealth, ept: [Clairaudience, Hunter, Streetwise]}
  - {name: Research, skein: Scholarship, ept: [Two Ancient Languages, Scholar, Lawyer]}
  - {name: Ritual, skein: Priestcraft, ept: [Produce Light, Protection from Evil/Good, Remove Curse]}
  - {name: Science, skein: Scholarship, ept: [Alchemist, Engineer, Sapper]}
  - {name: Seduction, skein: Sex Appeal, ept: [Style, Seduction, Control Person]}
  - {name: Shield, skein: Weapon Parry, ept: [Spearman, Legionnaire, Protection from Evil/Good]}
  - {name: Sleight of Hand, skein: Thievery, ept: [Telekinesis, Streetwise]}
  - {name: Sorcery, skein: Spellcasting, ept: [Illusion, Produce Light, Telekinesis]}
  - {name: Spear and Mace, skein: Weapon Attack, ept: [Spearman, Mace/Flail User]}
  - {name: Thrown Weapon, skein: Missile Use, ept: [Spearman, Slinger, Bola-Slinger]}
  - {name: Tomb Lore, skein: Priestcraft, ept: [Two Ancient Languages, Medium, Necromancy]}
  - {name: Tracking, skein: Tracking, ept: [Hunter, Clairvoyance, Survival]}
  - {name: Vigilance, skein: Perception, ept: [Detect Evil/Good, Clairaudience, Guard]}
