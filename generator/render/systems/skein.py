"""Skein of Destiny on paper."""

from functools import cache
from typing import Any, NamedTuple

from generator.base.tables import Tables
from generator.people.systems.skein import SkeinPerson
from generator.rules.skein.combat import best_attack
from generator.rules.skein.magic import recall_modifier
from generator.rules.skein.rolls import MODIFIERS, Roll, best_modifier, chance, percent
from generator.rules.skein.tables import ATTRIBUTES, Armours, Prices, Selves, Skills, Talents

EFFORT = 3
STRONG_SCORE = 13
TABLED_SCORES = range(2, 26)
TABLED_DEGREES = (3, 5, 7, 9, 10, 12, 15)


class AbilityRow(NamedTuple):
    name: str
    score: int
    chance: int
    maximum: int
    talent: bool


def _example(score: int) -> Roll:
    """Two different dice that succeed with a little to spare, where any do."""
    total = max(3, min(score - 1, 13))
    low = max(1, total // 2 - 1)
    return Roll(score, "skill", 0, (total - low, low))


def numbers(person: SkeinPerson, tables: Tables) -> dict[str, Any]:
    rules = person.rules(tables)
    rows: dict[str, list[AbilityRow]] = {key: [] for key in ATTRIBUTES}
    for ability in sorted(rules.abilities(), key=lambda ability: -rules.learnt(ability)):
        score = rules.learnt(ability)
        row = AbilityRow(
            ability.name, score, percent(score), rules.maximum(ability), rules.is_talent(ability)
        )
        rows[ability.primary].append(row)
    skills = [row for group in rows.values() for row in group if not row.talent]
    best = max(skills, key=lambda row: row.score)
    return {
        "selves": [
            {
                "row": tables[Selves][key],
                "value": person.attributes[key],
                "strong": [row for row in rows[key] if row.score >= STRONG_SCORE],
                "others": [row for row in rows[key] if 0 < row.score < STRONG_SCORE],
                "untrained": [row for row in rows[key] if not row.score],
            }
            for key in ATTRIBUTES
        ],
        "attack": best_attack(rules),
        "parry": person.skills.get("weapon-parry"),
        "armour": rules.armour().score,
        "percent": percent,
        "fills_page": False,
        "casts": rules.knows("spellcasting"),
        "example": {
            "skill": best,
            "roll": _example(best.score),
            "effort": EFFORT,
            "effort_chance": percent(best.score - EFFORT),
        },
    }


@cache
def _best_tries() -> list[tuple[int, list[tuple[int, float]]]]:
    def best(score: int, degree: int) -> tuple[int, float]:
        modifier = best_modifier(score, degree)
        return modifier, float(100 * chance(score, "skill", modifier, degree))

    return [
        (score, [best(score, degree) for degree in TABLED_DEGREES]) for score in range(4, 25, 2)
    ]


def reference(tables: Tables) -> dict[str, Any]:
    prices: dict[int, list[str]] = {}
    for price in sorted(tables[Prices].rows, key=lambda price: price.degree):
        prices.setdefault(price.degree, []).append(price.name)
    return {
        "selves": tables[Selves],
        "skills": tables[Skills],
        "talents": tables[Talents],
        "armours": tables[Armours],
        "wealth": tables[Prices],
        "prices": prices,
        "modifiers": MODIFIERS,
        "odds": [(score, [percent(score - m) for m in MODIFIERS]) for score in TABLED_SCORES],
        "degrees": TABLED_DEGREES,
        "best_tries": _best_tries,
        "recall": [(n, recall_modifier(n, False), recall_modifier(n, True)) for n in range(1, 12)],
    }
