title: Petal Throne stats
origin: secondary
source: Sources differ on Constitution’s bonus to hit and on the spells that low Intelligence allows. Guile’s words are our own.
note: Bonuses from different stats add together.
bands:   # spells: points off the chance of failure; top-group: the highest spell group allowed
  strength:
    - {up-to: 40, word: weak, hit: -1}
    - {up-to: 60, word: average}
    - {up-to: 80, word: strong, hit: 1}
    - {up-to: 95, word: powerful, hit: 1, damage: 1}
    - {up-to: 100, word: superb, hit: 2, damage: 2}
  intelligence:
    - {up-to: 20, word: stupid, hit: -1, damage: -1, top-group: 1, note: cannot use Eyes}
    - {up-to: 40, word: dumb, damage: -1, top-group: 1}
    - {up-to: 60, word: average}
    - {up-to: 80, word: smart, hit: 1}
    - {up-to: 95, word: brilliant, hit: 1, damage: 1, note: secret doors 40%}
    - {up-to: 100, word: genius, hit: 2, damage: 2, note: "secret doors 60%, traps 40%"}
  constitution:
    - {up-to: 20, word: weakling, hit: -2, note: "revival 30%, healing fails 40%"}
    - {up-to: 40, word: puny, hit: -1, note: "revival 40%, healing fails 20%"}
    - {up-to: 60, word: average, note: revival 50%}
    - {up-to: 80, word: healthy, hit: 1, note: revival 60%}
    - {up-to: 95, word: very healthy, hit: 1, damage: 1, note: revival 70%}
    - {up-to: 100, word: robust, hit: 2, damage: 1, note: "revival 90%, healing +1"}
  psychic:
    - {up-to: 20, word: non-psychic, top-group: 0}
    - {up-to: 40, word: barely psychic, top-group: 2}
    - {up-to: 60, word: average}
    - {up-to: 80, word: somewhat psychic, spells: 5}
    - {up-to: 95, word: quite psychic, spells: 10}
    - {up-to: 100, word: highly psychic, spells: 15}
  dexterity:
    - {up-to: 20, word: all thumbs, hit: -1, damage: -1, note: wrong target 20%}
    - {up-to: 40, word: clumsy, hit: -1, note: wrong target 10%}
    - {up-to: 60, word: average}
    - {up-to: 80, word: clever, hit: 1}
    - {up-to: 95, word: dexterous, hit: 1, damage: 1}
    - {up-to: 100, word: agile, hit: 2, damage: 1}
  comeliness:
    - {up-to: 10, word: hideous}
    - {up-to: 20, word: ugly}
    - {up-to: 50, word: average}
    - {up-to: 70, word: good-looking}
    - {up-to: 80, word: very good-looking}
    - {up-to: 90, word: handsome}
    - {up-to: 95, word: very handsome}
    - {up-to: 100, word: wildly handsome}
  guile:
    - {up-to: 20, word: gullible}
    - {up-to: 40, word: artless}
    - {up-to: 60, word: average}
    - {up-to: 80, word: shrewd}
    - {up-to: 95, word: wily}
    - {up-to: 100, word: devious}
