"""Where the rules leave a choice or call for dice, they turn to a `Chooser`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from generator.rules.dice import Dice, Roller

T = TypeVar("T")
Costs = Mapping[str, int]
"""A horoscope's percentages of the usual cost of learning, by ability."""


@dataclass(frozen=True)
class Choice(Generic[T]):
    value: T
    name: str
    about: str = ""


@dataclass(frozen=True)
class Question(Generic[T]):
    topic: str
    """The option that answers it, without its dashes."""
    prompt: str
    choices: Sequence[Choice[T]]
    """Only the legal ones."""
    why_not: Callable[[str], str] = lambda typed: ""
    """Gives the rule against an answer that is not offered; empty for an unknown word."""
    repeats: bool = False
    """Answers that were given serve again, in turn."""


class Chooser:
    """Makes the choices that the rules leave open. This one keeps what the dice chose."""

    def choose(self, suited: T, question: Callable[[], Question[T]]) -> T:
        """The answer. `suited` is the dice's choice; only a player needs `question` called."""
        return suited

    def throw(self, what: str, dice: Dice, roller: Roller) -> int:
        return dice.roll(roller)


THE_DICE = Chooser()


def ease(cost: int) -> str:
    """What a horoscope's percentage of the usual cost means to someone who is choosing."""
    if cost == 100:
        return ""
    return f"{100 - cost}% easier" if cost < 100 else f"{cost - 100}% harder"


def notes(*parts: str) -> str:
    return "; ".join(filter(None, parts))
