title: The Tsolyáni calendar
origin: secondary
source: The months and seasons are from Celestial Harmonics. The order of the last three intercalary days, and the weekdays, are unverified.
months:
  - {name: Hasanpór, season: the rains begin}
  - {name: Shápru}
  - {name: Didóm}
  - {name: Langála, season: planting}
  - {name: Fésru, season: hot}
  - {name: Drénggar}
  - {name: Firasúl, season: dry and hottest}
  - {name: Pardán}
  - {name: Halír, season: harvest}
  - {name: Trantór}
  - {name: Lésdrim}
  - {name: Dohála, season: coolest}
intercalary: [Ikáner, Turugdáshe, Vraháma, Ngaqómi, Chitlásha]
weekdays: [Surúnra, Mugún, Zaqé, Rü'üsá, Tlakál, Daunél]
