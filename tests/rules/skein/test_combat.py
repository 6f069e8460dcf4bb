from collections import Counter
from functools import cache
from itertools import product

import pytest
from rule_helpers import Loaded, skein

from generator.rules.dice import Stream
from generator.rules.skein.combat import (
    Fighter,
    best_attack,
    damage,
    fight,
    quick_throws,
    throws_of,
    trials,
)

QUICK = Fighter(body=8, mind=12, attack=12, parry=12, armour=0)
SLOW = Fighter(body=8, mind=9, attack=12, parry=12, armour=0)


def who(tactic, *fighters):
    return [fighter._replace(tactic=tactic) for fighter in fighters]


def test_parry_and_armour_take_their_degrees_off_and_never_heal():
    assert [damage(9, 3, 2), damage(3, 9, 0), damage(4, 0, 9)] == [4, 0, 0]


def test_the_higher_mind_strikes_first_and_the_dead_do_not_answer():
    bout = fight(who("never", SLOW, QUICK), Loaded(8, 1))
    assert (bout.winner, [blow.attacker for blow in bout.blows]) == (1, [1])


def test_wounds_lower_the_answering_blow():
    bout = fight(who("never", QUICK, SLOW), Loaded(3, 1, 4, 6, 5, 1))
    assert [(b.attack.score, b.damage) for b in bout.blows] == [(12, 3), (9, 0), (12, 5)]


def test_a_parry_spends_the_round_and_armour_meets_the_rest():
    faces = (9, 1, 3, 2, 4, 1), (10, 2, 9, 8, 9, 8)
    bout = fight((QUICK, SLOW._replace(armour=7, tactic="always")), Loaded(*faces[0], *faces[1]))
    assert [(b.round, b.attacker, b.damage) for b in bout.blows] == [(1, 0, 2), (2, 0, 10)]
    assert bout.blows[1].parry.score == 10


def test_one_who_has_already_attacked_cannot_parry():
    bout = fight((QUICK, SLOW), Loaded(9, 8, 8, 1))
    assert (bout.winner, bout.blows[1].parry) == (1, None)


def test_the_higher_mind_can_wait_to_parry_and_strikes_last_if_nothing_hits():
    # Degree 8 is parried by 5. Then a miss leaves the quicker free to strike, for 9.
    bout = fight((*who("always", QUICK), SLOW), Loaded(8, 1, 5, 2, 10, 9, 8, 1))
    told = [(b.round, b.attacker, b.parry and b.parry.degree, b.damage) for b in bout.blows]
    assert (told, bout.winner) == ([(1, 1, 5, 3), (2, 1, None, 0), (2, 0, None, 8)], 0)


def test_when_both_wait_each_parries_in_turn():
    bout = fight(who("always", QUICK, SLOW), Loaded(5, 1, 6, 1, 9, 1, 10, 9))
    assert [(b.attacker, b.parry.degree, b.damage) for b in bout.blows] == [(1, 6, 0), (0, 0, 9)]


@pytest.mark.parametrize(("modifier", "degree"), [(0, 6), (3, 9), (5, 0), (-5, 1)])
def test_a_parry_takes_its_modifier_on_the_dice_and_the_degree(modifier, degree):
    # 6 and 2 make 8 against a score of 12, so +5 is one too many.
    bout = fight(
        (QUICK, SLOW._replace(parry_modifier=modifier)), Loaded(8, 1, 6, 2, *[10, 2, 10, 9] * 2)
    )
    assert (bout.blows[0].parry.degree, bout.blows[0].damage) == (degree, max(0, 8 - degree))


def test_equal_minds_strike_at_once_and_both_may_fall():
    bout = fight(who("never", QUICK, QUICK), Loaded(8, 4, 8, 4))
    assert (bout.winner, [blow.body_left for blow in bout.blows]) == (None, [0, 0])


def test_equal_minds_can_parry_and_take_turns_at_it():
    # Degree 8 is parried by 6; then the other, throwing first, has degree 9 against a failure.
    bout = fight(who("always", QUICK, QUICK), Loaded(8, 4, 6, 2, 9, 1, 10, 9))
    told = [(blow.attacker, blow.parry.degree, blow.damage) for blow in bout.blows]
    assert (told, bout.winner) == ([(0, 6, 2), (1, 0, 9)], 1)


def test_neither_of_two_equals_is_favoured():
    wins = trials(who("always", QUICK, QUICK), throws_of(Stream("equals")), 4000).wins
    assert abs(wins[0] - wins[1]) < 200


def test_a_bout_that_nobody_can_win_ends():
    hopeless = QUICK._replace(attack=1)
    assert fight((hopeless, SLOW._replace(attack=None)), Stream(1)).winner is None


def test_a_bowman_shoots_as_well_when_wounded(tables):
    archer = skein(tables, skills={"missile-use": 12}, armour="leather", shield=True)
    fighter = Fighter.of(archer, best_attack(archer))
    bout = fight((QUICK, fighter._replace(armour=0)), Loaded(3, 1, 8, 4))
    assert (bout.winner, bout.blows[1].attack.score) == (1, 12)
    assert (fighter.parry, fighter.armour) == (None, 10)


@pytest.mark.parametrize(
    ("weapon", "attack"),
    [
        ("", "Weapon Attack"),
        ("axe", "Weapon Attack"),
        ("Longbow", "Missile Use"),
        ("javelin", "Missile Use"),
    ],
)
def test_the_attack_suits_the_weapon_carried(tables, weapon, attack):
    skills = {"weapon-attack": 14, "missile-use": 12, "brawling": 5}
    assert best_attack(skein(tables, skills=skills, weapon=weapon)).name == attack


@cache
def degrees(score):
    found = Counter()
    for a, b, extra in product(range(1, 11), repeat=3):
        found[max(a, b) + extra * (a == b) if a + b <= score else 0] += 0.001
    return found


def exact_chance(quick, slow, parries):
    """That the quicker wins, by solving the bout as a chain of states of wounds."""

    def harms(attack, parry, armour):
        found = Counter()
        for (hit, p), (met, q), (held, r) in product(
            degrees(attack).items(), degrees(parry).items(), degrees(armour).items()
        ):
            found[bool(hit), max(0, hit - met - held)] += p * q * r
        return found

    @cache
    def wins(mine, theirs):
        if mine >= quick.body or theirs >= slow.body:
            return float(theirs >= slow.body)
        onward = Counter()
        parry = slow.parry - theirs if parries else 0
        for (hit, dealt), p in harms(quick.attack - mine, parry, slow.armour).items():
            if theirs + dealt >= slow.body or (hit and parries):
                onward[mine, theirs + dealt] += p
                continue
            for (_, taken), q in harms(slow.attack - theirs - dealt, 0, quick.armour).items():
                onward[mine + taken, theirs + dealt] += p * q
        unchanged = onward.pop((mine, theirs), 0)
        return sum(p * wins(*state) for state, p in onward.items()) / (1 - unchanged)

    return wins(0, 0)


@pytest.mark.parametrize("tactic", ["never", "always"])
@pytest.mark.parametrize("throws", [throws_of, quick_throws])
def test_simulated_fights_agree_with_the_exact_chance(tactic, throws):
    quick = Fighter(body=5, mind=12, attack=9, parry=None, armour=7)
    slow = Fighter(body=6, mind=8, attack=12, parry=11, armour=0)
    wins = trials(who(tactic, quick, slow), throws(Stream("bouts")), 8000).wins
    # Three standard errors of 8,000 bouts.
    assert wins[0] / 8000 == pytest.approx(exact_chance(quick, slow, tactic == "always"), abs=0.017)
    assert wins[None] == 0


def test_one_who_waits_fares_exactly_as_if_they_were_the_slower():
    striker = Fighter(body=5, mind=8, attack=9, parry=None, armour=7)
    waiter = Fighter(body=6, mind=12, attack=12, parry=11, armour=0, tactic="always")
    wins = trials((striker, waiter), quick_throws(Stream("waits")), 8000).wins
    assert wins[0] / 8000 == pytest.approx(exact_chance(striker, waiter, True), abs=0.017)
