"""Where the chart's labels and numbers go, so that none overlaps another."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from generator.drawings.chart.heavens import (
    BADGE,
    HUB,
    LABELS_INNER,
    ORBIT,
    SCALE_INNER,
    Aligned,
    at,
)
from generator.drawings.svg.spacing import spaced_out
from generator.rules.astrology.tables import BodyId

WIDEST_LABEL = 196
_LEAST_SPAN = 19
"""The fewest degrees for a label, which leave room for a number between two bodies."""
_APART = 2 * BADGE + 3
_NEAREST = HUB + BADGE + 3
_FARTHEST = SCALE_INNER - BADGE - 8
_ALONG = (0.5, 0.3, 0.7, 0.4, 0.6, 0.2, 0.8, 0.12, 0.88)


class Badge(NamedTuple):
    """An alignment's number, in its place."""

    alignment: Aligned
    place: complex
    tied_to: tuple[complex, ...] = ()
    """Where threads lead, from a number that found no room on its own line."""


def _row_of_places(radius: int) -> list[complex]:
    count = int(math.pi / math.asin((_APART + 1) / 2 / radius))
    return [at(360 * n / count, radius) for n in range(count)]


_ROWS = range(_FARTHEST, _NEAREST - 1, -(_APART + 1))
_SPARE_PLACES = [place for radius in _ROWS for place in _row_of_places(radius)]


def span(width: float) -> float:
    """The degrees that a label of this width needs to itself."""
    return max(_LEAST_SPAN, 2 * math.degrees(math.atan((width / 2 + 5) / LABELS_INNER)))


def spread(degrees: Mapping[BodyId, int], spans: Mapping[BodyId, float]) -> dict[BodyId, float]:
    """How many degrees each body's label stands from its true place, in clockwise order."""
    order = sorted(degrees, key=degrees.__getitem__)

    def gap_before(place: int) -> int:
        return degrees[order[place]] - degrees[order[place - 1]] + (0 if place else 360)

    # The ring is cut open and laid straight, at the widest gap where its ends will not meet.
    for cut in sorted(range(len(order)), key=gap_before, reverse=True):
        bodies = order[cut:] + order[:cut]
        wanted = [degrees[b] for b in order[cut:]] + [degrees[b] + 360 for b in order[:cut]]
        widths = [spans[body] for body in bodies]
        lefts = [degree - width / 2 for degree, width in zip(wanted, widths, strict=True)]
        spaced = spaced_out(lefts, widths)
        if spaced[-1] + widths[-1] - spaced[0] <= 360 + 1e-9:
            return {body: new - old for body, new, old in zip(bodies, spaced, lefts, strict=True)}
    return {}


def ends_of(
    conjunction: Aligned, degrees: Mapping[BodyId, int], shifts: Mapping[BodyId, float]
) -> tuple[float, float]:
    """Where its two bodies are shown, clockwise. In a crowd they may be over half a turn apart."""
    first, second = conjunction.bodies
    apart = (degrees[second] - degrees[first] + 180) % 360 - 180
    ends = degrees[first] + shifts[first], degrees[first] + apart + shifts[second]
    return min(ends), max(ends)


def _distance(point: complex, start: complex, end: complex) -> float:
    along = ((point - start) / (end - start)).real if end != start else 0
    return abs(point - start - (end - start) * min(1, max(0, along)))


def _own_places(corners: Sequence[complex]) -> Iterator[complex]:
    """Places for a number: on a pair's line, or inside the corners of a major form."""
    if len(corners) == 2:
        yield from (corners[0] + (corners[1] - corners[0]) * part for part in _ALONG)
        return
    centre = sum(corners) / len(corners)
    for part in (0.62, 0.42):
        yield from (centre + (corner - centre) * part for corner in reversed(corners))


def badges(
    alignments: Sequence[Aligned], degrees: Mapping[BodyId, int], shifts: Mapping[BodyId, float]
) -> list[Badge]:
    """A place for each number. Past eighty the disc is full, and the rest are left out."""
    neighbours = [set(pair) for pair in pairwise(shifts)]
    points = {body: at(degree, SCALE_INNER) for body, degree in degrees.items()}
    lines = [
        [points[b] for b in a.bodies] for a in alignments if a.kind in ("opposition", "square")
    ]
    placed: list[Badge] = []
    # A crowd fits only if every number keeps to the rows of spare places.
    roomy = len(alignments) <= 40

    def free(place: complex) -> bool:
        inside = _NEAREST <= abs(place) <= _FARTHEST + 0.01
        return inside and all(abs(place - other.place) >= _APART for other in placed)

    def crossings(place: complex) -> int:
        return sum(_distance(place, *ends) < BADGE + 3 for ends in lines)

    # Lines have the least choice, so they choose first.
    for alignment in sorted(alignments, key=lambda a: (a.kind == "conjunction", len(a.bodies))):
        corners = [points[body] for body in alignment.bodies]
        if alignment.kind == "conjunction" and set(alignment.bodies) in neighbours:
            middle = sum(ends_of(alignment, degrees, shifts)) / 2
            placed.append(Badge(alignment, at(middle, ORBIT)))
        elif roomy and (places := list(filter(free, _own_places(corners)))):
            placed.append(Badge(alignment, min(places, key=crossings)))
        else:
            home = next(_own_places(corners))
            close = [home * 0.76] if alignment.kind == "conjunction" and roomy else []
            spare = sorted(_SPARE_PLACES, key=lambda place: abs(place - home))
            place = next(filter(free, chain(close, spare)), None)
            if place is not None:
                placed.append(Badge(alignment, place, tuple(corners) if close else (home,)))
    return placed
