"""A Skein character's numbers, and what follows from them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, NamedTuple

from pydantic import Field

from generator.base.errors import UsageError
from generator.base.keys import Key, Level
from generator.base.model import Many, Model
from generator.base.tables import Tables
from generator.base.text import label, unknown
from generator.rules.skein.rolls import RollKind
from generator.rules.skein.tables import (
    Ability,
    ArmourName,
    Armours,
    Attribute,
    AttributeId,
    Selves,
    SkillId,
    Skills,
    SocialClass,
    Spells,
    TalentId,
    Talents,
)
from generator.rules.spells import KnownSpell

Score = Annotated[int, Field(ge=0, le=99)]
Losses = Mapping[AttributeId, int]
"""A gain is a negative loss."""
UNHARMED: Losses = {}
TOP_WEALTH = 20
TALENT_DIVISOR = 2
"""A talent starts at its maximum over this, rounded up."""
_NUMBER = Key("numbers", Level.FULL, "stats")


class SkeinSpell(KnownSpell):
    catalogs = (Spells,)


class SkeinStats(Model):
    social_class: Annotated[SocialClass, _NUMBER] = "townsman"
    attributes: Annotated[
        dict[Attribute, Annotated[int, Field(ge=1, le=50)]], replace(_NUMBER, one_line=True)
    ] = {}
    skills: Annotated[dict[SkillId, Score], _NUMBER] = {}
    talents: Annotated[dict[TalentId, Score], _NUMBER] = {}
    """Only those that differ from the starting half of their maximum."""
    spells: Annotated[Many[SkeinSpell], replace(_NUMBER, one_line=True)] = []
    wealth: Annotated[int, Field(ge=1, le=50), _NUMBER] = 1
    armour: Annotated[ArmourName, _NUMBER] = "none"
    shield: Annotated[bool, replace(_NUMBER, exported=False)] = False
    weapon: Annotated[str, _NUMBER] = ""
    months: Annotated[int, Field(ge=0), replace(_NUMBER, exported=False)] = 0
    """Months advanced since rolling; each twelfth adds a year of age."""


class Rating(NamedTuple):
    """Anything that can be rolled against."""

    name: str
    score: int
    kind: RollKind


def share(maximum: int, divisor: int) -> int:
    return -(-maximum // divisor)


class Skein:
    """A character read through the tables, carrying any losses of the moment."""

    def __init__(self, stats: SkeinStats, tables: Tables, losses: Losses = UNHARMED) -> None:
        self.stats, self.tables = stats, tables
        self.losses = {key: min(lost, stats.attributes[key]) for key, lost in losses.items()}

    def losing(self, attribute: AttributeId, points: int) -> "Skein":
        """The same character after a loss, or a gain if the points are negative."""
        lost = self.lost(attribute) + points
        return Skein(self.stats, self.tables, {**self.losses, attribute: lost})

    def healed(self, attribute: AttributeId, points: int) -> "Skein":
        """No further than normal."""
        return self.losing(attribute, -min(points, max(0, self.lost(attribute))))

    def lost(self, attribute: AttributeId) -> int:
        return self.losses.get(attribute, 0)

    def current(self, attribute: AttributeId) -> int:
        return self.stats.attributes[attribute] - self.lost(attribute)

    def states(self) -> list[str]:
        """Death, insanity, apathy, undeath or annihilation, for each attribute at 0."""
        return [self.tables[Selves][key].at_zero for key in self.losses if not self.current(key)]

    def abilities(self) -> list[Ability]:
        return [*self.tables[Skills].rows, *self.tables[Talents].rows]

    def is_talent(self, ability: Ability) -> bool:
        return self.tables[Talents].get(ability.name) is not None

    def maximum(self, ability: Ability) -> int:
        return self.stats.attributes[ability.primary] + self.stats.attributes[ability.modifying]

    def learnt(self, ability: Ability) -> int:
        if self.is_talent(ability):
            return self.stats.talents.get(ability.id, share(self.maximum(ability), TALENT_DIVISOR))
        return self.stats.skills.get(ability.id, 0)

    def knows(self, skill: str) -> bool:
        return self.stats.skills.get(skill, 0) > 0

    def ability(self, name: str) -> Ability:
        found = self.tables[Skills].get(name) or self.tables[Talents].get(name)
        if found is None:
            known = [*(a.name for a in self.abilities()), *self.tables[Selves].names(), "Wealth"]
            raise UsageError(unknown("ability", name, known))
        return found

    def armour(self) -> Rating:
        armour = self.tables[Armours][self.stats.armour]
        return Rating("Armour", armour.with_shield if self.stats.shield else armour.score, "armour")

    def attribute(self, key: AttributeId) -> Rating:
        return Rating(label(key), self.current(key), "talent")

    def rating(self, name: str) -> Rating:
        """A skill, talent, attribute, Wealth or armour by any spelling, after losses."""
        for key in self.stats.attributes:
            if key == name.strip().lower():
                return self.attribute(key)
        for rating in (Rating("Wealth", self.stats.wealth, "skill"), self.armour()):
            if rating.name.lower() == name.strip().lower():
                return rating
        ability = self.ability(name)
        talent = self.is_talent(ability)
        if not talent and not self.knows(ability.id):
            raise UsageError(f"{ability.name} is untrained, so it cannot be rolled")
        score = self.learnt(ability) - self.lost(ability.primary)
        return Rating(ability.name, score, "talent" if talent else "skill")

    def rule_breaks(self) -> list[tuple[tuple[str, ...], str]]:
        """Each departure from the rules, with the keys that lead to it in the file."""
        dice, stats = self.tables[Selves].dice, self.stats
        bonus = self.tables[Selves].class_bonus[stats.social_class]
        low, high = dice.count + dice.plus, dice.count * dice.sides + dice.plus
        breaks: list[tuple[tuple[str, ...], str]] = [
            (("attributes", key), f"{label(key)} {value} cannot be rolled on {dice}")
            for key, value in stats.attributes.items()
            if not low <= value <= high + (key == bonus)
        ]
        for ability in self.abilities():
            if (score := self.learnt(ability)) > (maximum := self.maximum(ability)):
                path = ("talents" if self.is_talent(ability) else "skills", ability.id)
                breaks.append((path, f"{ability.name} {score} is over its maximum of {maximum}"))
        if stats.wealth > TOP_WEALTH:
            breaks.append((("wealth",), f"Wealth {stats.wealth} is over {TOP_WEALTH}"))
        if self.knows("spellcasting") and not self.knows("magic"):
            breaks.append((("skills", "spellcasting"), "Spellcasting is useless without Magic"))
        return breaks
