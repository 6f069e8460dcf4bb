"""Ranks and gods: the parts of the setting that the rules themselves refer to."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from generator.base.model import Loose
from generator.base.tables import Catalog, Ref, Row, Tables
from generator.base.text import label

RankId = Literal["nakome", "very-low", "low", "middle", "high", "very-high"]
Rank = Annotated[RankId, Loose("rank", medium="middle", clanless="nakome")]
RANKS: tuple[RankId, ...] = get_args(RankId)
NOBLE_RANKS: tuple[RankId, ...] = ("high", "very-high")


def rank_name(rank: str) -> str:
    return "Nakomé" if rank == "nakome" else label(rank)


ExperienceId = Literal["novice", "seasoned", "veteran"]
Experience = Annotated[ExperienceId, Loose("experience")]

Side = Annotated[Literal["Stability", "Change"], Loose("side")]


class God(Row):
    side: Side
    sphere: str
    cohort_of: str = ""
    likened_to: str = ""
    """For a god of another land: the one whom the Tsolyáni take it for."""
    accent: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
    """The sheet's colour: the clergy's, darkened until it reads on white."""
    women_clergy: bool = False


class Gods(Catalog[God]):
    path = "world/gods"
    noun = "god"


GodName = Annotated[str, Ref(Gods)]


def temples_of(name: str | None, tables: Tables) -> set[str]:
    """A god's own temple, and that of their lord."""
    god = tables[Gods].get(name)
    return {god.name, god.cohort_of or god.name} if god else set()
