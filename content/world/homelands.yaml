title: Homelands of the clanless
origin: secondary
note: The odds are from fan sources, with the small nations sharing one fifth among them. Most of the small nations' adjectives are house forms.
rows:
  - {name: Tsolyánu, people: Tsolyáni, weight: 20}  # born in the Empire, but to no clan
  - {name: Salarvyá, people: Salarvyáni, weight: 15}
  - {name: Mu'ugalavyá, people: Mu'ugalavyáni, weight: 15}
  - {name: Livyánu, people: Livyáni, weight: 15}
  - {name: Yán Kór, people: Yán Koryáni, weight: 15}
  # The small nations
  - {name: Saá Allaqí, people: Saá Allaqiyáni, weight: 3}
  - {name: N'lüss, people: N'lüss, weight: 2.7}
  - {name: Milumanayá, people: Milumanayáni, weight: 2.4}
  - {name: Tsolei, people: Tsoleini, weight: 1.5}
  - {name: Pijéna, people: Pijenáni, weight: 1.5}
  - {name: Kilalámmu, people: Kilalammuyáni, weight: 1.5}
  - {name: Háida Pakála, people: Háida Pakaláni, weight: 1.5}
  - {name: Pecháno, people: Pecháni, weight: 1.5}
  - {name: Ghatón, people: Ghatóni, weight: 1.2}
  - {name: Jánnu, people: Jannuyáni, weight: 1.2}
  - {name: Cháyakku, people: Chayakkuyáni, weight: 0.9}
  - {name: Lorún, people: Lorún, weight: 0.9}
