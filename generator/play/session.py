"""What a rule of play is given, and what it gives back."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from generator.base.errors import UsageError
from generator.base.text import signed
from generator.rules.dice import TableDice

if TYPE_CHECKING:
    from generator.base.tables import Tables
    from generator.people.models.person import Entity


class Outcome(NamedTuple):
    lines: list[str]
    data: dict[str, object]
    """The same, for --json."""
    notes: Sequence[str] = ()
    """About those who took part, such as that one of them is missing."""
    dice_notes: Sequence[str] = ()
    """That too few real dice were given, or too many."""


class Session(Protocol):
    """The dice, people and sky of one use of a rule."""

    dice: TableDice

    @property
    def tables(self) -> "Tables": ...

    def character(self, who: str, system: str) -> "Entity":
        """A person or a foe of this game. A UsageError for the dead."""

    def side(self, who: str, system: str) -> list["Entity"]:
        """Those in casts and names joined by commas, less the dead and the unnamed missing."""

    def omens(self, system: str, day: str | None, later: int = 0) -> dict[str, int]:
        """What the sky adds to each ability, so many days after a day. Nothing, for no day."""


def omens_line(whose: str, points: int) -> str:
    return f"The day's omens give {signed(points)} to {whose} (a house scale)"


def split_contest(words: list[str], is_ability: Callable[[str], bool]) -> tuple[str, str, str]:
    """The ability, the other person and any ability of theirs. Abilities need no quotes."""
    length = next((n for n in range(len(words), 1, -1) if is_ability(" ".join(words[:n]))), 1)
    if length == len(words):
        raise UsageError("name the other person too, after the ability")
    return " ".join(words[:length]), words[length], " ".join(words[length + 1 :])


def contest_outcome(
    names: list[str], winner: int | None, lines: list[str], rolls: list[dict[str, object]]
) -> Outcome:
    name = None if winner is None else names[winner]
    verdict = f"{name} wins" if name else "Neither wins, and nothing changes"
    return Outcome([*lines, verdict], {"winner": name, "rolls": rolls})
