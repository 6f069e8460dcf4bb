"""Days, with what the sky does to each."""

from typing import NamedTuple

from generator.base.tables import Tables
from generator.people.systems import SYSTEMS
from generator.render.sky import alignment_text
from generator.rules.astrology.alignments import Alignment
from generator.rules.astrology.calendar import INTERCALARY, Date, days_in
from generator.rules.astrology.horoscope import Horoscope
from generator.rules.astrology.sky import NOON, SkyModel, day_horoscope
from generator.rules.astrology.tables import Bodies, Calendar, Kinds

_SIGNS = {"conjunction": "+", "opposition": "/", "square": "×"}


class Day(NamedTuple):
    date: Date
    spelt: str
    weekday: str
    horoscope: Horoscope
    alignments: list[str]
    signs: list[str]
    """The same, in shorthand."""


class Month(NamedTuple):
    title: str
    season: str
    days: list[Day]
    legend: str


def omens(horoscope: Horoscope, system_id: str, tables: Tables) -> dict[str, float]:
    """A day's modifiers to rolls, by ability, the best first."""
    system = SYSTEMS[system_id]
    percents = system.aptitudes(horoscope, tables)
    return {name: modifier for name, value in percents.items() if (modifier := system.omen(value))}


def _shorthand(alignment: Alignment, tables: Tables) -> str:
    names = [tables[Bodies][body].name[:2] for body in alignment.bodies]
    if sign := _SIGNS.get(alignment.kind):
        return sign.join(names)
    return f"{tables[Kinds][alignment.kind].name} {'-'.join(names)}"


def view_day(date: Date, model: SkyModel, tables: Tables, hour: float = NOON) -> Day:
    calendar, horoscope = tables[Calendar], day_horoscope(date, model, tables, hour)
    alignments = [alignment_text(alignment, tables) for alignment in horoscope.alignments]
    signs = [_shorthand(alignment, tables) for alignment in horoscope.alignments]
    return Day(date, date.spelt(calendar), date.weekday(calendar), horoscope, alignments, signs)


def view_month(date: Date, model: SkyModel, tables: Tables) -> Month:
    days = [view_day(date._replace(day=n + 1), model, tables) for n in range(days_in(date.month))]
    signs = ", ".join(f"{sign} is {tables[Kinds][kind].name}" for kind, sign in _SIGNS.items())
    legend = f"{signs}; bodies go by their first letters: {', '.join(tables[Bodies].names())}."
    if date.month == INTERCALARY:
        return Month(f"The intercalary days of {date.year} A.S.", "", days, legend)
    month = tables[Calendar].months[date.month - 1]
    return Month(f"{month.name} {date.year} A.S.", month.season, days, legend)
