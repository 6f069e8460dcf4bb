from collections import Counter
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
from generator.people.models.provenance import sources, tie_text
from generator.people.rolling.party import best_at, find_role, in_role
from generator.people.society.party_goals import secret_themes
from generator.people.tables.foreigners import find_god
from generator.people.tables.prose import Bonds, Companions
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
@pytest.mark.slow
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


@pytest.fixture(scope="module")
def parties(tables):
    return {
        system: [
            roll_cast(tables, make_recipe(tables, name, system=system), 6, f"{name} {seed}")
            for seed, name in product(range(6), PARTY_RECIPES)
        ]
        for system in SYSTEMS
    }


def members(parties, system, role=None):
    found = [p for party in parties[system] for p in party.values() if role in (None, p.role)]
    assert found
    return found


def test_plate_is_for_soldiers_with_money(parties, tables):
    people = members(parties, "ept")
    plated = [person for person in people if "plate armour" in person.equipment]
    assert 0 < len(plated) < len(people) / 6
    for person in plated:
        assert (person.profession, person.owes) == ("warrior", 0)
        assert person.starting_money + sum(pick.cash for pick in person.skills) >= 100
    for person in people:
        if {"crime", "wilderness"} & set(work_of(person, tables).trades):
            assert not {"plate armour", "chain armour", "shield"} & set(person.equipment)


def test_archers_have_bows(parties):
    assert all("bow" in person.weapon for person in members(parties, "skein", "Archer"))
    for person in members(parties, "ept", "Archer"):
        assert any("bow" in item for item in person.equipment)
        assert {"20 arrows", "30 quarrels"} & set(person.equipment)


def test_novices_too_green_for_a_bow_still_fill_the_seat(tables):
    people = roll_people(tables, 8, 1, "clan-cousins", system="ept", experience="novice")
    [archer] = [person for person in people if person.role == "Archer"]
    assert {"sling", "staff-sling", "bolas"} & set(archer.equipment)


def test_attack_scores_vary(parties):
    scores = Counter(person.skills.get("weapon-attack") for person in members(parties, "skein"))
    assert max(scores.values()) < scores.total() / 4


def test_scouts_know_the_wilds(parties):
    for person in members(parties, "ept", "Scout"):
        assert person.profession == "warrior"
        assert {"Hunter", "Survival", "Mountaineer"} & {pick.name for pick in person.skills}


@pytest.mark.parametrize("system", SYSTEMS)
def test_members_are_best_at_their_own_role(parties, tables, system):
    shine = []
    for party in parties[system]:
        best = best_at({id_: measures_of(person, tables) for id_, person in party.items()})
        shine += [any(in_role(p, m, tables) for m in best[id_]) for id_, p in party.items()]
    assert sum(shine) >= 0.95 * len(shine)


def test_languages_are_named(parties):
    picks = [k for p in members(parties, "ept") for k in p.skills if "Languages" in k.name]
    assert len({pick.name for pick in picks}) == 2
    for pick in picks:
        verb, _, names = pick.detail.partition(" ")
        assert verb == ("speaks" if "Modern" in pick.name else "reads")
        assert len(set(names.split(" and "))) == 2


def test_every_rolled_secret_has_themes(parties, tables):
    assert all(1 <= len(s.themes) <= 2 for bond in tables[Bonds].rows for s in bond.secrets)
    for person in members(parties, "skein"):
        assert list(secret_themes(person, tables)) == person.secret_texts


def test_ties_are_short_and_seldom_recur(parties, tables):
    assert all(max(len(k.text), len(k.back)) < 62 for k in tables[Companions].ties)
    repeats = total = 0
    for start in range(0, 24, 4):
        people = [p for party in parties["skein"][start : start + 4] for p in party.values()]
        lines = [min(sources(p.drawn, tie_text(tie))) for p in people for tie in p.ties]
        repeats, total = repeats + len(lines) - len(set(lines)), total + len(lines)
    assert repeats < total / 6
