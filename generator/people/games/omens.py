"""What a horoscope means in a game: the cost of learning, and a day's modifiers."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

from generator.base.tables import Catalog, Ref, Tables
from generator.people.games.registry import game
from generator.people.games.sections import SharedRow, abilities_in
from generator.people.models.person import Person
from generator.rules.astrology.calendar import parse_date
from generator.rules.astrology.horoscope import Horoscope, cast_horoscope, cost
from generator.rules.astrology.tables import BodyId, Calendar, Qualities


class SkyAbility(SharedRow):
    name: Annotated[str, Ref(Qualities)]


class SkyAbilities(Catalog[SkyAbility]):
    """The qualities of a horoscope. A system's section lists the abilities that one touches."""

    path = "rules/sky-abilities"
    noun = "quality"


@lru_cache(maxsize=256)
def _horoscope(chart: tuple[tuple[BodyId, int], ...], birthday: str, tables: Tables) -> Horoscope:
    return cast_horoscope(dict(chart), parse_date(birthday, tables[Calendar]), tables)


def horoscope_of(person: Person, tables: Tables) -> Horoscope:
    return _horoscope(tuple(person.chart.items()), person.birthday, tables)


def aptitudes(horoscope: Horoscope, system: str, tables: Tables) -> dict[str, float]:
    """Net percentages on the cost of learning, under the system's own names, the best first."""

    def touched(quality: str) -> Iterable[str]:
        if (row := tables[SkyAbilities].get(quality)) is None:
            raise tables.fault(SkyAbilities, f'has no row for the quality "{quality}"; add one')
        return abilities_in(row, system, tables)

    return horoscope.net(touched)


def learning_costs(person: Person, tables: Tables) -> dict[str, int]:
    """Percentages of the usual cost, by ability."""
    net = aptitudes(horoscope_of(person, tables), person.system, tables)
    return {name: cost(percent) for name, percent in net.items()}


def omen(percent: float, system: str) -> int:
    """An aptitude as a modifier to a day's rolls, in whole points: the cheaper, the better."""
    return int(-percent / game(system).percent_a_point)


def omens(horoscope: Horoscope, system: str, tables: Tables) -> dict[str, int]:
    """A day's modifiers to rolls, by ability."""
    percents = aptitudes(horoscope, system, tables)
    points = {name: omen(percent, system) for name, percent in percents.items()}
    return {name: modifier for name, modifier in points.items() if modifier}
