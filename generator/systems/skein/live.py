"""Every Skein roll, worked out for the live sheet."""

from functools import cache
from itertools import product

from generator.people.games.live import FAILURE, Cell, Result, Throws, ThrowTable
from generator.rules.skein.improvement import ELIGIBLE_DEGREE
from generator.rules.skein.rolls import MODIFIERS, Roll, RollKind

_FACES = range(1, 11)
_AGAIN = Result("A double", success=True, again=True)
_WORKING = "total {total}, needing {score} or less"


@cache
def _result(degree: int) -> Result:
    return Result(f"Success, degree {degree}", True, degree, earns_tick=degree >= ELIGIBLE_DEGREE)


def _cells(kind: RollKind, modifier: int) -> dict[tuple[int, ...], Cell]:
    cells: dict[tuple[int, ...], Cell] = {}
    for dice in product(_FACES, _FACES):
        total = Roll(0, kind, modifier, dice).total
        narrowest = Roll(total, kind, modifier, dice)
        if narrowest.earns_extra:
            cells[dice] = Cell(total, total, FAILURE, _AGAIN)
            for extra in _FACES:
                degree = narrowest._replace(extra=extra).degree
                cells[*dice, extra] = Cell(total, total, FAILURE, _result(degree))
        else:
            cells[dice] = Cell(total, total, FAILURE, _result(narrowest.degree))
    return cells


def throws() -> Throws:
    skills = {modifier: _cells("skill", modifier) for modifier in MODIFIERS}
    tables = {
        "skill": ThrowTable(len(_FACES), 2, _WORKING, skills, "in cells"),
        "talent": ThrowTable(len(_FACES), 2, _WORKING, {0: _cells("talent", 0)}),
        "armour": ThrowTable(len(_FACES), 2, _WORKING, {0: _cells("armour", 0)}),
    }
    return Throws("Effort", MODIFIERS, tables)
