"""Boxes to tick, in fives."""

import math
from functools import lru_cache

from markupsafe import Markup, escape

from generator.base.text import counted
from generator.drawings.svg.elements import INK, millimetres, svg

_BOX = 20
_PITCH = 24
_GROUP_GAP = 9
_LINE = 1.5


@lru_cache(maxsize=512)
def tick_boxes(
    count: int, per_line: int = 10, size: float = 3.2, colour: str = INK, label: str = ""
) -> Markup:
    """Rows of boxes, each `size` millimetres across. No boxes give no drawing."""
    if count < 1:
        return Markup()
    columns = max(1, min(count, per_line))
    lefts = [column * _PITCH + column // 5 * _GROUP_GAP for column in range(columns)]
    boxes = "".join(
        f"M{lefts[n % columns]} {n // columns * _PITCH}h{_BOX}v{_BOX}h-{_BOX}z"
        for n in range(count)
    )
    width = lefts[-1] + _BOX + 2
    height = (math.ceil(count / columns) - 1) * _PITCH + _BOX + 2
    return svg(
        "tick-boxes",
        f"-1 -1 {width} {height}",
        f'<path class="ink-line" fill="none" stroke="{escape(colour)}" stroke-width="{_LINE}"'
        f' d="{boxes}"/>',
        label or counted(count, "box to tick", "boxes to tick"),
        millimetres(width * size / _BOX, height * size / _BOX),
    )
