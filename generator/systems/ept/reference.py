"""EPT's rules, for the screen, the blank sheet and the rules page."""

from typing import NamedTuple

from generator.base.tables import Tables
from generator.base.text import label
from generator.rules.ept import checks
from generator.rules.ept.tables import (
    STATS,
    Callings,
    ClassLists,
    Creation,
    Items,
    Option,
    SkillNotes,
    Spells,
    StatBands,
    ToHit,
)
from generator.rules.society import RankId


class Reference(NamedTuple):
    stat_names: dict[str, str]
    chances: list[tuple[int, int, int]]
    modifiers: list[tuple[int, int, int]]
    wild_failure: int
    to_hit: ToHit
    callings: Callings
    classes: ClassLists
    creation: Creation
    bands: StatBands
    spells: Spells
    items: Items
    fees: dict[RankId, int]
    option_texts: dict[str, list[list[str]]]
    """By class list, then row."""


def _option_text(option: Option) -> str:
    terms = []
    for stat, dice in option.stats.items():
        terms.append(f"{label(stat)[:3]} {'+' if dice.times > 0 else ''}{dice}")
    terms += [f"includes {name}" for name in option.grants]
    terms += [f"needs {name}" for name in option.needs_skills]
    for value, words in (
        (option.cash, f"{option.cash} Kt"),
        (option.income, f"{option.income} Kt a month for each level"),
        (option.debt, f"owes {option.debt} Kt"),
        (option.debts_of_honour, f"{option.debts_of_honour} debts of honour"),
        (option.needs_warrior, "warriors only"),
        (option.needs_literacy, "needs literacy"),
        (option.needs_comeliness, f"needs Comeliness {option.needs_comeliness}"),
        (option.needs_foreign_quarter, "after a year in the Foreign Quarter"),
        (option.needs_trade, "if the clan is in the trade"),
    ):
        if value:
            terms.append(words)
    return f"{option.name} ({', '.join(terms)})" if terms else option.name


def reference(tables: Tables) -> Reference:
    modifiers: dict[int, list[int]] = {}
    for value in range(1, 101):
        modifiers.setdefault(checks.stat_modifier(value), []).append(value)
    return Reference(
        stat_names={stat: label(stat) for stat in STATS},
        chances=[
            (level, checks.base_chance(level, True), checks.base_chance(level, False))
            for level in range(1, 14)
        ],
        modifiers=[(modifier, values[0], values[-1]) for modifier, values in modifiers.items()],
        wild_failure=checks.WILD_FAILURE,
        to_hit=tables[ToHit],
        callings=tables[Callings],
        classes=tables[ClassLists],
        creation=tables[Creation],
        bands=tables[StatBands],
        spells=tables[Spells],
        items=tables[Items],
        fees=tables[SkillNotes].lesson_fee,
        option_texts={
            one.name: [[*map(_option_text, row.options)] for row in one.skills]
            for one in tables[ClassLists].rows
        },
    )
