"""Empire of the Petal Throne, put together."""

from pydantic import TypeAdapter

from generator.people.games.protocols import System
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
    tables=(
        tables.SkillNotes,
        tables.ClassLists,
        tables.Creation,
        tables.StatBands,
        tables.Professions,
        tables.ToHit,
        tables.BonusSpells,
        tables.SpellEffects,
        tables.Languages,
        tables.Scripts,
        tables.Items,
        tables.Masters,
        sections.EptOccupations,
        sections.EptRoles,
        sections.EptSkyAbilities,
        sections.EptKnacks,
        foes.EptBestiary,
    ),
    completed_from=("rank", "clan", "occupation", "profession", "level", "attributes"),
    top_level=tables.TOP_LEVEL,
    professions=TypeAdapter(tables.Profession),
)
