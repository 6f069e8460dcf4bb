title: Toy occupations
origin: house
rows:
  Scribe: Wits
  Dragon tamer: Brawn   # no such row, which is no error
