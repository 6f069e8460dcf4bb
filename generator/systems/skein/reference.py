"""Skein's rules, for the screen, the blank sheet and the rules page."""

from collections import Counter
from itertools import count
from typing import NamedTuple

from generator.base.grid import Grid, grid
from generator.base.tables import Tables
from generator.base.text import capital, label, signed
from generator.rules.skein import character, honour, improvement, magic, recovery, rolls
from generator.rules.skein import tables as skein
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


def _share(divisor: int) -> str:
    return _SHARES.get(divisor, f"1/{divisor}")


def _won_back(key: skein.AttributeId) -> str:
    if key not in recovery.NATURAL:
        return "Noble deeds win it back, as the GM sees fit"
    rolled, days = recovery.NATURAL[key]
    period = {1: "day", recovery.WEEK: "week"}.get(days, f"{days} days")
    points = "all of it" if key == recovery.RESTORED_AT_ONCE else "1"
    return f"A {label(rolled)} roll each {period} wins back {points}"


def _self_rule(key: skein.AttributeId, tables: Tables) -> SelfRule:
    own = tables[skein.Selves][key]
    abilities = [
        AbilityRule(row.name, label(row.modifying), is_talent)
        for rows, is_talent in (
            (tables[skein.Skills].rows, False),
            (tables[skein.Talents].rows, True),
        )
        for row in rows
        if row.primary == key
    ]
    words = own.name, own.tsolyani, own.at_zero, own.lost_to
    return SelfRule(*words, _won_back(key), own.contest, abilities)


def _best_try(score: int, degree: int) -> str:
    modifier = rolls.best_modifier(score, degree)
    percent = float(100 * rolls.chance(score, "skill", modifier, degree))
    if not percent:
        return "\N{EN DASH}"
    shown = f"{percent:.0f}" if percent >= 1 else "<1"
    return f"{shown} ({signed(modifier)})"


def _recall() -> Grid:
    rounds = range(1, magic.rounds_for(rolls.MODIFIERS[-1], book=False) + 1)
    rows = [
        [name, *(signed(magic.recall_modifier(n, book)) for n in rounds)]
        for name, book in (("Memory", False), ("Book", True))
    ]
    return grid("Recalling a spell", ["Rounds", *rounds], rows, words=(0,))


def _prices(tables: Tables) -> Grid:
    names: dict[int, list[str]] = {}
    for price in sorted(tables[skein.Prices].rows, key=lambda price: price.degree):
        names.setdefault(price.degree, []).append(price.name.replace("'", "’"))
    rows = [(degree, capital(", ".join(bought))) for degree, bought in names.items()]
    return grid("Prices", ["Degree", "Buys"], rows, words=(1,))


def _needed(cost: int) -> int:
    return next(total for total in count(1) if improvement.improves(total, EXAMPLE_SCORE, cost))


class SkeinReference:
    """The numbers, grids and tables that the templates quote."""

    def __init__(self, tables: Tables) -> None:
        self.starting_talents = _share(character.TALENT_DIVISOR)
        self.top_wealth = character.TOP_WEALTH
        self.least_modifier = rolls.MODIFIERS[0]
        self.most_modifier = rolls.MODIFIERS[-1]
        self.top_degree = rolls.TOP_MODIFIED_DEGREE
        resisted = honour.RESISTED_BY.items()
        self.resisted = [f"{label(by)} resists {label(it)}" for it, by in resisted]
        self.mildest_insult = honour.MILDEST_INSULT
        self.worst_insult = honour.CLANLESS
        self.insult_dice = str(honour.SEVERITY_IN_DOUBT)
        self.passion_cost = magic.PASSION_COST
        self.week = recovery.WEEK
        self.eligible_degree = improvement.ELIGIBLE_DEGREE
        self.most_in_training = improvement.MOST_IN_TRAINING
        self.armour_table = tables[skein.Armours]
        self.price_table = tables[skein.Prices]
        self.selves = [_self_rule(key, tables) for key in skein.ATTRIBUTES]
        dice = tables[skein.Selves].dice
        self.attribute_dice = str(dice)
        self.most_attribute = dice.count * dice.sides + dice.plus
        bonuses = tables[skein.Selves].class_bonus
        self.class_bonuses = [f"{label(key)} for a {who}" for who, key in bonuses.items()]
        divisors = Counter(tables[skein.Skills].starting_divisors)
        self.starting_skills = [f"{n} at {_share(divisor)}" for divisor, n in divisors.items()]
        self.starting_wealth = [f"{rank_name(r)} {d}" for r, d in self.price_table.wealth.items()]
        with_aptitude = _needed(100 - EXAMPLE_APTITUDE)
        self.improving = Improving(EXAMPLE_SCORE, _needed(100), EXAMPLE_APTITUDE, with_aptitude)
        odds = [[s, *(rolls.percent(s - m) for m in rolls.MODIFIERS)] for s in TABLED_SCORES]
        self.odds = grid("Chance of success", ["Score", *map(signed, rolls.MODIFIERS)], odds)
        efforts = [[s, *(_best_try(s, d) for d in TABLED_DEGREES)] for s in TABLED_SCORES[2::2]]
        self.efforts = grid("Reaching a degree", ["Score", *TABLED_DEGREES], efforts)
        self.recall = _recall()
        armours = [(capital(a.name), a.score, a.with_shield) for a in self.armour_table.rows]
        self.armour = grid("Armour", ["Armour", "Score", "With a shield"], armours, words=(0,))
        self.prices = _prices(tables)
        rows = sorted(
            (f"{row.name}†" if row.is_talent else row.name, own.name, row.modifying)
            for own in self.selves
            for row in own.abilities
        )
        self.abilities = grid(
            "Abilities", ["Ability", "Primary", "Modifying"], rows, words=(0, 1, 2)
        )


reference = SkeinReference
