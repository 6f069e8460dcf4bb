"""A winding road from place to place, drawn a stretch at a time. Sizes are in millimetres."""

from markupsafe import Markup

from generator.base.text import fold
from generator.drawings.heraldry.charges import suggested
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

_ROAD_WIDTH = 52
_COUNTRY_WIDTH = 50
_WAVE = outline("M-36 0 Q-27 -12 -18 0 Q-9 12 0 0 Q9 -12 18 0 Q27 12 36 0")
_DOOR = both_sides("M0 8 L8 15 8 32 0 32")
_WATER = Art(line=placed(_WAVE, y=-20) + _WAVE + placed(_WAVE, y=20))
_HILLS = Art(outline("M-42 30 L-12 -32 6 2 18 -14 42 30 Z M-12 -18 L-2 24 -12 6 -24 12 Z"))
_TREE = Art(
    both_sides("M0 -40 C20 -38 22 -22 18 -16 C42 -10 32 16 4 12 L6 36 0 36")
    + both_sides("M0 -24 Q12 -8 0 4")
)
_REEDS = Art(line=outline("M0 26 L0 -30 M-32 30 L32 30") + pair(outline("M10 26 Q12 -4 28 -16")))
_HOUSE = Art(both_sides("M0 -32 L38 -4 28 -4 28 32 0 32") + _DOOR)
# Each is within 45 units of the origin, and is picked by a word in the place's name.
_COUNTRY = {
    "river ford ferry lake sea bay canal harbour dock quay wharf bridge island shore": _WATER,
    "hill mountain pass ridge peak cliff quarry mine cave": _HILLS,
    "forest wood grove garden orchard jungle tree": _TREE,
    "marsh swamp fen reed flat field": _REEDS,
}
_BUILDINGS = {
    "temple shrine pyramid monastery altar sanctuary": Art(
        both_sides("M0 -38 L10 -38 10 -22 20 -22 20 -5 30 -5 30 13 40 13 40 32 0 32") + _DOOR
    ),
    "gate tower fort wall barrack palace city keep prison": Art(
        both_sides("M0 -12 L14 -12 14 -32 21 -32 21 -24 27 -24 27 -32 34 -32 34 32 0 32")
        + both_sides("M0 0 L11 10 11 32 0 32")
    ),
    "tomb grave necropolis crypt ruin dead stone": Art(
        both_sides("M0 -42 L12 -28 16 20 30 20 30 32 0 32") + disc(6, 0, -12)
    ),
    "well spring cistern pool": Art(
        box(-26, 6, 26, 32), outline("M-20 6 L-20 -26 20 -26 20 6 M0 -26 L0 -8")
    ),
}


def stretch(name: str, number: int, count: int, height: float, colour: str) -> Markup:
    """One place, on its stretch of road. Stretches meet in the middle, and swing by turns."""
    radius = min(11, height * 0.4)
    middle = height / 2
    swing = min(14, height * 0.5) * Stream("road", fold(name)).between(75, 100) / 100
    side = 1 if number % 2 else -1
    x = side * swing
    lean = side * min(8, height * 0.28)
    rise = height * 0.14
    path = f"M{x:.2f} {middle:.2f} "
    if number:
        path = f"M0 0 C{lean:.2f} {rise:.2f} {x:.2f} {middle / 2:.2f} {x:.2f} {middle:.2f} "
    if number < count - 1:
        path += f"C{x:.2f} {middle * 1.5:.2f} {lean:.2f} {height - rise:.2f} 0 {height:.2f}"
    road = outline(path)
    ring = disc(radius, x, middle)
    content = stroked(road, tint(colour, 0.2), 3.4, 2)
    content += stroked(road, colour, 1, 2, "0 2.2")
    content += filled(ring, PAPER, 2) + stroked(ring, colour, 0.6, 2)
    content += stroked(disc(radius - 1, x, middle), colour, 0.2, 2)
    sign = suggested(name, _BUILDINGS | _COUNTRY) or _HOUSE
    content += moved(painted(sign, colour), x, middle - radius / 20, radius / 68)
    view = f"{-_ROAD_WIDTH / 2:g} 0 {_ROAD_WIDTH} {height:g}"
    return svg("road", view, content, size=millimetres(_ROAD_WIDTH, height))


def country(words: str, height: float, colour: str) -> Markup:
    """A scatter of whatever the words suggest: water, hills, trees or reeds."""
    dice = Stream("country", fold(words))
    art = suggested(words, _COUNTRY) or dice.pick((_TREE, _REEDS))
    sign = painted(art, tint(colour, 0.45), 5)
    rows = min(3, int(height // 11))
    content = ""
    for row in range(rows):
        for x in (13, 25, 37) if row % 2 == rows % 2 else (7, 19, 31, 43):
            y = height / 2 + (row - (rows - 1) / 2) * 9 + dice.between(-15, 15) / 10
            content += moved(sign, x + dice.between(-15, 15) / 10, y, dice.between(8, 11) / 100)
    view = f"0 0 {_COUNTRY_WIDTH} {height:g}"
    return svg("country", view, content, size=millimetres(_COUNTRY_WIDTH, height))


def compass(colour: str) -> Markup:
    """A compass rose, on which a stepped pyramid marks the north."""
    points = star(4, 44, 10)
    north = both_sides("M0 -62 L3 -62 3 -57 7 -57 7 -52 11 -52 11 -47 0 -47")
    content = stroked(disc(35) + disc(30), colour, 1, 1) + filled(north, colour)
    content += filled(around(box(-0.6, -35, 0.6, -30), 32), colour, 1)
    content += filled(placed(star(4, 29, 8), turn=45), tint(colour, 0.5), 1)
    content += filled(points, PAPER, 1) + stroked(points, colour, 1, 1)
    content += filled(around(outline("M0 0 L0 -44 7.07 -7.07 Z"), 4), colour, 1)
    return svg("compass", "-46 -63 92 109", content)
