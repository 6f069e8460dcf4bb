"""Skein's rules, for the screen, the blank sheet and the rules page."""

from functools import cache
from typing import NamedTuple

from generator.base.tables import Tables
from generator.rules.skein.magic import recall_modifier
from generator.rules.skein.rolls import MODIFIERS, best_modifier, chance, percent
from generator.rules.skein.tables import Armours, Prices, Selves, Skills, Talents

TABLED_SCORES = range(2, 26)
TABLED_DEGREES = (3, 5, 7, 9, 10, 12, 15)


class Reference(NamedTuple):
    selves: Selves
    skills: Skills
    talents: Talents
    armours: Armours
    wealth: Prices
    prices: dict[int, list[str]]
    modifiers: range
    odds: list[tuple[int, list[int]]]
    degrees: tuple[int, ...]
    best_tries: list[tuple[int, list[tuple[int, float]]]]
    recall: list[tuple[int, int, int]]


@cache
def _best_tries() -> list[tuple[int, list[tuple[int, float]]]]:
    def best(score: int, degree: int) -> tuple[int, float]:
        modifier = best_modifier(score, degree)
        return modifier, float(100 * chance(score, "skill", modifier, degree))

    return [
        (score, [best(score, degree) for degree in TABLED_DEGREES]) for score in range(4, 25, 2)
    ]


def reference(tables: Tables) -> Reference:
    prices: dict[int, list[str]] = {}
    for price in sorted(tables[Prices].rows, key=lambda price: price.degree):
        prices.setdefault(price.degree, []).append(price.name)
    return Reference(
        selves=tables[Selves],
        skills=tables[Skills],
        talents=tables[Talents],
        armours=tables[Armours],
        wealth=tables[Prices],
        prices=prices,
        modifiers=MODIFIERS,
        odds=[(score, [percent(score - m) for m in MODIFIERS]) for score in TABLED_SCORES],
        degrees=TABLED_DEGREES,
        best_tries=_best_tries(),
        recall=[(n, recall_modifier(n, False), recall_modifier(n, True)) for n in range(1, 12)],
    )
