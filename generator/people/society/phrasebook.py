"""Drawing lines of text that suit a person, without repeating recent ones."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from generator.base.tables import Catalog, Tables
from generator.base.text import slug, unknown
from generator.people.games.protocols import figure_of
from generator.people.models.person import HOME_COUNTRY, Person, work_of
from generator.people.tables.foreigners import find_god
from generator.people.tables.prose import Condition, Line, Slots
from generator.people.tables.world import Cities, Clans
from generator.rules.dice import Stream
from generator.rules.society import Gods

MEMORY = 60
"""How many draws from a table go by before a line may come round again."""
SLOT = re.compile(r"\{([a-z-]+)\}")
_OTHERS: dict[str, type[Catalog[Any]]] = {
    "other-city": Cities,
    "other-god": Gods,
    "other-clan": Clans,
}
_PRONOUNS = {"woman": ("she", "her", "her"), "man": ("he", "him", "his")}


class HasText(Protocol):
    text: str


T = TypeVar("T", bound=HasText)


class Drawn(NamedTuple):
    source: str
    """The table's line, with its slots."""
    text: str


def suits(condition: Condition, person: Person, tables: Tables) -> bool:
    work, god = work_of(person, tables), find_god(person.deity, tables)
    return (
        (not condition.ranks or person.rank in condition.ranks)
        and (not condition.trades or bool(work and set(work.trades) & set(condition.trades)))
        and condition.side in (None, god and god.side)
        and condition.gender in (None, person.gender)
        and condition.min_age <= (person.age or 30) <= condition.max_age
        and condition.clan in (None, person.clan is not None)
        and condition.foreign in (None, person.is_foreign)
        and (not condition.build or figure_of(person).build in condition.build)
        and (not condition.looks or figure_of(person).looks in condition.looks)
    )


def own_words(person: Person) -> dict[str, str]:
    he, him, his = _PRONOUNS.get(person.gender or "", ("they", "them", "their"))
    return {
        "city": person.city or "the city",
        "god": person.deity or "the gods",
        "clan": person.clan or "adopted",
        "homeland": person.homeland or HOME_COUNTRY,
        "he": he,
        "him": him,
        "his": his,
    }


class Phrasebook:
    """Draws and fills lines for one cast."""

    def __init__(self, tables: Tables, avoided: Sequence[str] = ()) -> None:
        self.tables = tables
        # "slaver" also bars "slave" and "slavery".
        self._avoided = [slug(term).removesuffix("r") for term in avoided]
        self._recent: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=MEMORY))

    def is_avoided(self, text: str) -> bool:
        return any(term in slug(text) for term in self._avoided)

    def remember(self, topic: str, lines: Sequence[HasText]) -> None:
        """Takes note of lines that someone already in the cast has."""
        self._recent[topic] += [line.text for line in lines]

    def draw(
        self, topic: str, lines: Sequence[T], fits: Callable[[T], bool], stream: Stream
    ) -> T | None:
        recent = self._recent[topic]
        for _ in range(40):
            line = stream.pick(lines)
            if line.text not in recent and fits(line) and not self.is_avoided(line.text):
                break
        else:
            ages = {text: place for place, text in enumerate(recent)}
            fitting = [
                ln for ln in stream.shuffled(lines) if fits(ln) and not self.is_avoided(ln.text)
            ]
            if not fitting:
                return None
            line = min(fitting, key=lambda candidate: ages.get(candidate.text, -1))
        recent.append(line.text)
        return line

    def line(
        self, topic: str, lines: Sequence[Line], person: Person, stream: Stream
    ) -> list[Drawn]:
        """One line, or none if none suits."""
        if not lines:
            return []
        line = self.draw(topic, lines, lambda ln: suits(ln, person, self.tables), stream)
        return [Drawn(line.text, self.fill(line.text, person, stream))] if line else []

    def fill(self, template: str, person: Person, stream: Stream) -> str:
        """A slot takes the same word wherever it stands, for as long as the stream is the same."""
        return SLOT.sub(lambda slot: self._word(slot[1], person, stream), template)

    def _word(self, slot: str, person: Person, stream: Stream) -> str:
        own = own_words(person)
        if slot in own:
            return own[slot]
        lists = self.tables[Slots].slots
        if slot in _OTHERS:
            words = list(self.tables[_OTHERS[slot]].names())
        elif slot in lists:
            words = lists.get(f"{slot}-{figure_of(person).build}", lists[slot])
        else:
            message = unknown("slot", slot, [*own, *_OTHERS, *lists])
            raise self.tables.fault(
                Slots, f"a line of text uses {{{slot}}}, but there is {message}"
            )
        fresh = [word for word in words if word not in own.values() and not self.is_avoided(word)]
        return stream.branch(slot).pick(fresh or words)
