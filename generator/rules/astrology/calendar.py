"""Tsolyáni dates: twelve months of thirty days, then five intercalary days."""

import re
from typing import NamedTuple

from generator.base.text import fold, slug, unknown
from generator.rules.astrology.tables import Calendar
from generator.rules.dice import Roller

INTERCALARY = 13
YEAR = 365
_FILLER = {"the", "of", "a", "s", "as", "day", "st", "nd", "rd", "th"}


class Date(NamedTuple):
    month: int
    day: int
    year: int | None = None

    @property
    def day_of_year(self) -> int:
        """Counted from 0."""
        return (self.month - 1) * 30 + self.day - 1

    def earlier(self, days: int) -> "Date":
        years, day = divmod(self.day_of_year - days, YEAR)
        return Date(day // 30 + 1, day % 30 + 1, self.year and self.year + years)

    def spelt(self, calendar: Calendar) -> str:
        day = (
            calendar.intercalary[self.day - 1]
            if self.month == INTERCALARY
            else f"{self.day} {calendar.months[self.month - 1].name}"
        )
        return day if self.year is None else f"{day} {self.year} A.S."

    def weekday(self, calendar: Calendar) -> str:
        """The day's name; empty for the intercalary days, which stand outside the week."""
        return "" if self.month == INTERCALARY else calendar.weekdays[(self.day - 1) % 6]


def days_in(month: int) -> int:
    return 5 if month == INTERCALARY else 30


def roll_birthday(dice: Roller) -> Date:
    if dice.die(100) == 1:
        return Date(INTERCALARY, dice.die(5))
    month = (0 if dice.die(6) <= 3 else 6) + dice.die(6)
    return Date(month, (dice.die(3) - 1) * 10 + dice.die(10))


def parse_date(text: str, calendar: Calendar) -> Date:
    """Reads "20 Firasúl 2354 A.S.", "Firasul 20th, 2354", "2354-07-20", "Ikáner" and the like."""
    tokens = [t for t in re.findall(r"\d{1,9}|[a-z]+", slug(text)) if t not in _FILLER]
    weekdays = set(map(fold, calendar.weekdays))
    words = [token for token in tokens if not token.isdigit() and token not in weekdays]
    numbers = [int(token) for token in tokens if token.isdigit()]
    years = [number for number in numbers if number >= 100]
    small = [number for number in numbers if number < 100]
    months = [month.name for month in calendar.months]
    example = f'write it like "20 {months[6]} 2354"'
    if len(words) > 1 or len(years) > 1:
        raise ValueError(f'"{text}" is not a date; {example}')
    if words:
        names = [fold(name) for name in (*months, *calendar.intercalary)]
        if words[0] not in names:
            raise ValueError(unknown("month", words[0], [*months, *calendar.intercalary]))
        place = names.index(words[0]) + 1
        parts = [place, *small] if place <= 12 else [INTERCALARY, place - 12, *small]
    elif len(small) == 2 and numbers[0] < 100:
        readings = {pair for pair in (tuple(small), tuple(reversed(small))) if _exists(*pair)}
        if len(readings) > 1:
            raise ValueError(f'"{text}" could be day first or month first; {example}')
        parts = list(readings.pop()) if readings else small
    else:
        parts = small
    if len(parts) != 2:
        raise ValueError(f'"{text}" is not a date; {example}')
    if not _exists(*parts):
        raise ValueError(f'"{text}" is not a date: a year has 12 months of 30 days; {example}')
    return Date(parts[0], parts[1], years[0] if years else None)


def _exists(month: int, day: int) -> bool:
    return 1 <= month <= INTERCALARY and 1 <= day <= days_in(month)
