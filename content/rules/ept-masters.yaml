title: What clan masters teach
origin: house
source: The social-class rules let masters teach the 1975 game’s original skills, which are trades and studies. This is our choice of those, with letters and languages added.
note: Name each skill as the class lists do.
teach: [
  Farmer, Fisherman, Hunter, Logger, Miner, Mountaineer, Animal Trainer, Bird Trainer,
  Armourer, Baker, Bootmaker, Brewer, Bricklayer, Butcher, Carpenter, Cook, Dyer, Fletcher,
  Glass-Blower, Gold/Silversmith, Jeweller, Mason, Mat-Weaver, Net-Maker, Paper-Maker, Perfumer,
  Potter, Sail-Maker, Ship-Builder, Tailor, Tanner, Weaver, Wheelwright, Wine-Maker,
  Accountant, Barber, Cart-Driver, Grocer, Major-Domo, Merchant, Peddlar, Scribe, Slaver,
  Navigator, Sailor, Ship-Captain, Wrestling,
  Alchemist, Architect, Artist, Astrologer, Astronomer, Author, Collector, Engineer, Lawyer,
  Physician, Scholar,
  Interpreter, Speak Tsolyáni, Semi-Literate, Fully Literate,
]
