"""The ties within a group: a grid where most people are tied, and a map where few are."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.drawings.diagrams.ring import round_a_ring
from generator.views.people.sheet import Sheet

WIDTH, HEIGHT = 186, 70
"""Of the map, in millimetres."""
_ACROSS, _DOWN = 48, 29
_LONGEST_LABEL = 16
_MOST_COLUMNS = 6
Pair = tuple[int, int]
"""Places in the group: whose sheet tells the tie, and whom it is about."""


class Row(NamedTuple):
    sheet: Sheet
    label: str
    cells: list[str | None]
    """What this person's sheet says of each column's. None is their own column."""


class Grid(NamedTuple):
    columns: list[str]
    rows: list[Row]


class Node(NamedTuple):
    sheet: Sheet
    label: str
    x: float
    y: float
    is_on_left: bool
    ties: list[tuple[str, str]]
    """Each other person's label, and what this one's sheet says of them."""


class TieMap(NamedTuple):
    nodes: list[Node]
    lines: list[tuple[Node, Node]]


class Ties(NamedTuple):
    """Grids or a map, or neither if nobody is tied."""

    grids: list[Grid]
    """A large party's columns are shared between two."""
    map: TieMap | None


def short_name(sheet: Sheet) -> str:
    """For a narrow column, on a page that gives the whole name elsewhere."""
    name = sheet.profile.given
    return name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1].rstrip() + "…"


def _told(sheets: Sequence[Sheet]) -> dict[Pair, str]:
    places = {sheet.profile.page: place for place, sheet in enumerate(sheets)}
    told: dict[Pair, str] = {}
    for place, sheet in enumerate(sheets):
        for tie in sheet.ties:
            if (other := places.get(tie.other.page, place)) != place:
                told[place, other] = f"{told.get((place, other), '')} {tie.text}".strip()
    return told


def _grids(sheets: Sequence[Sheet], told: dict[Pair, str]) -> list[Grid]:
    count, labels = math.ceil(len(sheets) / _MOST_COLUMNS), [*map(short_name, sheets)]
    grids = []
    for start, end in pairwise(len(sheets) * part // count for part in range(count + 1)):
        rows = [
            Row(
                sheet,
                labels[own],
                [
                    None if own == other else told.get((own, other), "")
                    for other in range(start, end)
                ],
            )
            for own, sheet in enumerate(sheets)
        ]
        grids.append(Grid(labels[start:end], rows))
    return grids


def _map(sheets: Sequence[Sheet], told: dict[Pair, str], pairs: set[Pair]) -> TieMap:
    nodes, labels = {}, [*map(short_name, sheets)]
    for own, (across, down) in round_a_ring(len(sheets), pairs, _ACROSS, _DOWN).items():
        x, y = WIDTH / 2 + across, HEIGHT / 2 + down
        ties = [(labels[other], text) for (teller, other), text in told.items() if teller == own]
        nodes[own] = Node(sheets[own], labels[own], round(x, 1), round(y, 1), x < WIDTH / 2, ties)
    return TieMap([*nodes.values()], [(nodes[one], nodes[other]) for one, other in sorted(pairs)])


def view_ties(sheets: Sequence[Sheet]) -> Ties:
    if not (told := _told(sheets)):
        return Ties([], None)
    pairs = {(min(pair), max(pair)) for pair in told}
    if 2 * len(pairs) > math.comb(len(sheets), 2):
        return Ties(_grids(sheets, told), None)
    return Ties([], _map(sheets, told, pairs))
