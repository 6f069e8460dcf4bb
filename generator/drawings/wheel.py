"""The geometry of a chart, in millimetres. Degrees run clockwise from the left."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.rules.astrology.alignments import MAJOR_FORMS, Alignment, Chart
from generator.rules.astrology.tables import BodyId

CENTRE = 58
INNER, RING, LEADERS_END, LABELS = 34.3, 37.5, 41, 49.5
LABEL_WIDTH, LABEL_HEIGHT = 14.4, 7.6
# Labels whose centres are a whole diagonal apart cannot overlap, wherever they stand.
LEAST_GAP = math.degrees(2 * math.asin(math.hypot(LABEL_WIDTH, LABEL_HEIGHT) / 2 / LABELS))

# Each starts from the glyph's centre and fits a 4 mm square.
GLYPHS: dict[BodyId, str] = {
    "tuleng": "m-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0m-.9 0h.9m2 0h.9m-1.9-1v-.9m0 2.9v.9",
    "uletl": "m-1.7 1.6h3.4m-1.7 0c2.6-1.6-2.6-1.8 0-3.4",
    "riruchel": "m.7-1.9l-1.9 2.1h2.4l-1.9 1.7m-.9-3.4h1.1",
    "shichel": "m-1.6-1.6h3.2l-1.6 2.1zm1.6 2.1v1.3m-.9 0h1.8",
    "ziruna": "m0-1.9l1.6 1.9-1.6 1.9-1.6-1.9zv3.8",
    "gayel": "m1.1-1.7c-3.6 0-3.6 3.4 0 3.4c-1.8-.7-1.8-2.7 0-3.4",
    "kashi": "m-1.6-.4c0 2.8 3.2 2.8 3.2 0m-1.6 2.1v-3.6",
    "ascendant": "m-1.7 1.6h3.4m-3.1-1.5l1.4-1.8 1.4 1.8m-1.4-1.8v3.3",
    "mid-heaven": "m-1.7-.2c.4-2 3-2 3.4 0m-1.7-1.5v3.5m-.8-1.2h1.6",
}


class Label(NamedTuple):
    name: str
    degree: int
    x: float
    y: float


class Wheel(NamedTuple):
    """Path data, with everything of one style in one path: each element costs the printer time."""

    labels: list[Label]
    glyphs: str
    leaders: str
    dots: str
    lines: dict[str, str]
    """By kind of alignment."""
    figures: str
    figure_counts: dict[str, int]


def point(degrees: float, radius: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return round(CENTRE - radius * math.cos(angle), 2), round(CENTRE - radius * math.sin(angle), 2)


def _through(*places: tuple[float, float]) -> str:
    return "M" + " ".join("{:g} {:g}".format(*point(*place)) for place in places)


def half_circle(radius: float) -> str:
    """From 0 degrees, clockwise. WeasyPrint's own circles are too inexact to carry a scale."""
    return f"M{CENTRE - radius:g} {CENTRE}{_two_quarters(radius)}"


def circle(radius: float) -> str:
    return half_circle(radius) + _two_quarters(-radius)


def _two_quarters(r: float) -> str:
    k = round(r * 0.5519, 3)
    return f"c0 {-k} {r - k:g} {-r} {r} {-r}c{k} 0 {r} {r - k:g} {r} {r}"


def ticks(radius: float, every: int, thickness: float) -> str:
    """A dash pattern that turns one circle into a ring of marks."""
    gap = math.radians(every) * radius - thickness
    return f"{thickness / 2:g} {gap:.4f} {thickness / 2:g} 0"


def _spread_in_line(wanted: Sequence[float]) -> list[float]:
    """The nearest places, in the same order, that keep the least gap."""
    groups: list[tuple[float, int]] = []
    for place, angle in enumerate(wanted):
        total, count = angle - place * LEAST_GAP, 1
        while groups and groups[-1][0] / groups[-1][1] > total / count:
            earlier_total, earlier_count = groups.pop()
            total, count = total + earlier_total, count + earlier_count
        groups.append((total, count))
    starts = [total / count for total, count in groups for _ in range(count)]
    return [start + place * LEAST_GAP for place, start in enumerate(starts)]


def spread(chart: Chart) -> dict[BodyId, float]:
    """How many degrees each label stands from its body."""
    order = sorted(chart, key=chart.__getitem__)
    layouts = []
    for cut in range(len(order)):
        bodies = order[cut:] + order[:cut]
        wanted = [chart[body] + 360 * (body in order[:cut]) for body in bodies]
        shown = _spread_in_line(wanted)
        if shown[-1] - shown[0] <= 360 - LEAST_GAP + 1e-9:
            layouts.append({body: s - w for body, s, w in zip(bodies, shown, wanted, strict=True)})
    return min(layouts, key=lambda shifts: sum(s * s for s in shifts.values()), default={})


def _leader(degree: float, shift: float) -> str:
    shown = math.radians(degree + shift)
    # How far the label's edge lies from its centre, in the direction of the ring.
    reach = 1 / max(abs(math.cos(shown)) / LABEL_WIDTH, abs(math.sin(shown)) / LABEL_HEIGHT) / 2
    steps, start = 1 + int(abs(shift) / 6), RING + 0.9
    bend = [
        (degree + shift * step / steps, start + (LEADERS_END - start) * step / steps)
        for step in range(steps + 1)
    ]
    return _through((degree, INNER), *bend, (degree + shift, LABELS - reach - 0.2))


def _bracket(first: int, second: int) -> str:
    apart = (second - first + 180) % 360 - 180
    low, high = first + min(0, apart) - 4, first + max(0, apart) + 4
    return _through(
        (low, INNER - 0.6), (low, INNER - 2.6), (high, INNER - 2.6), (high, INNER - 0.6)
    )


def draw(chart: Chart, alignments: Sequence[Alignment], names: Mapping[BodyId, str]) -> Wheel:
    shifts = spread(chart)
    labels = {
        body: Label(names[body], degree, *point(degree + shifts[body], LABELS))
        for body, degree in chart.items()
    }
    lines: dict[str, str] = {}
    figures = ""
    for alignment in alignments:
        degrees = sorted(chart[body] for body in alignment.bodies)
        path = _through(*((degree, INNER) for degree in degrees))
        if alignment.kind in MAJOR_FORMS:
            path += "z"
            figures += path
        if alignment.kind == "conjunction":
            path = _bracket(*degrees)
        # The sides of the other figures are Squares and Oppositions, drawn as such.
        if alignment.kind not in ("grand-square", "t-square"):
            lines[alignment.kind] = lines.get(alignment.kind, "") + path
    return Wheel(
        list(labels.values()),
        "".join(f"M{at.x - 3.4:.2f} {at.y - 2:.2f}{GLYPHS[body]}" for body, at in labels.items()),
        "".join(_leader(degree, shifts[body]) for body, degree in chart.items()),
        "".join(_through((degree, INNER)) + "h.01" for degree in chart.values()),
        lines,
        figures,
        dict(Counter(a.kind for a in alignments if a.kind in MAJOR_FORMS)),
    )
