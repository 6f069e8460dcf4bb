"""EPT's class and professional lists, put into words."""

from typing import NamedTuple

from generator.base.grid import Grid, grid
from generator.base.tables import Tables
from generator.base.text import label
from generator.rules.ept.questions import terms_of
from generator.rules.ept.tables import ClassLists, Option, Professions


class Offered(NamedTuple):
    name: str
    terms: str


class ListRow(NamedTuple):
    level: int
    one_only: bool
    options: list[Offered]


class ClassView(NamedTuple):
    name: str
    literacy: str
    money: str
    rows: list[ListRow]


class ProfessionView(NamedTuple):
    name: str
    primary: str
    limits: str
    rows: list[ListRow]
    levels: Grid


def offered(option: Option) -> Offered:
    return Offered(option.name, terms_of(option))


def class_lists(tables: Tables) -> list[ClassView]:
    return [
        ClassView(
            one.name,
            one.literacy,
            str(one.money),
            [ListRow(row.level, row.one_only, [*map(offered, row.options)]) for row in one.skills],
        )
        for one in tables[ClassLists].rows
    ]


def profession_lists(tables: Tables) -> list[ProfessionView]:
    views = []
    for one in tables[Professions].rows:
        rows = [ListRow(n, False, [offered(option)]) for n, option in enumerate(one.skills, 1)]
        levels = [(n, r.title, r.hit_dice, f"{r.xp:,}") for n, r in enumerate(one.levels, 1)]
        table = grid(f"{one.name} levels", ["Level", "Title", "Hit dice", "XP"], levels, (1,))
        views.append(ProfessionView(one.name, label(one.primary), one.limits, rows, table))
    return views
