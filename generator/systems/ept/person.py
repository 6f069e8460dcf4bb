"""A person of Empire of the Petal Throne, and the system's sections of the shared tables."""

from typing import Annotated

from pydantic import Field

from generator.base.keys import Key, Level
from generator.base.model import Many, Model
from generator.base.tables import Tables
from generator.people.games.sections import SystemId
from generator.people.models.person import Person
from generator.people.tables.world import Clans, Homelands, Occupation
from generator.rules.ept.character import TSOLYANI, Ept
from generator.rules.ept.stats import EptStats
from generator.rules.ept.tables import Profession, SkillName, Stat

SkillNames = Annotated[Many[SkillName], Field(min_length=1)]
"""For a role, any one of them will do."""


class EptPerson(EptStats, Person):
    system: Annotated[SystemId, Key("who", Level.BRIEF)] = "ept"


class Work(Model):
    professions: Annotated[Many[Profession], Field(min_length=1)]
    stat: Stat
    needs: Many[SkillName] = []
    """Nobody does this work without one of these."""
    skills: Many[SkillName] = []
    literate: bool = False


def work_in(occupation: Occupation) -> Work:
    work: Work = occupation.sections["ept"]
    return work


def rules_of(person: EptPerson, tables: Tables) -> Ept:
    clan, language = tables[Clans].get(person.clan), TSOLYANI
    if person.homeland and person.is_foreign:
        homeland = tables[Homelands].get(person.homeland)
        language = homeland.people if homeland else person.homeland
    return Ept(person, tables, person.rank, clan.trades if clan else (), language)
