"""Wants and secrets: those that stand alone, those that name someone, and intrigues."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from generator.people.models.kin import word_for
from generator.people.models.person import Person
from generator.people.models.provenance import code, record
from generator.people.society.acquaintances import Web
from generator.people.society.phrasebook import Drawn, suits
from generator.people.society.ties import holds
from generator.people.tables.prose import Line
from generator.people.tables.society import (
    PART_SLOTS,
    Intrigue,
    Intrigues,
    NamingLine,
    NamingSecrets,
    NamingWants,
    Part,
)
from generator.rules.dice import Stream

T = TypeVar("T")
R = TypeVar("R")
NAMING_CHANCE = 55
CHOICE_OF_PEOPLE = 4
INTRIGUE_STARTS = (0, 4, 10)
"""Among each twenty people. A city's ten have time to fill the parts."""
PATIENCE = 12
"""How many people may be rolled before an unfinished intrigue is given up."""


def part_source(part: Part) -> str:
    """The source of the mark that all in one intrigue share, whatever becomes of their lines."""
    return f"part {part.secret}"


class Deck(Generic[T]):
    """Shuffled once, with what the project has at the bottom. What is drawn goes underneath."""

    def __init__(self, cards: Iterable[T], is_used: Callable[[T], bool], stream: Stream) -> None:
        shuffled = stream.shuffled(cards)
        self.fresh = [card for card in shuffled if not is_used(card)]
        self.used = [card for card in shuffled if is_used(card)]

    def draw(self, play: Callable[[T], R | None], *, again: bool = False) -> R | None:
        """What comes of the first card that can be played."""
        pile = self.used if again else self.fresh
        for place, card in enumerate(pile):
            if (result := play(card)) is not None:
                self.used.append(pile.pop(place))
                return result
        return None


class Brewing(NamedTuple):
    intrigue: Intrigue
    ids: list[str]
    since: int


class Plots:
    def __init__(self, web: Web, drawn: set[str], secrets: Sequence[Line], stream: Stream) -> None:
        self.web, self.book, self.tables = web, web.book, web.tables
        self._drawn, self._stream = drawn, stream
        self._secrets = self._deck(secrets, lambda line: [line.text])
        self._naming: dict[str, Deck[NamingLine]] = {}
        self._intrigues: Deck[Intrigue] | None = None
        self._brewing: list[Brewing] = []
        self._due = 0
        self._is_repeating = False

    def _deck(self, cards: Sequence[T], texts: Callable[[T], list[str]]) -> Deck[T]:
        allowed = (card for card in cards if not any(map(self.book.is_avoided, texts(card))))
        stream = self._stream.branch(len(cards))
        return Deck(allowed, lambda card: code(texts(card)[0]) in self._drawn, stream)

    def _written(
        self, template: str, person: Person, named: Mapping[str, str], stream: Stream
    ) -> Drawn:
        text = template
        for slot, words in named.items():
            text = text.replace(f"{{{slot}}}", words)
        return Drawn(template, self.book.fill(text, person, stream))

    def _acquaintances(
        self, id_: str, person: Person, stream: Stream, *, in_public: bool
    ) -> dict[str, Person]:
        web = self.web
        known = {other: web.cast[other] for other in web.near(person) if other != id_}
        if web.others.are_open or not in_public:
            outsiders = web.outsiders(person)
            known |= {ref: outsiders[ref] for ref in stream.shuffled(outsiders)[:3]}
        few = {other: known[other] for other in stream.shuffled(known)[:CHOICE_OF_PEOPLE]}
        few |= {other: web.cast[other] for other in web.relatives[id_] if other in web.cast}
        return {k: p for k, p in few.items() if not in_public or p.visibility in (None, "full")}

    def _naming_line(
        self, topic: str, id_: str, person: Person, stream: Stream, *, again: bool
    ) -> Drawn | None:
        if topic not in self._naming:
            lines = self.tables[NamingWants].lines
            lines = lines if topic == "want" else self.tables[NamingSecrets].lines
            self._naming[topic] = self._deck(lines, lambda line: [line.text])
        # A line with no relation is written for people who are nothing to each other.
        by_relation: dict[str | None, dict[str, Person]] = {}
        relatives = self.web.relatives[id_]
        known = self._acquaintances(id_, person, stream, in_public=topic == "want")
        for other_id, other in known.items():
            if other_id in relatives or not self.web.are_family(id_, person, other_id, other):
                by_relation.setdefault(relatives.get(other_id), {})[other_id] = other

        def play(line: NamingLine) -> Drawn | None:
            if line.is_ in by_relation and suits(line.you, person, self.tables):
                for other_id, other in by_relation[line.is_].items():
                    if holds(line, person, other, self.tables):
                        named = {"who": f"[[{other_id}]]", "kin": word_for(line.is_, other.gender)}
                        return self._written(line.text, person, named, stream)
            return None

        return self._naming[topic].draw(play, again=again) if by_relation else None

    def want(self, id_: str, person: Person, stream: Stream) -> Drawn | None:
        """None for someone whose want is to name nobody."""
        if not stream.chance(NAMING_CHANCE):
            return None
        fresh = self._naming_line("want", id_, person, stream, again=False)
        return fresh or self._naming_line("want", id_, person, stream, again=True)

    def secret(self, id_: str | None, person: Person, stream: Stream) -> Drawn | None:
        """One that nobody has, while any such suits. With no id, it names nobody."""

        def play(line: Line) -> Drawn | None:
            fits = suits(line, person, self.tables)
            return self._written(line.text, person, {}, stream) if fits else None

        order = (True, False) if stream.chance(NAMING_CHANCE) else (False, True)
        for again in (False, True):
            for naming in order:
                drawn = None
                if not naming:
                    drawn = self._secrets.draw(play, again=again)
                elif id_:
                    drawn = self._naming_line("secret", id_, person, stream, again=again)
                if drawn:
                    self._is_repeating = self._is_repeating or again
                    return drawn
        return None

    def _can_play(self, part: Part, id_: str, person: Person, before: list[str]) -> bool:
        web = self.web
        others = {other: web.cast[other] for other in before}
        if part.roles:
            is_placed = person.role in part.roles
        else:
            is_placed = not any(web.are_family(id_, person, *other) for other in others.items())
        could_meet = all(other.city == person.city for other in others.values())
        return is_placed and could_meet and suits(part, person, self.tables)

    def _begun(self, id_: str, person: Person) -> Intrigue | None:
        if self._intrigues is None:
            self._intrigues = self._deck(
                self.tables[Intrigues].rows, lambda row: [part.secret for part in row.parts]
            )

        def play(row: Intrigue) -> Intrigue | None:
            return row if self._can_play(row.parts[0], id_, person, []) else None

        deck = self._intrigues
        found = deck.draw(lambda row: play(row) if row.parts[0].roles else None) or deck.draw(play)
        return found or (deck.draw(play, again=True) if self._is_repeating else None)

    def part(self, id_: str, person: Person, stream: Stream) -> dict[str, Drawn]:
        """The newcomer's secret, and perhaps want, if they have a part in an intrigue."""
        count = len(self.web.cast)
        if count % 20 in INTRIGUE_STARTS:
            self._due = 1
        self._brewing = [
            one
            for one in self._brewing
            if len(one.ids) < len(one.intrigue.parts) and count - one.since <= PATIENCE
        ]
        for joined in self._brewing:
            if self._can_play(joined.intrigue.parts[len(joined.ids)], id_, person, joined.ids):
                break
        else:
            if not (self._due and (intrigue := self._begun(id_, person))):
                return {}
            joined, self._due = Brewing(intrigue, [], count), 0
            self._brewing.append(joined)
        part = joined.intrigue.parts[len(joined.ids)]
        named = {slot: f"[[{who}]]" for slot, who in zip(PART_SLOTS, joined.ids, strict=False)}
        joined.ids.append(id_)
        record(person, part_source(part), joined.ids[0])
        lines = {"secret": part.secret, "want": part.want}
        return {k: self._written(line, person, named, stream) for k, line in lines.items() if line}
