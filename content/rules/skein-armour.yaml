title: Skein armour
origin: house
source: Skein of Destiny’s own table is lost.
note: Armour works when 2d10 is at or under its score. Wealth is the least at which a rolled character owns it.
rows:
  - {name: none, score: 0, with-shield: 5, wealth: 0}
  - {name: leather, score: 7, with-shield: 10, wealth: 2}
  - {name: Chlén-hide, score: 11, with-shield: 14, wealth: 6}
  - {name: steel, score: 15, with-shield: 18, wealth: 18}
