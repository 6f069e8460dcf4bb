"""The rules and the setting, for the handouts and pages that are about nobody."""

from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from generator.base.tables import Tables
from generator.drawings.astrolabe import astrolabe
from generator.drawings.heavens import Heavens
from generator.people.omens import Reaches
from generator.people.registry import SYSTEM_IDS, game, system
from generator.rules.astrology import tables as sky
from generator.rules.society import Gods


class GameRules(NamedTuple):
    id: str
    title: str
    rules: tuple[object, ...]
    """The system's own view: see its views.py."""


class SkyTables(NamedTuple):
    bodies: sky.Bodies
    kinds: sky.Kinds
    qualities: sky.Qualities
    planetary: sky.PlanetaryQualities
    cohorts: sky.Cohorts
    festivals: sky.Festivals
    calendar: sky.Calendar
    reaches: Reaches


class Reference:
    """Each part is made on first use."""

    def __init__(self, tables: Tables, *, mono: bool) -> None:
        self._tables, self._mono = tables, mono
        self.titles = {id_: game(id_).title for id_ in SYSTEM_IDS}

    @cached_property
    def gods(self) -> Gods:
        return self._tables[Gods]

    @cached_property
    def sky(self) -> SkyTables:
        tables = self._tables
        return SkyTables(
            tables[sky.Bodies],
            tables[sky.Kinds],
            tables[sky.Qualities],
            tables[sky.PlanetaryQualities],
            tables[sky.Cohorts],
            tables[sky.Festivals],
            tables[sky.Calendar],
            tables[Reaches],
        )

    @cached_property
    def empty_chart(self) -> Markup:
        return astrolabe(Heavens("An empty natal chart"), mono=self._mono)


def view_rules(id_: str, tables: Tables) -> GameRules:
    return GameRules(id_, game(id_).title, system(id_).views.reference(tables))
