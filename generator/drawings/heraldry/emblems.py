"""The gods' emblems, each within 50 units of the origin. A Cohort's keeps part of its lord's."""

from functools import lru_cache

from generator.base.text import fold
from generator.drawings.svg.shapes import (
    Art,
    around,
    both_sides,
    box,
    disc,
    outline,
    pair,
    placed,
    star,
)
from generator.rules.dice import Stream

FLAME = outline(
    "M4 -50 C-2 -34 18 -26 16 -8 Q26 -14 26 -28 C46 0 42 44 0 46 C-40 44 -44 6 -28 -18"
    "Q-28 -6 -19 -2 C-24 -24 -12 -40 4 -50 Z"
    "M1 -4 C-16 12 -20 34 0 36 C22 34 14 16 6 10 Q1 4 1 -4 Z"
)
EYE = both_sides("M0 -25 Q28 -25 48 0 Q28 25 0 25") + disc(18) + disc(9)
_RAY = outline("M0 -50 L7 -28 -7 -28 Z")
_SPEARS = around(both_sides("M0 -62 L11 -40 4 -36 4 -29 0 -29"), 4, 45)
_PETAL = both_sides("M0 -40 C18 -22 18 0 0 18")
_WATER = outline("M-36 36 Q-27 28 -18 36 Q-9 44 0 36 Q9 28 18 36 Q27 44 36 36")
_BARQUE = both_sides("M0 20 Q30 20 36 -2 L49 -8 Q44 40 0 40")
_CRESCENT = both_sides("M0 26 C34 26 42 -16 22 -42 C62 -18 54 47 0 47")
_SKULL = (
    both_sides("M0 -42 C42 -42 44 4 24 16 L24 38 15 38 15 27 10 27 10 38 3 38 3 27 0 27")
    + pair(disc(10, 15, -8))
    + outline("M0 3 L6 17 -6 17 Z")
)
_CUP = both_sides("M0 -2 L30 -2 Q28 20 5 24 L5 34 20 44 0 44")

_EMBLEMS = {
    "hnalla": Art(around(_RAY, 12) + disc(23) + disc(16) + disc(10)),
    "dra": Art(
        around(outline("M0 -30 L8 -47 -8 -47 Z"), 10, 18)
        + disc(25)
        + both_sides("M0 18 C10 18 18 10 18 0")
    ),
    "karakan": Art(_SPEARS + disc(27) + disc(21) + star(8, 19, 9)),
    "chegarra": Art(
        pair(outline("M9 -14 Q24 -14 32 -28 Q56 6 32 36 Q24 22 9 22 Z"))
        + box(-4, -22, 4, 49)
        + both_sides("M0 -50 L6 -38 16 -46 12 -26 0 -26")
    ),
    "thumis": Art(
        placed(EYE, y=10),
        outline("M0 -27 L0 -45") + pair(outline("M18 -24 L25 -38 M33 -16 L42 -25")),
    ),
    "ketengku": Art(
        placed(EYE, y=-24, scale=0.75) + pair(outline("M3 10 Q20 -2 42 2 L36 36 Q18 32 3 44 Z"))
    ),
    "avanthe": Art(
        placed(_PETAL, y=-6)
        + pair(
            outline(
                "M8 13 Q22 -4 19 -22 L34 -32 Q40 2 8 13 Z M4 20 Q32 14 38 -4 L50 -4 Q42 30 4 20 Z"
            )
        ),
        _WATER,
    ),
    "dilinala": Art(
        pair(placed(_PETAL, 23, -12, 0.8, 24) + outline("M4 24 Q24 4 46 12 Q30 28 4 24 Z"))
        + disc(7, 0, -38),
        _WATER + pair(outline("M19 -2 Q12 14 0 22")),
    ),
    "belkhanu": Art(_BARQUE + placed(star(12, 30, 20) + disc(13) + disc(7), y=-17)),
    "qon": Art(
        _BARQUE
        + both_sides("M0 -48 L8 -48 8 -39 17 -39 17 -30 25 -30 25 6 18 13 0 13")
        + pair(box(3, -22, 8, 5) + box(13, -22, 18, 2))
    ),
    "hruu": Art(around(outline("M-22 -44 C16 -52 34 -22 17 6 C18 -14 4 -36 -22 -44 Z"), 7)),
    "wuru": Art(
        outline("M-6 -46 Q12 -52 30 -36 Q10 -24 -6 -30 Z") + disc(3, 10, -39) + disc(9, 1, 4),
        outline(
            "M-4 -38 C-50 -34 -52 38 0 41 C46 40 48 -16 6 -18 C-28 -18 -26 22 0 24 Q16 24 20 12"
        ),
    ),
    "vimuhla": Art(FLAME),
    "chiteng": Art(
        placed(FLAME, y=-19, scale=0.62)
        + both_sides("M0 14 L8 14 8 23 20 23 20 8 34 8 34 32 26 46 7 46 7 33 0 33")
    ),
    "ksarul": Art(_CRESCENT + both_sides("M0 -36 C18 -36 20 -14 7 -8 L13 16 0 16")),
    "gruganu": Art(_CRESCENT + placed(star(8, 26, 10), y=-8) + disc(5, 0, -44)),
    "sarku": Art(
        placed(_SKULL, y=-12, scale=0.86),
        outline("M-36 30 Q-27 46 -18 37 Q-9 26 0 37 Q9 48 18 37 Q27 26 36 32"),
    ),
    "durritlamish": Art(
        both_sides("M0 -50 L12 -50 12 -40 24 -40 24 -28 36 -28 36 38 0 38")
        + placed(_SKULL, y=4, scale=0.7)
    ),
    "dlamelish": Art(
        _CUP
        + pair(outline("M14 -7 C32 -16 30 -30 20 -45 C46 -32 44 -14 30 -7 Z"))
        + both_sides("M0 -38 C16 -20 12 -9 0 -9")
    ),
    "hrihayal": Art(
        _CUP + pair(disc(8, 19, -14) + disc(8, 10, -30)) + disc(8, 0, -14) + disc(6, 0, -44)
    ),
}
_LEAVES = (
    both_sides("M0 -50 Q19 -34 0 -20"),
    both_sides("M0 -50 L11 -36 0 -20"),
    both_sides("M0 -49 C20 -49 14 -30 0 -20"),
    disc(10, 0, -38),
    both_sides("M0 -50 C3 -42 16 -40 11 -30 L0 -20"),
    both_sides("M0 -38 L13 -47 8 -28 0 -20"),
)
_HEARTS = (disc(14), disc(15) + disc(8), star(4, 17, 12), star(4, 19, 6), disc(6))


def flower(name: str) -> Art:
    """A sign for a name that suggests nothing."""
    dice = Stream("flower", fold(name))
    count = dice.between(5, 8)
    seeds = around(disc(3.5, 0, -44), count, 180 / count) if dice.chance(50) else ()
    return Art(around(dice.pick(_LEAVES), count) + seeds + dice.pick(_HEARTS))


@lru_cache(maxsize=256)
def emblem_art(god: str | None) -> Art:
    if not god:
        return Art(around(_LEAVES[0], 8) + _HEARTS[1])
    return _EMBLEMS.get(fold(god)) or flower(god)
