"""A clan's device: the thing in its name, on a tablet whose shape stands for its colour."""

from functools import lru_cache
from typing import NamedTuple

from generator.base.text import fold
from generator.drawings.heraldry.charges import CHARGES, suggested
from generator.drawings.heraldry.emblems import flower
from generator.drawings.svg.elements import PAPER, filled, moved, painted, stroked
from generator.drawings.svg.shapes import (
    Art,
    Shape,
    both_sides,
    disc,
    outline,
    placed,
    rosette,
    star,
)
from generator.rules.dice import Stream

# Each reaches about 70 units from the origin.
_TABLETS = {
    "white silver": disc(68),
    "black dark nighted": rosette(4, outline("M-36 -62 L36 -62 Q62 -62 62 -36")),
    "red scarlet crimson": rosette(
        4, outline("M-44 -44 C-40 -66 -12 -60 0 -74 C12 -60 40 -66 44 -44")
    ),
    "golden gold yellow bronze": rosette(12, outline("M-16 -61 Q0 -79 16 -61")),
    "green jade emerald": both_sides("M0 -74 C16 -56 62 -58 62 -10 L62 44 Q62 62 44 62"),
    "blue azure sapphire": rosette(8, outline("M-23 -56 L0 -73 23 -56")),
    "grey iron": placed(star(4, 71, 71), turn=22.5),
    "purple granite": rosette(4, outline("M-50 -50 L-30 -50 -30 -66 30 -66 30 -50 50 -50")),
}


class Device(NamedTuple):
    charge: Art
    tablet: Shape
    style: str


@lru_cache(maxsize=512)
def device_of(clan: str) -> Device:
    dice = Stream("totem", fold(clan))
    style = dice.pick(("light", "dark", "edged"))
    any_tablet = dice.pick(list(_TABLETS.values()))
    charge = suggested(clan, CHARGES) or flower(clan)
    return Device(charge, suggested(clan, _TABLETS) or any_tablet, style)


def device_parts(clan: str, colour: str) -> str:
    charge, tablet, style = device_of(clan)
    ground = filled(tablet, colour)
    if style == "dark":
        return ground + painted(charge, PAPER, 8)
    if style == "edged":
        edge = moved(stroked(tablet, PAPER, 3.5), scale=0.89)
        return ground + edge + moved(painted(charge, PAPER, 8), scale=0.9)
    inside = moved(filled(tablet, PAPER), scale=0.91)
    return ground + inside + moved(painted(charge, colour, 8), scale=0.94)
