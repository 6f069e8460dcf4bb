"""A table that is ready to be shown."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Grid(NamedTuple):
    title: str
    head: list[str]
    rows: list[list[str]]
    words: tuple[int, ...]
    """The columns that hold words, counted from 0. The others hold numbers."""
    keys: tuple[int, ...]
    """The columns by which a row is looked up."""


def grid(
    title: str,
    head: Iterable[object],
    rows: Iterable[Iterable[object]],
    words: tuple[int, ...] = (),
) -> Grid:
    return Grid(title, [*map(str, head)], [[*map(str, row)] for row in rows], words, (0,))


def folded(long: Grid, times: int) -> Grid:
    """A long, narrow table cut into lengths that stand side by side."""
    width = len(long.head)
    height = math.ceil(len(long.rows) / times)
    padded = long.rows + [[""] * width] * (height * times - len(long.rows))
    rows = [[cell for row in padded[top::height] for cell in row] for top in range(height)]

    def repeated(columns: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(turn * width + column for turn in range(times) for column in columns)

    return Grid(long.title, long.head * times, rows, repeated(long.words), repeated(long.keys))


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}\N{EN DASH}{high}"


def spans(tops: Sequence[int]) -> list[str]:
    """The ranges, from 1, that end at each of these."""
    return [span(below + 1, top) for below, top in zip([0, *tops], tops, strict=False)]
