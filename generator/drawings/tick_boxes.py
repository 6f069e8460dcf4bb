"""Boxes to tick, in fives."""

import math
from functools import lru_cache

from markupsafe import Markup, escape

from generator.base.text import counted
from generator.drawings.svg.elements import INK, millimetres, svg

_BOX, _PITCH, _GROUP_GAP, _LINE = 20, 24, 9, 1.5


@lru_cache(maxsize=512)
def tick_boxes(
    count: int, per_line: int = 10, size: float = 3.2, colour: str = INK, label: str = ""
) -> Markup:
    """`size` is the side of a box in millimetres. No boxes give no drawing."""
    if count < 1:
        return Markup()
    columns = max(1, min(count, per_line))
    lefts = [column * _PITCH + column // 5 * _GROUP_GAP for column in range(columns)]
    boxes = "".join(
        f"M{lefts[n % columns]} {n // columns * _PITCH}h{_BOX}v{_BOX}h-{_BOX}z"
        for n in range(count)
    )
    width, height = lefts[-1] + _BOX + 2, (math.ceil(count / columns) - 1) * _PITCH + _BOX + 2
    return svg(
        "tick-boxes",
        f"-1 -1 {width} {height}",
        f'<path class="ink-line" fill="none" stroke="{escape(colour)}" stroke-width="{_LINE}"'
        f' d="{boxes}"/>',
        label or counted(count, "box to tick", "boxes to tick"),
        millimetres(width * size / _BOX, height * size / _BOX),
    )
