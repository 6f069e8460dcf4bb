"""What repeats along each god's border. A motif stands within 9 units of the border's middle."""

from typing import NamedTuple

from generator.base.text import fold
from generator.drawings.svg.shapes import Art, both_sides, box, disc, outline, pair, star
from generator.rules.dice import Stream


class Border(NamedTuple):
    motif: Art
    between: Art
    period: int
    dark: bool = False
    """Cut out of a solid ground, as every Cohort's is."""


def _solid(text: str) -> Art:
    return Art(outline(text))


def _even(half: str) -> Art:
    return Art(both_sides(half))


_LOZENGE = _even("M0 -7 L4 0 0 7")
_SPARK = _even("M0 -8 Q1 -1 6 0 Q1 1 0 8")
_BEAD = Art(disc(3))
_BARS = Art(pair(box(1, -7, 3, 7)))
_PYRAMID = _even("M0 -8 L3 -8 3 -4 8 -4 8 0 13 0 13 4 18 4 18 8 3 8 3 2")

# For each lord: the Cohort, the motif that they share, its period, and what each puts between.
_HOUSES = {
    ("hnalla", "dra"): (
        _even("M0 -9 L3 -1 10 -7 8 2 17 -1 12 6 20 9 6 9 C6 5 4 2 0 2"),
        44,
        _even("M0 -9 L5 -9 0 -1"),
        _even("M0 -7 L7 -8 Q5 -3 0 -3"),
    ),
    ("karakan", "chegarra"): (
        _solid("M17 0 L2 -8 4 -2 -7 -2 -11 -7 -18 -7 -14 0 -18 7 -11 7 -7 2 4 2 2 8 Z"),
        48,
        _LOZENGE,
        _even("M0 -7 L2 -1 6 -5 4 6"),
    ),
    ("thumis", "ketengku"): (
        Art(outline("M-17 0 Q0 -17 17 0 Q0 17 -17 0 Z") + disc(6), outline("M0 -1 L0 1")),
        44,
        _LOZENGE,
        Art(line=outline("M0 -7 L0 -6 M0 -1 L0 7")),
    ),
    ("avanthe", "dilinala"): (
        Art(both_sides("M0 -9 Q11 -1 0 7") + pair(outline("M1 9 Q9 4 8 -3 L16 -5 Q16 9 1 9 Z"))),
        42,
        _even("M0 -9 C7 -2 3 1 0 1"),
        _even("M0 -3 Q2 -9 7 -9 Q6 -2 0 2"),
    ),
    ("belkhanu", "qon"): (
        Art(both_sides("M0 3 Q12 3 13 -5 L18 -7 Q17 9 0 9") + disc(4, 0, -4)),
        44,
        _even("M0 -1 L4 4 0 9"),
        _even("M0 -9 L3 -5 1 -2 2 9"),
    ),
    ("hruu", "wuru"): (
        _solid(
            "M-17 8 C-14 -12 6 -10 5 -3 C-2 -8 -10 -2 -8 8 Z"
            "M17 -8 C14 12 -6 10 -5 3 C2 8 10 2 8 -8 Z"
        ),
        42,
        _solid("M1 -8 L4 -8 -1 8 -4 8 Z"),
        Art(line=outline("M2 -7 C-8 -4 8 4 -2 7")),
    ),
    ("vimuhla", "chiteng"): (
        _solid(
            "M-14 9 Q-18 2 -10 -4 Q-11 2 -7 3 C-8 -6 2 -6 5 -9 Q2 -2 6 2 Q10 0 12 -5 Q18 4 12 9 Z"
        ),
        42,
        _solid("M-3 9 Q-6 4 1 -2 Q0 3 3 5 L2 9 Z"),
        _even("M0 -3 L1 -3 1 -7 4 -7 3 9"),
    ),
    ("ksarul", "gruganu"): (
        Art(
            pair(outline("M5 -8 C20 -10 20 10 5 8 C13 6 13 -6 5 -8 Z"))
            + both_sides("M0 -7 C5 -7 5 -1 2 0 L4 7")
        ),
        46,
        _BEAD,
        _SPARK,
    ),
    ("sarku", "durritlamish"): (
        Art(
            both_sides("M0 -9 C11 -9 11 3 5 4 L5 9 2 9 2 6") + pair(box(2, -3, 6, 1)),
        ),
        48,
        Art(line=outline("M-11 5 C-2 8 -6 -6 0 -6 C6 -6 2 8 11 5")),
        _even("M0 -2 L8 -2 Q14 -9 13 0 Q14 9 8 2 L0 2"),
    ),
    ("dlamelish", "hrihayal"): (
        Art(
            outline("M-4 5 Q-19 8 -17 -7 Q-4 -7 -4 5 Z M4 -5 Q19 -8 17 7 Q4 7 4 -5 Z"),
            outline("M-7 7 C4 8 -4 -8 7 -7"),
        ),
        44,
        _LOZENGE,
        _BEAD,
    ),
}
_BORDERS = {
    name: border
    for (lord, cohort), (motif, period, lords, cohorts) in _HOUSES.items()
    for name, border in (
        (lord, Border(motif, lords, period)),
        (cohort, Border(motif, cohorts, period, dark=True)),
    )
}
_PLAIN_MOTIFS = (
    Art(both_sides("M0 -9 L16 0 0 9") + both_sides("M0 -4 L7 0 0 4")),
    _even("M0 -9 L5 -9 5 -5 10 -5 10 -2 16 -2 16 2 10 2 10 5 5 5 5 9"),
    _even("M0 -9 Q2 -5 8 -5 Q11 -1 16 0 Q11 1 8 5 Q2 5 0 9"),
    Art(star(4, 9, 3) + pair(outline("M8 -8 L16 0 8 8 11 0 Z"))),
)


def border_of(god: str | None) -> Border:
    if not god:
        return Border(_PYRAMID, _even("M0 -8 L9 -8 9 -4 4 -4 4 0"), 42)
    dice = Stream("border", fold(god))
    between = dice.pick((_LOZENGE, _SPARK, _BEAD, _BARS))
    return _BORDERS.get(fold(god), Border(dice.pick(_PLAIN_MOTIFS), between, 46, dice.chance(50)))
