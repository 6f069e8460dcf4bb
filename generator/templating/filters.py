"""Small pieces of typography and ornament for the templates."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from generator.base import text
from generator.base.tables import Table
from generator.drawings.heraldry.ornament import band, emblem, frame
from generator.drawings.qr import qr_code
from generator.drawings.svg.lettering import DISPLAY, width
from generator.drawings.tick_boxes import tick_boxes
from generator.people.games.live import Throw, Track
from generator.rules.society import rank_name

_ORIGINS = {"article": "From the article", "secondary": "From fan sources", "house": "House table"}
_TENT_WIDTH, _TENT_HEIGHT = 345, 80
"""The room for a name, in points."""
_POINTS_A_MILLIMETRE = 72 / 25.4
_SMALLEST_TYPE = 6


def origin(table: Table) -> str:
    return _ORIGINS[table.origin]


def thousands(number: int) -> str:
    return f"{number:,}"


@lru_cache(maxsize=4096)
def live(part: Throw | Track | None) -> Markup:
    """The attributes by which live.js knows an element. Defaults are left out."""
    if part is None:
        return Markup()
    attributes = (
        f' data-{name.replace("_", "-")}="{escape(value)}"'
        for name, value in part._asdict().items()
        if value != part._field_defaults.get(name)
    )
    return Markup("".join(attributes))


def tent_size(name: str) -> int:
    """The largest type, in points, in which a name fits its tent."""

    def fits(size: int) -> bool:
        lines, used = 1, 0.0
        for word in name.split():
            length = width(word, DISPLAY, size)
            if length > _TENT_WIDTH and size > _TENT_HEIGHT / 4:
                return False  # Only in small type is it better to break a word.
            if used and used + length > _TENT_WIDTH:
                lines, used = lines + 1, 0
            lines += math.floor(length / _TENT_WIDTH)
            used += length % _TENT_WIDTH + width(" ", DISPLAY, size)
        return lines * size <= _TENT_HEIGHT

    return next((size for size in range(72, 10, -2) if fits(size)), 10)


def size_across(words: str, millimetres: float, usual: float) -> float:
    """The type, in points, in which no word of a heading has to be broken in so narrow a column."""
    widest = max((width(word, DISPLAY, usual) for word in words.split()), default=0)
    scale = millimetres * _POINTS_A_MILLIMETRE / max(widest, 1)
    return max(_SMALLEST_TYPE, min(usual, math.floor(usual * scale * 2) / 2))


FILTERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        *(text.capital, text.counted, text.label, text.series, text.signed, text.slug),
        *(band, emblem, frame, qr_code, tick_boxes),
        *(live, origin, rank_name, size_across, tent_size, thousands),
    )
}
