"""A god's border, as a band or a frame, and a god's emblem.

`god` is a name. None gives a neutral design, and an unknown name a design drawn from that name.
"""

from functools import lru_cache

from markupsafe import Markup

from generator.drawings.heraldry.borders import border_of
from generator.drawings.heraldry.emblems import emblem_art
from generator.drawings.svg.elements import (
    INK,
    PAPER,
    filled,
    millimetres,
    moved,
    painted,
    stamp,
    svg,
)
from generator.drawings.svg.shapes import Art, Shape, box, mirrored, outline, placed

_PER_MM = 4
_BAND_HEIGHT_MM = 6
_CORNER_SIDE = 48
_FINIAL = outline(
    "M0 -12 L4 -12 4 -8 8 -8 8 -4 12 -4 16 0 12 4 8 4 8 8 4 8 4 12 0 12 Z M5 -3 L8 0 5 3 2 0 Z"
)
_FINIAL_LENGTH = 16
_CORNER = outline(
    "M-24 -24 L16 -24 16 -20 20 -20 20 -16 24 -16 24 16 20 16 20 20 16 20 16 24 -16 24 -16 20"
    " -20 20 -20 16 -24 16 Z"
)


def border_run(god: str | None, colour: str, length: float) -> str:
    """A length of border, centred on the origin, and stretched a little to end on a whole motif."""
    border = border_of(god)
    count = max(1, round(length / border.period))
    half = count * border.period / 2
    solid: Shape = ()
    line: Shape = ()
    for place in range(1, 2 * count):
        art = border.motif if place % 2 else border.between
        x = place * border.period / 2 - half
        solid += placed(art.solid, x)
        line += placed(art.line, x)
    # The margin keeps the last motif clear of whatever ends the run.
    edge = half + 2
    if border.dark:
        ground = box(-edge, -12, edge, 12)
    else:
        ground = box(-edge, -12, edge, -10.8) + box(-edge, 10.8, edge, 12)
    motifs = painted(Art(solid, line), PAPER if border.dark else colour, 3, digits=1)
    stretch = f"scale({length / 2 / edge:.4f} 1)"
    return f'<g transform="{stretch}">{filled(ground, colour, 1)}{motifs}</g>'


@lru_cache(maxsize=256)
def band(god: str | None, colour: str = INK, width: float = 186) -> Markup:
    """A straight border, with a finial at each end. `width` is in millimetres."""
    half = width * _PER_MM / 2
    run = max(half - _FINIAL_LENGTH - 1.5, 1)
    end = placed(_FINIAL, half - _FINIAL_LENGTH)
    content = border_run(god, colour, 2 * run) + filled(end + mirrored(end), colour, 1)
    view = f"{-half:g} -12 {2 * half:g} 24"
    return svg("band", view, stamp(view, content), size=millimetres(width, _BAND_HEIGHT_MM))


@lru_cache(maxsize=64)
def frame(god: str | None, colour: str = INK, width: float = 186, height: float = 273) -> Markup:
    """A border all round, with the emblem at each corner. Sizes are in millimetres."""
    x = (width * _PER_MM - _CORNER_SIDE) / 2
    y = (height * _PER_MM - _CORNER_SIDE) / 2
    content = ""
    for turn, along, out in ((0, x, y), (90, y, x), (180, x, y), (270, y, x)):
        side = border_run(god, colour, max(2 * along - _CORNER_SIDE - 3, 1))
        block = filled(placed(_CORNER, -along), colour, 1)
        content += f'<g transform="rotate({turn}) translate(0 {-out:g})">{side}{block}</g>'
    sign = painted(emblem_art(god), PAPER)
    content += "".join(moved(sign, left, top, 0.38) for left in (-x, x) for top in (-y, y))
    view = " ".join(f"{mm * _PER_MM:g}" for mm in (-width / 2, -height / 2, width, height))
    return svg("frame", view, content, size=millimetres(width, height))


@lru_cache(maxsize=256)
def emblem(god: str | None, colour: str = INK, label: str = "") -> Markup:
    return svg("emblem", "-52 -52 104 104", painted(emblem_art(god), colour), label)
