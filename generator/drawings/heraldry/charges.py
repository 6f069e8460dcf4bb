"""The things that clans are named for, each within about 50 units of the origin."""

from collections.abc import Mapping
from typing import TypeVar

from generator.base.text import slug
from generator.drawings.heraldry.emblems import EYE, FLAME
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

T = TypeVar("T")

_LEAF = both_sides("M0 -32 Q15 -16 0 0")
_EAR = both_sides("M0 -50 Q14 -32 0 -16")
_WAVE = outline("M-42 4 Q-31 -12 -21 0 Q-10 12 0 0 Q10 -12 21 0 Q31 12 42 -4")
_RAY = outline("M0 -48 L6 -29 -6 -29 Z")

# Each is under the words that call for it.
CHARGES = {
    "sword blade pommel knife knive dagger": Art(
        both_sides("M0 -52 L11 -36 7 14 20 14 26 6 26 22 4 23 4 36 9 43 0 51")
        + box(-1.5, -30, 1.5, 10)
    ),
    "spear lance arrow": Art(both_sides("M0 -52 Q8 -30 20 -14 L4 -6 4 20 14 32 14 48 0 38")),
    "shield buckler": Art(disc(44) + disc(34) + star(8, 30, 14)),
    "cloak mantle robe": Art(
        pair(outline("M3 -20 L10 -38 Q26 -34 28 -20 L40 30 Q26 42 12 42 Z")) + disc(6, 0, -34)
    ),
    "kirtle cloth": Art(
        box(-20, -38, 20, -27)
        + both_sides("M0 -22 L6 -22 11 42")
        + pair(outline("M11 -22 L20 -22 40 30 17 40 Z"))
    ),
    "hood mask": Art(
        both_sides("M0 -42 C34 -42 34 -4 30 12 L42 28 Q20 44 0 44")
        + both_sides("M0 -26 C24 -14 22 10 0 28")
    ),
    "bough branch leaf vine": Art(
        placed(_LEAF, y=-18) + pair(placed(_LEAF, 3, -4, 1.2, 55) + placed(_LEAF, 3, 24, 1.2, 62)),
        outline("M0 -18 L0 45"),
    ),
    "forest tree grove wood": Art(
        both_sides("M0 -48 Q20 -48 22 -30 Q42 -28 38 -8 Q50 14 24 18 L6 12 Q4 34 18 44")
        + pair(disc(5, 18, -6))
        + disc(5, 0, -26)
    ),
    "reed rush": Art(
        both_sides("M0 -50 C11 -48 11 -12 0 -10")
        + pair(outline("M6 44 Q10 -4 40 -24 Q22 8 15 44 Z")),
        outline("M0 -12 L0 41"),
    ),
    "sheaf grain harvest wheat": Art(
        _EAR
        + pair(placed(_EAR, 0, 4, 1, 31) + placed(_EAR, 0, 8, 1, 62))
        + both_sides("M0 -11 L16 -4 9 9")
        + box(-12, 13, 12, 19)
        + both_sides("M0 23 L9 23 24 42 10 38 0 47")
    ),
    "flower blossom joyous lotus rose": Art(
        around(both_sides("M0 -50 C22 -36 14 -22 0 -13"), 6) + disc(8)
    ),
    "sun sunburst light": Art(star(16, 50, 31) + disc(24) + disc(18)),
    "dawn rising morning": Art(
        placed(
            around(_RAY, 12, -60)[: 5 * len(_RAY)] + both_sides("M0 -24 C14 -24 24 -14 24 0"), y=10
        ),
        outline("M-43 19 L43 19 M-24 33 L24 33"),
    ),
    "moon evening night": Art(
        outline("M22 -41 C-60 -66 -72 66 22 41 Q32 37 38 28 C-24 44 -34 -34 22 -41 Z")
        + placed(star(4, 16, 6), 20, -4)
    ),
    "star sky heaven": Art(star(8, 50, 20) + disc(9)),
    "globe orb planet": Art(
        disc(32, 0, -12)
        + both_sides("M0 -13 Q16 -13 29 -20 L30 -12 Q16 -5 0 -5")
        + both_sides("M0 26 Q22 26 36 12 Q32 32 8 35 L18 46")
    ),
    "lightning storm thunder": Art(outline("M2 -48 L26 -42 8 -12 32 -12 -16 50 -4 8 -28 8 Z")),
    "flame fire torch": Art(FLAME),
    "sea water stream river wave lake": Art((), placed(_WAVE, y=-22) + _WAVE + placed(_WAVE, y=22)),
    "weeping mourning tear rain": Art(
        both_sides("M0 -50 C12 -24 32 -6 32 16 C32 34 16 45 0 45")
        + outline("M20 10 Q22 32 -2 35 Q12 26 20 10 Z")
    ),
    "sail ship boat": Art(
        outline("M-2 -50 Q40 -24 36 16 L-2 16 Q10 -16 -2 -50 Z M-8 -30 Q-2 -6 -8 16 L-36 16 Z")
        + both_sides("M0 23 L42 23 Q34 42 18 42")
    ),
    "mountain pinnacle peak hill": Art(
        outline("M0 -48 L20 -8 28 -18 44 30 -44 30 -26 -8 -20 -2 Z M0 -28 L9 -8 2 -12 -8 -4 Z")
    ),
    "stone rock": Art(
        outline("M-40 36 L-42 18 -26 8 22 6 40 16 38 36 Z")
        + outline("M-28 2 L-32 -10 -18 -20 20 -20 30 -10 24 0 Z")
        + outline("M-14 -26 L-14 -38 2 -47 16 -38 14 -26 Z")
    ),
    "monolith pillar column": Art(
        both_sides("M0 -50 L14 -38 18 28 30 28 30 40")
        + disc(6, 0, -24)
        + box(-6, -10, 6, -5)
        + box(-6, 1, 6, 6)
    ),
    "earth land field": Art(
        both_sides("M0 -36 Q24 -36 42 -6"), outline("M-42 6 L42 6 M-34 21 L34 21 M-20 36 L20 36")
    ),
    "tower fortress wall": Art(
        both_sides("M0 -46 L6 -46 6 -35 14 -35 14 -44 26 -44 26 -24 18 -17 24 43 8 43 8 26 0 18")
        + box(-3, -14, 3, 4)
    ),
    "lintel hall gate door": Art(
        both_sides("M0 -38 L28 -38 28 -30 42 -30 37 -15")
        + pair(box(15, -10, 29, 26))
        + box(-36, 30, 36, 38)
    ),
    "tomb sepulchre dome temple": Art(
        both_sides("M0 -52 C4 -34 44 -32 30 2") + both_sides("M0 7 L35 7 35 38 10 38 10 24 0 15")
    ),
    "gem crystal malachite jewel": Art(
        both_sides("M0 -32 L9 -32 17 -12")
        + both_sides("M0 -7 L17 -7 0 46")
        + pair(outline("M15 -32 L28 -32 45 -12 23 -12 Z M23 -7 L45 -7 8 39 Z"))
    ),
    "diadem circlet crown": Art(
        both_sides("M0 -36 L14 -4 26 -24 30 -2 46 -16 34 18") + box(-34, 24, 34, 33)
    ),
    "collar girdle ring chain": Art(
        both_sides("M0 6 C26 6 28 -22 14 -36 L26 -42 C52 -14 38 24 0 24")
        + both_sides("M0 27 L11 37 0 51")
        + pair(disc(6, 25, 30))
    ),
    "helm helmet": Art(
        both_sides("M0 -54 Q2 -38 14 -32 Q32 -22 32 -2")
        + both_sides("M0 3 L33 3 40 32 20 40 20 12 4 12 4 26 0 32")
    ),
    "hand palm": Art(
        both_sides("M0 0 L25 0 Q27 30 14 44") + disc(8, 0, 19),
        outline("M-21 2 L-25 -28 M-7 2 L-8 -42 M7 2 L8 -44 M21 2 L24 -34 M20 28 Q36 22 41 4"),
    ),
    "fist might": Art(
        outline("M-32 -28 L-19 -32 -19 -4 -32 -4 Z M-15 -36 L-2 -38 -2 -4 -15 -4 Z")
        + outline("M2 -38 L15 -36 15 -12 2 -12 Z M19 -33 L32 -28 32 -12 19 -12 Z")
        + outline(
            "M-32 1 L-2 1 -2 8 16 8 16 4 2 4 2 -7 36 -7"
            "Q38 16 18 28 L18 44 -18 44 -18 28 Q-32 18 -32 1 Z"
        )
    ),
    "eye fear": Art(EYE),
    "staff wand rod sceptre": Art(
        disc(15, 0, -34) + disc(7, 0, -34) + pair(outline("M6 -6 Q24 -8 28 -30 Q36 2 6 4 Z")),
        outline("M0 -19 L0 46"),
    ),
    "y fork": Art(both_sides("M0 -12 L22 -42 37 -31 9 4 9 46")),
    "worm serpent snake": Art(
        outline("M6 -44 Q24 -50 36 -32 Q18 -24 6 -32 Z"),
        outline("M10 -38 C-40 -42 -40 -8 0 -8 C44 -8 40 20 0 18 C-34 16 -30 46 14 42"),
    ),
    "bird wing hawk eagle": Art(
        both_sides(
            "M0 -42 L7 -32 6 -16 44 -32 Q46 -18 34 -12 L42 -8 Q36 2 24 2 L28 8 8 14 20 40 0 34"
        )
    ),
    "plume feather quill": Art(
        outline("M32 -40 Q38 -12 20 4 L8 4 14 12 Q0 24 -18 22 L14 -20 -22 16 Q-26 -30 32 -40 Z"),
        outline("M-18 20 L-30 36"),
    ),
    "scroll book wisdom": Art(
        box(-24, -26, 24, 26) + box(-15, -15, 15, -10) + box(-15, -3, 15, 2) + box(-15, 9, 15, 14),
        outline("M-31 -33 L31 -33 M-31 33 L31 33"),
    ),
    "mat woven wicker basket net": Art(
        placed(around(box(-35, -33, -3, -21) + box(-35, -15, -3, -3), 4), turn=45)
    ),
    "wheel": Art(disc(46) + disc(36) + disc(11), around(outline("M0 -10 L0 -38"), 6)),
}


def suggested(name: str, signs: Mapping[str, T]) -> T | None:
    """The sign for the first word in a name that has one. Each key lists the words for its sign."""
    by_word = {word: sign for words, sign in signs.items() for word in words.split()}
    forms = (form for word in slug(name).split("-") for form in (word, word.removesuffix("s")))
    return next((by_word[form] for form in forms if form in by_word), None)
