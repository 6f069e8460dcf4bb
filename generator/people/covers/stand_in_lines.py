"""The rolled text of a stand-in: which of the true person's lines still suit, and fresh ones."""

from collections.abc import Collection, Sequence
from typing import Any

from generator.base.keys import blanks
from generator.base.memo import digest
from generator.base.tables import Tables
from generator.base.text import capital
from generator.people.covers.company import Company
from generator.people.games.protocols import fills
from generator.people.models.kin import FAMILY
from generator.people.models.person import HOME_COUNTRY, Person
from generator.people.models.provenance import code
from generator.people.rolling.personality import tools_of
from generator.people.society.phrasebook import Phrasebook, suits
from generator.people.tables import prose as text
from generator.people.tables.society import Circles
from generator.people.tables.world import Homelands
from generator.rules.dice import Stream


class Lines:
    def __init__(self, seeming: Person, company: Company, dice: Stream, tables: Tables) -> None:
        self._seeming = seeming
        self._company = company
        self._dice = dice
        self._tables = tables

    def _topics(self, name: str) -> list[Sequence[text.Line]]:
        tables = self._tables
        bond = tables[text.Bonds].get(self._company.bond) if self._company.bond else None
        if name == "look":
            return [tables[text.Faces].lines, tables[text.Dress].lines]
        if name == "manner":
            return [tables[text.Manners].lines]
        if name == "want":
            return [bond.goals if bond else tables[text.Wants].lines]
        if name == "kit":
            return [tables[text.Belongings].lines]
        return [bond.reasons] if bond and name == "reason" else []

    def suit(self, name: str, codes: Collection[str]) -> bool:
        lines = (line for topic in self._topics(name) for line in topic)
        rolled = (line for line in lines if code(line.text) in codes)
        return all(suits(line, self._seeming, self._tables) for line in rolled)

    def _drawn(self, name: str) -> list[str]:
        """Each line has its own lot, so a change in a table seldom changes the draw."""
        dice, book = self._dice.branch(name), Phrasebook(self._tables)
        lot = dice.fraction()
        taken = set(self._company.taken.split())

        def place(line: text.Line) -> tuple[bool, str]:
            return code(line.text) in taken, digest(lot, line.text)

        drawn = []
        for topic in self._topics(name):
            fitting = (
                ln for ln in sorted(topic, key=place) if suits(ln, self._seeming, book.tables)
            )
            if line := next(fitting, None):
                drawn.append(book.fill(line.text, self._seeming, dice))
        return drawn

    def _role(self) -> str:
        """A place in the cast's circle that many may hold, or a seat in the party."""
        circle = self._tables[Circles].get(self._company.circle)
        for place in self._dice.branch("place").shuffled(circle.places if circle else ()):
            is_open = place.weight and place.is_ not in (*FAMILY, "cousin")
            does_the_work = not place.occupations or self._seeming.occupation in place.occupations
            if (
                is_open
                and does_the_work
                and min(place.ages) <= (self._seeming.age or 30) <= max(place.ages)
            ):
                return place.name
        roles = self._dice.branch("role").shuffled(self._tables[text.Roles].rows)
        work, taken = self._seeming.occupation, self._company.roles
        roles.sort(key=lambda role: (work not in role.occupations, role.name in taken))
        for role in roles if self._company.bond else ():
            if role.spare and fills(self._seeming, role, self._tables):
                return role.name
        return ""

    def fresh(self, name: str) -> Any:
        """Empty if the neighbour has none."""
        company = self._company
        blank = blanks(type(self._seeming), [name])[name]
        if name not in company.filled:
            return blank
        if name == "kit":
            tools = tools_of(self._seeming, self._tables, self._dice.branch("tools"))
            kit = [*tools, *self._drawn(name)]
            return kit if company.is_rolled else kit[: company.kit]
        if name == "languages":
            land = self._tables[Homelands].get(self._seeming.homeland or HOME_COUNTRY)
            return [land.people] if land else blank
        if name == "role":
            return self._role()
        return " ".join(map(capital, self._drawn(name))) or blank
