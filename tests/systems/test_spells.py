"""Spells: the tables, the rolled casters, and spells typed by hand."""

from itertools import product

import pytest
from pydantic import ValidationError
from rule_helpers import SYSTEMS, roll_people, skein

from generator.people.games.protocols import system, system_of
from generator.people.rolling.completing import complete
from generator.people.tables.foreigners import drawn_as
from generator.rules.dice import Stream
from generator.rules.ept import tables as ept_tables
from generator.rules.skein.spells import recall_odds
from generator.rules.skein.tables import Spells
from generator.rules.society import Gods


def by_hand(tables, system_id, **fields):
    person = system(system_id).person.model_validate({"name": "Míru", **fields}, context=tables)
    complete(person, Stream("by hand"), tables)
    return person


def spell_lines(person, tables):
    return system_of(person).views.summary(person, tables).spells


def test_every_temple_has_spells_from_low_to_high(tables):
    rows = tables[Spells].rows
    assert all("D" in row.effect.replace(",", " ").replace(".", " ").split() for row in rows)
    for god in tables[Gods].rows:
        levels = [row.level for row in rows if (god.cohort_of or god.name) in row.temples]
        assert (len(levels) >= 5, min(levels), max(levels) >= 9) == (True, 1, True)


def test_every_petal_throne_spell_has_a_short_effect(tables):
    listed = [o.name for c in tables[ept_tables.Professions].rows for o in c.skills if o.uses]
    effects = tables[ept_tables.SpellEffects]
    assert all(effects[name].effect for name in (*listed, *tables[ept_tables.BonusSpells].names()))
    for row in (*effects.rows, *tables[Spells].rows):
        assert len(row.effect) <= 97
        assert set(row.temples) <= set(tables[Gods].names())


def test_the_chance_to_recall_is_the_best_of_any_modifier(tables):
    def thousandths(magic, level, modifier):
        return sum(
            a + b + modifier <= magic and max(1, max(a, b) + (a == b) * c + modifier) >= level
            for a, b, c in product(range(1, 11), repeat=3)
        )

    for magic, level in product((6, 13, 18), (1, 4, 10)):
        best = max(thousandths(magic, level, modifier) for modifier in range(-5, 6))
        odds = recall_odds(skein(tables, skills={"magic": magic}), level)
        assert abs(odds.chance - best / 10) <= 0.5


def test_rolled_sorcerers_know_their_temples_spells_and_can_recall_them(tables):
    for person in roll_people(tables, 30, occupation="Sorcerer", experience="seasoned"):
        god = tables[Gods][person.deity]
        temples = {temple for s in person.spells for temple in tables[Spells][s.name].temples}
        assert temples == {god.cohort_of or god.name}
        lines = spell_lines(person, tables)
        assert len(lines) >= 4
        assert all(int(line.terms.split()[-1].rstrip("%")) >= 40 for line in lines)


def test_bonus_spells_mostly_suit_the_god_and_none_is_held_twice(tables):
    suited = []
    for person in roll_people(tables, 40, system="ept", profession="priest", level=7):
        god, names = tables[Gods][drawn_as(person.deity, tables)], person.spell_names
        rows = [tables[ept_tables.SpellEffects][name] for name in names]
        suited += [(god.cohort_of or god.name) in row.temples for row in rows]
        assert not set(names) & {pick.name for pick in person.skills}
    assert sum(suited) > len(suited) / 2


@pytest.mark.parametrize("system_id", SYSTEMS)
def test_spells_typed_by_hand(tables, system_id):
    own = {"name": "Veil of Dust", "level": 3, "effect": "Dust rises."}
    skills = {"skein": {"magic": 12}, "ept": ["Swordsman"]}[system_id]
    person = by_hand(tables, system_id, skills=skills, spells=["veil of mist", own, "Veil of Mist"])
    mist, dust = spell_lines(person, tables)
    assert mist.effect.startswith("Mist fills")
    assert (dust.terms[:7], dust.effect) == ("level 3", "Dust rises.")
    exported = system_of(person).abilities.exported(person, tables)
    assert exported["spells"] == ["Veil of Mist", "Veil of Dust"]
    assert person.model_dump()["spells"][:2] == ["Veil of Mist", own]
    with pytest.raises(ValidationError, match="did you mean Veil of Mist"):
        by_hand(tables, system_id, spells=["Veil of Mists"])


def test_a_caster_typed_without_spells_gets_none(tables):
    assert by_hand(tables, "skein", skills={"magic": 14, "spellcasting": 12}).spells == []


def test_a_swordsman_typed_without_kit_gets_a_blade_and_money(tables):
    person = by_hand(tables, "ept", skills=["Swordsman"], attributes={"strength": 50})
    assert person.equipment in (["sword"], ["scimitar"], ["dagger"])
    assert 43 <= person.kaitars <= 100  # The middle rank's 3d20+40.
    assert by_hand(tables, "ept", skills=["Swordsman"], kaitars=0).kaitars == 0
    typed = by_hand(tables, "ept", skills=["Swordsman"], equipment=["spear"])
    assert (typed.equipment, typed.kaitars) == (["spear"], 0)
