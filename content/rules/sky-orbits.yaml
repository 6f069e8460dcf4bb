title: Orbits
origin: house
note: No periods are on record, so these are invented. Orbits are circles in one plane, and the planets' periods follow from their radii by Kepler's law. Tékumel's own year is the calendar's 365 days.
epoch: 2354
planets:
  uletl: {period: 105.8, radius: 0.438, start: 40}
  riruchel: {period: 231.4, radius: 0.738, start: 205}
  shichel: {period: 803.3, radius: 1.692, start: 120}
  ziruna: {period: 4172.6, radius: 5.075, start: 290}
moons:
  gayel: {period: 31.7, start: 75}
  kashi: {period: 19.3, start: 250}
