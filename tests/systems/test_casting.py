"""`play spell` with a spell's name."""

import pytest
from app_helpers import Folder

SKEIN = "name: Hétle\nskills: {magic: 14, spellcasting: 12}\nspells: [Leaden Eyes, Veil of Mist]\n"
EPT = """name: Míru
system: ept
profession: priest
level: 3
attributes: {intelligence: 70, psychic: 70}
skills: [Cure Light Wounds]
spells: [{name: Wall of Bees, effect: Bees fill a doorway.}]
"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("casting"))
    project.write("content/casts/table/hetle.yaml", SKEIN)
    project.write("content/casts/table/miru.yaml", EPT)
    return project


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("hetle leaden --recall-modifier 0 --dice 3,2", "does not recall a level 4 spell"),
        ("hetle leaden --recall-modifier 0 --dice 4,2,7,1", "sleeps for 7 minutes"),
        ("miru cure --dice 99", "restores 1d6+1 hit points"),
        ("miru bees --dice 99", "Bees fill a doorway."),
    ],
)
def test_a_named_spell_has_its_level_and_effect(table, words, told):
    assert told in table.run(f"play spell {words}").out


@pytest.mark.parametrize("who", ["hetle", "miru"])
def test_a_spell_that_they_lack_is_refused(table, who):
    result = table.attempt(f"play spell {who} Doomkill")
    assert (result.code, "no known spell" in result.err) == (2, True)
