title: Skein Wealth and prices
origin: house
source: Only the steel sword is from Skein of Destiny.
note: A purchase needs a Wealth roll of at least this degree.
wealth: {nakome: 1d6, very-low: 1d4+1, low: 1d6+3, middle: 1d6+7, high: 1d6+11, very-high: 1d6+14}
rows:
  - {name: meal and a mat, degree: 1}
  - {name: rope and torches, degree: 2}
  - {name: porter for a day, degree: 2}
  - {name: dagger, degree: 3}
  - {name: week's rations, degree: 3}
  - {name: spear, degree: 4}
  - {name: shield, degree: 4}
  - {name: clerk's inducement, degree: 4}
  - {name: Chlén-hide sword, degree: 5}
  - {name: river passage, degree: 5}
  - {name: leather armour, degree: 6}
  - {name: horoscope, degree: 6}
  - {name: bow and arrows, degree: 7}
  - {name: court dress, degree: 7}
  - {name: Chlén and cart, degree: 8}
  - {name: Chlén-hide armour, degree: 9}
  - {name: feast for fifty, degree: 9}
  - {name: magistrate's favour, degree: 10}
  - {name: book of spells, degree: 11}
  - {name: steel sword, degree: 12, origin: article}
  - {name: small ship, degree: 13}
  - {name: steel armour, degree: 15}
