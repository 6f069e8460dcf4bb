"""One command at the table. The command line supplies the session, and prints the outcome."""

from typing import TYPE_CHECKING, Annotated, NamedTuple, Protocol, TypeVar

from typer import Argument, Option

from generator.rules.dice import TableDice

if TYPE_CHECKING:
    from generator.base.tables import Tables
    from generator.people.foes import Character
    from generator.people.person import Person

P = TypeVar("P", bound="Person")

# A parameter that several systems' commands share must be declared alike in each.
Who = Annotated[str, Argument(metavar="WHO", help="cast/id, or part of a name.")]
Other = Annotated[str, Argument(metavar="OTHER")]
MaybeWho = Annotated[str | None, Argument(metavar="[WHO]")]
Ability = Annotated[str, Argument(metavar="ABILITY")]
AbilityWords = Annotated[list[str] | None, Argument(metavar="[ABILITY]")]
OtherAbility = Annotated[str | None, Argument(metavar="[ABILITY]")]
SkillsOption = Annotated[list[str] | None, Option(help="The skills to take, in order: a,b,c.")]
Day = Annotated[str | None, Option(help="Apply the omens of a date, or of today.")]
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
        """A person or a foe of this game."""

    def side(self, who: str, system: str) -> list["Character"]:
        """The same, from casts and names joined by commas."""

    def omen(self, who: str, ability: str, day: str | None) -> int:
        """What the sky of a day adds to someone's ability."""


def contest_won(
    names: list[str], winner: int | None, lines: list[str], rolls: list[dict[str, object]]
) -> Outcome:
    name = None if winner is None else names[winner]
    verdict = f"{name} wins" if name else "Neither wins, and nothing changes"
    return Outcome([*lines, verdict], {"winner": name, "rolls": rolls})
