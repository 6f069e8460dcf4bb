"""Relationships between members of a cast."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.base.tables import Tables
from generator.people.person import Person, Tie
from generator.people.prose import Phrasebook, came_from, suits
from generator.people.prose_tables import Companions, TieKind, Ties
from generator.rules.dice import Stream
from generator.rules.society import NOBLE_RANKS, RANKS, Gods


class Link(NamedTuple):
    """A tie as one of its two ends sees it."""

    to: str
    text: str


def links(cast: Mapping[str, Person]) -> dict[str, list[Link]]:
    """Everyone's ties from both ends. Ties to someone who has left the cast lapse."""
    found: dict[str, list[Link]] = {id_: [] for id_ in cast}
    for id_, person in cast.items():
        for tie in person.ties:
            if tie.to in cast and tie.to != id_:
                found[id_].append(Link(tie.to, tie.text))
                # Where both files tell of the tie, each sheet keeps its own wording.
                if all(answer.to != id_ for answer in cast[tie.to].ties):
                    found[tie.to].append(Link(id_, tie.back))
    return found


def shared_value(person: Person, what: str, tables: Tables) -> str | None:
    if what == "side":
        god = tables[Gods].get(person.deity)
        return god.side if god else None
    if what == "house":
        return person.clan if person.rank in NOBLE_RANKS else None
    if what == "trade":
        work = person.work(tables)
        return work.trades[0] if work and work.trades else None
    value: str | None = getattr(person, what)
    return value


def holds(kind: TieKind, person: Person, other: Person, tables: Tables) -> bool:
    def shares(what: str) -> bool:
        mine = shared_value(person, what, tables)
        return mine is not None and mine == shared_value(other, what, tables)

    years = (other.age or 0) - (person.age or 0)
    steps = RANKS.index(other.rank) - RANKS.index(person.rank)
    return (
        all(map(shares, kind.same))
        and not any(map(shares, kind.different))
        and (not kind.older or years >= 12)
        and (not kind.peers or (abs(years) <= 8 and abs(steps) <= 1))
        and (not kind.higher or steps > 0)
        and suits(kind.you, person, tables)
        and suits(kind.other, other, tables)
    )


def make_tie(
    person: Person,
    to: str,
    other: Person,
    kinds: Sequence[TieKind],
    book: Phrasebook,
    stream: Stream,
) -> Tie | None:
    # Tried from either end, or the newcomer would always be the debtor and the junior.
    turned = stream.chance(50)
    ends = (other, person) if turned else (person, other)
    kind = book.draw("ties", kinds, lambda k: holds(k, *ends, book.tables), stream)
    if kind is None:
        return None
    text, back = (book.fill(template, person, stream) for template in (kind.text, kind.back))
    return Tie(to=to, text=back, back=text) if turned else Tie(to=to, text=text, back=back)


def still_holds(tie: Tie, person: Person, other: Person, tables: Tables) -> bool:
    """Whether a rolled tie, stored with `person`, would be true of these two."""
    for kind in (*tables[Ties].ties, *tables[Companions].ties):
        for ends, text, back in (
            ((person, other), tie.text, tie.back),
            ((other, person), tie.back, tie.text),
        ):
            if came_from(text, kind.text) and came_from(back, kind.back):
                return holds(kind, *ends, tables)
    return True
