"""The rules of astrology, and a chart to learn them from."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.base.grid import Grid, grid
from generator.base.tables import Tables
from generator.base.text import signed
from generator.people.games.omens import SkyAbilities
from generator.people.games.registry import SYSTEM_IDS, game
from generator.people.games.sections import abilities_in
from generator.rules.astrology import tables as sky
from generator.rules.astrology.alignments import MAJOR_FORMS, roll_chart
from generator.rules.astrology.calendar import Date
from generator.rules.astrology.horoscope import LOWEST_COST, cast_horoscope, cost
from generator.rules.dice import Stream
from generator.views.sky.chart import Chart, ChartReading, view_chart

LESSON_BIRTHDAY = Date(4, 17)
LESSON_SEED = 251
"""The seed throws one of each simple alignment, and one of them has a multiplier."""
_SHAPES = {
    "conjunction": "Two bodies together",
    "opposition": "Two bodies opposite",
    "square": "Two bodies at a right angle",
    "grand-square": "A body at each corner of a square",
    "grand-trine": "Three bodies evenly spaced",
    "t-square": "An Opposition, and a third body square to both",
}


class KindRow(NamedTuple):
    name: str
    shape: str
    orb: int
    aptitude: float
    aversion: float
    is_major: bool
    god: str
    """Empty where it depends on the bodies."""
    effects: str


class Astrology(NamedTuple):
    kinds: list[KindRow]
    multipliers: list[str]
    lowest_cost: int
    planets: Grid
    cohorts: Grid
    festivals: Grid
    reaches: Grid


class Step(NamedTuple):
    reading: ChartReading
    degrees: list[str]
    effects: list[str]
    multipliers: list[str]


class Lesson(NamedTuple):
    birthday: str
    chart: Chart
    steps: list[Step]
    totals: Grid


def _effect(quality: str, percent: float, tables: Tables) -> str:
    return f"{tables[sky.Qualities][quality].name}\u00a0{signed(percent)}%"


def _effects(named: Mapping[str, float], tables: Tables) -> str:
    return ", ".join(_effect(quality, percent, tables) for quality, percent in named.items())


def _multipliers(bodies: list[sky.HeavenlyBody]) -> list[str]:
    return [f"the {body.name} by {body.multiplier:g}" for body in bodies if body.multiplier != 1]


def view_astrology(tables: Tables) -> Astrology:
    bodies = tables[sky.Bodies]
    calendar = tables[sky.Calendar]
    kinds = [
        KindRow(
            name=kind.name,
            shape=_SHAPES[kind.id],
            orb=kind.orb,
            aptitude=kind.aptitude,
            aversion=kind.aversion,
            is_major=kind.id in MAJOR_FORMS,
            god=kind.god or "",
            effects=_effects(kind.effects, tables),
        )
        for kind in (tables[sky.AlignmentKinds][id_] for id_ in sky.KINDS)
    ]
    planets = []
    for id_, own in tables[sky.PlanetaryQualities].planets.items():
        name = f"{bodies[id_].name} ({bodies[id_].god or 'no god'})"
        planets.append((name, ", ".join(own.aptitudes), ", ".join(own.aversions)))
    apexes = {body.cohort: body.name for body in bodies.rows}
    cohorts = [
        (row.name, apexes.get(row.name, ""), _effects(row.effects, tables))
        for row in tables[sky.Cohorts].rows
    ]
    festivals = [
        (
            Date(row.month, row.day).spelt(calendar),
            f"{row.name}: {row.about}",
            ", ".join(f"{bodies[id_].name}\u00a0×{scale:g}" for id_, scale in row.scales.items()),
        )
        for row in tables[sky.Festivals].rows
    ]
    reaches = [
        (row.name, *(", ".join(abilities_in(row, id_, tables)) for id_ in SYSTEM_IDS))
        for row in tables[SkyAbilities].rows
    ]
    games = [game(id_).short for id_ in SYSTEM_IDS]
    words = (0, 1, 2)
    return Astrology(
        kinds=kinds,
        multipliers=_multipliers(bodies.rows),
        lowest_cost=LOWEST_COST,
        planets=grid("The planets", ["Planet", "Aptitudes", "Aversions"], planets, words),
        cohorts=grid("Cohorts", ["Cohort", "Third body", "Effects"], cohorts, words),
        festivals=grid("Festivals", ["Day", "Festival", "Multiplies"], festivals, words),
        reaches=grid("Qualities", ["Quality", *games], reaches, tuple(range(len(games) + 1))),
    )


def view_lesson(tables: Tables, *, mono: bool) -> Lesson:
    places = roll_chart(Stream("lesson", LESSON_SEED))
    bodies = tables[sky.Bodies]
    horoscope = cast_horoscope(places, LESSON_BIRTHDAY, tables)
    chart = view_chart(horoscope, "The natal chart of the example", tables, mono=mono)
    steps = [
        Step(
            reading,
            [f"{bodies[body].name} at {places[body]}°" for body in alignment.bodies],
            [_effect(*effect, tables) for effect in horoscope.effects[alignment]],
            _multipliers([bodies[body] for body in alignment.bodies]),
        )
        for reading, alignment in zip(chart.readings, horoscope.effects, strict=True)
    ]
    rows = [
        (tables[sky.Qualities][id_].name, "easier" if net < 0 else "harder", f"{cost(net)}%")
        for id_, net in horoscope.net().items()
    ]
    totals = grid("The example’s totals", ["Quality", "Comes", "Costs"], rows, words=(0, 1))
    return Lesson(LESSON_BIRTHDAY.spelt(tables[sky.Calendar]), chart, steps, totals)
