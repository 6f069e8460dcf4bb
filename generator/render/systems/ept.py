"""Empire of the Petal Throne on paper."""

from typing import Any, NamedTuple

from generator.base.tables import Tables
from generator.base.text import capital, counted, signed
from generator.people.systems.ept import STAT_NAMES, EptPerson
from generator.render.filters import rank_name
from generator.rules.ept import checks
from generator.rules.ept.character import Ept, offers_on
from generator.rules.ept.stats import Pick
from generator.rules.ept.tables import (
    PROFESSIONS,
    STATS,
    Callings,
    ClassLists,
    Creation,
    Items,
    Option,
    SkillNotes,
    Spells,
    StatBands,
    StatId,
    ToHit,
)

EXAMPLE_DIFFICULTY = -20
SHORT_STATS = {stat: name[:3] for stat, name in STAT_NAMES.items()}


class SkillRow(NamedTuple):
    name: str
    list: str
    level: int
    chance: int
    stat: str
    effect: str

    @property
    def is_short(self) -> bool:
        """Whether it fits half the page's width."""
        return len(self.name + self.list + self.effect) <= 44


def _skill_row(pick: Pick, rules: Ept) -> SkillRow:
    offer, note = rules.offer(pick), rules.tables[SkillNotes][pick.name]
    option = offer.option
    gains = [
        *(f"{SHORT_STATS[stat]}\u00a0{signed(change)}" for stat, change in pick.changes.items()),
        *(f"includes {name}" for name in option.grants),
        pick.language,
        pick.detail,
        f"{pick.cash:,}\u00a0Kt" if pick.cash else "",
        f"saves {signed(option.saves)}" if option.saves else "",
        f"unarmed {signed(option.unarmed)}" if option.unarmed else "",
        f"Social {signed(option.social)}" if option.social else "",
    ]
    uses = f"spell, {rules.uses(option)}" if option.uses else ""
    effect = "; ".join(filter(None, [uses or note.effect, ", ".join(filter(None, gains))]))
    chance = 100 - rules.spell_failure if uses else rules.skill_odds(pick.name).chance
    stat = "" if uses else SHORT_STATS[note.stat]
    return SkillRow(pick.name, rank_name(offer.list), offer.level, chance, stat, effect)


def _stat(stat: StatId, rules: Ept) -> dict[str, Any]:
    value = rules.stats.attributes[stat]
    return {
        "name": STAT_NAMES[stat],
        "value": value,
        "word": rules.band(stat).word,
        "modifier": checks.stat_modifier(value),
        "shift": value - rules.stats.first_rolled.get(stat, value),
    }


def _debts(person: EptPerson) -> list[str]:
    money = person.owes + sum(pick.debt for pick in person.skills)
    honour = sum(pick.debts_of_honour for pick in person.skills)
    return [f"{money:,} Káitars"] * bool(money) + [
        counted(honour, "debt of honour", "debts of honour")
    ] * bool(honour)


def numbers(person: EptPerson, tables: Tables) -> dict[str, Any]:
    rules = person.rules(tables)
    skills = [_skill_row(pick, rules) for pick in person.skills]
    rolled = [row for row in skills if row.stat and tables[SkillNotes][row.name].useful]
    example = max(
        rolled or [row for row in skills if row.stat], key=lambda r: r.chance, default=None
    )
    arms = rules.items("weapon", "missile")
    return {
        "rules": rules,
        "fills_page": len(skills) > 16,
        "stats": [_stat(stat, rules) for stat in STATS],
        "skills": sorted(skills, key=lambda row: (not row.stat, row.name)),
        "skilled": checks.base_chance(person.level, True),
        "unskilled": checks.base_chance(person.level, False),
        "weapons": [f"{weapon.name} {person.damage_with(weapon, tables)}" for weapon in arms],
        "worn": [item.name for item in rules.items("armour", "shield")],
        "gear": [item.name for item in rules.items("ammunition", "gear", "transport")],
        "notes": [capital(band.note) for band in rules.bands() if band.note],
        "casts": bool(person.spells) or any(not row.stat for row in skills),
        "income": [f"{person.level} × {o.income}" for o in rules.options() if o.income],
        "debts": _debts(person),
        "example": example
        and {
            "skill": example,
            "odds": rules.skill_odds(example.name, difficulty=EXAMPLE_DIFFICULTY),
        },
    }


def _option_text(option: Option) -> str:
    terms = [
        *(
            f"{SHORT_STATS[stat]} {'+' * (dice.times > 0)}{dice}"
            for stat, dice in option.stats.items()
        ),
        *(f"includes {name}" for name in option.grants),
        f"{option.cash} Kt" if option.cash else "",
        f"{option.income} Kt a month for each level" if option.income else "",
        f"owes {option.debt} Kt" if option.debt else "",
        f"{option.debts_of_honour} debts of honour" if option.debts_of_honour else "",
        "warriors only" * option.needs_warrior,
        "needs literacy" * option.needs_literacy,
        f"needs Comeliness {option.needs_comeliness}" * bool(option.needs_comeliness),
        *(f"needs {name}" for name in option.needs_skills),
        "after a year in the Foreign Quarter" * option.needs_foreign_quarter,
        "if the clan is in the trade" * bool(option.needs_trade),
    ]
    details = ", ".join(filter(None, terms))
    return f"{option.name} ({details})" if details else option.name


def reference(tables: Tables) -> dict[str, Any]:
    modifiers: dict[int, list[int]] = {}
    for value in range(1, 101):
        modifiers.setdefault(checks.stat_modifier(value), []).append(value)
    return {
        "stat_names": STAT_NAMES,
        "chances": [
            (level, checks.base_chance(level, True), checks.base_chance(level, False))
            for level in range(1, 14)
        ],
        "modifiers": [(modifier, values[0], values[-1]) for modifier, values in modifiers.items()],
        "wild_failure": checks.WILD_FAILURE,
        "to_hit": tables[ToHit],
        "callings": tables[Callings],
        "calling_skills": {p: [o.option.name for o in offers_on(p, tables)] for p in PROFESSIONS},
        "classes": tables[ClassLists],
        "creation": tables[Creation],
        "bands": tables[StatBands],
        "spells": tables[Spells],
        "items": tables[Items],
        "fees": tables[SkillNotes].lesson_fee,
        "option_text": _option_text,
    }
