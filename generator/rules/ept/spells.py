"""An EPT caster's spells, from the professional list and from levels, with their effects."""

from typing import NamedTuple

from generator.base.tables import Tables
from generator.base.text import fold
from generator.rules.ept.character import Ept
from generator.rules.ept.tables import SkillNotes, SpellEffects
from generator.rules.society import temples_of


class EptCastable(NamedTuple):
    name: str
    level: int | None
    """Only where the GM gave one."""
    uses: str
    effect: str


def effect_of(name: str, tables: Tables) -> str:
    """What a skill or spell does. A GM's words in the skills table beat the house effect."""
    rows = (tables[SkillNotes].get(name), tables[SpellEffects].get(name))
    return next((row.effect for row in rows if row and row.effect), "")


def known_spells(caster: Ept) -> list[EptCastable]:
    """A caster's spells, each once, those of the professional list first."""
    tables = caster.tables
    found = {
        fold(o.name): EptCastable(o.name, None, caster.uses(o), effect_of(o.name, tables))
        for o in caster.options()
        if caster.is_spell(o.name)
    }
    for spell in caster.stats.spells:
        key = fold(spell.name)
        uses = found[key].uses if key in found else ""
        effect = spell.effect or effect_of(spell.name, tables)
        found[key] = EptCastable(spell.name, spell.level, uses, effect)
    return list(found.values())


def favoured_by(god: str | None, tables: Tables) -> list[str]:
    """The spells that a god's temple favours."""
    temples = temples_of(god, tables)
    return [row.name for row in tables[SpellEffects].rows if temples.intersection(row.temples)]
