"""A seal in a 200-unit square: its border comes from the clan, and its heart from the god."""

import math
from functools import lru_cache
from typing import NamedTuple

from generator.base.text import fold
from generator.rules.dice import Stream


class Emblem(NamedTuple):
    """A god, as far as a seal shows one."""

    lord: int
    """The place of the god, or of a Cohort's lord, among the gods of that side."""
    change: bool
    cohort: bool


def _at(turn: float, radius: float) -> str:
    angle = math.tau * turn
    return f"{round(100 + radius * math.sin(angle))} {round(100 - radius * math.cos(angle))}"


def _ring(radius: int) -> str:
    arc = f"a{radius} {radius} 0 1 0 "
    return f"M{100 - radius} 100{arc}{2 * radius} 0{arc}{-2 * radius} 0"


def _star(points: int, outer: float, inner: float, turn: float = 0) -> str:
    corners = (_at(turn + n / points / 2, inner if n % 2 else outer) for n in range(2 * points))
    return f"M{' '.join(corners)}z"


def _petals(count: int, base: float, bulge: float, turn: float = 0) -> str:
    curves = (
        f"Q{_at(turn + (n + 0.5) / count, bulge)} {_at(turn + (n + 1) / count, base)}"
        for n in range(count)
    )
    return f"M{_at(turn, base)}{''.join(curves)}"


def _border(clan: str) -> str:
    dice = Stream("seal", fold(clan))
    count = dice.between(5, 12)
    half, tip = 0.5 / count, 52 / math.cos(math.pi / count)
    bulge = 2 * 88 - 52 * math.cos(math.pi / count)
    rays = "".join(
        f"M{_at(n / count + half, 52)} {_at(n / count + half, 88)}" for n in range(count)
    )
    return dice.pick(
        [
            _star(count, 88, 52) + _star(count, 88, 52, half),
            _star(count, 88, 52) + rays,
            _petals(count, 52, bulge, half),
            _petals(count, 52, bulge, half) + _star(count, 74, 52),
            _petals(count, 88, 2 * 52 - 88 * math.cos(math.pi / count)) + rays,
            _star(count, 88, min(tip, 70)) + _petals(count, 52, bulge),
        ]
    )


def _heart(god: Emblem) -> str:
    """Stability stands point upward and Change point downward; a Cohort is ringed within."""
    points = 3 + god.lord
    inner = 19 if god.change else 42 * math.cos(math.pi / points)
    return _star(points, 42, inner, 0.5 * god.change) + (_ring(9) if god.cohort else _ring(2))


@lru_cache(maxsize=4096)
def seal(clan: str | None, god: Emblem | None) -> str:
    border = _ring(88) + _border(clan) if clan else ""
    return _ring(96) + border + _ring(52) + (_heart(god) if god else "")
