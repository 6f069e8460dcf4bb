"""What is drawn around each kind of prop. Sizes are in millimetres."""

from markupsafe import Markup

from generator.drawings.heraldry.emblems import emblem_art
from generator.drawings.heraldry.ornament import border_run, frame
from generator.drawings.svg.elements import (
    PAPER,
    filled,
    millimetres,
    moved,
    painted,
    stroked,
    svg,
    tint,
)
from generator.drawings.svg.shapes import Shape, box, disc, outline, pair, placed, star

_STEPS = outline("M0 0 L21 0 21 6 16 6 16 11 11 11 11 16 6 16 6 21 0 21 Z")
_TAIL = outline("M0 0 L70 -9 98 -3 88 6 97 17 68 11 0 12 Z")


def _inset(width: float, height: float, depth: float) -> Shape:
    return box(depth, depth, width - depth, height - depth)


def _letter(god: str | None, colour: str, width: float, height: float) -> str:
    """A strip of the sender's border down one side, a watermark, and a tick at each fold."""
    run = f'<g transform="rotate(90)">{border_run(god, colour, 4 * (height - 34))}</g>'
    ends = (moved(painted(emblem_art(god), colour), 7, y, 0.13) for y in (7, height - 7))
    rules = box(15, 0, 15.25, height)
    for fold in (height / 3, 2 * height / 3):
        rules += box(width - 5, fold, width, fold + 0.2)
    watermark = moved(painted(emblem_art(god), tint(colour, 0.05)), width / 2 + 9, height / 2, 1.4)
    return watermark + moved(run, 7, height / 2, 0.25) + "".join(ends) + filled(rules, colour, 2)


def _notice(colour: str, width: float, height: float) -> str:
    """A heavy rule, with a place for a nail in each stepped corner."""
    rules = _inset(width, height, 0) + _inset(width, height, 2.4)
    content = filled(rules, colour, 2) + stroked(_inset(width, height, 4.2), colour, 0.5, 2)
    for turn, (x, y) in enumerate(((0, 0), (width, 0), (width, height), (0, height))):
        content += filled(placed(_STEPS, x, y, turn=90 * turn), colour, 2)
        content += filled(placed(disc(2.8, 7, 7) + disc(0.8, 7, 7), x, y, turn=90 * turn), PAPER, 2)
    return content


def _map(colour: str, width: float, height: float) -> str:
    """A surveyor's border of light and dark lengths."""
    bars: Shape = ()
    for step in range(0, 21, 2):
        for near in (0.3, height - 2.3):
            left, right = (2.3 + (width - 4.6) * n / 21 for n in (step, step + 1))
            bars += box(left, near, right, near + 2)
    for step in range(0, 29, 2):
        for near in (0.3, width - 2.3):
            top, bottom = (2.3 + (height - 4.6) * n / 29 for n in (step, step + 1))
            bars += box(near, top, near + 2, bottom)
    lines = _inset(width, height, 0.3) + _inset(width, height, 2.3) + _inset(width, height, 3.8)
    return filled(bars, colour, 2) + stroked(lines, colour, 0.25, 2)


def edge(kind: str, god: str | None, colour: str, width: float, height: float) -> Markup:
    if kind == "writ":
        return frame(god, colour, width, height)
    if kind == "letter":
        content = _letter(god, colour, width, height)
    else:
        content = (_notice if kind == "notice" else _map)(colour, width, height)
    return svg("edge", f"0 0 {width:g} {height:g}", content, size=millimetres(width, height))


def scroll_edge(god: str | None, colour: str, width: float, height: float) -> Markup:
    """A border down each side, open at head and foot for text that runs from page to page."""
    run = f'<g transform="rotate(90)">{border_run(god, colour, 4 * height)}</g>'
    content = "".join(moved(run, x, height / 2, 0.25) for x in (3, width - 3))
    return svg("edge", f"0 0 {width:g} {height:g}", content, size=millimetres(width, height))


def ribbons(colour: str) -> Markup:
    """Two tails and a wafer, to lie behind a seal that is 60 units across."""
    tails = pair(placed(_TAIL, y=-2))
    wafer = star(36, 36, 33.5)
    content = filled(tails, tint(colour, 0.22), 1) + stroked(tails, colour, 0.6, 1)
    content += filled(wafer, colour, 1) + filled(disc(31.5), PAPER, 1)
    return svg("ribbons", "-100 -38 200 76", content)
