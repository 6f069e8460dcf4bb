"""The least that a game system can be: three knacks, with no foes, rules page or live throws."""

from generator.people.games.registry import Game

GAME = Game("Pebbles", "Toy", "three knacks, on a d6")
