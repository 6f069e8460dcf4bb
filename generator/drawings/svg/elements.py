"""Colours, and the few SVG elements that every drawing is made of.

Colours are written out, since a page's CSS does not reach SVG in WeasyPrint. A browser's does:
a dark theme sets `fill` on .ink and .paper, and `stroke` on .ink-line and .paper-line.
No drawing has an id, so any number can share a page.
"""

from markupsafe import Markup, escape

from generator.drawings.svg.shapes import Art, Shape, data

INK = "#1e1e1e"
PAPER = "#fff"
SEAT_COLOURS = (
    "#b23c0b",  # rust
    "#1565a8",  # lapis
    "#17753f",  # jade
    "#6a2c9c",  # violet
    "#8a6a00",  # ochre
    "#b81e6c",  # rose
    "#00767d",  # teal
    "#5a3820",  # umber
    "#1c2760",  # indigo
    "#50565c",  # slate
)
"""Ordered so that a small party gets the least alike."""


def tint(colour: str, strength: float = 0.12) -> str:
    """A colour such as #b23c0b or #b30 thinned with white: 1 leaves it whole, and 0 is white."""
    digits = colour.removeprefix("#")
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    thinned = (round(255 - (255 - channel) * strength) for channel in bytes.fromhex(digits))
    return "#" + bytes(thinned).hex()


def printable(words: str) -> str:
    """Text on one line, and without the control characters that XML forbids."""
    if not words.isprintable():
        words = "".join(c if c.isprintable() else " " for c in words)
    return " ".join(words.split())


def svg(kind: str, view: str, content: str, label: str = "", size: str = "") -> Markup:
    """A whole drawing. One with no label is decoration, which screen readers pass over."""
    label = printable(label)
    role = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{kind}" viewBox="{view}"{size} {role}'
        f' fill-rule="evenodd">{content}</svg>'
    )


def stamp(view: str, content: str) -> str:
    """Marks content that recurs from sheet to sheet, so that pdf/stamps.py has it drawn only once.

    It must lie within the view box, and set its own colours and type.
    """
    return f"<!--stamp {view}-->{content}<!--/stamp-->"


def millimetres(width: float, height: float) -> str:
    return f' width="{width:g}mm" height="{height:g}mm"'


def _css_class(colour: str) -> str:
    return "paper" if colour == PAPER else "ink"


def filled(shape: Shape, colour: str, digits: int = 0) -> str:
    if not shape:
        return ""
    return f'<path class="{_css_class(colour)}" fill="{escape(colour)}" d="{data(shape, digits)}"/>'


def stroked(shape: Shape, colour: str, width: float, digits: int = 0, dashes: str = "") -> str:
    if not shape:
        return ""
    style = f'stroke-dasharray="{dashes}"' if dashes else 'stroke-linejoin="round"'
    return (
        f'<path class="{_css_class(colour)}-line" fill="none" stroke="{escape(colour)}"'
        f' stroke-width="{width:g}" stroke-linecap="round" {style} d="{data(shape, digits)}"/>'
    )


def painted(art: Art, colour: str, width: float = 7, digits: int = 0) -> str:
    return filled(art.solid, colour, digits) + stroked(art.line, colour, width, digits)


def moved(content: str, x: float = 0, y: float = 0, scale: float = 1) -> str:
    return f'<g transform="matrix({scale:g} 0 0 {scale:g} {x:g} {y:g})">{content}</g>'
