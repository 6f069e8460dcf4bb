import pytest
from rule_helpers import Loaded, skein

from generator.base.errors import UsageError
from generator.rules.dice import Stream
from generator.rules.skein.improvement import Study, experience_total, improves, play_career
from generator.rules.skein.tables import CareerStage


def month(tables, faces, score, *, uses=0, train=False, won=True, cost=100, **attributes):
    """Priestcraft after one month."""
    character = skein(tables, skills={"priestcraft": score}, **attributes)
    dice = Loaded(*faces)
    study = Study(
        character, {"priestcraft": cost}, dice, 14, teachers={"priestcraft"} if won else set()
    )
    study.pass_month({"Priestcraft": uses}, ["Priestcraft"] * train)
    assert not dice.left
    return character.stats.skills["priestcraft"]


@pytest.mark.parametrize(("score", "after"), [(17, 18), (18, 18)])
def test_muresh_beats_half_of_seventeen_but_not_of_eighteen(tables, score, after):
    assert experience_total(7, 2) == 9
    assert month(tables, (7, 8), score, uses=2, dream=15, mind=2) == after


def test_uses_cannot_carry_a_failed_dream_roll(tables):
    assert month(tables, (7, 8), 2, uses=9) == 2


def test_nothing_passes_its_maximum(tables):
    assert month(tables, (4, 5), 19, uses=30) == 20
    assert month(tables, (4, 5), 20, uses=30) == 20


def test_the_horoscope_scales_the_total_to_beat(tables):
    assert [improves(9, 20, cost) for cost in (80, 90, 100)] == [True, False, False]
    assert month(tables, (4, 5), 11, uses=1, cost=80) == 12
    assert month(tables, (4, 5), 9, uses=1, cost=120) == 9


@pytest.mark.parametrize(
    ("faces", "score", "after"),
    [
        ((2, 5, 3, 6), 15, 16),  # The teacher's higher die and the pupil's lower: 5 + 3.
        ((2, 5, 3, 6), 16, 16),
        ((9, 8, 3, 6), 5, 6),  # Either may fail, and the other still counts.
        ((2, 5, 9, 8), 9, 10),
        ((2, 5, 9, 8), 0, 1),
        ((9, 8, 9, 8), 0, 0),
    ],
)
def test_training(tables, faces, score, after):
    assert month(tables, faces, score, train=True) == after


def test_a_teacher_is_first_won_with_spirit(tables):
    assert month(tables, (5, 6), 4, train=True, won=False) == 4
    assert month(tables, (4, 6, 2, 5, 3, 6), 4, train=True, won=False) == 5


def test_training_and_experience_each_give_a_point(tables):
    assert month(tables, (2, 5, 3, 6, 4, 5), 4, train=True, uses=1) == 6


def test_naming_an_ability_twice_earns_one_roll(tables):
    character = skein(tables, skills={"singing": 2})
    study = Study(character, {}, Loaded(2, 5, 3, 6, 4, 5), 14, teachers={"singing"})
    study.pass_month({"charm": 1, "CHARM": 1}, ["Singing", "singing"])
    assert (character.stats.skills, character.stats.talents) == ({"singing": 3}, {"charm": 11})


@pytest.mark.parametrize(
    ("uses", "training", "why"),
    [
        ({}, ["singing", "magic", "agility"], "two skills"),
        ({}, ["singing", "charm"], "talent"),
        ({"magic": 1}, ["singing"], "untrained"),
    ],
)
def test_an_impossible_month_is_refused_before_any_die_is_thrown(tables, uses, training, why):
    with pytest.raises(UsageError, match=why):
        Study(skein(tables), {}, Loaded(), 14).pass_month(uses, training)


def test_everyday_work_is_eligible_at_the_exact_odds(tables):
    character = skein(tables, mind=20, dream=20, skills={"magic": 20})
    study = Study(character, {}, Stream("work"), 14)
    months = [study.everyday_uses(["magic"]) for _ in range(1500)]
    assert sum(uses["magic"] for uses in months) / 6000 == pytest.approx(0.244, abs=0.02)
    assert sum(uses["perception"] for uses in months) / 1500 == pytest.approx(0.064, abs=0.02)


def test_a_career_ends_even_when_no_teacher_can_be_won(tables):
    character = skein(tables, spirit=1, dream=1, skills={"tracking": 5})
    stage = CareerStage(main_goal=15, side_goal=0, months_a_year=1)
    play_career(character, Stream(1), stage, 10, ["tracking"], {})
    assert character.stats.skills == {"tracking": 5}
