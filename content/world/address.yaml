title: Forms of address
origin: house
source: These are our own, in English. Tsolyáni has many words for “you”, and the wrong one is an insult.
note: The name says who is spoken to. Keep both parts short, for the GM's screen.
rows:
  - {name: The Emperor’s officer, say: Voice of the Petal Throne}
  - {name: A governor or judge, say: Exalted one}
  - {name: A very high clan, say: "Most noble lord, or lady"}
  - {name: A high clan, say: "Noble sir, or madam"}
  - {name: A high priest, say: Most reverend one}
  - {name: A priest, say: Servant of (the god)}
  - {name: A sorcerer or scholar, say: Learned one}
  - {name: An army officer, say: Valiant one}
  - {name: An Aridáni, say: As a man of her rank}
  - {name: Your clan’s elder, say: "Clan-father, clan-mother"}
  - {name: Your own clan, say: Clan-cousin}
  - {name: An equal, say: Honoured (name)}
  - {name: A stranger, say: "Of what clan, honoured one?"}
  - {name: A lower clan, say: Good (trade)}
  - {name: A foreigner, say: Guest of the Empire}
  - {name: A servant, say: The bare name}
