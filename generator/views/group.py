"""The people on a handout, and what they have in common."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from generator.audience.seen import SeenPerson
from generator.people.omens import omens
from generator.people.party import best_at
from generator.views.almanac import Day
from generator.views.sheet import Dossier, Sheet, Viewer
from generator.views.sky import grouped
from generator.views.tiemap import TieMap, draw_ties


class Heading(NamedTuple):
    title: str
    footer: str
    summary: str = ""
    is_players: bool = False
    size: int = 0
    """Of everyone on the handout, which may be printed a few people at a time."""
    opens_file: bool = True


class Score(NamedTuple):
    shown: str
    is_best: bool


class GridRow(NamedTuple):
    ability: str
    scores: list[Score]
    """In the order of the sheets."""


class Group:
    """Each part is made on first use."""

    def __init__(
        self, heading: Heading, people: Sequence[SeenPerson], viewer: Viewer, today: Day
    ) -> None:
        self.title, self.summary = heading.title, heading.summary
        self.count, self.opens_file, self.today = heading.size, heading.opens_file, today
        self.sheets = [Sheet(person, heading.is_players, viewer) for person in people]
        self._secrets, self._tables = [person.secrets for person in people], viewer.tables

    @cached_property
    def dossiers(self) -> list[Dossier]:
        """Their secrets are empty unless the handout is for the GM."""
        found = []
        for sheet, secrets in zip(self.sheets, self._secrets, strict=True):
            modifiers = omens(self.today.horoscope, sheet.person.system, self._tables)
            own = {m.name: modifiers[m.name] for m in sheet.measures if m.name in modifiers}
            found.append(Dossier(sheet, secrets, grouped(own)))
        return found

    @cached_property
    def grid(self) -> list[GridRow]:
        """Each useful ability that anyone has, with everyone's score."""
        measures = {str(place): sheet.measures for place, sheet in enumerate(self.sheets)}
        best = best_at(measures)
        rows: dict[str, list[Score]] = {}
        for place, (owner, own) in enumerate(measures.items()):
            for measure in (measure for measure in own if measure.useful):
                row = rows.setdefault(measure.name, [Score("", False)] * len(measures))
                row[place] = Score(measure.shown, measure in best[owner])
        return [GridRow(*row) for row in sorted(rows.items())]

    @cached_property
    def ties(self) -> TieMap:
        return draw_ties(self.sheets)
