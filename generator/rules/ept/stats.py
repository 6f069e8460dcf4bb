"""An EPT character's stored numbers."""

from typing import Annotated, Literal

from pydantic import Field

from generator.base.model import Loose, Many, Model
from generator.rules.ept.tables import (
    TOP_LEVEL,
    ItemName,
    Profession,
    SkillName,
    SpellName,
    Stat,
)
from generator.rules.society import Rank

ListId = Literal[
    "nakome", "very-low", "low", "middle", "high", "very-high", "warrior", "priest", "sorcerer"
]
Stats = dict[Stat, Annotated[int, Field(ge=1, le=100)]]
Money = Annotated[int, Field(ge=0, le=10**9)]


class Pick(Model):
    """A skill taken, with whatever its dice gave."""

    name: SkillName
    list: Annotated[ListId, Loose("skill list")] | None = None
    changes: dict[Stat, int] = {}
    cash: Money = 0
    debt: Money = 0
    debts_of_honour: Money = 0
    detail: str = ""
    """The heirloom, title or fief."""
    language: str = ""
    taught: bool = False
    """Bought from a clan master, not gained with a level."""

    @classmethod
    def expand(cls, short: str) -> dict[str, str]:
        return {"name": short}


class EptStats(Model):
    profession: Profession = "warrior"
    turned_away_as: Profession | None = None
    """The calling lost for want of letters."""
    level: Annotated[int, Field(ge=1, le=TOP_LEVEL)] = 1
    attributes: Stats = {}
    first_rolled: Stats = {}
    """Before skills and levels; the primary stat here fixes the maximum skill level."""
    level_gains: dict[Stat, int] = {}
    born_rank: Rank | None = None
    """Set for one who has since joined a clan."""
    foreign_quarter: bool = False
    skills: Many[Pick] = []
    spells: Many[SpellName] = []
    hit_points: Annotated[int, Field(ge=1, le=999)] = 1
    equipment: Many[ItemName] = []
    starting_money: Money = 0
    kaitars: Money = 0
    owes: Money = 0
    """For arms or lessons had on credit."""
