"""Lettering as SVG text, and how much room it takes in the built-in typefaces."""

import math
import unicodedata
from functools import lru_cache

from markupsafe import escape

from generator.drawings.svg.elements import printable
from generator.drawings.svg.shapes import spin

# The display face has no figures of its own.
TEXT = "Handout Text, sans-serif"
DISPLAY = "Handout Display, Handout Text, serif"
SMALLEST = 22
"""A little over 7.5 pt when the chart's 1,024 units are 125 mm."""

_MEASURED = [*map(chr, range(32, 127)), "°", "·"]
# Hundredths of the type size. The text face's are the wider of its regular and italic.
_TEXT_WIDTHS = (
    "20 26 28 52 43 83 69 17 29 31 37 48 23 31 23 29 48 48 48 48 48 48 48 48 48 48 23 23 50 48 "
    "50 33 82 58 54 52 65 48 43 60 68 27 31 55 42 79 68 64 52 64 56 47 49 63 56 89 59 53 53 29 "
    "29 29 42 45 40 46 51 38 52 46 30 49 52 24 26 46 25 80 52 49 51 51 32 37 33 51 42 68 44 43 "
    "41 29 31 29 48 29 23 "
)
_DISPLAY_WIDTHS = (
    "30 25 33 53 46 87 77 18 30 30 36 65 21 41 21 44 81 29 53 50 57 47 56 49 54 55 23 23 65 65 "
    "65 40 98 68 56 68 71 49 47 74 73 27 25 65 46 102 74 81 51 81 59 46 60 71 66 101 70 62 64 "
    "31 44 31 50 50 50 52 58 50 60 54 32 58 57 24 24 49 24 88 57 60 58 58 39 35 38 57 48 75 52 "
    "50 47 31 50 31 65 29 21 "
)
_WIDTHS = {
    family: dict(zip(_MEASURED, map(int, widths.split()), strict=True))
    for family, widths in ((TEXT, _TEXT_WIDTHS), (DISPLAY, _DISPLAY_WIDTHS))
}


@lru_cache(maxsize=4096)
def width(words: str, family: str, size: float) -> float:
    """The room that words take: none for an accent, and a full square for an unmeasured letter."""
    letters = (c for c in unicodedata.normalize("NFD", words) if not unicodedata.combining(c))
    return sum(_WIDTHS[family].get(letter, 100) for letter in letters) * size / 100


@lru_cache(maxsize=4096)
def fitted(words: str, family: str, size: float, room: float) -> tuple[str, float]:
    """The words and size that fit: made smaller first, and cut short only if they must be."""
    words = printable(words)[:80]
    if width(words, family, size) > room:
        size = max(SMALLEST, math.floor(room / width(words, family, 1)))
    while width(words, family, size) > room:
        words = words.removesuffix("…")[:-1].rstrip() + "…"
    return words, size


def text(words: object, x: float, y: float, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}"{attributes}>{escape(words)}</text>'


def on_arc(words: str, radius: float, size: float, spacing: float, below: bool, fill: str) -> str:
    """Words centred above or below a circle, letter by letter, as WeasyPrint has no textPath."""
    widths = [width(letter, DISPLAY, size) for letter in words]
    along = -(sum(widths) + spacing * (len(words) - 1)) / 2
    side = -1 if below else 1
    corners = []
    turns = []
    for breadth in widths:
        turn = side * math.degrees((along + breadth / 2) / radius)
        corners.append(complex(-breadth / 2, -side * radius) * spin(turn))
        turns.append(f"{turn:.1f}")
        along += breadth + spacing
    xs = " ".join(f"{corner.real:.1f}" for corner in corners)
    ys = " ".join(f"{corner.imag:.1f}" for corner in corners)
    return (
        f'<text class="half" font-family="{DISPLAY}" font-size="{size:g}" fill="{fill}"'
        f' x="{xs}" y="{ys}" rotate="{" ".join(turns)}">{escape(words)}</text>'
    )
