"""Who could meet whom, and the ties that a newcomer makes among them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from generator.people.models.kin import BLOOD, FAMILY, PARENTS_YEARS, RelationId, inverse
from generator.people.models.person import Person, outwardly, work_of
from generator.people.society.phrasebook import Phrasebook
from generator.people.society.ties import add_tie, holds, links, write_tie
from generator.people.tables.prose import TieKind, Ties
from generator.people.tables.society import Kin, Place
from generator.people.tables.world import Cities
from generator.rules.dice import Stream

GATHERING = 10
"""So many people in a row share a city, where the recipe names none."""
NEAR = 9
KIN_CHANCE = 50
OUTSIDE_CHANCE = 30
_THROUGH: dict[RelationId | None, dict[RelationId, RelationId]] = {
    "parent": {"spouse": "parent", "child": "sibling"},
    "sibling": {"parent": "parent", "sibling": "sibling"},
}
"""A parent's spouse is a parent too, a parent's child is a sibling, and so on."""


def _nobody(_city: str) -> Mapping[str, Person]:
    return {}


@dataclass(frozen=True)
class Others:
    """The project's other casts, as far as a roll needs to know them."""

    drawn: frozenset[str] = frozenset()
    """The codes of the tables' lines that they have."""
    living_in: Callable[[str], Mapping[str, Person]] = _nobody
    """Some of a city's public NPCs, by cast/id."""
    are_open: bool = True
    """False where the newcomers are not public, and so stay out of public text."""


def lineage_name(person: Person) -> str:
    return person.name.partition(" ")[2]


def take_lineage(person: Person, relative: Person) -> None:
    clan, relative = outwardly(person).clan, outwardly(relative)
    if clan and clan == relative.clan and lineage_name(relative):
        person.name = f"{person.name.partition(' ')[0]} {lineage_name(relative)}"
        person.lineage = relative.lineage


class Web:
    def __init__(self, cast: dict[str, Person], others: Others, book: Phrasebook) -> None:
        self.cast, self.others, self.book, self.tables = cast, others, book, book.tables
        self.relatives: dict[str, dict[str, RelationId]] = defaultdict(dict)
        """For each person, what others are to them."""
        self.tie_counts: Counter[str] = Counter()
        self._townsfolk: dict[str | None, list[str]] = defaultdict(list)
        self._gathering: str | None = None
        self._port: str | None = None
        for id_, found in links({id_: person.ties for id_, person in cast.items()}).items():
            self.tie_counts[id_] = len(found)
            self.relatives[id_] = {link.to: link.is_ for link in found if link.is_}
            self.enrol(id_, cast[id_])

    def enrol(self, id_: str, person: Person) -> None:
        self._townsfolk[person.city].append(id_)
        if city := self.tables[Cities].get(person.city):
            self._gathering = self._gathering or city.name
            self._port = city.name if city.water else self._port

    def gather(self, person: Person, *, anew: bool) -> None:
        """Moves a newcomer to where the last few live, if their work can be done there."""
        work = work_of(person, self.tables)
        if (anew and len(self.cast) % GATHERING == 0) or not self._gathering:
            self._gathering = person.city
        elif work and work.water and not self.tables[Cities][self._gathering].water:
            person.city = self._port or person.city
        else:
            person.city = self._gathering

    def near(self, person: Person) -> list[str]:
        """The latest in the same city, newest first."""
        return self._townsfolk[person.city][: -NEAR - 1 : -1]

    def outsiders(self, person: Person) -> Mapping[str, Person]:
        return self.others.living_in(person.city) if person.city else {}

    def are_family(self, id_: str, person: Person, other_id: str, other: Person) -> bool:
        name = lineage_name(person)
        one_lineage = name.startswith("hi") and name == lineage_name(other)
        return one_lineage or self.relatives[id_].get(other_id) in FAMILY

    def note_ties(self, id_: str, person: Person) -> None:
        for tie in person.ties:
            self.tie_counts.update((id_, tie.to))
            if tie.is_ and (back := inverse(tie.is_)):
                self.relatives[id_][tie.to], self.relatives[tie.to][id_] = tie.is_, back

    def tie_in(self, person: Person, stream: Stream) -> None:
        """One tie to someone earlier who has room for it gives everyone one or two."""
        near = self.near(person)
        free = [id_ for id_ in near if self.tie_counts[id_] < 2]
        if not person.role and self._tie_to_kin(person, free, stream):
            return
        if not free:
            recent = (id_ for id_, _ in zip(reversed(self.cast), range(GATHERING), strict=False))
            near = sorted(recent, key=lambda id_: self.tie_counts[id_])
        for id_ in (free or near)[:1]:
            add_tie(person, id_, self.cast[id_], self.tables[Ties].ties, self.book, stream)

    def tie_out(self, person: Person, stream: Stream) -> None:
        """The first of a city, and some after, know someone in another cast."""
        if self.others.are_open and (not self.near(person) or stream.chance(OUTSIDE_CHANCE)):
            outsiders = self.outsiders(person)
            if free := [ref for ref in outsiders if not self.tie_counts[ref]]:
                ref = stream.pick(free)
                add_tie(person, ref, outsiders[ref], self.tables[Ties].ties, self.book, stream)

    def _tie_to_kin(self, person: Person, free: list[str], stream: Stream) -> bool:
        """Only to someone with no kin as yet, so that two families never contradict each other."""
        is_lucky = stream.chance(KIN_CHANCE)
        for id_ in free:
            other = self.cast[id_]
            relations: list[RelationId] = ["spouse", "master", "servant"] if is_lucky else []
            if person.clan and person.clan == other.clan:
                relations = ["parent", "child", "sibling", *relations]
            for relation in () if self.relatives[id_] or other.role else relations:
                if self._relate(person, id_, relation, stream):
                    if relation in BLOOD:
                        take_lineage(person, other)
                    return True
        return False

    def _relate(self, person: Person, to: str, relation: RelationId, stream: Stream) -> bool:
        """Ties them in words from the table of kin, if any are true of them."""
        other, kinds = self.cast[to], self.tables[Kin].ties
        fitting = [
            (kind, turned)
            for turned, is_, ends in (
                (False, relation, (person, other)),
                (True, inverse(relation), (other, person)),
            )
            for kind in kinds
            if kind.is_ == is_ and holds(kind, *ends, self.tables)
        ]
        if not fitting:
            return False
        kind = self.book.draw("kin", [kind for kind, _ in fitting], lambda _: True, stream)
        if kind:
            turned = stream.pick([turned for one, turned in fitting if one is kind])
            write_tie(person, to, other, kind, self.book, stream, turned=turned)
        return kind is not None

    def _family_through(
        self, person: Person, to: str, relation: RelationId | None
    ) -> Iterator[tuple[str, RelationId]]:
        parents = int(relation == "parent")
        for id_, theirs in self.relatives[to].items():
            ours = _THROUGH.get(relation, {}).get(theirs)
            years = (self.cast[id_].age or 0) - (person.age or 0) if ours else 0
            if ours == "parent" and parents < 2 and years in PARENTS_YEARS:
                parents += 1
                yield id_, ours
            elif ours == "sibling":
                yield id_, ours

    def tie_to_place(self, person: Person, place: Place, to: str, stream: Stream) -> None:
        other, relation = self.cast[to], inverse(place.is_)
        if relation in BLOOD:
            take_lineage(person, other)
        kinds = [TieKind(text=w.text, back=w.back, is_=relation) for w in place.words]
        if kind := kinds and self.book.draw(place.name, kinds, lambda _: True, stream):
            write_tie(person, to, other, kind, self.book, stream)
        elif relation:
            self._relate_surely(person, to, relation, stream)
        for id_, further in self._family_through(person, to, relation):
            self._relate_surely(person, id_, further, stream)

    def _relate_surely(self, person: Person, to: str, relation: RelationId, stream: Stream) -> None:
        if not self._relate(person, to, relation, stream):
            plain = TieKind(text="is your {kin}.", back="is your {kin}.", is_=relation)
            write_tie(person, to, self.cast[to], plain, self.book, stream)
