import pytest
from rule_helpers import ept

from generator.base.errors import UsageError
from generator.rules.ept import checks


@pytest.fixture
def arjan(tables):
    skills = ["Streetwise", "Gladiator", "Swordsman"]
    stats = {"strength": 76, "guile": 63, "dexterity": 78, "intelligence": 40}
    return ept(tables, "nakome", level=3, skills=skills, foreign_quarter=True, **stats)


@pytest.mark.parametrize(
    ("skill", "stat", "difficulty", "parts", "chance", "roll", "succeeds"),
    [
        ("Streetwise", "guile", -20, (50, 3), 33, 52, False),
        ("Hunter", "dexterity", 0, (9, 7), 16, 18, False),  # Sneaking, for which he has no skill.
        ("Gladiator", "intelligence", -10, (50, -3), 37, 30, True),
        ("Swordsman", "guile", 0, (50, 3), 53, 37, True),
    ],
)
def test_arjans_rolls(arjan, skill, stat, difficulty, parts, chance, roll, succeeds):
    odds = arjan.odds(skill, arjan.stats.attributes[stat], difficulty)
    assert ((odds.base, odds.stat), odds.chance, odds.succeeds(roll)) == (parts, chance, succeeds)


def test_yuth_succeeds_but_arjan_rolls_higher(tables, arjan):
    yuth = ept(tables, "nakome", level=4, skills=["Swordsman"], intelligence=30)
    odds = yuth.odds("Swordsman", 30)
    assert (odds.base, odds.stat, odds.chance, odds.succeeds(27)) == (55, -5, 50, True)
    assert checks.winner((arjan.odds("Swordsman", 63), 37), (odds, 27)) == 0


def test_arjan_is_legal_only_with_strength_76(arjan):
    assert arjan.rule_breaks() == []
    arjan.stats.first_rolled["strength"] = 75
    assert [path for path, _ in arjan.rule_breaks()] == [("skills", 1)]


def test_the_stat_modifier_spans_twelve_either_way():
    assert [checks.stat_modifier(s) for s in (1, 48, 50, 52, 53, 100)] == [-12, -1, 0, 0, 1, 12]


def test_only_the_final_chance_is_clamped_and_equalling_it_succeeds():
    assert checks.odds(13, True).succeeds(100)
    assert checks.odds(20, True, difficulty=-50).chance == 85
    assert checks.odds(1, False, 1, -90).chance == 0
    assert [checks.odds(1, True).succeeds(roll) for roll in (40, 41)] == [True, False]
    with pytest.raises(UsageError, match="no higher"):
        checks.odds(1, True, difficulty=51)


@pytest.mark.parametrize(
    ("first", "second", "winner"), [(10, 49, 1), (10, 51, 0), (30, 30, None), (60, 70, None)]
)
def test_opposed_checks(first, second, winner):
    even = checks.odds(3, True)
    assert checks.winner((even, first), (even, second)) == winner


@pytest.mark.parametrize(
    ("level", "intelligence", "difficulty", "chance"),
    [(1, 80, 0, 80), (1, 30, 0, 35), (9, 80, 0, 87), (1, 80, -20, 60)],
)
def test_reading_takes_the_better_of_intelligence_and_skill(
    tables, level, intelligence, difficulty, chance
):
    reader = ept(tables, level=level, intelligence=intelligence)
    assert reader.reading_odds(difficulty).chance == chance


def test_bonuses_of_four_stats_add_up(tables):
    stats = {"strength": 96, "intelligence": 21, "constitution": 20, "dexterity": 81}
    warrior = ept(tables, level=4, **stats)
    assert (warrior.hit_bonus, warrior.damage_bonus) == (2 + 0 - 2 + 1, 2 - 1 + 0 + 1)
    assert warrior.to_hit() == [15, 14, 13, 12, 11, 10, 9, 8, 7]


@pytest.mark.parametrize(
    ("equipment", "armour_class"),
    [
        ([], 9),
        (["shield"], 8),
        (["leather armour", "helmet"], 7),
        (["chain armour", "shield"], 4),
        (["leather armour", "plate armour", "shield"], 2),
    ],
)
def test_armour_class(tables, equipment, armour_class):
    assert ept(tables, equipment=equipment).armour_class == armour_class


def test_barbaric_cunning_helps_every_save(tables):
    assert list(ept(tables, profession="priest", level=5).saves().values()) == [11, 12, 13, 12]
    cunning = ept(tables, "nakome", level=7, skills=["Barbaric Cunning"])
    assert list(cunning.saves().values()) == [7, 10, 9, 10]


@pytest.mark.parametrize(
    ("level", "psychic", "failure"),
    [(1, 50, 60), (1, 96, 45), (6, 61, 10), (8, 81, 0), (20, 50, 0)],
)
def test_spell_failure(tables, level, psychic, failure):
    assert ept(tables, profession="sorcerer", level=level, psychic=psychic).spell_failure == failure


def test_experience_for_the_next_level(tables):
    needed = [ept(tables, level=level).next_level_xp for level in (1, 8, 9, 10, 12)]
    assert needed == [2001, 240001, 250001, 260001, 280001]
