title: Toy roles
origin: house
rows:
  Fighter: Brawn
  Envoy: Grace
  Scholar: Wits
