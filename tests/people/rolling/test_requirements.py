from collections import Counter
from itertools import product

import pytest
from rule_helpers import PRIMARY, RANKS, SYSTEMS, assert_legal, make_recipe, roll_cast, roll_people

from generator.base.errors import UserError
from generator.people.tables.foreigners import find_god
from generator.people.tables.world import Clans, Occupations
from generator.rules.dice import Stream


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        ("rank", "Very High", "very-high"),
        ("rank", "nakomé", "nakome"),
        ("clan", "vriddi", "Vríddi"),
        ("deity", "hruu", "Hrü'ü"),
        ("city", "bey su", "Béy Sü"),
        ("occupation", "SCRIBE", "Scribe"),
    ],
)
def test_each_constraint_holds(tables, system, field, typed, value):
    people = roll_people(tables, 5, system=system, **{field: typed})
    assert {getattr(person, field) for person in people} == {value}


def test_a_side_or_a_trade_stands_for_all_its_members(tables):
    people = roll_people(tables, 25, deity="Change", occupation="food", experience="novice")
    assert {find_god(person.deity, tables).side for person in people} == {"Change"}
    assert {person.occupation for person in people} == {"Baker", "Brewer"}


def test_weights_are_followed(tables):
    people = roll_people(tables, 120, rank={"low": 3, "high": 1}, experience="novice")
    assert 75 < Counter(person.rank for person in people)["low"] < 105


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_occupation_can_be_rolled(tables, system):
    for work in tables[Occupations].names():
        [person] = roll_people(
            tables, 1, work, system=system, occupation=work, experience="seasoned"
        )
        assert person.occupation == work
        assert_legal(person, tables)


@pytest.mark.parametrize(("rank", "profession"), list(product(RANKS, PRIMARY)))
def test_a_profession_asked_for_is_always_had(tables, rank, profession):
    for kind, level, count in (("npcs", 1, 3), ("pcs", 1, 3), ("pcs", 9, 1), ("npcs", 20, 1)):
        wishes = {"kind": kind, "rank": rank, "profession": profession, "level": level}
        for person in roll_people(tables, count, system="ept", **wishes):
            assert (person.rank, person.profession, person.level) == (rank, profession, level)
            assert_legal(person, tables)


@pytest.mark.parametrize(
    ("experience", "levels"), [("novice", {1}), ("seasoned", {3, 4}), ("veteran", {6, 7, 8})]
)
def test_experience_sets_the_level(tables, experience, levels):
    assert {p.level for p in roll_people(tables, 15, system="ept", experience=experience)} == levels


def test_a_senior_post_asked_for_by_name_is_open_at_level_one(tables):
    [general] = roll_people(tables, 1, system="ept", occupation="General", level=1)
    assert (general.occupation, general.level) == ("General", 1)


@pytest.mark.parametrize("word", ["slavers", "Slaver", "slavery"])
def test_avoiding_slavers_avoids_their_clans_and_their_mention(tables, word):
    slavers = {clan.name for clan in tables[Clans].rows if "slaver" in clan.trades}
    for person in roll_people(tables, 40, rank="very-low", avoid=word, experience="novice"):
        assert person.clan not in slavers
        assert "slave" not in person.model_dump_json().lower()


@pytest.mark.parametrize(
    ("wishes", "why"),
    [
        ({"clan": "Vríddi", "rank": "low"}, "Vríddi is of very high rank"),
        ({"clan": "Íto", "deity": "Hnálla", "city": "Jakálla"}, "have clan Íto and god Hnálla:"),
        ({"occupation": "Sailor", "city": "Fasiltúm"}, "needs a port"),
        ({"occupation": "Noble", "rank": "nakome"}, "high or very high rank"),
        ({"occupation": "Slaver", "avoid": "slavers"}, "nothing to do with"),
        ({"avoid": "dragons"}, 'to avoid "dragons"'),
        ({"level": 3}, "no levels"),
        ({"profession": "priest"}, "--system ept"),
        ({"system": "ept", "profession": "priest", "occupation": "Farmer"}, "that profession"),
        ({"system": "ept", "occupation": "Sailor", "rank": "middle", "avoid": "Sailor"}, "nobody"),
        ({"kind": "party", "roles": ["Juggler"]}, 'no role or skill "Juggler"'),
        ({"kind": "party", "bond": "Clan cousins", "rank": "nakome"}, "nobody can have rank"),
        ({"kind": "party", "system": "ept", "profession": "priest"}, "the role Fighter"),
        ({"kind": "party", "system": "ept", "needs": "Revivify", "level": 1}, "Revivify"),
    ],
)
def test_an_impossible_request_says_why_with_few_dice(tables, monkeypatch, wishes, why):
    thrown, die = [], Stream.die
    monkeypatch.setattr(Stream, "die", lambda self, sides: thrown.append(1) or die(self, sides))
    with pytest.raises(UserError, match=why):
        roll_people(tables, 4, **wishes)
    # One whole person takes a few hundred.
    assert len(thrown) < 100


@pytest.mark.parametrize(("system", "seed"), list(product(SYSTEMS, range(3))))
class TestShippedRecipes:
    def test_a_street_is_in_one_city(self, tables, system, seed):
        people = roll_people(tables, 20, seed, "city-street", system=system)
        assert len({person.city for person in people}) == 1
        assert len({person.occupation for person in people}) >= 8

    def test_a_temple_has_one_god_and_one_high_priest(self, tables, system, seed):
        people = roll_people(tables, 24, seed, "temple", system=system)
        assert len({(person.deity, person.city) for person in people}) == 1
        assert [person.occupation for person in people].count("High priest") == 1

    def test_a_household_has_one_noble_clan(self, tables, system, seed):
        people = roll_people(tables, 16, seed, "noble-household", system=system)
        assert len({p.clan for p in people if p.rank in ("high", "very-high")}) == 1
        jobs = Counter(person.occupation for person in people)
        assert (jobs["Landowner"], jobs["Major-domo"]) == (1, 1)
        assert any(person.rank in RANKS[:3] for person in people)


def test_a_post_that_cannot_be_filled_is_left_vacant(tables):
    people = roll_people(tables, 4, 1, "temple", rank="low")
    assert {person.rank for person in people} == {"low"}


def test_a_recipe_may_still_name_posts_that_one_person_holds(tables):
    recipe = make_recipe(tables, one_of="High priest", occupation=["Priest", "High priest"])
    jobs = [person.occupation for person in roll_cast(tables, recipe, 8).values()]
    assert jobs == ["High priest", *["Priest"] * 7]


def test_nobody_just_landed_is_an_underworld_guide(tables):
    recipe = make_recipe(tables, kind="pcs", bond="Fresh off the boat")
    jobs = {person.occupation for person in roll_cast(tables, recipe, 120).values()}
    assert len(jobs) > 5 and "Underworld guide" not in jobs
