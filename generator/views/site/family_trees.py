"""A cast's family trees, from the ties that one audience sees."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from generator.audience.seen import Known, SeenCast
from generator.base.text import fold, series
from generator.drawings.diagrams.family_tree import Brood, Kinship, Pedigree, pedigrees
from generator.drawings.svg.lettering import DISPLAY, TEXT, fitted, width
from generator.views.people.viewer import Viewer

# A drawing's unit is half a pixel.
COLUMN, ROW = 184, 256
SEAL_RADIUS = 48
_ABOVE_SEAL, _BELOW_SEAL = 84, 120
_LABEL_WIDTH = 168
_NAME_SIZE = 32
_ABOUT_SIZE = 24
_LANES = 3
"""How many heights there are for the bars that join children."""
_LANE_HEIGHT = 14
Point = tuple[int, int]


class Relative(NamedTuple):
    """As much of someone as a tree shows."""

    page: str
    seal: str
    name: str
    given: str
    about: str
    """Their place in the house, if that is short, or else their job."""


class Kindred(NamedTuple):
    """All that a cast's trees are drawn from."""

    people: list[Relative]
    """The eldest first."""
    kinships: list[Kinship]


class FittedLabel(NamedTuple):
    words: str
    size: float


class TreeNode(NamedTuple):
    who: Relative
    x: int
    y: int
    name: FittedLabel
    about: FittedLabel
    told: str
    """What the lines say of them, for a reader who cannot see those."""


class Tree(NamedTuple):
    title: str
    width: int
    height: int
    twigs: list[TreeNode]
    marriages: str
    descents: str
    siblings: str
    """Each is a path. The last joins those who have no known parent in common."""
    cousins: list[Relative]
    servants: list[Relative]

    @property
    def pixel_width(self) -> int:
        return self.width // 2


def kindred_of(cast: SeenCast, viewer: Viewer) -> Kindred:
    ties = [
        (seen.known, t.is_, t.other) for seen in cast.people.values() for t in seen.ties if t.is_
    ]

    def seniority(known: Known) -> tuple[int, str, str]:
        return -(getattr(known.person, "age", 0) or 0), fold(known.person.name), known.ref

    def relative(known: Known) -> Relative:
        profile = viewer.profile(known)
        role = known.person.role
        about = role if role and width(role, TEXT, _ABOUT_SIZE - 2) <= _LABEL_WIDTH else profile.job
        return Relative(profile.page, profile.seal_file, profile.name, profile.given, about)

    everyone = {known.ref: known for one, _, other in ties for known in (one, other)}
    people = sorted(everyone.values(), key=seniority)
    number = {known.ref: place for place, known in enumerate(people)}
    kinships = [(number[one.ref], str(is_), number[other.ref]) for one, is_, other in ties]
    return Kindred([*map(relative, people)], kinships)


def _are_beside(one: Point, other: Point) -> bool:
    return abs(one[0] - other[0]) < COLUMN * 1.5


def _marriage(one: Point, other: Point) -> str:
    (left, y), (right, _) = sorted((one, other))
    if _are_beside(one, other):
        return f"M{left + SEAL_RADIUS} {y}H{right - SEAL_RADIUS}"
    # It arches over whoever stands between.
    return f"M{left + 34} {y - 34}q20 -38 60 -38H{right - 94}q40 0 60 38"


def _stems(brood: Brood, at: dict[int, Point], couples: set[tuple[int, int]]) -> list[Point]:
    """Where children hang from: their parents' marriage, or else under each parent's name."""
    parents = [at[parent] for parent in brood.parents]
    if brood.parents in couples and _are_beside(*parents):
        return [((parents[0][0] + parents[1][0]) // 2, parents[0][1] + 4)]
    return [(x, y + _BELOW_SEAL) for x, y in parents]


def _lines(pedigree: Pedigree, at: dict[int, Point]) -> Iterator[tuple[Brood, str]]:
    """For each brood, the path of a bar with a line to each child and to the parents."""
    couples = set(pedigree.marriages)
    combs = []
    for brood in pedigree.broods:
        ends = [(at[child][0], at[child][1] - SEAL_RADIUS) for child in brood.children]
        ends += _stems(brood, at, couples)
        combs.append((ends[0][1], min(ends)[0], max(ends)[0], ends, brood))
    # Bars that would run into each other are set at different heights.
    taken: dict[int, list[int]] = defaultdict(lambda: [-1] * _LANES)
    for y, left, right, ends, brood in sorted(combs):
        lanes = taken[y]
        lane = min(range(_LANES), key=lambda lane: max(lanes[lane], left - 1))
        lanes[lane] = max(lanes[lane], right)
        bar = y - 44 - lane * _LANE_HEIGHT if brood.parents else y - 30
        yield brood, f"M{left} {bar}H{right}" + "".join(f"M{x} {end}V{bar}" for x, end in ends)


def _descriptions(pedigree: Pedigree, people: list[Relative]) -> dict[int, list[str]]:
    """What the lines say of each person, in words."""
    phrases = defaultdict(list)
    for brood in pedigree.broods:
        parents = series(people[parent].given for parent in brood.parents)
        for child in brood.children if parents else ():
            phrases[child].append(f"child of {parents}")
    for pair in pedigree.marriages:
        for one, other in (pair, pair[::-1]):
            phrases[one].append(f"married to {people[other].given}")
    return phrases


def _tree(pedigree: Pedigree, people: list[Relative], others: dict[int, list[Kinship]]) -> Tree:
    at = {
        one: (round((column + 0.5) * COLUMN), _ABOVE_SEAL + row * ROW)
        for one, (column, row) in pedigree.places.items()
    }
    descriptions = _descriptions(pedigree, people)
    lines = list(_lines(pedigree, at))
    twigs = []
    for one, (x, y) in at.items():
        who = people[one]
        name = FittedLabel(*fitted(who.given, DISPLAY, _NAME_SIZE, _LABEL_WIDTH))
        about = FittedLabel(*fitted(who.about, TEXT, _ABOUT_SIZE, _LABEL_WIDTH))
        twigs.append(TreeNode(who, x, y, name, about, "; ".join([who.name, *descriptions[one]])))

    def off_the_tree(relation: str) -> list[Relative]:
        found = {other for one in at for _, is_, other in others[one] if is_ == relation}
        return [people[other] for other in sorted(found - at.keys())]

    return Tree(
        f"The family of {people[min(at)].name}",
        max(twig.x for twig in twigs) + COLUMN // 2,
        max(twig.y for twig in twigs) + _BELOW_SEAL,
        twigs,
        "".join(_marriage(at[one], at[other]) for one, other in pedigree.marriages),
        "".join(line for brood, line in lines if brood.parents),
        "".join(line for brood, line in lines if not brood.parents),
        off_the_tree("cousin"),
        off_the_tree("servant"),
    )


def view_trees(kindred: Kindred) -> list[Tree]:
    by_person = defaultdict(list)
    for kinship in kindred.kinships:
        by_person[kinship[0]].append(kinship)
    return [_tree(one, kindred.people, by_person) for one in pedigrees(kindred.kinships)]
