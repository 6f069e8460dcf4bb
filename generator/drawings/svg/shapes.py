"""Outlines that can be turned and mirrored, then written as short path data.

A point is a complex number: x + yj, with y running down the page.
"""

import cmath
import math
import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

Step = tuple[str, tuple[complex, ...]]
"""M, L, Q, C or Z with its points, as in SVG; or O, a circle's centre and a point on its rim."""
Shape = tuple[Step, ...]
_POINTS_IN = {"M": 1, "L": 1, "Q": 2, "C": 3}


class Art(NamedTuple):
    """A picture in one ink. Where two solid parts overlap, the paper shows."""

    solid: Shape = ()
    line: Shape = ()


def outline(text: str) -> Shape:
    """Reads SVG's absolute M, L, Q, C and Z."""
    steps: list[Step] = []
    for letter, rest in re.findall(r"([MLQCZ])([^MLQCZ]*)", text):
        numbers = [float(word) for word in rest.split()]
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if letter == "Z":
            steps.append((letter, ()))
        while points:
            count = _POINTS_IN[letter]
            steps.append((letter, tuple(points[:count])))
            letter = letter.replace("M", "L")
            points = points[count:]
    return tuple(steps)


def polygon(*corners: complex) -> Shape:
    return (("M", corners[:1]), *(("L", (corner,)) for corner in corners[1:]), ("Z", ()))


def disc(radius: float, x: float = 0, y: float = 0) -> Shape:
    return (("O", (complex(x, y), complex(x + radius, y))),)


def box(left: float, top: float, right: float, bottom: float) -> Shape:
    return polygon(left + top * 1j, right + top * 1j, right + bottom * 1j, left + bottom * 1j)


def star(points: int, outer: float, inner: float) -> Shape:
    radii = (outer, inner) * points
    return polygon(*(-1j * r * spin(180 * n / points) for n, r in enumerate(radii)))


def spin(degrees: float) -> complex:
    """Multiplying a point by this turns it clockwise about the origin."""
    return cmath.rect(1, math.radians(degrees))


def mapped(shape: Shape, move: Callable[[complex], complex]) -> Shape:
    return tuple([(letter, tuple(map(move, points))) for letter, points in shape])


def placed(shape: Shape, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Shape:
    factor = scale * spin(turn)
    offset = complex(x, y)
    return mapped(shape, lambda point: point * factor + offset)


def mirrored(shape: Shape) -> Shape:
    return mapped(shape, lambda point: -point.conjugate())


def pair(shape: Shape) -> Shape:
    """A shape and its mirror image."""
    return shape + mirrored(shape)


def around(shape: Shape, count: int, turn: float = 0) -> Shape:
    """Copies of a shape, turned at even steps about the origin."""
    copies = (placed(shape, turn=turn + 360 * n / count) for n in range(count))
    return tuple(step for copy in copies for step in copy)


def both_sides(half: str) -> Shape:
    """A closed outline from its right half, which begins on the upright axis."""
    right = outline(half)
    left = mirrored(right)
    back = [
        (letter, (*points[-2::-1], before[-1])) for (_, before), (letter, points) in pairwise(left)
    ]
    across = [("L", left[-1][1][-1:])] if left[-1][1][-1].real else []
    return (*right, *across, *reversed(back), ("Z", ()))


def rosette(count: int, edge: Shape) -> Shape:
    """One closed outline, from an edge that is repeated about the origin."""
    start, *rest = edge
    return (start, *around(tuple(rest), count), ("Z", ()))


@lru_cache(maxsize=1024)
def data(shape: Shape, digits: int = 0) -> str:
    """Relative path data. Points are rounded first, so that errors do not add up."""
    places = digits or None  # Rounding to an integer is much the quicker.
    parts = []
    here = start = 0j
    for letter, exact in shape:
        points = [complex(round(p.real, places), round(p.imag, places)) for p in exact]
        if letter == "Z":
            parts.append("z")
            here = start
        elif letter == "O":
            r = round(abs(exact[1] - exact[0]), 1)
            start = points[0] - r
            arc = f"a{r:g} {r:g} 0 1 0 "
            parts.append(f"m{_pair(start - here)}{arc}{2 * r:g} 0{arc}{-2 * r:g} 0z")
            here = start
        else:
            parts.append(_relative(letter, [point - here for point in points]))
            here = points[-1]
            if letter == "M":
                start = here
    return "".join(parts).replace(" -", "-")


@lru_cache(maxsize=16384)
def _pair(point: complex) -> str:
    return f"{round(point.real, 2) + 0:g} {round(point.imag, 2) + 0:g}"


def _relative(letter: str, moves: list[complex]) -> str:
    if letter == "L" and not moves[0].imag:
        return f"h{round(moves[0].real, 2):g}"
    if letter == "L" and not moves[0].real:
        return f"v{round(moves[0].imag, 2):g}"
    return letter.lower() + " ".join(map(_pair, moves))
