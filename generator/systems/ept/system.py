"""Empire of the Petal Throne, put together."""

from pydantic import TypeAdapter

from generator.people.games.protocols import System, tables_in
from generator.rules.ept import tables
from generator.systems.ept import abilities, foes, sections, training, views
from generator.systems.ept.person import EptPerson

SYSTEM = System(
    person=EptPerson,
    trainer=training,
    abilities=abilities,
    views=views,
    foe=foes.EptFoe,
    foes=foes,
    tables=tables_in(tables, sections, foes),
    completed_from=("rank", "clan", "occupation", "profession", "level", "attributes"),
    top_level=tables.TOP_LEVEL,
    professions=TypeAdapter(tables.Profession),
)
