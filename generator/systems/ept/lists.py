"""EPT's class and professional lists, put into words."""

from typing import NamedTuple

from generator.base.grid import Grid, grid
from generator.base.tables import Tables
from generator.base.text import label, series, signed
from generator.rules.dice import Dice
from generator.rules.ept.character import LETTERS
from generator.rules.ept.tables import Callings, ClassLists, Option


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


class CallingView(NamedTuple):
    name: str
    primary: str
    limits: str
    rows: list[ListRow]
    levels: Grid


def _change(dice: Dice) -> str:
    return f"+{dice}" if dice.times > 0 else str(dice).replace("-", "\N{MINUS SIGN}")


def offered(option: Option) -> Offered:
    """Everything that taking the skill needs or brings."""
    terms = [f"{label(stat)} {_change(dice)}" for stat, dice in option.stats.items()]
    for applies, words in (
        (option.literacy and option.name not in LETTERS, f"becomes {option.literacy}"),
        (option.grants, f"includes {series(option.grants)}"),
        (option.saves, f"{signed(option.saves)} on saves"),
        (option.unarmed, f"{signed(option.unarmed)} to hit unarmed"),
        (option.social, f"{signed(option.social)} Social"),
        (option.inherits, f"inherits one of the family’s {option.inherits}"),
        (option.cash, f"brings {option.cash} Káitars"),
        (option.income, f"{option.income} Káitars a month for each level"),
        (option.debt, f"owes {option.debt} Káitars"),
        (option.debts_of_honour, f"owes {option.debts_of_honour} debts of honour"),
        (option.uses, option.uses),
        (option.uses_above_8, f"{option.uses_above_8} above level 8"),
        (option.needs_skills, f"needs {series(option.needs_skills)}"),
        (option.needs_warrior, "warriors only"),
        (option.needs_literacy, "needs Semi-Literate or better"),
        (option.needs_comeliness, f"needs Comeliness {option.needs_comeliness}"),
        (option.needs_foreign_quarter, "after a year in the Foreign Quarter"),
        (option.needs_trade, "if the clan is in the trade"),
    ):
        if applies:
            terms.append(words)
    return Offered(option.name, ", ".join(terms))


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


def calling_lists(tables: Tables) -> list[CallingView]:
    views = []
    for one in tables[Callings].rows:
        rows = [ListRow(n, False, [offered(option)]) for n, option in enumerate(one.skills, 1)]
        levels = [(n, r.title, r.hit_dice, f"{r.xp:,}") for n, r in enumerate(one.levels, 1)]
        table = grid(f"{one.name} levels", ["Level", "Title", "Hit dice", "XP"], levels, (1,))
        views.append(CallingView(one.name, label(one.primary), one.limits, rows, table))
    return views
