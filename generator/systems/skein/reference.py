"""Skein's rules, for the screen, the blank sheet and the rules page."""

from collections import Counter
from itertools import count
from typing import NamedTuple

from generator.base.grid import Grid, grid
from generator.base.tables import Tables
from generator.base.text import capital, label, signed
from generator.rules.skein import character, honour, improvement, magic, recovery, rolls
from generator.rules.skein.tables import (
    ATTRIBUTES,
    Armours,
    AttributeId,
    Prices,
    Selves,
    Skills,
    Talents,
)
from generator.rules.society import rank_name

TABLED_SCORES = range(2, 26)
TABLED_DEGREES = (5, 7, 9, 10, 12, 15)
EXAMPLE_SCORE = 15
EXAMPLE_APTITUDE = 20
_SHARES = {1: "the whole", 2: "half", 3: "a third", 4: "a quarter"}


class AbilityRule(NamedTuple):
    name: str
    modifying: str
    is_talent: bool


class SelfRule(NamedTuple):
    name: str
    tsolyani: str
    at_zero: str
    lost_to: str
    won_back: str
    contest: str
    abilities: list[AbilityRule]


class Improving(NamedTuple):
    """The least total that raises a score, without an aptitude and with one."""

    score: int
    needed: int
    aptitude: int
    needed_with_aptitude: int


class SkeinReference(NamedTuple):
    selves: list[SelfRule]
    attribute_dice: str
    most_attribute: int
    class_bonuses: list[str]
    starting_skills: list[str]
    starting_talents: str
    starting_wealth: list[str]
    top_wealth: int
    least_modifier: int
    most_modifier: int
    top_degree: int
    resisted: list[str]
    mildest_insult: int
    worst_insult: int
    insult_dice: str
    passion_cost: int
    week: int
    eligible_degree: int
    most_in_training: int
    improving: Improving
    odds: Grid
    efforts: Grid
    recall: Grid
    armour: Grid
    prices: Grid
    abilities: Grid
    armour_table: Armours
    price_table: Prices


def _share(divisor: int) -> str:
    return _SHARES.get(divisor, f"1/{divisor}")


def _won_back(key: AttributeId) -> str:
    if key not in recovery.NATURAL:
        return "Noble deeds win it back, as the GM sees fit"
    rolled, days = recovery.NATURAL[key]
    period = {1: "day", recovery.WEEK: "week"}.get(days, f"{days} days")
    points = "all of it" if key == recovery.RESTORED_AT_ONCE else "1"
    return f"A {label(rolled)} roll each {period} wins back {points}"


def _self_rule(key: AttributeId, tables: Tables) -> SelfRule:
    own = tables[Selves][key]
    abilities = [
        AbilityRule(row.name, label(row.modifying), is_talent)
        for rows, is_talent in ((tables[Skills].rows, False), (tables[Talents].rows, True))
        for row in rows
        if row.primary == key
    ]
    won_back = _won_back(key)
    return SelfRule(
        own.name, own.tsolyani, own.at_zero, own.lost_to, won_back, own.contest, abilities
    )


def _best_try(score: int, degree: int) -> str:
    modifier = rolls.best_modifier(score, degree)
    percent = float(100 * rolls.chance(score, "skill", modifier, degree))
    if not percent:
        return "\N{EN DASH}"
    shown = f"{percent:.0f}" if percent >= 1 else "<1"
    return f"{shown} ({signed(modifier)})"


def _recall() -> Grid:
    top = next(n for n in count(1) if magic.recall_modifier(n, False) >= rolls.MODIFIERS[-1])
    rounds = range(1, top + 1)
    rows = [
        [name, *(signed(magic.recall_modifier(n, book)) for n in rounds)]
        for name, book in (("Memory", False), ("Book", True))
    ]
    return grid("Recalling a spell", ["Rounds", *rounds], rows, words=(0,))


def _prices(tables: Tables) -> Grid:
    names: dict[int, list[str]] = {}
    for price in sorted(tables[Prices].rows, key=lambda price: price.degree):
        names.setdefault(price.degree, []).append(price.name.replace("'", "’"))
    rows = [(degree, capital(", ".join(bought))) for degree, bought in names.items()]
    return grid("Prices", ["Degree", "Buys"], rows, words=(1,))


def _needed(cost: int) -> int:
    return next(total for total in count(1) if improvement.improves(total, EXAMPLE_SCORE, cost))


def reference(tables: Tables) -> SkeinReference:
    dice = tables[Selves].dice
    modifiers = rolls.MODIFIERS
    selves = [_self_rule(key, tables) for key in ATTRIBUTES]
    divisors = Counter(tables[Skills].starting_divisors)
    odds = [[score, *(rolls.percent(score - m) for m in modifiers)] for score in TABLED_SCORES]
    efforts = [[s, *(_best_try(s, d) for d in TABLED_DEGREES)] for s in TABLED_SCORES[2::2]]
    armours = [(capital(a.name), a.score, a.with_shield) for a in tables[Armours].rows]
    abilities = sorted(
        (f"{row.name}†" if row.is_talent else row.name, own.name, row.modifying)
        for own in selves
        for row in own.abilities
    )
    return SkeinReference(
        selves=selves,
        attribute_dice=str(dice),
        most_attribute=dice.count * dice.sides + dice.plus,
        class_bonuses=[
            f"{label(key)} for a {who}" for who, key in tables[Selves].class_bonus.items()
        ],
        starting_skills=[f"{many} at {_share(divisor)}" for divisor, many in divisors.items()],
        starting_talents=_share(character.TALENT_DIVISOR),
        starting_wealth=[f"{rank_name(rank)} {d}" for rank, d in tables[Prices].wealth.items()],
        top_wealth=character.TOP_WEALTH,
        least_modifier=modifiers[0],
        most_modifier=modifiers[-1],
        top_degree=rolls.TOP_MODIFIED_DEGREE,
        resisted=[f"{label(by)} resists {label(it)}" for it, by in honour.RESISTED_BY.items()],
        mildest_insult=honour.MILDEST_INSULT,
        worst_insult=honour.CLANLESS,
        insult_dice=str(honour.SEVERITY_IN_DOUBT),
        passion_cost=magic.PASSION_COST,
        week=recovery.WEEK,
        eligible_degree=improvement.ELIGIBLE_DEGREE,
        most_in_training=improvement.MOST_IN_TRAINING,
        improving=Improving(
            EXAMPLE_SCORE, _needed(100), EXAMPLE_APTITUDE, _needed(100 - EXAMPLE_APTITUDE)
        ),
        odds=grid("Chance of success", ["Score", *map(signed, modifiers)], odds),
        efforts=grid("Reaching a degree", ["Score", *TABLED_DEGREES], efforts),
        recall=_recall(),
        armour=grid("Armour", ["Armour", "Score", "With a shield"], armours, words=(0,)),
        prices=_prices(tables),
        abilities=grid("Abilities", ["Ability", "Primary", "Modifying"], abilities, (0, 1, 2)),
        armour_table=tables[Armours],
        price_table=tables[Prices],
    )
