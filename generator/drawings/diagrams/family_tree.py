"""Laying out families: a row for each generation, and the lines that join them.

Places are in columns and rows. Ties that contradict the rest, such as being one's own grandparent,
get no line.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from statistics import fmean
from typing import NamedTuple

from generator.drawings.svg.spacing import spaced_out

_STEPS = {"parent": -1, "child": 1, "spouse": 0, "sibling": 0}
_INVERSES = {"parent": "child", "child": "parent"}
_SETTLING_PASSES = 3
Kinship = tuple[int, str, int]
"""Someone, a relation, and who is that to them. People are numbered, the eldest first."""
Block = list[int]
"""People who are joined by marriage, from left to right."""


class Brood(NamedTuple):
    """Brothers and sisters, with whatever parents are known."""

    parents: tuple[int, ...]
    children: list[int]


class Pedigree(NamedTuple):
    """One family, laid out. Each person's place is a column and a row."""

    places: dict[int, tuple[float, int]]
    marriages: list[tuple[int, int]]
    broods: list[Brood]


def _reached(first: int, near: Callable[[int], Iterable[int]]) -> list[int]:
    """Everyone who can be reached from the first, the nearest first."""
    found = [first]
    known = {first}
    for one in found:
        new = [other for other in dict.fromkeys(near(one)) if other not in known]
        known.update(new)
        found += new
    return found


def _clusters(people: Iterable[int], near: Callable[[int], Iterable[int]]) -> Iterator[list[int]]:
    known: set[int] = set()
    for one in people:
        if one not in known:
            cluster = _reached(one, near)
            known.update(cluster)
            yield cluster


class _Family:
    def __init__(self, people: list[int], kin: Mapping[int, Mapping[int, str]]) -> None:
        self.people = people
        self.row = {people[0]: 0}
        for one in people:
            for other, relation in kin[one].items():
                self.row.setdefault(other, self.row[one] + _STEPS[relation])
        self.kin: dict[str, dict[int, list[int]]] = {name: defaultdict(list) for name in _STEPS}
        for one in people:
            for other, relation in sorted(kin[one].items()):
                if self.row[other] == self.row[one] + _STEPS[relation]:
                    self.kin[relation][one].append(other)
        self.column: dict[int, float] = {}

    def _block(self, married: list[int]) -> Block:
        """A row of spouses: whoever has the most stands among them, with co-parents nearest."""
        spouses = self.kin["spouse"]
        children = self.kin["child"]
        middle = max(married, key=lambda one: (len(spouses[one]), len(self.kin["parent"][one])))
        others = _reached(middle, lambda one: sorted(spouses[one], key=lambda s: -len(children[s])))
        left: Block = []
        right: Block = []
        on_right = {middle: True}
        for one in others[1:]:
            partner = next(spouse for spouse in spouses[one] if spouse in on_right)
            on_right[one] = len(right) <= len(left) if partner == middle else on_right[partner]
            (right if on_right[one] else left).append(one)
        return [*reversed(left), middle, *right]

    def _pull(self, block: Block, relation: str) -> float | None:
        """The left edge that would set a block in line with its parents, or its children."""
        pulls = [
            self.column[other] - place
            for place, one in enumerate(block)
            for other in self.kin[relation][one]
            if other in self.column
        ]
        return fmean(pulls) if pulls else None

    def _place(self, blocks: list[Block], relation: str) -> None:
        wanted: list[float] = []
        for block in blocks:
            pull = self._pull(block, relation)
            stays = self.column.get(block[0], wanted[-1] if wanted else 0)
            wanted.append(stays if pull is None else pull)
        for block, left in zip(blocks, spaced_out(wanted, [*map(len, blocks)]), strict=True):
            self.column.update((one, left + place) for place, one in enumerate(block))

    def _in_order(self, people: list[int]) -> list[Block]:
        """A generation's blocks: under their parents, the eldest first, or beside a sibling."""
        spouses, siblings, parents = (self.kin[name] for name in ("spouse", "sibling", "parent"))

        def under(block: Block) -> tuple[float, int]:
            born = [one for one in block if parents[one]]
            above = [self.column[parent] for one in born for parent in parents[one]]
            return fmean(above) if above else float("inf"), min(born or block)

        keyed = []
        for cluster in _clusters(people, lambda one: spouses[one] + siblings[one]):
            blocks = [self._block(married) for married in _clusters(cluster, spouses.__getitem__)]
            keys = [under(block) for block in blocks]
            first = min(keys)[0]
            for (column, eldest), block in zip(keys, blocks, strict=True):
                is_loose = column == float("inf")
                keyed.append(((first if is_loose else column, is_loose, cluster[0], eldest), block))
        return [block for _, block in sorted(keyed)]

    def _broods(self) -> list[Brood]:
        parents = self.kin["parent"]
        born = defaultdict(list)
        for one in sorted(self.people):
            if parents[one]:
                born[tuple(parents[one])].append(one)

        def unexplained(one: int) -> list[int]:
            own = set(parents[one])
            return [other for other in self.kin["sibling"][one] if own.isdisjoint(parents[other])]

        loose = (Brood((), group) for group in _clusters(self.people, unexplained) if group[1:])
        return [*(Brood(*pair) for pair in born.items()), *loose]

    def laid_out(self) -> Pedigree:
        by_row = defaultdict(list)
        for one in sorted(self.people):
            by_row[self.row[one]].append(one)
        rows = []
        for row in sorted(by_row):
            rows.append(self._in_order(by_row[row]))
            self._place(rows[-1], "parent")
        for _ in range(_SETTLING_PASSES):
            for blocks in reversed(rows):
                self._place(blocks, "child")
            for blocks in rows:
                self._place(blocks, "parent")
        left = min(self.column.values())
        top = min(by_row)
        spouses = self.kin["spouse"]
        return Pedigree(
            {one: (self.column[one] - left, self.row[one] - top) for one in self.column},
            [(one, other) for one in self.people for other in spouses[one] if one < other],
            self._broods(),
        )


def pedigrees(kinships: Iterable[Kinship]) -> list[Pedigree]:
    """Lays out each family, the largest first. Of two ties between one pair, the first counts."""
    kin: dict[int, dict[int, str]] = defaultdict(dict)
    for one, relation, other in kinships:
        if relation in _STEPS and one != other and other not in kin[one]:
            kin[one][other] = relation
            kin[other][one] = _INVERSES.get(relation, relation)
    families = sorted(_clusters(sorted(kin), kin.__getitem__), key=len, reverse=True)
    return [_Family(people, kin).laid_out() for people in families]
