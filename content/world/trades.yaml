title: Trades
origin: house
note: Kinds of work. Clans follow them, occupations belong to them, and recipes can ask for or avoid them.
rows:
  - {name: military}
  - {name: guard}
  - {name: official}
  - {name: temple}
  - {name: sorcery}
  - {name: scholar}
  - {name: medicine}
  - {name: landowner}
  - {name: merchant}
  - {name: moneylender}
  - {name: slaver}
  - {name: farming}
  - {name: wilderness}
  - {name: fishing}
  - {name: shipping}
  - {name: smith}
  - {name: jeweller}
  - {name: artisan}
  - {name: building}
  - {name: scribe}
  - {name: food}
  - {name: cloth}
  - {name: service}
  - {name: labour}
  - {name: transport}
  - {name: tomb}
  - {name: entertainment}
  - {name: assassin}
  - {name: sanitation}
  - {name: crime}
