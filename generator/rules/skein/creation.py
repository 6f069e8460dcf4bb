"""Making a starting Skein character."""

from collections.abc import Mapping, Sequence
from functools import partial

from generator.base.tables import Tables
from generator.base.text import label
from generator.rules.choosing import THE_DICE, Chooser
from generator.rules.dice import Roller, Stream
from generator.rules.skein.character import TOP_WEALTH, Skein, share
from generator.rules.skein.questions import which_skill
from generator.rules.skein.tables import (
    ATTRIBUTES,
    AttributeId,
    Prices,
    Selves,
    Skills,
    SocialClass,
)
from generator.rules.society import NOBLE_RANKS, RankId


def social_class(rank: RankId, rural: bool) -> SocialClass:
    if rank in NOBLE_RANKS:
        return "noble"
    return "peasant" if rural else "townsman"


def roll_attributes(
    dice: Roller, tables: Tables, chooser: Chooser = THE_DICE
) -> dict[AttributeId, int]:
    return {key: chooser.throw(label(key), tables[Selves].dice, dice) for key in ATTRIBUTES}


def with_class_bonus(
    attributes: Mapping[AttributeId, int], standing: SocialClass, tables: Tables
) -> dict[AttributeId, int]:
    bonus = tables[Selves].class_bonus[standing]
    return {key: value + (key == bonus) for key, value in attributes.items()}


def roll_wealth(dice: Roller, rank: RankId, tables: Tables, chooser: Chooser = THE_DICE) -> int:
    return max(1, min(TOP_WEALTH, chooser.throw("Wealth", tables[Prices].wealth[rank], dice)))


def starting_skills(character: Skein, chosen: Sequence[str]) -> dict[str, int]:
    """Scores for skills chosen best first: two at a half, three at a third, four at a quarter."""
    skills = character.tables[Skills]
    return {
        skill: share(character.maximum(skills[skill]), divisor)
        for skill, divisor in zip(chosen, skills.starting_divisors, strict=False)
    }


def choose_skills(
    stream: Stream,
    tables: Tables,
    main: Sequence[str],
    suitable: Sequence[str],
    costs: Mapping[str, int],
) -> list[str]:
    """The main skills, then a draw that favours the occupation and the horoscope."""
    skills = tables[Skills]
    chosen = list(dict.fromkeys(main))

    def weight(skill: str) -> float:
        oddity = 0.15 if skill in ("spellcasting", "magic", "seamanship", "thievery") else 1
        return (12 if skill in suitable else oddity) * (100 / costs.get(skill, 100)) ** 4

    weights = {skill.id: weight(skill.id) for skill in skills.rows}
    while len(chosen) < len(skills.starting_divisors):
        barred = {*chosen} if "magic" in chosen else {*chosen, "spellcasting"}
        open_skills = [pair for pair in weights.items() if pair[0] not in barred]
        if not open_skills:
            break
        chosen.append(stream.weighted(open_skills))
    return chosen


def settle_skills(
    character: Skein,
    drawn: Sequence[str],
    suitable: Sequence[str],
    costs: Mapping[str, int],
    chooser: Chooser,
) -> list[str]:
    """The starting skills, best first, as the chooser picks them. Those drawn are suggested."""
    chosen: list[str] = []
    for _ in drawn[: len(character.tables[Skills].starting_divisors)]:
        suited = next(skill for skill in drawn if skill not in chosen)
        question = partial(which_skill, character, chosen, suitable, costs)
        chosen.append(chooser.choose(suited, question))
    return chosen
