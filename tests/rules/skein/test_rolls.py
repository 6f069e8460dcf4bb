from fractions import Fraction

import pytest
from rule_helpers import Loaded, skein

from generator.base.errors import UsageError
from generator.rules.skein import rolls
from generator.rules.skein.honour import CLANLESS, RESISTED_BY, SEVERITY_IN_DOUBT, insult
from generator.rules.skein.rolls import chance, roll
from generator.rules.skein.tables import Prices

# Score, percent success, mean degree per attempt (skill, talent), percent of degree 10+ (the same).
ODDS = """
2 1 0.065 0.065 0.2 0.2
3 3 0.105 0.085 0.2 0.2
4 6 0.240 0.180 0.5 0.5
5 10 0.380 0.240 0.5 0.5
6 15 0.645 0.385 0.9 0.9
7 21 0.945 0.505 0.9 0.9
8 28 1.400 0.720 1.4 1.4
9 36 1.920 0.920 1.4 1.4
10 45 2.625 1.225 2.0 2.0
11 55 3.425 1.525 4.0 2.0
12 64 4.220 1.920 6.7 2.7
13 72 4.900 2.280 8.7 2.7
14 79 5.565 2.705 11.5 3.5
15 85 6.105 3.065 13.5 3.5
16 90 6.620 3.460 16.4 4.4
17 94 7.000 3.760 18.4 4.4
18 97 7.345 4.065 21.4 5.4
19 99 7.545 4.245 23.4 5.4
20 100 7.700 4.400 24.4 6.4
"""


def mean_degree(score, kind):
    """Per attempt: the sum of the chances of reaching each degree."""
    return sum(chance(score, kind, 0, degree) for degree in range(1, 21))


@pytest.mark.parametrize("line", ODDS.strip().splitlines())
def test_exact_odds(line):
    score, success, skill_mean, talent_mean, skill_high, talent_high = map(Fraction, line.split())
    score = int(score)
    assert rolls.percent(score) == success == 100 * chance(score, "talent")
    assert mean_degree(score, "skill") == skill_mean
    assert mean_degree(score, "talent") == talent_mean
    assert 100 * chance(score, degree=10) == skill_high
    assert 100 * chance(score, "talent", degree=10) == talent_high


def test_rasunra_takes_the_lower_die_of_a_talent():
    result = roll(Loaded(3, 5), 9, "talent")
    assert (result.total, result.success, result.degree) == (8, True, 3)


def test_tuunme_just_succeeds_with_an_effort():
    result = roll(Loaded(6, 2), 13, "skill", 5)
    assert (result.total, result.success, result.degree) == (13, True, 11)
    assert chance(13, "skill", 5) == Fraction(28, 100)


def test_shokesh_succeeds_but_is_outbid_for_the_sword(tables):
    wealth, price = skein(tables, wealth=14).rating("Wealth"), tables[Prices]["steel sword"].degree
    result = roll(Loaded(6, 3), wealth.score, wealth.kind, 5)
    assert (price, result.total, result.success, result.degree) == (12, 14, True, 11)
    assert chance(14, "skill", 5, 12) == Fraction(86, 1000)


@pytest.mark.parametrize(
    ("score", "kind", "modifier", "faces", "degree"),
    [
        (8, "skill", 0, (3, 5), 5),
        (7, "skill", 0, (3, 5), 0),
        (8, "armour", 0, (3, 5), 5),
        (8, "talent", 0, (4, 4, 7), 11),
        (8, "armour", 0, (1, 1, 10), 11),
        (7, "skill", 0, (4, 4), 0),  # A failed double earns no third die.
        (20, "skill", 0, (10, 10, 10), 20),
        (20, "skill", 1, (9, 9, 9), 15),
        (3, "skill", -5, (3, 5), 1),
        (10, "skill", -2, (3, 9), 7),
        (0, "skill", -5, (2, 3), 1),
    ],
)
def test_degree_of_success(score, kind, modifier, faces, degree):
    dice = Loaded(*faces)
    assert roll(dice, score, kind, modifier).degree == degree
    assert not dice.left


def test_nothing_is_automatic():
    assert chance(1) == 0
    assert chance(24, "skill", 5) == Fraction(99, 100)
    assert chance(25, "skill", 5) == 1


@pytest.mark.parametrize(
    ("kind", "modifier"), [("skill", 6), ("skill", -6), ("talent", 1), ("armour", -1)]
)
def test_modifiers_are_for_skills_and_within_five(kind, modifier):
    with pytest.raises(UsageError, match="modifier"):
        roll(Loaded(), 10, kind, modifier)


def test_the_best_modifier_is_safe_for_a_low_degree_and_bold_for_a_high_one():
    assert rolls.best_modifier(10, 1) == -5
    assert rolls.best_modifier(25, 12) == 5
    assert rolls.best_modifier(20, 1) == 0


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [((3, 4), (2, 6), 0), ((9, 8), (1, 2), 1), ((3, 4), (3, 7), None), ((9, 8), (7, 8), None)],
)
def test_the_higher_degree_wins_a_contest(first, second, winner):
    results = (roll(Loaded(*faces), 10, "talent") for faces in (first, second))
    assert rolls.winner(*results) == winner


def test_mind_resists_charm_and_passion_authority():
    assert RESISTED_BY == {"charm": "mind", "authority": "passion"}


def test_hetle_leaves_gedan_no_recourse():
    stung = insult(Loaded(4, 5), 9, 11, seeks_redress=True)
    assert (stung.recourse, stung.spirit_lost) == (False, 1)
    assert insult(Loaded(5, 5), 9, 11, seeks_redress=True).spirit_lost == 0


def test_redress_prevents_the_loss_unless_etiquette_equals_the_severity():
    assert insult(Loaded(), 9, 8, seeks_redress=True).spirit_lost == 0
    assert insult(Loaded(1, 2), 9, 8, seeks_redress=False).spirit_lost == 1
    assert not insult(Loaded(1, 2), 9, 9, seeks_redress=True).recourse


def test_clanless_always_wounds_and_a_doubtful_insult_is_3d6():
    assert insult(Loaded(10, 10), CLANLESS, 0, seeks_redress=False).spirit_lost == 1
    assert str(SEVERITY_IN_DOUBT) == "3d6"
