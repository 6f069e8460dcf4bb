"""A person's seal: the clan's ring and device, the god's emblem, and a figure of their own."""

from functools import lru_cache

from markupsafe import Markup

from generator.base.text import fold
from generator.drawings.heraldry.devices import device_of, device_parts
from generator.drawings.heraldry.emblems import emblem_art
from generator.drawings.heraldry.figures import FIELD, Source, figure
from generator.drawings.svg.elements import INK, PAPER, filled, moved, painted, stroked, svg
from generator.drawings.svg.shapes import around, disc, outline, placed
from generator.rules.dice import Stream

# One tooth of the ring, drawn between 77 and 94 units from the centre.
_TEETH = (
    outline("M-10 -77 L0 -93 10 -77 Z"),
    outline("M-11 -92 L0 -77 11 -92 Z"),
    outline("M0 -93 L10 -85 0 -77 -10 -85 Z"),
    outline("M-9 -77 C-9 -97 9 -97 9 -77 Z"),
    outline("M-10 -92 C-9 -73 9 -73 10 -92 Z"),
    outline("M-10 -77 Q-8 -94 11 -92 Q0 -86 6 -77 Z"),
    outline("M-12 -78 L1 -92 12 -91 -1 -79 Z"),
    outline("M-11 -85 Q0 -98 11 -85 Q0 -73 -11 -85 Z"),
)


@lru_cache(maxsize=256)
def _teeth(clan: str) -> str:
    dice = Stream("ring", fold(clan))
    tooth = dice.pick(_TEETH)
    count = dice.pick((18, 20, 24))
    dark = dice.chance(50)
    # The device hides the tooth at the top.
    teeth = around(tooth, count)[len(tooth) :]
    ground = disc(75) if dark else disc(96)
    # Drawn large and shrunk, so that whole numbers are fine enough.
    return moved(filled(placed(ground + teeth, scale=4), PAPER), scale=0.25)


@lru_cache(maxsize=1024)
def _ring(clan: str | None, god: str | None, colour: str) -> tuple[str, str]:
    """What lies under the figure, and what lies over it."""
    under = filled(disc(99), colour)
    over = ""
    if clan:
        under += _teeth(clan)
        margin = filled(placed(device_of(clan).tablet, scale=1.12), PAPER)
        over += moved(margin + device_parts(clan, colour), 0, -87, 0.33)
    else:
        under += filled(disc(96), PAPER) + stroked(disc(85), colour, 5, dashes="0 12.14")
    if god:
        roundel = filled(disc(76), PAPER) + filled(disc(66), colour)
        over += moved(roundel + painted(emblem_art(god), PAPER), 0, 86, 0.29)
    return under, over


def seal(
    source: Source = None,
    clan: str | None = None,
    god: str | None = None,
    colour: str = INK,
    *,
    seat: int | None = None,
    label: str = "",
) -> Markup:
    """Draws a seal. Leave out whatever the reader may not know: none of it is then in the drawing.

    Given their seats, from 0, no two of a party of nine have the same scheme of light and dark.
    """
    under, over = _ring(clan, god, colour)
    heart = filled(disc(74) + disc(FIELD) + figure(source, seat), colour)
    return svg("seal", "-112 -115 224 224", under + heart + over, label)


def small_seal(
    source: Source = None, colour: str = INK, *, seat: int | None = None, label: str = ""
) -> Markup:
    """The same figure with a plain rim, for 12 mm and less."""
    content = filled(disc(78) + disc(FIELD) + figure(source, seat), colour)
    return svg("seal small", "-79 -79 158 158", content, label)
