title: Festivals
origin: house
source: The intercalary days, New Year and a harvest festival in Halír come from the setting. The other names, dates and customs, and every multiplier, are invented.
note: A festival birthday multiplies the effects of the planets named. Month 13 is the intercalary days.
rows:
  - {name: New Year, month: 1, day: 1, about: the greeting of the year’s first sunrise, scales: {tuleng: 2}}
  - {name: Night of the Patient Worm, month: 2, day: 13, about: a supper laid for the dead, scales: {uletl: 2, gayel: 0.5}}
  - {name: Unfurling of Standards, month: 3, day: 9, about: the blessing of the legions, scales: {riruchel: 1.5}}
  - {name: Feast of the First Furrow, month: 4, day: 6, about: the blessing of the seed, scales: {shichel: 1.5, uletl: 0.5}}
  - {name: Night of Green Garlands, month: 5, day: 18, about: a revel under the green moon, scales: {gayel: 1.5, riruchel: 0.5}}
  - {name: Day of Shuttered Doors, month: 6, day: 24, about: a hush kept to let calamity pass, scales: {ziruna: 2, tuleng: 0.5}}
  - {name: Feeding of the Flame, month: 7, day: 15, about: the bonfires of high summer, scales: {kashi: 2, shichel: 0.5}}
  - {name: Day of Grey Scrolls, month: 8, day: 11, about: a truce for study and debate, scales: {tuleng: 1.5, kashi: 0.5}}
  - {name: Harvest Festival, month: 9, day: 20, about: the thanksgiving for the grain, scales: {shichel: 1.5, gayel: 1.5}}
  - {name: Burning of the Stubble, month: 10, day: 4, about: the firing of the spent fields, scales: {kashi: 1.5, riruchel: 1.5}}
  - {name: Sailing of Yellow Boats, month: 11, day: 27, about: a farewell to the year’s dead, scales: {uletl: 1.5, ziruna: 0.5}}
  - {name: Vigil of the Blue Door, month: 12, day: 22, about: a night for trading secrets, scales: {ziruna: 1.5, uletl: 1.5}}
  - {name: Ikáner, month: 13, day: 1, about: the revels of Dlamélish, scales: {gayel: 2}}
  - {name: Turugdáshe, month: 13, day: 2, about: the holy day of Avánthe, scales: {shichel: 2}}
  - {name: Vraháma, month: 13, day: 3, about: the feast of Karakán’s victories, scales: {riruchel: 2}}
  - {name: Ngaqómi, month: 13, day: 4, about: the feast of lanterns, scales: {tuleng: 1.5, kashi: 1.5}}
  - {name: Chitlásha, month: 13, day: 5, about: the masque that ends the year, scales: {ziruna: 2, gayel: 1.5}}
