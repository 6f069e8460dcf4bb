from collections import Counter
from itertools import product

import pytest
from rule_helpers import PRIMARY, RANKS, STATS, Loaded, assert_legal_ept, ept

from generator.base.errors import UsageError
from generator.rules.dice import Stream
from generator.rules.ept import creation
from generator.rules.ept.creation import begin, gain_level
from generator.rules.ept.outfit import buy_equipment
from generator.rules.ept.skills import Preferences
from generator.rules.ept.tables import BonusSpells, Items

LEAST_FOR_LETTERS = dict(zip(RANKS, (91, 76, 51, 1, 1, 1), strict=True))
PURSES = dict(
    zip(RANKS, ((1, 100), (21, 40), (22, 60), (43, 100), (110, 300), (410, 600)), strict=True)
)


class FirstPercentile(Stream):
    """Fair dice but for the first d100."""

    def __init__(self, face):
        super().__init__(face)
        self.face = face

    def die(self, sides):
        if sides == 100 and self.face:
            face, self.face = self.face, None
            return face
        return super().die(sides)


def test_seven_stats_are_a_d100_each():
    assert creation.roll_stats(Loaded(*range(94, 101))) == dict(
        zip(STATS, range(94, 101), strict=True)
    )


@pytest.mark.parametrize("profession", PRIMARY)
def test_the_primary_stat_sets_the_maximum_skill_level(tables, profession):
    def ceiling(stat, level=1):
        return ept(
            tables, profession=profession, level=level, **{PRIMARY[profession]: stat}
        ).max_skill_level

    assert [ceiling(stat) for stat in (1, 50, 51, 75, 76, 90, 91, 100)] == [3, 3, 4, 4, 5, 5, 6, 6]
    assert ceiling(76, level=4) == 8


@pytest.mark.parametrize(
    ("roll", "count"),
    [(1, 2), (10, 2), (11, 3), (30, 3), (31, 4), (70, 4), (71, 5), (90, 5), (91, 6), (100, 6)],
)
def test_number_of_starting_skills(tables, roll, count):
    character = ept(tables)
    begin(character, Preferences(), FirstPercentile(roll))
    assert len(character.stats.skills) == count


def test_one_starting_skill_is_from_the_class_list_whatever_the_taste(tables):
    character = ept(tables, strength=95)
    begin(character, Preferences([["Spearman"], ["Swordsman"], ["Slinger"]]), FirstPercentile(1))
    assert [pick.list for pick in character.stats.skills] == ["warrior", "middle"]


@pytest.mark.parametrize(("rank", "profession"), list(product(RANKS, ("priest", "sorcerer"))))
def test_who_can_reach_letters(tables, rank, profession):
    able = [
        stat
        for stat in range(1, 101)
        if creation.can_become_literate(
            dict.fromkeys(STATS, 100) | {PRIMARY[profession]: stat}, profession, rank, tables
        )
    ]
    assert able == list(range(LEAST_FOR_LETTERS[rank], 101))


@pytest.mark.parametrize(
    ("faces", "gains"),
    [
        ((50,), {}),
        ((51, 4, 7), {"guile": 4}),
        ((80, 6, 1), {"strength": 6}),
        ((81,), {"dexterity": 5}),
        ((95,), {"dexterity": 5}),
        ((96,), {"dexterity": 6, "strength": 4}),
    ],
)
def test_stat_gains(tables, faces, gains):
    character = ept(tables, dexterity=94)
    creation.gain_stats(character, Loaded(*faces), "dexterity")
    now, before = character.stats.attributes, character.stats.first_rolled
    assert {stat: now[stat] - before[stat] for stat in STATS if now[stat] != before[stat]} == gains


def test_a_level_gives_one_skill_and_half_the_time_a_second(tables):
    counts = Counter()
    for seed in range(300):
        character = ept(tables)
        gain_level(character, Preferences(), Stream(seed))
        counts[len(character.stats.skills)] += 1
    assert set(counts) == {1, 2}
    assert 125 < counts[2] < 175


@pytest.mark.parametrize(
    ("level", "roll", "groups"),
    [
        (1, 100, []),
        (2, 79, []),
        (2, 80, [1]),
        (2, 100, [2]),
        (3, 90, [1, 2]),
        (4, 90, [3]),
        (5, 90, [2, 3]),
        (20, 1, [1]),
        (20, 30, [2, 3]),
    ],
)
def test_bonus_spells(tables, level, roll, groups):
    assert creation.bonus_spell_groups(level, roll, tables) == groups


def test_a_dull_sorcerer_learns_only_the_first_group(tables):
    character = ept(tables, profession="sorcerer", level=11, intelligence=5)
    for seed in range(3):
        gain_level(character, Preferences(), Stream(seed))
    assert {tables[BonusSpells][name].group for name in character.stats.spell_names} == {1}


def test_picks_lean_towards_the_horoscope(tables):
    taken = Counter()
    for seed in range(200):
        character = ept(tables)
        begin(character, Preferences(costs={"Dyer": 60, "Mason": 140}), Stream(seed))
        taken.update(character.skill_names())
    assert taken["Dyer"] > taken["Tailor"] > taken["Mason"]


@pytest.mark.parametrize(("rank", "profession"), list(product(RANKS, PRIMARY)))
def test_every_rank_and_profession_is_legal_at_every_level(tables, rank, profession):
    least = 1 if profession == "warrior" else LEAST_FOR_LETTERS[rank]
    for seed, primary in enumerate((least, least, 100, 100, (least + 100) // 2, max(least, 76))):
        stream = Stream(rank, profession, seed)
        stats = creation.roll_stats(stream) | {PRIMARY[profession]: primary}
        character = ept(tables, rank, profession=profession, foreign_quarter=seed > 2, **stats)
        begin(character, Preferences(), stream)
        assert PURSES[rank][0] <= character.stats.starting_money <= PURSES[rank][1]
        assert_legal_ept(character.stats, rank)
        for level in range(2, 21):
            before = character.stats.model_copy(update={"skills": list(character.stats.skills)})
            gain_level(character, Preferences(), stream)
            assert character.stats.level == level
            assert character.stats.hit_points >= before.hit_points
            assert len(character.stats.skills) - len(before.skills) <= 2
            assert_legal_ept(character.stats, rank)
        assert character.rule_breaks() == []
        with pytest.raises(UsageError, match="highest"):
            gain_level(character, Preferences(), stream)


@pytest.mark.parametrize(("rank", "profession"), list(product(RANKS, PRIMARY)))
def test_equipment_is_usable_and_paid_for(tables, rank, profession):
    allowed = {"priest": {"club", "mace", "flail", "morning star"}, "sorcerer": {"dagger"}}
    for seed in range(12):
        stream = Stream(rank, profession, seed)
        stats = creation.roll_stats(stream) | {"intelligence": 95, "psychic": 95}
        character = ept(tables, rank, profession=profession, **stats)
        begin(character, Preferences(), stream)
        purse = character.stats.kaitars
        buy_equipment(character, True, (), stream)
        kit, [weapon] = set(character.stats.equipment), character.items("weapon")
        spent = sum(tables[Items][name].price for name in character.stats.equipment)
        assert character.stats.kaitars - character.stats.owes == purse - spent
        assert character.stats.attributes["strength"] >= weapon.strength
        if profession == "warrior":
            assert character.skill_names() & set(weapon.skills)
        else:
            assert weapon.name in allowed[profession]
        assert not ("shield" in kit and kit & {"pike", "halberd", "poleaxe", "two-handed sword"})
        assert profession != "sorcerer" or not kit & {"shield", "chain armour", "plate armour"}
