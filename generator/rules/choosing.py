"""Where the rules leave a choice or call for dice, they turn to a `Chooser`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from generator.rules.dice import Dice, Roller

T = TypeVar("T")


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
    """The legal ones, and no others."""
    why_not: Callable[[str], str] = lambda typed: ""
    """The rule against some other answer; empty if it is no such thing at all."""
    repeats: bool = False
    """Answers that were given serve again, in turn."""


class Chooser:
    """This one leaves everything to the dice. A player takes its place to make their own."""

    def choose(self, suited: T, question: Callable[[], Question[T]]) -> T:
        """`suited` is what the dice chose. Only a player needs the question put into words."""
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
