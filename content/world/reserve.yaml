title: The reserve
origin: house
note: Whom the GM’s pocket holds ready, one of each. The age is rolled unless it is given. A row is left out where the city has no such work, as with a sailor far from water.
rows:
  - {name: Apothecary}
  - {name: Assassin}
  - {name: Astrologer}
  - {name: Chlén driver}
  - {name: Courtier}
  - {name: Ferryman}
  - {name: Guard}
  - {name: Guard captain, occupation: Guard, age: 44}
  - {name: Legion officer}
  - {name: Magistrate}
  - {name: Merchant}
  - {name: Moneylender}
  - {name: Noble}
  - {name: Palace official}
  - {name: Physician}
  - {name: Porter}
  - {name: Priest}
  - {name: Scribe}
  - {name: Servant}
  - {name: Ship's captain}
  - {name: Sorcerer}
  - {name: Street performer}
  - {name: Thief}
  - {name: Underworld guide}
