"""Insults, and resisting other people."""

from typing import NamedTuple

from generator.rules.dice import Dice, Roller
from generator.rules.skein.tables import AttributeId

MILDEST_INSULT, CLANLESS = 2, 20
SEVERITY_IN_DOUBT = Dice(3, 6)
RESISTED_BY: dict[str, AttributeId] = {"charm": "mind", "authority": "passion"}


class Insult(NamedTuple):
    severity: int
    recourse: bool
    """Whether the victim may demand shámtla or a duel."""
    dice: tuple[int, int] | None
    """The roll for loss of Spirit; none is made once satisfaction is had."""

    @property
    def spirit_lost(self) -> int:
        return int(self.dice is not None and sum(self.dice) <= self.severity)


def insult(dice: Roller, severity: int, etiquette_degree: int, seeks_redress: bool) -> Insult:
    recourse = etiquette_degree < severity
    if recourse and seeks_redress:
        return Insult(severity, recourse, None)
    return Insult(severity, recourse, (dice.die(10), dice.die(10)))
