"""Small pieces of typography and ornament for the templates."""

import math
from collections.abc import Callable
from typing import Any

from generator.base import text
from generator.base.tables import Table
from generator.drawings.ornament import band, emblem, frame
from generator.drawings.tally import tick_boxes
from generator.rules.society import rank_name

_ORIGINS = {"article": "From the article", "secondary": "From fan sources", "house": "House table"}
_TENT_WIDTH_IN_POINTS, _TENT_HEIGHT_IN_POINTS, _LETTER_WIDTH_IN_EMS = 380, 95, 0.6


def origin(table: Table) -> str:
    return _ORIGINS[table.origin]


def thousands(number: int) -> str:
    return f"{number:,}"


def tent_size(name: str) -> int:
    """The largest type, in points, in which a name fits its tent."""
    longest = max(map(len, name.split()), default=1)

    def fits(size: int) -> bool:
        letters = _TENT_WIDTH_IN_POINTS / (size * _LETTER_WIDTH_IN_EMS)
        lines = 1 if len(name) <= letters else math.ceil(1.25 * len(name) / letters)
        return lines * size * 1.05 <= _TENT_HEIGHT_IN_POINTS and (longest <= letters or size < 24)

    return next((size for size in range(76, 12, -2) if fits(size)), 12)


FILTERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        *(text.capital, text.counted, text.label, text.series, text.signed, text.slug),
        *(band, emblem, frame, tick_boxes),
        *(origin, rank_name, tent_size, thousands),
    )
}
