"""Who is wanted next in a household, a temple or a street."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from generator.base.tables import Tables
from generator.people.models.kin import BLOOD, FAMILY
from generator.people.models.person import Person, outwardly, work_of
from generator.people.rolling.population import Limit
from generator.people.society.acquaintances import Web
from generator.people.tables.society import Circle, Place
from generator.people.tables.world import Cities, Clans, Gender
from generator.rules.dice import Stream
from generator.rules.society import Gods, RankId

_NEWEST = 6
"""Only the latest holders of a place take new ties, so that nobody gathers hundreds."""
_OTHER_GENDER: dict[Gender | None, Gender] = {"woman": "man", "man": "woman"}


class Requirements(NamedTuple):
    """What is settled about someone before the dice are thrown."""

    limits: tuple[Limit, ...] = ()
    frees: tuple[str, ...] = ()
    """The sides of a background on which the recipe has no say."""
    occupations: tuple[str, ...] = ()
    age: int | None = None
    gender: Gender | None = None
    lineage: RankId | None = None
    aridani: bool = False

    def shape(self, person: Person, tables: Tables) -> bool:
        """False where the person's work forbids it."""
        work, god = work_of(person, tables), tables[Gods].get(person.deity)
        person.age, person.gender = self.age or person.age, self.gender or person.gender
        if person.clan:
            person.lineage = self.lineage or person.lineage
        is_free = person.aridani or self.aridani or bool(work and work.aridani)
        person.aridani = person.gender == "woman" and is_free
        return not (work and work.clergy and god and god.women_clergy and person.gender == "man")


class Seat(NamedTuple):
    place: Place
    anchor: str | None
    """Whom the newcomer is tied to."""
    requirements: Requirements


def mould_of(old: Person, tables: Tables, *, has_place: bool) -> Requirements:
    """For someone who takes another's place: the same city and, in a family, the same birth."""
    limits: tuple[Limit, ...] = ()
    if city := tables[Cities].get(old.city):
        limits += (Limit("city", (city.name,)),)
    if has_place and (clan := tables[Clans].get(old.clan)):
        limits += (Limit("clan", (clan.name,)),)
    elif has_place:
        limits += (Limit("rank", (old.rank,)),)
    sides = tuple(limit.side for limit in limits)
    if not has_place:
        return Requirements(limits, sides)
    work = work_of(old, tables)
    works = (work.name,) if work and old.role and old.rank in work.ranks else ()
    # They may have been added with a rank or work that the cast's recipe would not give.
    sides += ("rank", "occupation") if works else ("rank",)
    return Requirements(limits, sides, works, old.age, old.gender, old.lineage, old.aridani)


class Seating:
    def __init__(self, circle: Circle, web: Web) -> None:
        self.places, self.web = circle.places, web
        self._holders: dict[str, list[str]] = defaultdict(list)
        self._unfillable: Counter[str] = Counter()
        for id_, person in web.cast.items():
            self.seated(id_, person)

    def seated(self, id_: str, person: Person) -> None:
        self._holders[person.role].append(id_)

    def seats(self, stream: Stream) -> Iterator[Seat]:
        """In the order to try them. One that is passed over could not be filled."""
        vacant = [place for place in self.places if len(self._holders[place.name]) < place.seats]
        spare = [(place, place.weight) for place in self.places if place.weight]
        drawn = [stream.weighted(spare) for _ in range(12)] if spare else []
        for place in (*vacant, *drawn):
            if self._unfillable[place.name] < 4 and (seat := self._seat(place, stream)):
                yield seat
                if place.seats and not place.weight:
                    self._unfillable[place.name] += 1
        # A temple with no high priest still has its guards and its servants.
        for place in drawn:
            if place.is_ not in (*FAMILY, "cousin") and (
                seat := self._seat(place.model_copy(update={"of": []}), stream)
            ):
                yield seat

    def _seat(self, place: Place, stream: Stream) -> Seat | None:
        requirements = Requirements(
            frees=("clan",) if place.own_clan else (),
            occupations=tuple(place.occupations),
            lineage=stream.pick(place.lineages) if place.lineages else None,
            aridani=place.aridani,
        )
        if not place.of:
            return Seat(place, None, requirements._replace(age=stream.between(*sorted(place.ages))))
        holders = stream.shuffled(id_ for of in place.of for id_ in self._holders[of][-_NEWEST:])
        for id_ in sorted(holders, key=lambda id_: self.web.tie_counts[id_] // 3):
            if fitted := self._fitted(requirements, place, id_, stream):
                return Seat(place, id_, fitted)
        return None

    def _fitted(
        self, requirements: Requirements, place: Place, id_: str, stream: Stream
    ) -> Requirements | None:
        anchor, relatives = outwardly(self.web.cast[id_]), self.web.relatives[id_]
        if place.weight and place.is_ == "spouse" and "spouse" in relatives.values():
            return None
        low, high = sorted(place.ages)
        if place.years:
            least, most = sorted(years + (anchor.age or 40) for years in place.years)
            low, high = max(low, least), min(high, most)
        twins = {self.web.cast[other].age for other in relatives if place.is_ in BLOOD}
        ages = [age for age in range(low, high + 1) if age not in twins]
        same = {what: getattr(anchor, what) for what in place.same}
        if place.is_ in (*BLOOD, "cousin"):
            same["clan"] = anchor.clan
        if not ages or not all(same.values()):
            return None
        return requirements._replace(
            limits=tuple(Limit(what.replace("deity", "god"), (same[what],)) for what in same),
            age=stream.pick(ages),
            gender=_OTHER_GENDER.get(anchor.gender) if place.is_ == "spouse" else None,
            lineage=anchor.lineage if place.is_ in BLOOD else requirements.lineage,
        )
