"""The figure at the heart of a seal.

Like a coat of arms, it is a few large masses on a divided field, to be known from afar.
"""

import math
from collections.abc import Mapping
from functools import lru_cache

from generator.base.text import fold
from generator.drawings.svg.shapes import (
    Shape,
    around,
    both_sides,
    disc,
    mapped,
    outline,
    pair,
    placed,
    rosette,
    spin,
    star,
)
from generator.rules.astrology.tables import BODIES, BodyId
from generator.rules.dice import Stream

Source = Mapping[BodyId, int] | str | None
"""What a figure is drawn from: a chart's degrees, or any text, such as a name."""

FIELD = 72
_HALF = outline("M0 -72 C40 -72 72 -40 72 0 C72 40 40 72 0 72 Z")
_LIGHT: tuple[Shape, ...] = ((),)
_DARK = (disc(FIELD),)
_HALVED = (_HALF, placed(_HALF, turn=180))

# Each arm points up, and is drawn to fill a sixth of a turn.
_ARMS = (
    both_sides("M0 -64 C28 -44 16 -28 0 -19") + both_sides("M0 -50 Q9 -40 0 -32"),  # petal
    both_sides("M0 -64 C4 -52 22 -52 17 -38 Q12 -26 0 -20"),  # bud
    both_sides("M0 -64 Q6 -58 6 -50 Q20 -56 20 -42 Q8 -38 0 -20"),  # lily
    both_sides("M0 -62 C24 -62 20 -36 0 -20") + disc(6, 0, -47),  # plume
    both_sides("M0 -64 L18 -42 0 -20") + both_sides("M0 -50 L6 -42 0 -34"),  # lozenge
    both_sides("M0 -46 Q11 -46 11 -61 C30 -48 18 -28 0 -26"),  # moon
)
_WHIRL = outline("M-8 -22 C-26 -46 0 -68 26 -56 C6 -52 4 -38 10 -21 Z")
# One lobe of a single mass, likewise.
_LOBES = (
    "M-19 -33 C-34 -56 -6 -52 0 -65 C6 -52 34 -56 19 -33",  # ogee
    "M-16 -28 Q-22 -50 0 -65 Q22 -50 16 -28",  # leaf
    "M-17 -29 C-34 -72 34 -72 17 -29",  # round
    "M-31 -54 Q0 -26 31 -54",  # cusp
    "M-20 -35 Q-28 -54 -10 -50 Q0 -76 10 -50 Q28 -54 20 -35",  # trefoil
)
_HEARTS = (disc(13), disc(15) + disc(7), star(2, 16, 16))
_UPRIGHTS = (
    # A temple, an arch, a mango, a lotus, a parasol, a drum, an eclipse and a lamp.
    both_sides("M0 -54 L13 -54 13 -32 26 -32 26 -10 39 -10 39 12 52 12 52 34 11 34 11 6 0 -4"),
    both_sides("M0 -62 C8 -44 46 -46 42 -8 L42 42")
    + both_sides("M0 -32 Q4 -22 14 -20 Q26 -14 22 0 L22 30")
    + disc(9, 0, 6),
    outline("M34 -50 C-10 -72 -54 -20 -42 22 C-30 68 44 62 42 14 C40 -14 6 -22 34 -50 Z")
    + disc(22, 0, 18)
    + disc(11, 0, 18),
    both_sides("M0 -60 C28 -36 26 -6 0 20")
    + pair(outline("M5 26 Q32 0 26 -26 Q40 -26 54 -34 C60 6 38 28 5 26 Z"))
    + both_sides("M0 34 L40 34 Q26 54 0 58"),
    both_sides("M0 -62 C6 -44 54 -48 58 -8 Q44 -18 34 -6 Q18 -18 6 -6 L6 36 26 52")
    + pair(disc(8, 52, 8) + disc(8, 27, 12))
    + both_sides("M0 -42 L9 -31 0 -20"),
    both_sides("M0 -48 L40 -48 Q42 -16 12 0 Q42 16 40 48")
    + both_sides("M0 -36 L20 -36 0 -14")
    + both_sides("M0 36 L20 36 0 14")
    + pair(disc(10, 48)),
    both_sides("M0 26 C42 26 52 -20 32 -48 C78 -20 66 60 0 60")
    + disc(27, 0, -14)
    + disc(12, 0, -14),
    both_sides("M0 4 L60 4 Q50 34 12 38 L24 56")
    + both_sides("M0 -64 C8 -42 30 -34 24 -16 Q18 -4 0 -4")
    + pair(disc(8, 42, -16)),
)


@lru_cache(maxsize=128)
def _widened(shape: Shape, breadth: float) -> Shape:
    """A shape opened or closed like a fan."""

    def widen(point: complex) -> complex:
        bearing = math.degrees(math.atan2(point.real, -point.imag))
        return -1j * abs(point) * spin(bearing * breadth)

    # A circle's rim is not a point of the outline, so circles stay as they are.
    return tuple(step if step[0] == "O" else mapped((step,), widen)[0] for step in shape)


def _arms(dice: Stream) -> Shape:
    count = dice.pick((3, 4, 5, 6, 8))
    # Arms that whirl come only in fives and more: fewer would recall signs of hatred.
    arm = dice.pick((*_ARMS, _WHIRL) if count > 4 else _ARMS)
    arms = around(_widened(arm, min(5.8 / count, 1.5)), count)
    if count < 5:
        arms += around(disc(7, 0, -52), count, 180 / count)
    return placed(arms, turn=dice.pick((0, 180 / count))) + dice.pick(_HEARTS)


def _mass(dice: Stream) -> Shape:
    count = dice.pick((4, 5, 6, 8))
    lobe = _widened(outline(dice.pick(_LOBES)), 6 / count)
    mass = placed(rosette(count, lobe), turn=dice.pick((0, 180 / count)))
    window = dice.pick((disc(24), star(2, 28, 28), disc(26) + disc(18)))
    return mass + window + dice.pick((disc(9), ()))


def _upright(dice: Stream) -> Shape:
    return dice.pick(_UPRIGHTS)


# The dark part of the field, and what stands on it, counterchanged. Each seat has its own.
_SCHEMES = (
    (_DARK, _arms),
    (_LIGHT, _mass),
    (_DARK, _upright),
    (_HALVED, _mass),
    (_LIGHT, _arms),
    (_LIGHT, _upright),
    (_DARK, _mass),
    (_HALVED, _arms),
    (_HALVED, _upright),
)


def figure(source: Source, seat: int | None = None) -> Shape:
    if not source:
        return disc(48) + disc(42) + star(4, 34, 12)
    if isinstance(source, str):
        return _rolled_figure(seat, fold(source) or source)
    return _rolled_figure(seat, *map(source.get, BODIES))


@lru_cache(maxsize=256)  # A small seal is often drawn first, on the sheet of someone they know.
def _rolled_figure(seat: int | None, *facts: str | int | None) -> Shape:
    dice = Stream("figure", *facts)
    # Uprights are the fewest, so chance picks them the least.
    own = dice.weighted((scheme, 1 if scheme[1] is _upright else 4) for scheme in _SCHEMES)
    fields, family = own if seat is None else _SCHEMES[seat % len(_SCHEMES)]
    return dice.pick(fields) + family(dice)
