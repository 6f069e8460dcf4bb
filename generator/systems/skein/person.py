"""A person of Skein of Destiny, and the system's sections of the shared tables."""

from typing import Annotated

from pydantic import Field

from generator.base.keys import Key, Level
from generator.base.model import Many, Model
from generator.base.tables import Ref
from generator.people.games.sections import SystemId
from generator.people.models.person import Person
from generator.people.tables.world import Occupation
from generator.rules.skein.character import SkeinStats
from generator.rules.skein.tables import ArmourName, Attribute, SkillId, Skills, Talents

RoleSkills = Annotated[Many[SkillId], Field(min_length=1)]
"""A role needs them all."""
Reached = Annotated[Many[Annotated[str, Ref(Skills, or_in=Talents)]], Field(min_length=1)]


class SkeinPerson(SkeinStats, Person):
    system: Annotated[SystemId, Key("who", Level.BRIEF)] = "skein"


class Work(Model):
    attribute: Attribute
    skills: Annotated[Many[SkillId], Field(min_length=1)]
    """The main skills, best first."""
    also: Many[SkillId] = []
    armour: ArmourName = "none"
    shield: bool = False
    weapons: Many[str] = []


def work_in(occupation: Occupation | None) -> Work:
    if occupation is None:
        return Work.model_construct(attribute="body", skills=[])
    work: Work = occupation.sections["skein"]
    return work
