import re

import pytest
from app_helpers import REPO

from generator.people.adventures.frames import Adventuring, advice_for
from generator.people.foes.bestiary import Bestiary
from generator.people.games.omens import SkyAbilities
from generator.people.games.registry import SYSTEM_IDS
from generator.people.games.sections import sections_for
from generator.people.tables.prose import Roles
from generator.people.tables.world import Occupations
from generator.systems.ept.sections import EptRoles

JUGGLER = "  - {name: Juggler, ranks: [low, middle], trades: [military], kit: [balls]%s}\n"


def copy(project, name, old="", new=""):
    text = (REPO / f"content/{name}.yaml").read_text("utf-8")
    assert re.search(old, text)
    project.write(f"content/{name}.yaml", re.sub(old, new, text) if old else text)


def rolled(project, words):
    project.run(f"roll {words} -n 1 --seed 1 --no-build")
    (person,) = project.json("export --gm")
    return person


@pytest.mark.parametrize("id_", SYSTEM_IDS)
@pytest.mark.parametrize("shared", [Occupations, Roles, SkyAbilities, Bestiary, Adventuring])
def test_the_built_in_systems_have_a_section_for_just_the_built_in_rows(tables, shared, id_):
    rows = tables[shared].rows
    assert list(sections_for(type(rows[0]), id_, tables).rows) == [row.id for row in rows]
    assert not any(row.sections for row in rows)
    assert advice_for(id_, tables)


def test_ept_favours_real_occupations_for_every_role(tables):
    favoured = {name for names in tables[EptRoles].favoured.values() for name in names}
    assert favoured <= set(tables[Occupations].names())
    assert {role.id for role in tables[Roles].rows} <= set(tables[EptRoles].favoured)


def test_a_section_in_the_shared_row_wins(project):
    own = "    skein: {attribute: mind, skills: [Seamanship]}\n"
    copy(project, "world/occupations", "(  - name: Scribe\n)", rf"\1{own}")
    # The entry that it overrides is not even checked.
    copy(project, "rules/skein-occupations", r"(  Scribe:\n +\{attribute: )\w+", r"\1nonsense")
    skills = rolled(project, "npcs --occupation Scribe")["skills"]
    assert max(skills, key=skills.get) == "seamanship"


@pytest.mark.parametrize("id_", SYSTEM_IDS)
def test_an_occupation_needs_no_section(project, id_):
    copy(project, "world/occupations", "(?m)^rows:\n", "rows:\n" + JUGGLER % "")
    person = rolled(project, f"npcs --occupation Juggler --system {id_}")
    assert person["occupation"] == "Juggler" and person["skills"]


def test_a_mistake_in_a_section_is_placed_in_the_file_that_has_it(project):
    own = JUGGLER % ", skein: {attribute: body, skills: [Jugling]}"
    copy(project, "world/occupations", "(?m)^rows:\n", "rows:\n" + own)
    assert re.search(r'occupations.yaml:\d+: no skill "Jug', project.attempt("roll npcs").err)
    copy(project, "world/occupations")
    copy(project, "rules/ept-roles", r"Fighter: \[Swordsman", "Fighter: [Swordsmann")
    assert re.search(r'ept-roles.yaml:\d+: no skill "Swo', project.attempt("roll npcs").err)


def test_a_deleted_row_is_no_error_and_one_without_numbers_is_left_out(project):
    rows = "rows:\n  - {name: thug}\n  - {name: ghost}\n"
    project.write("content/world/foes.yaml", f"title: Foes\norigin: house\n{rows}")
    refusal = project.attempt("roll foes --foe ghost --no-build").err
    assert 'no rules for "ghost"' in refusal and "content/rules/skein-foes.yaml" in refusal
    project.run("roll foes -n 8 --seed 1 --no-build")
    assert {foe["role"] for foe in project.json("export --gm")} == {"Thug"}
