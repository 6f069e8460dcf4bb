from itertools import product

import pytest
from rule_helpers import PARTY_RECIPES, make_recipe, roll_cast

from generator.people.models.person import KeptSecret
from generator.people.rolling.candidates import World
from generator.people.rolling.rerolling import Reroll
from generator.people.society.party_goals import opposed_goals, secret_themes
from generator.people.tables.prose import Bonds
from generator.rules.dice import Stream


@pytest.mark.parametrize(("name", "size"), list(product(PARTY_RECIPES, (3, 4, 7))))
def test_two_goals_pull_against_each_other(tables, name, size):
    recipe = make_recipe(tables, name)
    for seed in range(3):
        party = roll_cast(tables, recipe, size - 2, seed, roll_cast(tables, recipe, 2, -seed))
        first, second, about = opposed_goals(party, tables)[0]
        [quarrel] = [q for q in tables[Bonds][recipe.bond].quarrels if q.about == about]
        for id_, goal in zip((first, second), quarrel.goals, strict=True):
            assert party[id_].want == goal.format(god=party[id_].deity)


@pytest.mark.parametrize("part", [None, "personality"])
def test_a_reroll_keeps_the_quarrel(tables, part):
    recipe = make_recipe(tables, "clan-cousins")
    party = roll_cast(tables, recipe, 3)
    for id_ in list(party):
        party[id_] = Reroll(id_, party, recipe, World(tables)).roll(part, Stream(id_))
        assert opposed_goals(party, tables)


def test_what_the_gm_rewrites_is_the_gms(tables):
    party = roll_cast(tables, make_recipe(tables, "clan-cousins"), 3)
    person = party[opposed_goals(party, tables)[0][0]]
    person.want, person.secrets = "To go home.", [KeptSecret(text="Cannot swim.")]
    assert (opposed_goals(party, tables), secret_themes(person, tables)) == ([], {})
