"""Skein of Destiny, put together."""

from generator.people.games.protocols import System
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
    tables=(
        tables.Selves,
        tables.Skills,
        tables.Talents,
        tables.Armours,
        tables.Prices,
        tables.Careers,
        tables.Spells,
        sections.SkeinOccupations,
        sections.SkeinRoles,
        sections.SkeinSkyAbilities,
        sections.SkeinKnacks,
        foes.SkeinBestiary,
    ),
    completed_from=("rank", "clan", "occupation", "social_class", "attributes"),
)
