title: The gods of other lands
origin: house
note: The names marked unverified are remembered from published Tékumel, and no source was found to check them. The other names are invented. Every side, sphere and likeness is a house ruling. A god borrows the colour, border and emblem of the one it is likened to.
rows:
  - {name: Shiringgáyi, lands: [Salarvyá, Pecháno], side: Stability, sphere: birth and the harvest, likened-to: Avánthe}  # unverified
  - {name: Tsommárru, lands: [Salarvyá, Pecháno], side: Stability, sphere: oaths of fealty, likened-to: Chegárra}
  - {name: Black Qárqa, lands: [Salarvyá, Pecháno], side: Change, sphere: the hungry grave, likened-to: Sárku}  # unverified
  - {name: Ulléshke, lands: [Salarvyá, Pecháno], side: Change, sphere: feasts and fevers, likened-to: Dlamélish}

  - {name: Hrsh, lands: [Mu'ugalavyá], side: Change, sphere: fire and conquest, likened-to: Vimúhla}  # unverified
  - {name: Go'ódun, lands: [Mu'ugalavyá], side: Change, sphere: what lies under stones, likened-to: Wurú}
  - {name: Ta'ámesh, lands: [Mu'ugalavyá], side: Stability, sphere: the unbroken rank, likened-to: Karakán}
  - {name: Le'évai, lands: [Mu'ugalavyá], side: Stability, sphere: measures and records, likened-to: Thúmis}

  - {name: Qame'él, lands: [Livyánu], side: Stability, sphere: veiled wisdom, likened-to: Thúmis}  # unverified
  - {name: Guodái, lands: [Livyánu], side: Stability, sphere: war in the shadows, likened-to: Karakán}  # unverified
  - {name: Kirrinéb, lands: [Livyánu], side: Change, sphere: desire and its price, likened-to: Dlamélish}  # unverified
  - {name: Vrusáemaz, lands: [Livyánu], side: Change, sphere: night and hidden names, likened-to: Ksárul}  # unverified

  - {name: Mórve, lands: [Yán Kór], side: Stability, sphere: mothers and their lines, likened-to: Avánthe}
  - {name: Thárn, lands: [Yán Kór], side: Stability, sphere: beacons and the dawn, likened-to: Hnálla}
  - {name: Zhórq, lands: [Yán Kór], side: Change, sphere: sacrifice and revenge, likened-to: Vimúhla}
  - {name: Véshki, lands: [Yán Kór], side: Change, sphere: storms and wrecks, likened-to: Hrü'ü}

  - {name: Ghürrakh, lands: [N'lüss], side: Change, sphere: the burning mountain, likened-to: Vimúhla}
  - {name: Skürm, lands: [N'lüss], side: Change, sphere: ordeals, likened-to: Chiténg}
  - {name: Hrüngda, lands: [N'lüss], side: Stability, sphere: the cairns of the brave, likened-to: Belkhánu}

  - {name: Ílvaya, lands: [Saá Allaqí, Pijéna, Ghatón, Lorún], side: Stability, sphere: the returning sun, likened-to: Hnálla}
  - {name: Háthur, lands: [Saá Allaqí, Pijéna, Ghatón, Lorún], side: Stability, sphere: the barred door, likened-to: Qón}
  - {name: Nójeth, lands: [Saá Allaqí, Pijéna, Ghatón, Lorún], side: Change, sphere: winter and silence, likened-to: Hrü'ü}

  - {name: Wahíweh, lands: [Milumanayá], side: Stability, sphere: wells and guests, likened-to: Dilinála}
  - {name: Dhahúm, lands: [Milumanayá], side: Stability, sphere: enduring, likened-to: Drá}
  - {name: Khazháth, lands: [Milumanayá], side: Change, sphere: thirst and mirages, likened-to: Hriháyal}

  - {name: Tíkkalu, lands: [Kilalámmu, Jánnu, Cháyakku], side: Stability, sphere: herds and healing, likened-to: Keténgku}
  - {name: Chúrrip, lands: [Kilalámmu, Jánnu, Cháyakku], side: Change, sphere: echoes and charms, likened-to: Grugánu}
  - {name: Yúmmuk, lands: [Kilalámmu, Jánnu, Cháyakku], side: Change, sphere: caves and old bones, likened-to: Durritlámish}

  - {name: Maulówe, lands: [Tsolei, Háida Pakála], side: Stability, sphere: the last voyage, likened-to: Belkhánu}
  - {name: Wehína, lands: [Tsolei, Háida Pakála], side: Stability, sphere: tides and childbed, likened-to: Avánthe}
  - {name: Kautáho, lands: [Tsolei, Háida Pakála], side: Change, sphere: reefs and plunder, likened-to: Hriháyal}
