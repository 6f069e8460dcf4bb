"""What a day's sky does to one person's own abilities."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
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


class Stars(NamedTuple):
    """A day's omens in one game."""

    day: str
    counted_in: str
    signs: list[Sign]

    @property
    def prose(self) -> str:
        """A sentence on the best omen and the worst."""
        points = attrgetter("points")
        best = max((sign for sign in self.signs if sign.points > 0), key=points, default=None)
        worst = min((sign for sign in self.signs if sign.points < 0), key=points, default=None)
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


@lru_cache(maxsize=4)
def view_signs(
    date: Date, model: SkyModel, system: str, tables: Tables, hour: float = NOON
) -> Stars:
    """The omens for every ability, the strongest first."""
    day = view_day(date, model, tables, hour)
    shares = {}
    effects = day.horoscope.effects
    for cause, alignment in zip(day.alignments, effects, strict=True):
        alone = replace(day.horoscope, effects={alignment: effects[alignment]})
        shares[cause] = aptitudes(alone, system, tables)
    signs = []
    for ability, points in omens(day.horoscope, system, tables).items():
        # A share is a cost of learning, so it has the opposite sign to its omen.
        _, cause = min((share.get(ability, 0) * points, cause) for cause, share in shares.items())
        signs.append(Sign(ability, points, cause))
    signs.sort(key=lambda sign: (-abs(sign.points), -sign.points, sign.ability))
    title = ", ".join(filter(None, [day.weekday, day.spelt]))
    return Stars(title, game(system).omens_in, signs)


def view_stars(day: Stars, own: Collection[str]) -> Stars:
    """The omens for one person's own abilities, the best first."""
    signs = [sign for sign in day.signs if sign.ability in own]
    return day._replace(signs=sorted(signs, key=lambda sign: -sign.points))
