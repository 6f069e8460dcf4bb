"""A party's ties drawn as a ring of people, in millimetres."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from generator.views.sheet import Sheet

WIDTH, HEIGHT = 180, 100
_ACROSS, _DOWN = 54, 42
_LONGEST_LABEL = 22


class Node(NamedTuple):
    sheet: Sheet
    label: str
    x: float
    y: float
    anchor: str


class Edge(NamedTuple):
    number: int
    first: Node
    second: Node
    x: float
    y: float
    texts: list[tuple[str, str]]
    """The tie as each end tells it."""


class TieMap(NamedTuple):
    nodes: list[Node]
    edges: list[Edge]


def _label_place(
    first: Node, second: Node, taken: list[tuple[float, float]]
) -> tuple[float, float]:
    """The point on a line that is clearest of the numbers so far."""
    places = [
        (first.x + (second.x - first.x) * share, first.y + (second.y - first.y) * share)
        for share in (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)
    ]
    return max(places, key=lambda place: min(9, *(math.dist(place, other) for other in taken)))


def draw_ties(sheets: Sequence[Sheet]) -> TieMap:
    nodes = {}
    for place, sheet in enumerate(sheets):
        angle = math.tau * (place + 0.5) / len(sheets)
        x, y = WIDTH / 2 + _ACROSS * math.sin(angle), HEIGHT / 2 - _DOWN * math.cos(angle)
        name = sheet.profile.given
        label = name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…"
        anchor = "start" if x >= WIDTH / 2 - 1 else "end"
        nodes[sheet.profile.cast, sheet.profile.id] = Node(
            sheet, label, round(x, 1), round(y, 1), anchor
        )
    texts: dict[tuple[tuple[str, str], ...], list[tuple[str, str]]] = {}
    for key, node in nodes.items():
        for tie in node.sheet.ties:
            if (other := (tie.other.cast, tie.other.id)) in nodes:
                told = (node.label, f"{nodes[other].label} {tie.text}")
                texts.setdefault(tuple(sorted((key, other))), []).append(told)
    edges, taken = [], [(node.x, node.y) for node in nodes.values()] + [(WIDTH / 2, HEIGHT / 2)]
    for number, ((one, other), told_by_each) in enumerate(texts.items(), 1):
        taken.append(at := _label_place(nodes[one], nodes[other], taken))
        edges.append(
            Edge(number, nodes[one], nodes[other], round(at[0], 1), round(at[1], 1), told_by_each)
        )
    return TieMap(list(nodes.values()), edges)
