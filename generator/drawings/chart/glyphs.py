"""A sign and a colour for each heavenly body. The signs are lines within 19 units of the origin."""

from functools import cache

from markupsafe import Markup

from generator.drawings.svg.elements import INK, stroked, svg
from generator.drawings.svg.shapes import Shape, around, disc, outline, pair, placed
from generator.rules.astrology.tables import BodyId

_RIPPLE = outline("M-16 -4 Q-8 -16 0 -6.5 Q8 3 16 -9")
GLYPHS: dict[BodyId, Shape] = {
    "tuleng": disc(8) + around(outline("M0 -14 L0 -19"), 8),
    "uletl": outline("M-14 14 L14 14 M0 14 C24 -2 -24 0 -3 -16 L5 -14"),
    "riruchel": outline("M7 -18 L-10 2 10 -2 -7 18"),
    "shichel": _RIPPLE + placed(_RIPPLE, y=13),
    "ziruna": outline("M0 -18 L15 0 0 18 -15 0 Z M0 -18 L0 18"),
    "gayel": outline("M9 -16 C-23 -18 -23 18 9 16 C-6 9 -6 -9 9 -16 Z"),
    "kashi": outline("M-15 -5 C-15 22 15 22 15 -5 M0 15 L0 -17"),
    "ascendant": outline("M-14 14 L14 14 M-12 -3 L0 -17 12 -3 M0 -17 L0 14"),
    "mid-heaven": pair(outline("M0 -15 Q14 -14 16 0")) + outline("M0 -15 L0 17 M-7 6 L7 6"),
}
COLOURS: dict[BodyId, str] = {
    "tuleng": "#8a6a00",
    "uletl": "#70451f",
    "riruchel": "#b3201f",
    "shichel": "#176ea6",
    "ziruna": "#5f2a8c",
    "gayel": "#0b7449",
    "kashi": "#b8480a",
    "ascendant": "#1d3f7a",
    "mid-heaven": "#45403c",
}


@cache
def glyph(body: BodyId, mono: bool = False) -> Markup:
    colour = INK if mono else COLOURS[body]
    return svg("glyph", "-22 -22 44 44", stroked(GLYPHS[body], colour, 3.8))
