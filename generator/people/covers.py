"""Rolling a cover, and choosing a clan to go with one."""

from generator.base.tables import Tables
from generator.people.foreigners import find_god
from generator.people.person import Cover, Person, work_of
from generator.people.prose import Phrasebook
from generator.people.provenance import cover_text, record
from generator.people.world import Clan, Clans, Occupation, Occupations
from generator.rules.dice import Stream
from generator.rules.society import RANKS


def plain_clan(person: Person, work: Occupation | None, dice: Stream, tables: Tables) -> Clan:
    """One in which nobody would look twice at this person doing this work."""
    god, rows = find_god(person.deity, tables), tables[Occupations].rows
    covert = {trade for row in rows if row.covert and row.clan_trade_only for trade in row.trades}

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


def give_cover(person: Person, book: Phrasebook, stream: Stream) -> None:
    """To someone whose work must not be known."""
    tables = book.tables
    if not (true_work := work_of(person, tables)) or not true_work.covert:
        return
    clan = tables[Clans].get(person.clan)
    plain = [
        work
        for work in tables[Occupations].rows
        if person.rank in work.ranks
        and not (work.covert or work.clergy or work.senior or work.clan_trade_only or work.gods)
        and not (work.rural or work.water or work.aridani or "crime" in work.trades)
        and (person.age or 0) <= work.oldest
        and not book.is_avoided(work.name)
    ]
    # A dull trade is the best cover, and one that needs no spells the easiest to keep up.
    plain = [work for work in plain if not work.adventurer] or plain
    usual = [work for work in plain if clan and set(work.trades) & set(clan.trades)]
    if plain:
        work = stream.weighted((work, work.weight) for work in usual or plain)
        person.cover = Cover(occupation=work.name)
        if clan_tells(person, person.cover, tables):
            person.cover.clan = plain_clan(person, work, stream, tables).name
        record(person, "cover", cover_text(person))
