"""Skein of Destiny, put together."""

from pydantic import TypeAdapter

from generator.people.games.protocols import System
from generator.rules.skein import tables
from generator.systems.skein import abilities, foes, training, views
from generator.systems.skein.person import Reached, RoleSkills, SkeinPerson, Work

SYSTEM = System(
    person=SkeinPerson,
    trainer=training,
    abilities=abilities,
    views=views,
    foe=foes.SkeinFoe,
    foes=foes,
    tables=(
        tables.Selves,
        tables.Skills,
        tables.Talents,
        tables.Armours,
        tables.Prices,
        tables.Careers,
        tables.Spells,
    ),
    sections={
        "occupation": TypeAdapter(Work),
        "foe": TypeAdapter(foes.FoeStats),
        "role": TypeAdapter(RoleSkills),
        "quality": TypeAdapter(Reached),
    },
    completed_from=("rank", "clan", "occupation", "social_class", "attributes"),
)
