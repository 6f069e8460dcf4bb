import random
from statistics import mean

import pytest
from rule_helpers import make_recipe, roll_cast

from generator.people.foes.bestiary import Bestiary
from generator.people.foes.scaling import MOST_FOES, opposition_for
from generator.rules.dice import Dice, Stream
from generator.rules.skein import combat
from generator.systems.ept import foes as ept
from generator.systems.skein import foes as skein


def fighters(characters, tables):
    return [one for c in characters for one in skein.fighters(c, skein.rules_of(c, tables))]


def fight_for(seed, system, tables, difficulty="main"):
    recipe, dice = make_recipe(tables, kind="party", system=system), Stream(seed, "kinds")
    party = list(roll_cast(tables, recipe, 3 + seed % 6, seed).values())
    leader, minion = (dice.pick(tables[Bestiary].tagged(tag)).name for tag in ("leader", "minion"))
    leader = leader if difficulty == "main" else None
    foes = opposition_for(party, leader, minion, Stream(seed), tables, difficulty)
    assert 2 <= sum(foe.count for foe in foes) <= MOST_FOES
    return party, foes


def skein_chance(party, foes, tables):
    throw = combat.quick_throws(Stream("fresh dice"))
    tally = combat.trials(fighters([*party, *foes], tables), throw, 1000, split=len(party))
    return tally.wins[0] / 1000


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.slow
def test_a_skein_party_wins_its_main_fight_65_to_90_times_in_100(tables, seed):
    assert 0.65 <= skein_chance(*fight_for(seed, "skein", tables), tables) <= 0.9


@pytest.mark.parametrize("seed", range(6))
def test_a_lesser_fight_is_safer(tables, seed):
    assert skein_chance(*fight_for(seed, "skein", tables, "lesser"), tables) > 0.9


def ept_chance(party, foes, tables, trials=300):
    """A plain brawl to the death, with random targets and no spells."""

    def entrants(character, side):
        rules = ept.rules_of(character, tables)
        if side:
            dice = character.damage
        else:
            arms = [rules.damage(item) for item in rules.items("weapon", "missile")]
            dice = [max(arms, key=lambda d: d.sides + 2 * d.plus, default=Dice(1, 3))]
        one = side, character.hit_points, rules.armour_class, rules.to_hit(), dice
        return [one] * (character.count if side else 1)

    everyone = [
        e for side, some in enumerate((party, foes)) for c in some for e in entrants(c, side)
    ]
    chance, stream, wins = random.Random(1), Stream(1), 0
    for _ in range(trials):
        left = {place: one[1] for place, one in enumerate(everyone)}
        while len({everyone[place][0] for place in left}) == 2:
            for place in chance.sample(list(left), len(left)):
                side, _, _, needs, attacks = everyone[place]
                for dice in attacks:
                    enemies = [other for other in left if everyone[other][0] != side]
                    if place in left and enemies:
                        target = chance.choice(enemies)
                        if stream.die(20) >= needs[everyone[target][2] - 1]:
                            left[target] -= max(1, dice.roll(stream))
                            if left[target] <= 0:
                                del left[target]
        wins += everyone[min(left)][0] == 0
    return wins / trials


def test_ept_foes_scaled_by_hit_dice_make_a_hard_fight_that_can_be_won(tables):
    chances = [ept_chance(*fight_for(seed, "ept", tables), tables) for seed in range(12)]
    assert min(chances) > 0.55
    assert 0.7 < mean(chances) < 0.88
