"""A horoscope put into words and lines, for a person or for a day."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from generator.base.tables import Tables
from generator.base.text import series, signed
from generator.drawings.wheel import CENTRE, RING, Wheel, draw, point
from generator.rules.astrology.alignments import Alignment, in_change
from generator.rules.astrology.horoscope import Horoscope, emphasis, patron, reading
from generator.rules.astrology.tables import BODIES, Bodies, Festival, Kinds, Readings

MOST_READINGS = 3
_JOINED_BY = {"conjunction": "with", "opposition": "opposite", "square": "square"}


class ChartView(NamedTuple):
    wheel: Wheel
    change: int
    stability: int
    figures: list[str]
    alignments: list[str]
    festival: Festival | None
    reading: list[str]


def alignment_text(alignment: Alignment, tables: Tables) -> str:
    names = [tables[Bodies][body].name for body in alignment.bodies]
    if word := _JOINED_BY.get(alignment.kind):
        return f" {word} ".join(names)
    god = patron(alignment, tables)
    return f"{tables[Kinds][alignment.kind].name}{f' of {god}' if god else ''} ({series(names)})"


def view_chart(horoscope: Horoscope, tables: Tables) -> ChartView:
    chart, alignments = horoscope.chart, horoscope.alignments
    wheel = draw(chart, alignments, {body: tables[Bodies][body].name for body in BODIES})
    # Alignments come with the weightiest first.
    told = list(dict.fromkeys(filter(None, (reading(a, tables) for a in alignments))))
    return ChartView(
        wheel,
        in_change(chart),
        len(chart) - in_change(chart),
        [
            tables[Kinds][kind].name + (f" ×{count}" if count > 1 else "")
            for kind, count in wheel.figure_counts.items()
        ],
        [alignment_text(alignment, tables) for alignment in alignments],
        horoscope.festival,
        [emphasis(chart, tables), *(told[:MOST_READINGS] or [tables[Readings].unaligned])],
    )


class Caption(NamedTuple):
    """Words on a chart, by the top of their first line."""

    x: float
    y: float
    lines: list[str]
    anchor: str = "start"
    indent: float = 0
    """Room in the first line for a glyph."""


def chart_captions(view: ChartView | None) -> list[Caption]:
    """For no view, those of an empty chart."""
    edge = 2 * CENTRE
    change, stability = (view.change, view.stability) if view else ("", "")
    captions = [
        Caption(0, 0, [f"Change, 1° to 180°: {change}"]),
        Caption(0, edge - 4, [f"Stability, 181° to 360°: {stability}"]),
        Caption(edge - 14, edge - 10.9, ["Conjunction", "Opposition", "Square"]),
    ]
    if view is None:
        marks = ((degree, *point(degree, RING + 4)) for degree in range(30, 361, 30))
        return captions + [Caption(x, y - 1.7, [f"{at}°"], "middle") for at, x, y in marks]
    captions += [Caption(edge, 0, view.figures, "end")] * bool(view.figures)
    return captions + [
        Caption(label.x, label.y - 3.4, [f"{label.degree}°", label.name], "middle", 4)
        for label in view.wheel.labels
    ]


def grouped(values: Mapping[str, float], unit: str = "") -> list[str]:
    """ "−20% Charm, Magic" for each size of effect, the strongest first."""
    names: dict[float, list[str]] = {}
    for name, value in sorted(values.items(), key=lambda item: (-abs(item[1]), -item[1])):
        names.setdefault(value, []).append(name)
    return [f"{signed(value)}{unit}\u00a0{', '.join(group)}" for value, group in names.items()]


def by_sign(values: Iterable[tuple[str, float]]) -> tuple[dict[str, float], dict[str, float]]:
    """The negative values, then the positive."""
    pairs = list(values)
    return {name: v for name, v in pairs if v < 0}, {name: v for name, v in pairs if v > 0}
