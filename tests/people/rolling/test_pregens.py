"""What makes a party worth playing, over many rolled parties."""

from collections import Counter
from itertools import product

import pytest
from rule_helpers import PARTY_RECIPES, SYSTEMS, make_recipe, roll_cast, roll_people

from generator.people.games.protocols import measures_of
from generator.people.models.person import KeptSecret, work_of
from generator.people.models.provenance import sources, tie_text
from generator.people.rolling.party import best_at, in_role
from generator.people.rolling.rerolling import Reroll
from generator.people.rolling.roller import World
from generator.people.society.party_goals import opposed_goals, secret_themes
from generator.people.tables.prose import Bonds, Companions
from generator.rules.dice import Stream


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
    person = party[opposed_goals(party, tables)[0].first]
    person.want, person.secrets = "To go home.", [KeptSecret(text="Cannot swim.")]
    assert (opposed_goals(party, tables), secret_themes(person, tables)) == ([], {})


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
