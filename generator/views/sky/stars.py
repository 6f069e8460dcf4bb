"""What a day's sky does to one person's own abilities."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from generator.base.tables import Tables
from generator.people.games.omens import aptitudes, omens
from generator.people.games.registry import game
from generator.rules.astrology.calendar import Date
from generator.rules.astrology.sky import NOON, SkyModel
from generator.views.sky.almanac import view_day


class Sign(NamedTuple):
    ability: str
    points: int
    cause: str
    """The alignment that does most to bring it about."""


class Signs(NamedTuple):
    """A day in one game, the strongest first."""

    day: str
    counted_in: str
    signs: list[Sign]


class Stars(NamedTuple):
    day: str
    counted_in: str
    signs: list[Sign]
    prose: str


@lru_cache(maxsize=4)
def view_signs(
    date: Date, model: SkyModel, system: str, tables: Tables, hour: float = NOON
) -> Signs:
    day = view_day(date, model, tables, hour)
    shares = {
        cause: aptitudes(replace(day.horoscope, effects={alignment: effects}), system, tables)
        for cause, (alignment, effects) in zip(
            day.alignments, day.horoscope.effects.items(), strict=True
        )
    }
    signs = []
    for ability, points in omens(day.horoscope, system, tables).items():
        # A share is a cost of learning, so it has the opposite sign to its omen.
        _, cause = min((share.get(ability, 0) * points, cause) for cause, share in shares.items())
        signs.append(Sign(ability, points, cause))
    signs.sort(key=lambda sign: (-abs(sign.points), -sign.points, sign.ability))
    title = ", ".join(filter(None, [day.weekday, day.spelt]))
    return Signs(title, game(system).omens_in, signs)


def _prose(signs: list[Sign]) -> str:
    best = next((sign for sign in signs if sign.points > 0), None)
    worst = next((sign for sign in signs if sign.points < 0), None)
    if best and worst and best.cause == worst.cause:
        return (
            f"{best.cause} gives with one hand and takes with the other: "
            f"trust to {best.ability}, and not to {worst.ability}."
        )
    if best and worst:
        return (
            f"A day to choose your ground: {best.cause} favours your {best.ability} rolls, "
            f"but {worst.cause} hinders {worst.ability}."
        )
    if best:
        return (
            f"A day to be bold: {best.cause} favours your {best.ability} rolls, "
            "and no star stands against you."
        )
    if worst:
        return (
            f"A day for care: {worst.cause} hinders your {worst.ability} rolls, "
            "and no star comes to your aid."
        )
    return "The heavens take no notice of you. Whatever you win is your own."


def view_stars(day: Signs, own: Collection[str]) -> Stars:
    signs = [sign for sign in day.signs if sign.ability in own]
    by_points = sorted(signs, key=lambda sign: -sign.points)
    return Stars(day.day, day.counted_in, by_points, _prose(signs))
