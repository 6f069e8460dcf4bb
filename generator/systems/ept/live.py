"""Every EPT roll, worked out for the live sheet."""

from bisect import bisect_left

from generator.people.games.live import FAILURE, SUCCESS, Cell, Result, Throws, ThrowTable
from generator.rules.ept.checks import EASIEST, Odds

DIFFICULTIES = range(-100, EASIEST + 1, 5)
_MISLEADING = Result("Failure, bad enough to mislead (a house rule)")


def _cell(face: int, is_spell: bool) -> Cell:
    def succeeds(points: int) -> bool:
        return Odds(points, is_spell=is_spell).succeeds(face)

    turn = bisect_left(range(101), True, key=succeeds)
    misleads = Odds(turn - 1, is_spell=is_spell).misleads(face)
    return Cell(face, turn, _MISLEADING if misleads else FAILURE, SUCCESS)


def _d100(working: str, *, is_spell: bool) -> ThrowTable:
    cells: dict[tuple[int, ...], Cell] = {(face,): _cell(face, is_spell) for face in range(1, 101)}
    return ThrowTable(100, 1, working, {0: cells}, "on score")


def _d20() -> ThrowTable:
    """The score of an attack or a save is the face that it needs."""
    cells: dict[tuple[int, ...], Cell] = {
        (face,): Cell(face, face + 1, SUCCESS, FAILURE) for face in range(1, 21)
    }
    return ThrowTable(20, 1, "needing {score} or more", {0: cells})


def throws() -> Throws:
    tables = {
        "check": _d100("needing {chance} or less", is_spell=False),
        "spell": _d100("a {chance}% chance, with the low rolls failing", is_spell=True),
        "d20": _d20(),
    }
    return Throws("Difficulty", DIFFICULTIES, tables)
