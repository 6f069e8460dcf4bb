"""Days, with what the sky does to each."""

from typing import NamedTuple

from generator.base.tables import Tables
from generator.people.omens import omens
from generator.people.registry import SYSTEM_IDS, game
from generator.rules.astrology.alignments import Alignment
from generator.rules.astrology.calendar import INTERCALARY, Date, days_in
from generator.rules.astrology.horoscope import Horoscope
from generator.rules.astrology.sky import NOON, SkyModel, day_horoscope
from generator.rules.astrology.tables import Bodies, Calendar, Kinds
from generator.views.sky import alignment_text, grouped

# What print/almanac.html has room for on Letter, in millimetres and letters.
_PAGE_HEIGHT, _LINE_HEIGHT, _LEAST_GAP, _LINE_LETTERS = 213, 3.5, 0.3, 144
_SIGNS = {"conjunction": "+", "opposition": "/", "square": "×"}


class Day(NamedTuple):
    date: Date
    spelt: str
    weekday: str
    horoscope: Horoscope
    alignments: list[str]
    signs: list[str]
    """The same, in shorthand."""
    omens: dict[str, list[str]]
    """By each game's title."""


class Month(NamedTuple):
    title: str
    season: str
    days: list[Day]
    legend: str


def _shorthand(alignment: Alignment, tables: Tables) -> str:
    names = [tables[Bodies][body].name[:2] for body in alignment.bodies]
    if sign := _SIGNS.get(alignment.kind):
        return sign.join(names)
    return f"{tables[Kinds][alignment.kind].name} {'-'.join(names)}"


def view_day(date: Date, model: SkyModel, tables: Tables, hour: float = NOON) -> Day:
    calendar, horoscope = tables[Calendar], day_horoscope(date, model, tables, hour)
    alignments = [alignment_text(alignment, tables) for alignment in horoscope.alignments]
    signs = [_shorthand(alignment, tables) for alignment in horoscope.alignments]
    told = {game(id_).title: grouped(omens(horoscope, id_, tables)) for id_ in SYSTEM_IDS}
    spelt, weekday = date.spelt(calendar), date.weekday(calendar)
    return Day(date, spelt, weekday, horoscope, alignments, signs, told)


def view_month(date: Date, model: SkyModel, tables: Tables) -> Month:
    days = [view_day(date._replace(day=n + 1), model, tables) for n in range(days_in(date.month))]
    signs = ", ".join(f"{sign} is {tables[Kinds][kind].name}" for kind, sign in _SIGNS.items())
    legend = f"{signs}; bodies go by their first letters: {', '.join(tables[Bodies].names())}."
    if date.month == INTERCALARY:
        return Month(f"The intercalary days of {date.year} A.S.", "", days, legend)
    month = tables[Calendar].months[date.month - 1]
    return Month(f"{month.name} {date.year} A.S.", month.season, days, legend)


class MonthPage(NamedTuple):
    days: list[tuple[Day, str]]
    is_cut: bool
    gap: float
    """Millimetres between days."""


def fit_month(month: Month, system_id: str, tables: Tables) -> MonthPage:
    """A month on one page: where the modifiers are too many, each day keeps its strongest."""
    ranked = [
        sorted(omens(day.horoscope, system_id, tables).items(), key=lambda item: -abs(item[1]))
        for day in month.days
    ]
    longest = max(map(len, ranked))
    for most in range(longest, -1, -1):
        texts = ["; ".join(grouped(dict(day[:most]))) + "…" * (len(day) > most) for day in ranked]
        lengths = (
            12 + 20 * bool(day.horoscope.festival) + len(", ".join(day.signs)) + len(text)
            for day, text in zip(month.days, texts, strict=True)
        )
        spare = _PAGE_HEIGHT - _LINE_HEIGHT * sum(-(-length // _LINE_LETTERS) for length in lengths)
        if (gap := spare / len(texts)) >= _LEAST_GAP:
            break
    return MonthPage(
        list(zip(month.days, texts, strict=True)), most < longest, round(min(gap, 3), 2)
    )
