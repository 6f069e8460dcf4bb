"""The players of one game side by side: who acts first, and who is best at what."""

from collections.abc import Iterable, Sequence
from statistics import mode
from typing import NamedTuple

from generator.people.games.protocols import Stat
from generator.views.groups.tie_map import short_name
from generator.views.people.sheet import Sheet


class TurnRow(NamedTuple):
    sheet: Sheet
    stats: list[Stat]
    """One for each of the line-up's headings."""


class Holders(NamedTuple):
    """Those who share a score."""

    names: list[str]
    shown: str


class BestAt(NamedTuple):
    name: str
    best: Holders
    next_best: Holders | None


class LineUp(NamedTuple):
    game: str
    headings: list[str]
    places: list[TurnRow]
    """In order of action."""
    abilities: list[BestAt]


def _turn_row(sheet: Sheet) -> TurnRow:
    summary = sheet.summary
    return TurnRow(sheet, [summary.order, *summary.fight, summary.perception, *summary.saves])


def _abilities(sheets: Sequence[Sheet]) -> list[BestAt]:
    """Who is best at each useful ability. Anyone who is missing is left out."""
    scores: dict[str, dict[int, Holders]] = {}
    present = [sheet for sheet in sheets if not sheet.profile.status]
    for sheet in present:
        for measure in sheet.measures:
            if measure.useful:
                by_value = scores.setdefault(measure.name, {})
                holders = by_value.setdefault(measure.value, Holders([], measure.shown))
                holders.names.append(short_name(sheet))
    abilities = []
    for name, by_value in sorted(scores.items()):
        best, *others = (by_value[value] for value in sorted(by_value, reverse=True))
        abilities.append(BestAt(name, best, others[0] if others else None))
    return abilities


def commonest_names(rows: Iterable[Sequence[Stat]]) -> list[str]:
    """The commonest name in each column: one person shoots where the others attack."""
    return [mode(stat.name for stat in column) for column in zip(*rows, strict=True)]


def line_up(sheets: Sequence[Sheet]) -> LineUp:
    places = sorted(map(_turn_row, sheets), key=lambda place: -(place.stats[0].value or 0))
    headings = commonest_names(place.stats for place in places)
    return LineUp(sheets[0].game, headings, places, _abilities(sheets))
