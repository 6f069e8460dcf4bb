"""The rules and the setting, for the handouts and pages that are about nobody."""

from functools import cached_property, lru_cache
from typing import NamedTuple, get_type_hints

from markupsafe import Markup

from generator.base.grid import Grid, grid
from generator.base.tables import Tables
from generator.drawings.chart.astrolabe import astrolabe
from generator.drawings.chart.heavens import Heavens
from generator.people.games.omens import SkyAbilities
from generator.people.games.registry import SYSTEM_IDS, game, has_module, module_of
from generator.people.tables.names import Sounds, make_word
from generator.people.tables.world import Addresses
from generator.rules.astrology import tables as sky
from generator.rules.dice import Stream
from generator.rules.society import Gods
from generator.views.sky.astrology import Astrology, Lesson, view_astrology, view_lesson

NAMES_TO_GRAB = 24


class GameRules(NamedTuple):
    id: str
    title: str
    rules: object
    """The system's own view: see its reference.py."""


class OmenRate(NamedTuple):
    game: str
    percent: int
    """How much of an aptitude makes one point."""
    unit: str


class SkyTables(NamedTuple):
    bodies: sky.Bodies
    kinds: sky.AlignmentKinds
    qualities: sky.Qualities
    planetary: sky.PlanetaryQualities
    cohorts: sky.Cohorts
    festivals: sky.Festivals
    calendar: sky.Calendar
    reaches: SkyAbilities


class Reference:
    """A template's `reference`. Each part is made on first use."""

    def __init__(self, tables: Tables, *, mono: bool) -> None:
        self._tables = tables
        self._mono = mono
        games = {id_: game(id_) for id_ in SYSTEM_IDS}
        self.titles = {id_: games[id_].title for id_ in games if has_module(id_, "reference")}
        """Of the games that have a rules page."""
        self.omen_rates = {
            id_: OmenRate(one.title, one.percent_a_point, one.omens_in)
            for id_, one in games.items()
        }

    @cached_property
    def gods(self) -> Gods:
        return self._tables[Gods]

    @cached_property
    def sky(self) -> SkyTables:
        return SkyTables._make(self._tables[table] for table in get_type_hints(SkyTables).values())

    @cached_property
    def empty_chart(self) -> Markup:
        return astrolabe(Heavens("An empty natal chart"), mono=self._mono)

    @cached_property
    def astrology(self) -> Astrology:
        return view_astrology(self._tables)

    @cached_property
    def lesson(self) -> Lesson:
        return view_lesson(self._tables, mono=self._mono)

    @cached_property
    def sounds(self) -> Sounds:
        return self._tables[Sounds]

    @cached_property
    def names(self) -> Grid:
        """Spare names, the same at every printing."""
        stream = Stream("names to grab")
        sounds = self.sounds
        rows = [
            (
                make_word(stream, sounds, feminine=True),
                make_word(stream, sounds),
                f"hi{make_word(stream, sounds, lineage=True)}",
            )
            for _ in range(NAMES_TO_GRAB)
        ]
        return grid("Names", ["Women", "Men", "Lineages"], rows, (0, 1, 2))._replace(keys=())

    @cached_property
    def addresses(self) -> Addresses:
        return self._tables[Addresses]


@lru_cache(maxsize=4)  # Both sites show the same.
def view_rules(id_: str, tables: Tables) -> GameRules:
    rules = module_of(id_, "reference").reference(tables) if has_module(id_, "reference") else ()
    return GameRules(id_, game(id_).title, rules)
