"""Skein of Destiny: its people, how they are rolled and shown, and its commands."""

from generator.people.games.registry import Game

GAME = Game(
    title="Skein of Destiny",
    short="Skein",
    about="five selves and nine skills, on 2d10",
    omens_in="points of score",
    percent_a_point=10,
    play={
        "check": "Roll an ability, or show its odds.",
        "contest": "Set two people's rolls against each other.",
        "fight": "Fight a bout or a battle, or many to find the odds.",
        "spell": "Cast a spell.",
        "insult": "See what an insult costs.",
        "buy": "Make a Wealth roll.",
        "recover": "Rest and heal.",
    },
)
