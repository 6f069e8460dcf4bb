title: Cities of Tsolyánu
origin: house
note: The names are gathered from fan sources. The weights are house estimates of size, and most descriptions and temple leanings are unverified.
rows:
  - {name: Jakálla, weight: 12, water: yes, gods: [Dlamélish, Hriháyal], about: "The great port of the south, hot, crowded and very old."}
  - {name: Béy Sü, weight: 12, water: yes, about: "The capital, where every clan and temple keeps a house."}
  - {name: Avanthár, weight: 1, water: yes, about: The fortress from which the unseen Emperor rules.}
  - {name: Butrús, weight: 3, about: A frontier city among the damp forests of the south-west.}
  - {name: Chéne Hó, weight: 3, gods: [Thúmis, Keténgku], about: A garrison city that watches the north-western border.}
  - {name: City of Sárku, weight: 2, gods: [Sárku, Durritlámish], about: "The mountain seat of the Worm Lord, more tomb than town."}
  - {name: Fasiltúm, weight: 5, gods: [Vimúhla, Chiténg], about: The proud desert city of the Vríddi.}
  - {name: Haumá, weight: 2, about: A quiet market city of the central plains.}
  - {name: Hekéllu, weight: 2, about: "A far eastern outpost, with hill tribes for neighbours."}
  - {name: Jaikalór, weight: 2, water: yes, about: A provincial river city of the east.}
  - {name: Katalál, weight: 3, gods: [Karakán, Chegárra], about: "A city among grain fields, and a seat of Blade Raised High."}
  - {name: Khirgár, weight: 4, gods: [Karakán, Chegárra], about: A hill stronghold on the road to Yán Kór.}
  - {name: Mekú, weight: 3, gods: [Ksárul, Sárku], about: A stern walled city and a seat of the Cloak of Azure Gems.}
  - {name: Mrelú, weight: 3, gods: [Ksárul, Grugánu], about: An inland city where the Cloak of Azure Gems is strong.}
  - {name: Pála Jakálla, weight: 1, water: yes, about: A small port on the estuary below Jakálla.}
  - {name: Páya Gupá, weight: 2, gods: [Thúmis, Keténgku], about: A western hill city of schools and shrines.}
  - {name: Penóm, weight: 3, water: yes, about: A steaming port between the swamps and the sea.}
  - {name: Púrdimal, weight: 4, gods: [Hrü'ü, Wurú, Sárku], about: A dark and ancient city on the edge of the marshes.}
  - {name: Si'ís, weight: 1, about: A dusty garrison town of the north.}
  - {name: Sokátis, weight: 4, water: yes, about: A river city on the caravan road to Salarvyá.}
  - {name: Thráya, weight: 4, water: yes, gods: [Belkhánu, Qón], about: An eastern river city known for its funeral rites.}
  - {name: Tsurú, weight: 2, about: A halting place on the western Sákbe roads.}
  - {name: Tumíssa, weight: 6, gods: [Vimúhla, Chiténg], about: "The great fortress of the west, facing Mu'ugalavyá."}
  - {name: Úrmish, weight: 3, about: A comfortable city of merchants and farming clans.}
  - {name: Usenánu, weight: 4, water: yes, gods: [Karakán, Chegárra], about: A river market between Jakálla and the capital.}
