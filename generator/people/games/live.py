"""What the live sheet is told: what can be thrown and marked, and what each throw comes to."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Throw(NamedTuple):
    """Something on a sheet that a player can tap to throw."""

    throw: str
    """Which of the system's throw tables it uses."""
    name: str
    score: int
    under: str | None = None
    """The track whose losses come off the score."""
    modifier: int | None = None
    """A fixed modifier, in place of the one that the player has called."""
    need: int | None = None
    """The least degree that will do."""
    spell: str | None = None
    """The spell that this degree recalls."""
    then: str | None = None
    """The throw that follows a success, by name."""
    spends: str | None = None
    """The track on which the last throw is paid for."""
    price: int = 1


class Track(NamedTuple):
    """A row of boxes to cross off."""

    track: str
    boxes: int
    counts: Literal["losses", "uses"] = "losses"
    at_zero: str | None = None


class Result(NamedTuple):
    text: str
    success: bool = False
    degree: int = 0
    again: bool = False
    """One more die is thrown, and the longer throw is looked up."""
    earns_tick: bool = False


SUCCESS = Result("Success", success=True)
FAILURE = Result("Failure")


class Cell(NamedTuple):
    """One fall of the dice gives one result below a certain score, and another from it up."""

    total: int
    turn: int
    below: Result
    above: Result


class ThrowTable(NamedTuple):
    sides: int
    dice: int
    working: str
    """The line under the result, with {total}, {score} and {chance} filled in."""
    cells: dict[int, dict[tuple[int, ...], Cell]]
    """By the modifier called, then by the faces thrown."""
    modified: Literal["never", "in cells", "on score"] = "never"


class Throws(NamedTuple):
    """All the throw tables of one system."""

    modifier: str
    """Its players' word for a modifier."""
    modifiers: Sequence[int]
    tables: dict[str, ThrowTable]
