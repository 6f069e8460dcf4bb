"""The game systems, each a kind of Person."""

from typing import Annotated, Literal

from generator.base.model import Loose
from generator.people.person import Person
from generator.people.systems.ept import EptPerson
from generator.people.systems.skein import SkeinPerson

SystemId = Annotated[
    Literal["skein", "ept"],
    Loose("system", skeinofdestiny="skein", empireofthepetalthrone="ept", oept="ept"),
]
SYSTEMS: dict[str, type[Person]] = {"skein": SkeinPerson, "ept": EptPerson}
