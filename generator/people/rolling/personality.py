"""Giving someone a look, a manner, a want, a secret and their kit."""

from collections.abc import Sequence

from generator.base.tables import Tables
from generator.base.text import capital
from generator.people.models.person import KeptSecret, Person, outwardly, work_of
from generator.people.models.provenance import code, record, sources
from generator.people.society.acquaintances import Web
from generator.people.society.phrasebook import MEMORY, Drawn, Phrasebook
from generator.people.society.plots import Plots
from generator.people.society.ties import kinds_among
from generator.people.tables import prose as text
from generator.rules.dice import Stream
from generator.rules.society import RANKS


class Personalities:
    def __init__(self, web: Web, bond: text.Bond | None, *, are_npcs: bool) -> None:
        self.web, self.book, self.tables = web, web.book, web.tables
        self.bond, self.are_npcs = bond, are_npcs
        self._plots: Plots | None = None
        self._drawn = set(web.others.drawn)
        for person in web.cast.values():
            self._drawn |= sources(person.drawn)
        for person in list(web.cast.values())[-MEMORY:]:
            self.remember(person)

    def _topics(self) -> dict[str, Sequence[text.Line]]:
        tables, bond = self.tables, self.bond
        return {
            "face": tables[text.Faces].lines,
            "dress": tables[text.Dress].lines,
            "manner": tables[text.Manners].lines,
            "belonging": tables[text.Belongings].lines,
            "want": bond.goals if bond else tables[text.Wants].lines,
            "secret": bond.secrets if bond else tables[text.Secrets].lines,
            "reason": bond.reasons if bond else [],
        }

    def remember(self, person: Person) -> None:
        codes = sources(person.drawn)
        self._drawn |= codes
        for topic, lines in self._topics().items():
            self.book.remember(topic, [line for line in lines if code(line.text) in codes])
        self.book.remember("ties", [tie.kind for tie in kinds_among(codes, self.tables)])

    def _plotted(self, id_: str, person: Person, stream: Stream) -> dict[str, Drawn | None]:
        """The secret, and a want if it concerns someone else. Only NPCs' lines name anyone."""
        self._plots = self._plots or Plots(self.web, self._drawn, self._topics()["secret"], stream)
        if not self.are_npcs:
            return {"secret": self._plots.secret(None, person, stream)}
        # Someone who is rolled again is already in the cast, and joins no intrigue.
        part = {} if id_ in self.web.cast else self._plots.part(id_, outwardly(person), stream)
        return {
            "secret": part.get("secret") or self._plots.secret(id_, person, stream),
            "want": part.get("want") or self._plots.want(id_, outwardly(person), stream),
        }

    def give(self, id_: str, person: Person, stream: Stream) -> None:
        topics, plotted = self._topics(), self._plotted(id_, person, stream.branch("plots"))

        def lines(topic: str) -> list[Drawn]:
            if line := plotted.get(topic):
                return [line]
            if not topics[topic]:
                return []
            return self.book.line(topic, topics[topic], outwardly(person), stream.branch(topic))

        def sentences(*wanted: str) -> str:
            drawn = [line for topic in wanted for line in lines(topic)]
            written = " ".join(capital(line.text) for line in drawn)
            for line in drawn:
                record(person, line.source, written)
            return written

        person.look, person.manner = sentences("face", "dress"), sentences("manner")
        person.want, person.reason = sentences("want"), sentences("reason")
        person.secrets = [KeptSecret(text=secret)] if (secret := sentences("secret")) else []


def tools_of(person: Person, tables: Tables, stream: Stream) -> list[str]:
    """Some tools of their trade."""
    work = work_of(person, tables)
    return stream.shuffled(work.kit if work else ())[: 2 + RANKS.index(person.rank) // 2]


def give_kit(person: Person, book: Phrasebook, stream: Stream) -> None:
    person.kit = tools_of(person, book.tables, stream)
    for own in book.line("belonging", book.tables[text.Belongings].lines, person, stream):
        person.kit.append(own.text)
        record(person, *own)
