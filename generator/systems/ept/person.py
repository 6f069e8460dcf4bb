"""A person of Empire of the Petal Throne."""

from typing import Annotated

from generator.base.keys import Key, Level
from generator.base.tables import Tables
from generator.people.games.sections import SystemId
from generator.people.models.person import Person
from generator.people.tables.world import Clans, Homelands
from generator.rules.ept.character import TSOLYANI, Ept
from generator.rules.ept.stats import EptStats


class EptPerson(EptStats, Person):
    system: Annotated[SystemId, Key("who", Level.BRIEF)] = "ept"


def rules_of(person: EptPerson, tables: Tables) -> Ept:
    clan = tables[Clans].get(person.clan)
    language = TSOLYANI
    if person.homeland and person.is_foreign:
        homeland = tables[Homelands].get(person.homeland)
        language = homeland.people if homeland else person.homeland
    return Ept(person, tables, person.rank, clan.trades if clan else (), language)
