"""Empire of the Petal Throne: its people, how they are rolled and shown, and its commands."""

from generator.people.games.registry import Game

GAME = Game(
    title="Empire of the Petal Throne",
    short="EPT",
    about="d100 stats, three professions and levels",
    synonyms=("OEPT",),
    omens_in="points of chance",
    percent_a_point=1,
    play={
        "check": "Roll an ability, or show its odds.",
        "contest": "Set two people's rolls against each other.",
        "spell": "Cast a spell.",
        "read": "Try to read a text.",
    },
)
