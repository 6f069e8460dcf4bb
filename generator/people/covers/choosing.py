"""Rolling a cover, and choosing a clan to go with one."""

from collections.abc import Callable, Iterable
from itertools import islice

from generator.base.tables import Tables
from generator.people.models.person import Cover, Person, outwardly, work_of
from generator.people.models.provenance import cover_text, record
from generator.people.rolling.population import Limit
from generator.people.society.circles import Requirements
from generator.people.tables.foreigners import find_god
from generator.people.tables.world import Clan, Clans, Occupation, Occupations
from generator.rules.dice import Stream
from generator.rules.society import RANKS

_CLAIMED = ("rank", "clan", "deity", "occupation")
_DOUBLES = 3


def does_covert_work(person: Person, tables: Tables) -> bool:
    work = work_of(person, tables)
    return bool(work and work.covert)


def _covert_trades(tables: Tables) -> set[str]:
    """Those of work that is done under cover, and only by the clans that are known for it."""
    rows = tables[Occupations].rows
    return {trade for row in rows if row.covert and row.clan_trade_only for trade in row.trades}


def plain_clan(person: Person, work: Occupation | None, dice: Stream, tables: Tables) -> Clan:
    """One in which nobody would look twice at this person doing this work."""
    god = find_god(person.deity, tables)
    covert = _covert_trades(tables)

    def strangeness(clan: Clan) -> tuple[int, ...]:
        return (
            clan.is_lineage or clan.name == person.clan or not covert.isdisjoint(clan.trades),
            bool(work and clan.rank not in work.ranks),
            abs(RANKS.index(clan.rank) - RANKS.index(person.rank)),
            bool(god and clan.gods and not {god.name, god.side} & set(clan.gods)),
            bool(clan.cities and person.city not in clan.cities),
            bool(work and set(work.trades).isdisjoint(clan.trades)),
        )

    return min(dice.shuffled(tables[Clans].rows), key=strangeness)


def clan_tells(person: Person, cover: Cover, tables: Tables) -> bool:
    """Whether the true clan would give the cover the lie."""
    if cover.clan or not (clan := tables[Clans].get(person.clan)):
        return False
    true_work, work = work_of(person, tables), tables[Occupations].get(cover.occupation)
    return bool(
        (cover.name and clan.is_lineage)
        or (cover.rank and cover.rank != clan.rank)
        or (cover.occupation and true_work and true_work.covert and true_work.clan_trade_only)
        or (work and clan.rank not in work.ranks)
    )


def give_cover(
    person: Person,
    place: Requirements,
    neighbours: Iterable[Person],
    doubles: Callable[[Requirements], Iterable[Person]],
    tables: Tables,
) -> None:
    """To someone whose work must not be known. It is the life of a double, who is rolled for
    their place like any neighbour, so that no kind of cover is likelier than the real thing."""
    if not does_covert_work(person, tables):
        return
    # The work to choose from where the recipe allows nothing but covert work.
    held = {outwardly(one).occupation or "" for one in neighbours if one.role}
    usual = tuple(sorted(name for name in held if tables[Occupations].get(name)))
    # The name stays, so it must still suit the clan.
    covert = _covert_trades(tables)
    clans = [c for c in tables[Clans].rows if not c.is_lineage and covert.isdisjoint(c.trades)]
    if (own := tables[Clans].get(person.clan)) and own.is_lineage:
        clans = [own]
    limits = [Limit("clan", tuple(clan.name for clan in clans))]
    limits += [Limit("city", (person.city,))] if person.city else []
    anyone = Requirements(tuple(limits), age=person.age, gender=person.gender)
    placed = anyone._replace(limits=(*place.limits, *limits), frees=(*place.frees, "occupation"))
    for requirements in (
        placed._replace(frees=place.frees, occupations=place.occupations),
        placed._replace(occupations=place.occupations or usual),
        placed,
        anyone._replace(frees=("occupation", "clan", "rank", "god", "house")),
    ):
        for double in islice(doubles(requirements), _DOUBLES):
            if not does_covert_work(double, tables):
                facts = {key: getattr(double, key) for key in _CLAIMED}
                claims = {key: fact for key, fact in facts.items() if fact != getattr(person, key)}
                person.cover = Cover.model_validate(claims)
                record(person, "cover", cover_text(person))
                return
