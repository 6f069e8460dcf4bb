"""Relationships between members of a cast."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.base.tables import Tables
from generator.people.models.kin import RelationId, inverse, word_for
from generator.people.models.person import Person, Tie, outwardly, work_of
from generator.people.models.provenance import code, record, sources, tie_source, tie_text
from generator.people.society.phrasebook import Phrasebook, suits
from generator.people.tables.foreigners import find_god
from generator.people.tables.prose import Companions, Pair, TieKind, Ties
from generator.people.tables.society import Kin
from generator.rules.dice import Stream
from generator.rules.society import NOBLE_RANKS, RANKS


class Link(NamedTuple):
    """A tie as one of its two ends sees it."""

    to: str
    text: str
    owner: str
    """Whose file holds the words."""
    is_: RelationId | None = None
    """What the other person is to this one."""
    is_kept: bool = False
    """From everyone but the GM."""
    revealed: str | bool = False


def links(ties: Mapping[str, Sequence[Tie]]) -> dict[str, list[Link]]:
    """Everyone's ties from both ends. Ties to someone who is not among them lapse."""
    found: dict[str, list[Link]] = {who: [] for who in ties}
    for who, own in ties.items():
        for tie in own:
            if tie.to in ties and tie.to != who:
                answers = [answer for answer in ties[tie.to] if answer.to == who]
                told_back = next((inverse(answer.is_) for answer in answers if answer.is_), None)
                # An open tie may be the other end of a secret one, and would give it away.
                is_kept = tie.is_kept or any(answer.is_kept for answer in answers)
                secrecy = (is_kept, tie.revealed)
                found[who].append(Link(tie.to, tie.text, who, tie.is_ or told_back, *secrecy))
                # Where both files tell of the tie, each sheet keeps its own wording.
                if not answers:
                    found[tie.to].append(Link(who, tie.back, who, inverse(tie.is_), *secrecy))
    return found


def shared_value(person: Person, what: str, tables: Tables) -> str | None:
    if what == "side":
        god = find_god(person.deity, tables)
        return god.side if god else None
    if what == "house":
        return person.clan if person.rank in NOBLE_RANKS else None
    if what == "trade":
        work = work_of(person, tables)
        return work.trades[0] if work and work.trades else None
    value: str | None = getattr(person, what)
    return value


def holds(kind: Pair, person: Person, other: Person, tables: Tables) -> bool:
    # A tie is there for all to see, so it must suit a cover.
    person, other = outwardly(person), outwardly(other)

    def shares(what: str) -> bool:
        mine = shared_value(person, what, tables)
        return mine is not None and mine == shared_value(other, what, tables)

    years = (other.age or 0) - (person.age or 0)
    steps = RANKS.index(other.rank) - RANKS.index(person.rank)
    return (
        (not kind.years or min(kind.years) <= years <= max(kind.years))
        and (kind.is_ != "spouse" or person.gender != other.gender)
        and all(map(shares, kind.same))
        and not any(map(shares, kind.different))
        and (not kind.older or years >= 12)
        and (not kind.peers or (abs(years) <= 8 and abs(steps) <= 1))
        and (not kind.higher or steps > 0)
        and (not kind.lower or steps < 0)
        and suits(kind.you, person, tables)
        and suits(kind.other, other, tables)
    )


def add_tie(
    person: Person,
    to: str,
    other: Person,
    kinds: Sequence[TieKind],
    book: Phrasebook,
    stream: Stream,
) -> None:
    # Tried from either end, or the newcomer would always be the debtor and the junior.
    turned = stream.chance(50)
    ends = (other, person) if turned else (person, other)
    kind = book.draw("ties", kinds, lambda k: holds(k, *ends, book.tables), stream)
    if kind:
        write_tie(person, to, other, kind, book, stream, turned=turned)


def write_tie(
    person: Person,
    to: str,
    other: Person,
    kind: TieKind,
    book: Phrasebook,
    stream: Stream,
    *,
    turned: bool = False,
) -> None:
    templates = (kind.back, kind.text) if turned else (kind.text, kind.back)
    relation = inverse(kind.is_) if turned else kind.is_
    words = word_for(relation, other.gender), word_for(inverse(relation), person.gender)
    text, back = (
        book.fill(template.replace("{kin}", word), outwardly(person), stream)
        for template, word in zip(templates, words, strict=True)
    )
    tie = Tie(to=to, is_=relation, text=text, back=back)
    person.ties = [*person.ties, tie]
    record(person, tie_source(*templates), tie_text(tie))


class RolledTie(NamedTuple):
    kind: TieKind
    turned: bool

    def holds(self, owner: Person, other: Person, tables: Tables) -> bool:
        first, second = (other, owner) if self.turned else (owner, other)
        return holds(self.kind, first, second, tables)


def kinds_among(codes: set[str], tables: Tables) -> list[RolledTie]:
    found = []
    for kind in (*tables[Ties].ties, *tables[Companions].ties, *tables[Kin].ties):
        if code(tie_source(kind.text, kind.back)) in codes:
            found.append(RolledTie(kind, turned=False))
        elif code(tie_source(kind.back, kind.text)) in codes:
            found.append(RolledTie(kind, turned=True))
    return found


def as_rolled(tie: Tie, owner: Person, tables: Tables) -> RolledTie | None:
    """None for a tie that the GM wrote or changed."""
    codes = sources(owner.drawn, tie_text(tie))
    return next(iter(kinds_among(codes, tables)), None)
