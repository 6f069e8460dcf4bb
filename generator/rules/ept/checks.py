"""Skill checks on d100."""

from typing import NamedTuple

from generator.base.errors import UsageError

EASIEST = 50
WILD_FAILURE = 96
"""From this roll up, a failure may be bad enough to mislead."""


def stat_modifier(stat: int) -> int:
    """(stat - 50) / 4 to the nearest point, halves going down as in the article's examples."""
    return (stat - 49) // 4


def base_chance(level: int, skilled: bool) -> int:
    return 35 + 5 * level if skilled else 3 * level


class Odds(NamedTuple):
    base: int
    stat: int = 0
    difficulty: int = 0
    omens: int = 0
    is_spell: bool = False
    """A spell fails on the low rolls, where anything else fails on the high."""

    @property
    def points(self) -> int:
        return self.base + self.stat + self.difficulty + self.omens

    @property
    def chance(self) -> int:
        return max(0, min(100, self.points))

    def succeeds(self, roll: int) -> bool:
        return roll > 100 - self.chance if self.is_spell else roll <= self.chance

    def misleads(self, roll: int) -> bool:
        return roll >= WILD_FAILURE and not self.is_spell and not self.succeeds(roll)


def odds(level: int, skilled: bool, stat: int | None = None, difficulty: int = 0) -> Odds:
    if difficulty > EASIEST:
        raise UsageError(f"difficulty goes no higher than +{EASIEST}")
    return Odds(base_chance(level, skilled), 0 if stat is None else stat_modifier(stat), difficulty)


def winner(first: tuple[Odds, int], second: tuple[Odds, int]) -> int | None:
    """0 or 1 for the highest roll that succeeds; equal rolls or two failures settle nothing."""
    one, other = (roll if chances.succeeds(roll) else 0 for chances, roll in (first, second))
    return None if one == other else int(other > one)
