"""Small pieces of typography for the templates."""

import math
from collections.abc import Callable
from typing import Any

from generator.base import text
from generator.base.tables import Table
from generator.render.sky import grouped

_ORIGINS = {"article": "From the article", "secondary": "From fan sources", "house": "House table"}
_TENT_WIDTH, _TENT_HEIGHT, _LETTER_WIDTH = 380, 95, 0.6
"""Points, and ems."""


def figures(value: object, width: int) -> str:
    """Padded with spaces as wide as a digit, so that numbers line up without a column each."""
    return str(value).rjust(width, "\u2007")


def boxes(count: int) -> str:
    return " ".join("□" * min(5, count - start) for start in range(0, count, 5))


def given_name(name: str) -> str:
    """The first word of a Tsolyáni name; other names stay whole."""
    words = name.split()
    return words[0] if len(words) == 2 and len(words[0]) > 2 else name


def rank_name(rank: str) -> str:
    return "Nakomé" if rank == "nakome" else text.label(rank)


def origin(table: Table) -> str:
    return _ORIGINS[table.origin]


def tint(colour: str) -> str:
    channels = bytes.fromhex(colour.removeprefix("#"))
    return "#" + bytes(255 - (255 - channel) // 4 for channel in channels).hex()


def tent_size(name: str) -> int:
    """The largest type, in points, in which a name fits its tent."""
    longest = max(map(len, name.split()), default=1)

    def fits(size: int) -> bool:
        letters = _TENT_WIDTH / (size * _LETTER_WIDTH)
        lines = 1 if len(name) <= letters else math.ceil(1.25 * len(name) / letters)
        return lines * size * 1.05 <= _TENT_HEIGHT and (longest <= letters or size < 24)

    return next((size for size in range(76, 12, -2) if fits(size)), 12)


FILTERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        text.capital, text.counted, text.label, text.series, text.signed, text.slug,
        boxes, figures, given_name, grouped, origin, rank_name, tent_size, tint,
    )
}  # fmt: skip
