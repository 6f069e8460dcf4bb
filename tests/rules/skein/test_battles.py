from functools import cache

import pytest
from rule_helpers import Loaded

from generator.rules.dice import Stream
from generator.rules.morale import SideState, runs_away
from generator.rules.skein.combat import Fighter, fight, quick_throws, trials

HERO = Fighter(body=9, mind=15, attack=12, parry=None, armour=0)
THUG = Fighter(body=6, mind=8, attack=12, parry=None, armour=0)
MISS = (10, 9)


def blows(bout):
    return [(blow.attacker, blow.target, blow.damage) for blow in bout.blows]


def test_fighters_pair_off_and_then_gang_up():
    friend, boss = HERO._replace(mind=14), THUG._replace(attack=14)
    dice = Loaded(6, 1, *MISS, *MISS, 2, 1, 4, 1)
    bout = fight([HERO, friend, THUG, boss], dice, split=2)
    assert blows(bout) == [(0, 3, 6), (1, 2, 0), (2, 1, 0), (0, 2, 2), (1, 2, 4)]
    assert (bout.winner, bout.fallen) == (0, [2, 3])


def test_one_parry_is_all_that_the_outnumbered_get():
    wary = THUG._replace(parry=12)
    bout = fight([HERO, HERO, wary], Loaded(7, 1, 8, 1, 7, 1), split=2)
    assert [(blow.parry is not None, blow.damage) for blow in bout.blows] == [(True, 0), (False, 7)]


def test_minions_finish_the_round_and_run_when_the_leader_falls():
    boss, minion = THUG._replace(attack=14, leads=True), THUG._replace(runs={"leader-down"})
    bout = fight([HERO, boss, minion, minion], Loaded(6, 1, 2, 1, *MISS))
    assert blows(bout) == [(0, 1, 6), (2, 0, 2), (3, 0, 0)]
    assert (bout.winner, bout.fallen, bout.fled) == (0, [1], {2: 1, 3: 1})


def test_whoever_has_run_strikes_no_more():
    timid = THUG._replace(attack=14, runs={"hurt"})
    bout = fight([HERO, timid, THUG], Loaded(2, 1, *MISS, *MISS, *MISS, *MISS, 6, 1))
    assert [blow.attacker for blow in bout.blows] == [0, 1, 2, 0, 2, 0]


@pytest.mark.parametrize(
    ("cause", "holds", "gives"),
    [
        ("hurt", (0, 3, True), (1, 0, False)),
        ("badly-hurt", (4, 3, True), (5, 0, False)),
        ("first-loss", (8, 0, False), (0, 1, False)),
        ("half-down", (8, 2, True), (0, 3, False)),
        ("leader-down", (8, 4, False), (0, 1, True)),
        ("alone", (8, 3, True), (0, 4, False)),
    ],
)
def test_the_edge_of_each_cause_to_run(cause, holds, gives):
    found = [runs_away([cause], wounds, 9, SideState(5, *rest)) for wounds, *rest in (holds, gives)]
    assert found == [False, True]


def test_trials_of_one_against_three_agree_with_the_exact_chance():
    """Any hit kills. 2d10 is at most 15 in 85 throws of 100, and at most 6 in 15."""

    @cache
    def wins(foes):
        if not foes:
            return 1
        kills, lives = 0.85, 0.85
        return kills * lives ** (foes - 1) * wins(foes - 1) / (1 - (1 - kills) * lives**foes)

    hero, foe = HERO._replace(body=1, attack=15), THUG._replace(body=1, attack=6)
    tally = trials([hero, foe, foe, foe], quick_throws(Stream(1)), 8000)
    assert tally.wins[0] / 8000 == pytest.approx(wins(3), abs=0.017)
    assert tally.falls[0] == tally.wins[1]
    assert tally.unscathed[0] == tally.wins[0]
