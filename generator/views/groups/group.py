"""The people on a handout, and what they have in common."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from generator.audience.seen import SeenPerson
from generator.people.games.omens import omens
from generator.people.models.person import Person
from generator.people.society.party_goals import opposed_goals
from generator.views.groups.lineup import LineUp, line_up
from generator.views.groups.tie_map import Ties, view_ties
from generator.views.people.profile import Profile
from generator.views.people.sheet import Dossier, Sheet
from generator.views.people.viewer import Viewer
from generator.views.sky.almanac import Day
from generator.views.sky.chart import grouped


class Heading(NamedTuple):
    title: str
    footer: str
    summary: str = ""
    is_players: bool = False
    size: int = 0
    """Of everyone on the handout, which may be printed a few people at a time."""
    opens_file: bool = True


class Quarrel(NamedTuple):
    """Two whose goals pull against each other."""

    first: Profile
    second: Profile
    about: str


class Group:
    """Each part is made on first use."""

    def __init__(
        self,
        heading: Heading,
        people: Sequence[SeenPerson],
        viewer: Viewer,
        today: Day,
        faces: Sequence[SeenPerson] = (),
    ) -> None:
        self.title, self.summary = heading.title, heading.summary
        self.count, self.opens_file, self.today = heading.size, heading.opens_file, today
        self.sheets = [Sheet(person, heading.is_players, viewer) for person in people]
        for sheet, face in zip(self.sheets, faces, strict=False):
            sheet.outward = Sheet(face, heading.is_players, viewer)
        self._secrets, self._tables = [person.secrets for person in people], viewer.tables
        self._typed = [person.typed for person in people]

    @cached_property
    def dossiers(self) -> list[Dossier]:
        """Their secrets are empty unless the handout is for the GM."""
        found = []
        for sheet, secrets in zip(self.sheets, self._secrets, strict=True):
            modifiers = omens(self.today.horoscope, sheet.person.system, self._tables)
            own = {name: points for name, points in modifiers.items() if name in sheet.held}
            found.append(Dossier(sheet, secrets, [] if sheet.profile.is_dead else grouped(own)))
        return found

    @cached_property
    def quarrels(self) -> list[Quarrel]:
        """Empty unless the handout is for the GM."""
        party = {str(n): one for n, one in enumerate(self._typed) if isinstance(one, Person)}
        return [
            Quarrel(self.sheets[int(first)].profile, self.sheets[int(second)].profile, about)
            for first, second, about in opposed_goals(party, self._tables)
        ]

    @cached_property
    def line_ups(self) -> list[LineUp]:
        """Of the living. One for each game, since numbers compare only within a game."""
        living = [sheet for sheet in self.sheets if not sheet.profile.is_dead]
        games = dict.fromkeys(sheet.game for sheet in living)
        return [line_up([sheet for sheet in living if sheet.game == game]) for game in games]

    @property
    def dead(self) -> list[Profile]:
        return [sheet.profile for sheet in self.sheets if sheet.profile.is_dead]

    @cached_property
    def ties(self) -> Ties:
        return view_ties(self.sheets)
