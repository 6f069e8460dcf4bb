"""What a horoscope means in each game: the cost of learning, and a day's modifiers."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo

from generator.base.model import Many
from generator.base.tables import Catalog, Ref, Row, Tables
from generator.rules.astrology.horoscope import Horoscope
from generator.rules.astrology.tables import Qualities

_PERCENT_A_POINT = {"skein": 10, "ept": 1}


def _ability(name: str, info: ValidationInfo) -> str:
    if not isinstance(info.context, Tables):
        return name
    # Imported only for a table that needs checking: a day's sky should not wait for both games.
    from generator.rules.ept.tables import SkillNotes
    from generator.rules.skein.tables import Skills, Talents

    known = Ref(SkillNotes) if info.field_name == "ept" else Ref(Skills, or_in=Talents)
    return known.resolve(name, info.context)


Abilities = Annotated[Many[Annotated[str, AfterValidator(_ability)]], Field(min_length=1)]


class Reach(Row):
    name: Annotated[str, Ref(Qualities)]
    skein: Abilities
    ept: Abilities


class Reaches(Catalog[Reach]):
    """Which abilities of each system a quality of the horoscope touches."""

    path = "rules/sky-abilities"
    noun = "quality"


def aptitudes(horoscope: Horoscope, system: str, tables: Tables) -> dict[str, float]:
    """Net percentages on the cost of learning, under the system's own names, the best first."""

    def reach(quality: str) -> Iterable[str]:
        if (row := tables[Reaches].get(quality)) is None:
            raise tables.fault(Reaches, f'has no row for the quality "{quality}"; add one')
        names: list[str] = getattr(row, system)
        return names

    return horoscope.net(reach)


def omen(percent: float, system: str) -> int:
    """What is cheaper to learn goes better on the day. Part of a point counts for nothing."""
    return int(-percent / _PERCENT_A_POINT[system])


def omens(horoscope: Horoscope, system: str, tables: Tables) -> dict[str, float]:
    """A day's modifiers to rolls, by ability."""
    percents = aptitudes(horoscope, system, tables)
    return {name: points for name, value in percents.items() if (points := omen(value, system))}
