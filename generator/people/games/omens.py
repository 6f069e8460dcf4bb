"""What a horoscope means in a game: the cost of learning, and a day's modifiers."""

from collections.abc import Iterable
from typing import Annotated

from generator.base.tables import Catalog, Ref, Tables
from generator.people.games.registry import game
from generator.people.games.sections import SharedRow
from generator.people.models.person import Person
from generator.rules.astrology.calendar import parse_date
from generator.rules.astrology.horoscope import Horoscope, cast_horoscope, cost
from generator.rules.astrology.tables import Calendar, Qualities


class Reach(SharedRow):
    kind = "quality"

    name: Annotated[str, Ref(Qualities)]


class Reaches(Catalog[Reach]):
    """Which abilities of each system a quality of the horoscope touches."""

    path = "rules/sky-abilities"
    noun = "quality"


def horoscope_of(person: Person, tables: Tables) -> Horoscope:
    return cast_horoscope(person.chart, parse_date(person.birthday, tables[Calendar]), tables)


def aptitudes(horoscope: Horoscope, system: str, tables: Tables) -> dict[str, float]:
    """Net percentages on the cost of learning, under the system's own names, the best first."""

    def reach(quality: str) -> Iterable[str]:
        if (row := tables[Reaches].get(quality)) is None:
            raise tables.fault(Reaches, f'has no row for the quality "{quality}"; add one')
        names: list[str] = row.sections[system]
        return names

    return horoscope.net(reach)


def learning_costs(person: Person, tables: Tables) -> dict[str, int]:
    """Percentages of the usual cost, by ability."""
    net = aptitudes(horoscope_of(person, tables), person.system, tables)
    return {name: cost(percent) for name, percent in net.items()}


def omen(percent: float, system: str) -> int:
    """What is cheaper to learn goes better on the day. Part of a point counts for nothing."""
    return int(-percent / game(system).percent_a_point)


def omens(horoscope: Horoscope, system: str, tables: Tables) -> dict[str, int]:
    """A day's modifiers to rolls, by ability."""
    percents = aptitudes(horoscope, system, tables)
    return {name: points for name, value in percents.items() if (points := omen(value, system))}
