"""When foes run. These are house rules, the same in every system."""

from collections.abc import Collection
from typing import Annotated, Literal, NamedTuple

from generator.base.model import Loose

CauseId = Literal["hurt", "badly-hurt", "first-loss", "half-down", "leader-down", "alone", "never"]
Cause = Annotated[CauseId, Loose("time to run", wounded="hurt", badlywounded="badly-hurt")]
CAUSE_WORDS: dict[CauseId, str] = {
    "hurt": "at the first wound",
    "badly-hurt": "when half dead",
    "first-loss": "at their side’s first loss",
    "half-down": "when half their side is gone",
    "leader-down": "when the leader is gone",
    "alone": "when left alone",
}


class SideState(NamedTuple):
    """One side of a fight. Whoever has fallen or run is gone."""

    size: int
    gone: int
    has_lost_leader: bool


def runs_away(causes: Collection[CauseId], wounds: int, whole: int, state: SideState) -> bool:
    """Whether a foe runs, having lost `wounds` points of the `whole`."""
    size, gone, has_lost_leader = state
    return (
        (wounds > 0 and "hurt" in causes)
        or (2 * wounds >= whole and "badly-hurt" in causes)
        or (gone > 0 and "first-loss" in causes)
        or (2 * gone >= size and "half-down" in causes)
        or (has_lost_leader and "leader-down" in causes)
        or (gone > 0 and size - gone == 1 and "alone" in causes)
    )
