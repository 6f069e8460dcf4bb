"""One command at the table. The command line supplies the session, and prints the outcome."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, NamedTuple, Protocol, TypeVar

from typer import Argument, Option

from generator.base.errors import UsageError
from generator.base.text import signed
from generator.rules.dice import TableDice

if TYPE_CHECKING:
    from generator.base.tables import Tables
    from generator.people.models.foe import Character
    from generator.people.models.person import Person

P = TypeVar("P", bound="Person")

# A parameter that several systems' commands share must be declared alike in each.
Who = Annotated[str, Argument(metavar="WHO", help="cast/id, or part of a name.")]
Other = Annotated[str, Argument(metavar="OTHER")]
MaybeWho = Annotated[str | None, Argument(metavar="[WHO]")]
AbilityWords = Annotated[list[str] | None, Argument(metavar="[ABILITY]")]
ContestWords = Annotated[list[str], Argument(metavar="ABILITY OTHER [ABILITY]")]
SpellWords = Annotated[
    list[str] | None, Argument(metavar="[SPELL]", help="One of their spells, by name.")
]
SkillsOption = Annotated[list[str] | None, Option(help="The skills to take, in order: a,b,c.")]
Day = Annotated[str | None, Option(help="Apply the omens of a date, or of today or tomorrow.")]
OnlyOdds = Annotated[bool, Option("--odds", help="Show the chances; do not roll.")]


class Outcome(NamedTuple):
    lines: list[str]
    data: dict[str, object]
    """The same, for --json."""


class Session(Protocol):
    dice: TableDice

    @property
    def tables(self) -> "Tables": ...

    def person(self, who: str, kind: type[P]) -> P:
        """A UsageError for someone who plays another game, or for a foe."""

    def character(self, who: str, system: str) -> "Character":
        """A person or a foe of this game. A UsageError for the dead."""

    def side(self, who: str, system: str) -> list["Character"]:
        """The same, from casts and names joined by commas. The dead are left out, and so are
        the missing unless they are named."""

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


def contest_won(
    names: list[str], winner: int | None, lines: list[str], rolls: list[dict[str, object]]
) -> Outcome:
    name = None if winner is None else names[winner]
    verdict = f"{name} wins" if name else "Neither wins, and nothing changes"
    return Outcome([*lines, verdict], {"winner": name, "rolls": rolls})
