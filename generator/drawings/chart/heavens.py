"""What a chart is drawn from, and the measures that its parts share.

The chart is 1,000 units across and 1,024 with its margin, with its centre at the origin.
"""

from collections.abc import Sequence
from typing import NamedTuple

from generator.drawings.svg.shapes import spin
from generator.rules.astrology.tables import BodyId

VIEW = "-512 -512 1024 1024"
# Radii, from the rim inwards.
LIMB_OUTER, LIMB_INNER = 490, 444
LABELS_INNER = 375
ORBIT = 338
SCALE_OUTER, SCALE_INNER = 279, 243
HUB = 44
# The radii of a body's medallion, and of the badge that holds an alignment's number.
MEDALLION = 29
BADGE = 20


class Body(NamedTuple):
    id: BodyId
    name: str
    god: str | None
    degree: int
    """From 1 to 360, clockwise from the left."""


class Aligned(NamedTuple):
    """An alignment, with its number on the chart."""

    number: int
    kind: str
    """As in the rules: conjunction, opposition, square, t-square, grand-trine or grand-square."""
    name: str
    """The kind's name, for the key."""
    bodies: tuple[BodyId, ...]
    god: str | None = None
    """Whose sign a major form is."""


class Heavens(NamedTuple):
    """The sky to be drawn. With no bodies, the chart is a blank to fill in."""

    title: str
    bodies: Sequence[Body] = ()
    alignments: Sequence[Aligned] = ()


def at(degree: float, radius: float) -> complex:
    """The point at a degree of the chart, this far from its centre."""
    return -radius * spin(degree)


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}".replace(".0", "")


def arc(start: float, end: float, radius: float) -> str:
    """Path data for a clockwise arc. Short steps keep WeasyPrint's arcs true."""
    steps = int((end - start) / 91) + 1
    stops = (at(start + (end - start) * n / steps, radius) for n in range(1, steps + 1))
    return f"M{xy(at(start, radius))}" + "".join(
        f"A{radius:g} {radius:g} 0 0 1 {xy(s)}" for s in stops
    )
