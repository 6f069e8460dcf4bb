"""The people on a handout, and what they have in common."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from generator.audience.seen import SeenPerson
from generator.people.games.omens import omens
from generator.people.models.person import Person
from generator.people.society.party_goals import opposed_goals
from generator.views.groups.lineup import LineUp, line_up
from generator.views.groups.tie_map import TieDiagrams, view_ties
from generator.views.people.profile import Profile
from generator.views.people.sheet import Dossier, Sheet
from generator.views.people.viewer import Viewer
from generator.views.sky.almanac import SkyDay
from generator.views.sky.chart import grouped


class HandoutHeading(NamedTuple):
    """What is said of a handout as a whole."""

    title: str
    footer: str
    summary: str = ""
    is_players: bool = False
    size: int = 0
    """How many people are on the handout, which may be printed a few people at a time."""
    opens_file: bool = True


class GoalsAtOdds(NamedTuple):
    first: Profile
    second: Profile
    about: str


class Group:
    """The `group` of the printed templates. Each part is made on first use."""

    def __init__(
        self,
        heading: HandoutHeading,
        people: Sequence[SeenPerson],
        viewer: Viewer,
        today: SkyDay,
        faces: Sequence[SeenPerson] = (),
    ) -> None:
        self.title = heading.title
        self.summary = heading.summary
        self.count = heading.size
        self.opens_file = heading.opens_file
        self.today = today
        self.sheets = [Sheet(person, heading.is_players, viewer) for person in people]
        for sheet, face in zip(self.sheets, faces, strict=False):
            sheet.cover = Sheet(face, heading.is_players, viewer)
        self._people = people
        self._tables = viewer.tables

    @cached_property
    def dossiers(self) -> list[Dossier]:
        """One for each sheet. Their secrets are empty unless the handout is for the GM."""
        systems = {sheet.person.system for sheet in self.sheets}
        today = {id_: omens(self.today.horoscope, id_, self._tables).items() for id_ in systems}
        found = []
        for sheet, seen in zip(self.sheets, self._people, strict=True):
            own = {name: n for name, n in today[sheet.person.system] if name in sheet.held}
            lines = [] if sheet.profile.is_dead else grouped(own)
            found.append(Dossier(sheet, seen.secrets, lines))
        return found

    @cached_property
    def quarrels(self) -> list[GoalsAtOdds]:
        """Pairs whose goals pull against each other. Empty unless the handout is for the GM."""
        typed = (seen.typed for seen in self._people)
        party = {str(n): one for n, one in enumerate(typed) if isinstance(one, Person)}
        return [
            GoalsAtOdds(self.sheets[int(first)].profile, self.sheets[int(second)].profile, about)
            for first, second, about in opposed_goals(party, self._tables)
        ]

    @cached_property
    def line_ups(self) -> list[LineUp]:
        """The living, in one line-up for each game, since numbers compare only within a game."""
        living = [sheet for sheet in self.sheets if not sheet.profile.is_dead]
        games = dict.fromkeys(sheet.game for sheet in living)
        return [line_up([sheet for sheet in living if sheet.game == game]) for game in games]

    @property
    def ability_count(self) -> int:
        return sum(len(one.abilities) for one in self.line_ups)

    @property
    def dead(self) -> list[Profile]:
        return [sheet.profile for sheet in self.sheets if sheet.profile.is_dead]

    @cached_property
    def ties(self) -> TieDiagrams:
        return view_ties(self.sheets)
