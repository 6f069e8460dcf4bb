"""Skein of Destiny, put together."""

from generator.people.games.protocols import System, tables_in
from generator.rules.skein import tables
from generator.systems.skein import abilities, foes, sections, training, views
from generator.systems.skein.person import SkeinPerson

SYSTEM = System(
    person=SkeinPerson,
    trainer=training,
    abilities=abilities,
    views=views,
    foe=foes.SkeinFoe,
    foes=foes,
    tables=tables_in(tables, sections, foes),
    completed_from=("rank", "clan", "occupation", "social_class", "attributes"),
)
