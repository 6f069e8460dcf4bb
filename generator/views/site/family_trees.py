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
COLUMN, ROW, SEAL = 184, 256, 48
"""The room for one person, and the radius of their seal."""
_TOP, _FOOT = 84, 120
"""The room above a seal's centre, and below it."""
_LABEL, _LANE, _LANES = 168, 14, 3
_NAME, _ABOUT = 32, 24
"""Sizes of type."""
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


class Label(NamedTuple):
    words: str
    size: float


class Twig(NamedTuple):
    who: Relative
    x: int
    y: int
    name: Label
    about: Label
    told: str
    """What the lines say of them, for a reader who cannot see those."""


class Tree(NamedTuple):
    title: str
    width: int
    height: int
    twigs: list[Twig]
    marriages: str
    descents: str
    siblings: str
    """Each is a path. The last joins those who have no known parent in common."""
    cousins: list[Relative]
    servants: list[Relative]


def kindred_of(cast: SeenCast, viewer: Viewer) -> Kindred:
    ties = [
        (person.known, tie.is_, tie.other)
        for person in cast.people.values()
        for tie in person.ties
        if tie.is_
    ]

    def seniority(known: Known) -> tuple[int, str, str]:
        return -(getattr(known.person, "age", 0) or 0), fold(known.person.name), known.ref

    def relative(known: Known) -> Relative:
        profile = viewer.profile(known)
        role = known.person.role
        about = role if role and width(role, TEXT, _ABOUT - 2) <= _LABEL else profile.job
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
        return f"M{left + SEAL} {y}H{right - SEAL}"
    # It arches over whoever stands between.
    return f"M{left + 34} {y - 34}q20 -38 60 -38H{right - 94}q40 0 60 38"


def _stems(brood: Brood, at: dict[int, Point], couples: set[tuple[int, int]]) -> list[Point]:
    """Children hang from their parents' marriage, or else from under each parent's name."""
    parents = [at[parent] for parent in brood.parents]
    if brood.parents in couples and _are_beside(*parents):
        return [((parents[0][0] + parents[1][0]) // 2, parents[0][1] + 4)]
    return [(x, y + _FOOT) for x, y in parents]


def _lines(pedigree: Pedigree, at: dict[int, Point]) -> Iterator[tuple[Brood, str]]:
    couples, combs = set(pedigree.marriages), []
    for brood in pedigree.broods:
        ends = [(at[child][0], at[child][1] - SEAL) for child in brood.children]
        ends += _stems(brood, at, couples)
        combs.append((ends[0][1], min(ends)[0], max(ends)[0], ends, brood))
    # Bars that would run into each other are set at different heights.
    taken: dict[int, list[int]] = defaultdict(lambda: [-1] * _LANES)
    for y, left, right, ends, brood in sorted(combs):
        lanes = taken[y]
        lane = min(range(_LANES), key=lambda lane: max(lanes[lane], left - 1))
        lanes[lane] = max(lanes[lane], right)
        bar = y - 44 - lane * _LANE if brood.parents else y - 30
        yield brood, f"M{left} {bar}H{right}" + "".join(f"M{x} {end}V{bar}" for x, end in ends)


def _told(pedigree: Pedigree, people: list[Relative]) -> dict[int, list[str]]:
    told = defaultdict(list)
    for brood in pedigree.broods:
        parents = series(people[parent].given for parent in brood.parents)
        for child in brood.children if parents else ():
            told[child].append(f"child of {parents}")
    for pair in pedigree.marriages:
        for one, other in (pair, pair[::-1]):
            told[one].append(f"married to {people[other].given}")
    return told


def _tree(pedigree: Pedigree, people: list[Relative], others: dict[int, list[Kinship]]) -> Tree:
    at = {
        one: (round((column + 0.5) * COLUMN), _TOP + row * ROW)
        for one, (column, row) in pedigree.places.items()
    }
    told, lines = _told(pedigree, people), list(_lines(pedigree, at))
    twigs = [
        Twig(
            people[one],
            x,
            y,
            Label(*fitted(people[one].given, DISPLAY, _NAME, _LABEL)),
            Label(*fitted(people[one].about, TEXT, _ABOUT, _LABEL)),
            "; ".join([people[one].name, *told[one]]),
        )
        for one, (x, y) in at.items()
    ]

    def beside(relation: str) -> list[Relative]:
        found = {other for one in at for _, is_, other in others[one] if is_ == relation}
        return [people[other] for other in sorted(found - at.keys())]

    return Tree(
        f"The family of {people[min(at)].name}",
        max(twig.x for twig in twigs) + COLUMN // 2,
        max(twig.y for twig in twigs) + _FOOT,
        twigs,
        "".join(_marriage(at[one], at[other]) for one, other in pedigree.marriages),
        "".join(line for brood, line in lines if brood.parents),
        "".join(line for brood, line in lines if not brood.parents),
        beside("cousin"),
        beside("servant"),
    )


def view_trees(kindred: Kindred) -> list[Tree]:
    by_person = defaultdict(list)
    for kinship in kindred.kinships:
        by_person[kinship[0]].append(kinship)
    return [_tree(one, kindred.people, by_person) for one in pedigrees(kindred.kinships)]
