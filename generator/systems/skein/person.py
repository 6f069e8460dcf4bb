"""A person of Skein of Destiny."""

from typing import Annotated

from generator.base.keys import Key, Level
from generator.people.games.sections import SystemId
from generator.people.models.person import Person
from generator.rules.skein.character import SkeinStats


class SkeinPerson(SkeinStats, Person):
    system: Annotated[SystemId, Key("who", Level.BRIEF)] = "skein"
