"""Frames filled for parties of every size, in both systems."""

import re
from functools import cache

import pytest

from generator.people.adventures.filling import CastIds, fill_frame
from generator.people.adventures.frames import Adventuring
from generator.people.adventures.slots import fill
from generator.people.adventures.spotlights import abilities_of
from generator.people.adventures.writing import write_adventure
from generator.people.games.protocols import measures_of, system
from generator.people.games.registry import SYSTEM_IDS
from generator.people.models.recipe import Recipe
from generator.people.rolling.candidates import World
from generator.people.rolling.party import roll_party
from generator.people.tables.foreigners import find_god
from generator.people.tables.prose import Bonds
from generator.project.casts.oneshot import read_frames
from generator.project.ids import Ids
from generator.project.paths import BUILT_IN, Paths
from generator.project.tables import open_tables
from generator.rules.astrology.calendar import Date
from generator.rules.dice import Stream

TABLES = open_tables(Paths(BUILT_IN))
FRAMES = read_frames(Paths(BUILT_IN), TABLES)
# Every frame meets both systems, and every size from 3 to 8 meets both systems.
CASES = [
    (name, system_id, 3 + (place + 3 * turn) % 6)
    for place, name in enumerate(FRAMES)
    for turn, system_id in enumerate(SYSTEM_IDS)
]
each_case = pytest.mark.parametrize(("name", "system_id", "size"), CASES)


@cache
def rolled(name, system_id, size, seed=0):
    frame, world, stream = FRAMES[name], World(TABLES), Stream(name, size, seed)
    recipe = Recipe(kind="party", system=system_id, experience="seasoned", bond=frame.bond)
    party = roll_party(recipe, world, {}, size, stream, lambda: Ids("person").claim)
    casts = CastIds("us", "them")
    adventure = fill_frame(frame, casts, party, recipe, world, stream, Ids("x").claim)
    return adventure, write_adventure(adventure, "1 Halír", {"Medicine": 2}, TABLES)


def test_each_bond_has_two_frames():
    for bond in TABLES[Bonds].names():
        assert sum(frame.bond == bond for frame in FRAMES.values()) >= 2


@pytest.mark.parametrize("name", FRAMES)
def test_a_frame_fills_a_slot_of_four_hours(name):
    frame = FRAMES[name]
    assert frame.origin == "house"
    assert 15 + sum(scene.minutes for scene in frame.scenes) + 10 == 3 * 60 + 40
    assert len(frame.scenes) in (4, 5) and len(frame.endings) > 1
    assert len(frame.people) == 5 and len(frame.props) == 2
    assert sum(bool(scene.secret) for scene in frame.scenes) == 2
    assert frame.scenes[-1].fight is frame.main_fight and frame.scenes[-1].choice
    told = " ".join(text for scene in frame.scenes for text in scene.text)
    assert all(f"{{{key}}}" in told for key in frame.props)


@pytest.mark.parametrize("system_id", SYSTEM_IDS)
def test_every_ability_worth_boasting_of_has_a_knack(system_id):
    served = {
        n for knack in TABLES[Adventuring].rows for n in abilities_of(knack, system_id, TABLES)
    }
    parties = (rolled(*case)[0].party for case in CASES if case[1] == system_id)
    held = {m for party in parties for one in party.values() for m in measures_of(one, TABLES)}
    assert {measure.name for measure in held if measure.useful} <= served


@each_case
def test_no_slot_is_left_and_everyone_named_exists(name, system_id, size):
    adventure, text = rolled(name, system_id, size)
    props = [
        fill(f"{p.from_} {p.to} {p.text}", adventure.words) for p in FRAMES[name].props.values()
    ]
    everything = " ".join([text, *props])
    for one in adventure.others.values():
        everything += " ".join([one.look, one.manner, one.want, *one.secret_texts])
    assert not re.search(r"[{}]", everything)
    exists = {f"us/{id_}" for id_ in (*adventure.party, *FRAMES[name].prop_pages.values())}
    exists |= {f"them/{id_}" for id_ in adventure.others}
    assert set(re.findall(r"\[\[([^\]|]*)", everything)) == exists
    assert "3:50, 10 min" in text


@each_case
def test_everyone_has_a_moment_in_what_they_do_best(name, system_id, size):
    adventure, text = rolled(name, system_id, size)
    scores = {
        id_: {measure.name: measure.value for measure in measures_of(person, TABLES)}
        for id_, person in adventure.party.items()
    }
    for id_, own in scores.items():
        (ability,) = re.findall(
            rf"(?:\(|; or )([^(;,]+),[^;\n]* a moment for \[\[us/{id_}\]\]", text
        )
        assert all(own[ability] > scores[other].get(ability, 0) for other in scores if other != id_)


@each_case
def test_two_members_have_their_own_secrets_used(name, system_id, size):
    adventure, text = rolled(name, system_id, size)
    used = dict(re.findall(r"\[\[us/([^\]]+)\]\], whose slip reads: \*(.*)\*", text))
    assert len(used) == 2
    assert all(adventure.party[id_].secret_texts == [secret] for id_, secret in used.items())


@each_case
def test_people_agree_with_their_parts(name, system_id, size):
    adventure, _ = rolled(name, system_id, size)
    member = next(iter(adventure.party.values()))
    people = dict(zip(FRAMES[name].people, adventure.others.values(), strict=False))
    for key, part in FRAMES[name].people.items():
        person = people[key]
        assert person.occupation in part.occupation
        assert part.gender in (None, person.gender)
        assert (person.city, person.is_foreign) == (member.city, part.foreign)
        assert part.ages[0] <= person.age <= part.ages[1]
        if part.clan:
            kin = member if part.clan == "party" else people[part.clan]
            assert person.clan == kin.clan
        if part.god == "party":
            assert person.deity == member.deity
        if part.god == "rival":
            assert find_god(person.deity, TABLES).side != find_god(member.deity, TABLES).side


@each_case
def test_the_text_counts_foes_as_their_stat_blocks_do(name, system_id, size):
    adventure, text = rolled(name, system_id, size)
    numbers = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
    counted = {id_: numbers[word] for id_, word in re.findall(r"\[\[them/([^|\]]+)\|(\w+)", text)}
    foes = {id_: foe for fight in adventure.fights.values() for id_, foe in fight.items()}
    assert counted == {id_: foe.count for id_, foe in foes.items() if not foe.leader}


@each_case
def test_foes_carry_what_the_story_gives_them_and_miss_no_absent_leader(name, system_id, size):
    adventure, text = rolled(name, system_id, size)
    assert "is the chief foe" not in text
    for place, foes in adventure.fights.items():
        fight, minions = FRAMES[name].scenes[place].fight, list(foes.values())[-1]
        assert fight.minions.weapon in ("", minions.weapon)
        assert fight.leader or "leader-down" not in minions.runs


@each_case
def test_a_roll_names_an_ability_that_the_party_has_if_any_serves(name, system_id, size):
    adventure, text = rolled(name, system_id, size)
    held = {m.name for one in adventure.party.values() for m in measures_of(one, TABLES)}
    for roll in (roll for scene in FRAMES[name].scenes for roll in scene.rolls):
        serving = held & set(abilities_of(TABLES[Adventuring][roll.knack], system_id, TABLES))
        ways = re.search(rf"{re.escape(roll.to[1:])}\*\* \((.*)\)", text)[1].split("; or ")
        assert not serving or {way.split(",")[0] for way in ways} <= serving


@pytest.mark.parametrize(("name", "system_id", "size"), [c for c in CASES if c[1] == "skein"])
def test_a_skein_party_usually_wins_its_main_fight(name, system_id, size):
    adventure, _ = rolled(name, system_id, size)
    judge = system(system_id).foes.judge(list(adventure.party.values()), Stream("fresh"), TABLES)
    assert 0.65 <= judge(list(adventure.fights[4].values()), 400) <= 0.90


@pytest.mark.parametrize(
    ("days", "date"),
    [
        (0, (1, 3, 2354)),
        (3, (13, 5, 2353)),
        (8, (12, 30, 2353)),
        (365, (1, 3, 2353)),
        (-28, (2, 1, 2354)),
    ],
)
def test_a_prop_is_dated_back_across_the_intercalary_days(days, date):
    assert Date(1, 3, 2354).earlier(days) == date
