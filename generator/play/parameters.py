"""How a system's command declares its parameters: `Annotated[int, Option(...)]`."""

from typing import Annotated, NamedTuple


class Argument(NamedTuple):
    """A parameter that a command line gives by its place."""

    metavar: str
    help: str | None = None


class Option(NamedTuple):
    """A parameter that a command line gives as --its-name."""

    help: str
    min: int | None = None
    max: int | None = None
    metavar: str | None = None
    aliases: tuple[str, ...] = ()


def flag(name: str) -> str:
    """A parameter's name as an option."""
    return "--" + name.rstrip("_").replace("_", "-")


# A parameter that several systems' commands share must be declared alike in each.
Who = Annotated[str, Argument("WHO", "cast/id, or part of a name.")]
MaybeWho = Annotated[str | None, Argument("[WHO]")]
AbilityWords = Annotated[list[str] | None, Argument("[ABILITY]")]
ContestWords = Annotated[list[str], Argument("ABILITY OTHER [ABILITY]")]
SpellWords = Annotated[list[str] | None, Argument("[SPELL]", "One of their spells, by name.")]
SkillsOption = Annotated[list[str] | None, Option("The skills to take, in order: a,b,c.")]
Day = Annotated[str | None, Option("Apply the omens of a date, or of today or tomorrow.")]
OnlyOdds = Annotated[bool, Option("Show the chances; do not roll.")]
