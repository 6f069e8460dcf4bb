from itertools import product

import pytest
from rule_helpers import (
    PARTY_RECIPES,
    SYSTEMS,
    assert_legal,
    links_of,
    make_recipe,
    roll_cast,
    roll_people,
    still_holds,
)

from generator.base.errors import UsageError
from generator.people.games.protocols import Measure, fills, measures_of
from generator.people.models.person import work_of
from generator.people.rolling.party import best_at, find_role
from generator.people.tables.foreigners import find_god
from generator.people.tables.world import Clans
from generator.systems.ept.person import rules_of


def assert_guarantees(party, recipe, tables):
    members, size = list(party.values()), len(party)
    assert len({id_[0] for id_ in party}) == size
    scores = {
        id_: {m.name: m.value for m in measures_of(p, tables) if m.useful}
        for id_, p in party.items()
    }
    for id_, person in party.items():
        assert_legal(person, tables)
        rivals = [theirs for other, theirs in scores.items() if other != id_]
        assert any(all(v > r.get(name, -1) for r in rivals) for name, v in scores[id_].items())
        assert fills(person, find_role(person.role, recipe.system, tables), tables)
        assert sorted(to for to, _ in links_of(party)[id_]) == sorted(set(party) - {id_})
        assert all(still_holds(tie, person, party[tie.to], tables) for tie in person.ties)
        assert "slave" not in person.model_dump_json().lower()
        assert not person.clan or "slaver" not in tables[Clans][person.clan].trades
        if recipe.system == "skein":
            assert person.attributes["body"] >= 8
            assert max(person.skills.get(s, 0) for s in ("weapon-attack", "brawling")) >= 6
        else:
            assert person.hit_points > 2 * min(person.level, 8)  # Hit dice stop growing.
            assert rules_of(person, tables).items("weapon")
    for lines in zip(*((p.reason, p.want, *p.secret_texts) for p in members), strict=True):
        assert len(set(lines) - {""}) == size
    assert len({(find_god(p.deity, tables).side, p.city) for p in members}) == 1
    assert len({person.precedence for person in members}) == size
    if recipe.system == "skein":
        skills = {skill for person in members for skill in person.skills}
        has_healer, has_reader = "medicine" in skills, "scholarship" in skills
    else:
        skills = {pick.name for person in members for pick in person.skills}
        has_healer = bool(skills & {"Physician", "Cure Light Wounds"})
        has_reader = any(rules_of(person, tables).literacy == "literate" for person in members)
    assert has_healer
    assert has_reader or "someone literate" not in recipe.needs


@pytest.mark.parametrize(
    ("name", "system", "size"), list(product(PARTY_RECIPES, SYSTEMS, range(2, 11)))
)
def test_party_guarantees(tables, name, system, size):
    for seed in range(3):
        recipe = make_recipe(tables, name, system=system)
        party = roll_cast(tables, recipe, size, f"{name} {size} {seed}")
        assert len(party) == size
        assert_guarantees(party, recipe, tables)


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_bond_binds(tables, system):
    cousins, faithful, comrades, strangers = (
        roll_people(tables, 6, 4, name, system=system) for name in PARTY_RECIPES
    )
    assert len({person.clan for person in cousins} - {None}) == 1
    assert len({person.deity for person in faithful}) == 1
    assert sum("military" in work_of(person, tables).trades for person in comrades) >= 5
    assert all(person.is_foreign and not person.clan for person in strangers)


@pytest.mark.parametrize(("name", "system"), list(product(PARTY_RECIPES, SYSTEMS)))
def test_seats_go_to_fitting_occupations(tables, name, system):
    for person in roll_people(tables, 6, 5, name, system=system):
        assert person.occupation in find_role(person.role, system, tables).occupations


@pytest.mark.parametrize("system", SYSTEMS)
def test_latecomers_keep_the_guarantees(tables, system):
    recipe = make_recipe(tables, "clan-cousins", system=system)
    party = roll_cast(tables, recipe, 2, 2, roll_cast(tables, recipe, 4))
    assert len({person.role for person in party.values()}) == 6
    assert_guarantees(party, recipe, tables)


@pytest.mark.parametrize(("system", "skill"), [("skein", "Singing"), ("ept", "Swordsman")])
def test_a_need_may_be_any_skill(tables, system, skill):
    people = roll_people(tables, 3, kind="party", system=system, needs=f"someone with {skill}")
    assert skill in {measure.name for person in people for measure in measures_of(person, tables)}


@pytest.mark.parametrize(
    "wishes", [{"rank": "very-high"}, {"rank": "nakome"}, {"occupation": "Noble"}]
)
def test_the_bond_is_chosen_to_suit_the_request(tables, wishes):
    [(field, value)] = wishes.items()
    for seed in range(6):
        people = roll_people(tables, 2, seed, kind="party", **wishes)
        assert {getattr(person, field) for person in people} == {value}


@pytest.mark.parametrize("size", [1, 11])
def test_a_party_is_two_to_ten(tables, size):
    with pytest.raises(UsageError, match="2 to 10"):
        roll_people(tables, size, 1, "clan-cousins")


def test_to_be_best_is_to_have_no_equal_at_something_useful():
    def measures(**values):
        return [Measure(name, value, "", name != "idle") for name, value in values.items()]

    best = best_at({"a": measures(tied=9, won=8, idle=20), "b": measures(tied=9, won=7, own=1)})
    assert {id_: [m.name for m in found] for id_, found in best.items()} == {
        "a": ["won"],
        "b": ["own"],
    }


def test_the_guarantees_hold_at_the_highest_level(tables):
    recipe = make_recipe(tables, "clan-cousins", system="ept", level=20)
    assert_guarantees(roll_cast(tables, recipe, 4), recipe, tables)
