import pytest
from rule_helpers import ABILITIES, RANKS, SELVES, Loaded, skein

from generator.base.errors import UsageError
from generator.rules.dice import Stream
from generator.rules.skein import creation
from generator.rules.skein.magic import cast, recall, recall_modifier
from generator.rules.skein.recovery import rest, stuck

FIGHTER = {"weapon-attack": 12, "weapon-parry": 9, "brawling": 8, "missile-use": 7}
CASTER = {"magic": 10, "spellcasting": 12}


def test_each_attribute_is_2d10(tables):
    rolled = creation.roll_attributes(Loaded(1, 1, 2, 3, 4, 5, 6, 7, 10, 10), tables)
    assert rolled == {"body": 2, "mind": 5, "passion": 9, "dream": 13, "spirit": 20}


@pytest.mark.parametrize(
    ("rank", "rural", "raised"),
    [
        ("high", True, "spirit"),
        ("very-high", False, "spirit"),
        ("middle", False, "mind"),
        ("low", True, "passion"),
    ],
)
def test_class_bonus_may_pass_twenty(tables, rank, rural, raised):
    rolled = dict.fromkeys(SELVES, 20)
    standing = creation.social_class(rank, rural)
    assert creation.with_class_bonus(rolled, standing, tables) == rolled | {raised: 21}


def test_every_ability_rests_on_the_printed_attributes(tables):
    values = {"body": 1, "mind": 3, "passion": 7, "dream": 15, "spirit": 31}
    character = skein(tables, **values)
    found = {a.id: (a.primary, character.maximum(a)) for a in character.abilities()}
    assert found == {name: (a, values[a] + values[b]) for name, (a, b) in ABILITIES.items()}
    talents = [a.id for a in character.abilities() if character.is_talent(a)]
    assert talents == list(ABILITIES)[15:]


def test_starting_skills_are_halves_thirds_and_quarters_rounded_up(tables):
    character = skein(tables, body=11, mind=10, passion=10, dream=10, spirit=10)
    chosen = ["agility", "scholarship", "tracking", "brawling", "magic"]
    chosen += ["seamanship", "singing", "weapon-attack", "medicine"]
    scores = creation.starting_skills(character, chosen)
    assert [scores[skill] for skill in chosen] == [11, 10, 7, 8, 7, 6, 5, 6, 5]


def test_talents_start_at_half_and_untrained_skills_cannot_be_rolled(tables):
    character = skein(tables, dream=7, mind=10)
    assert character.rating("PERCEPTION")[1:] == (9, "talent")
    assert character.rating("dream")[1:] == (7, "talent")
    with pytest.raises(UsageError, match="untrained"):
        character.rating("singing")
    with pytest.raises(UsageError, match="did you mean Singing"):
        character.rating("singng")


def test_chosen_skills_follow_the_work_and_lean_towards_the_horoscope(tables):
    costs = {"singing": 60, "tracking": 140}
    draws = [creation.choose_skills(Stream(n), tables, ["medicine"], [], costs) for n in range(150)]
    assert all(len(set(draw)) == 9 and draw[0] == "medicine" for draw in draws)
    assert all("magic" in draw for draw in draws if "spellcasting" in draw)
    keen, neutral, averse = (sum(s in d for d in draws) for s in ("singing", "agility", "tracking"))
    assert keen > neutral > averse


def test_wealth_rises_with_rank_and_stays_within_twenty(tables):
    stream = Stream("wealth")
    rolled = [[creation.roll_wealth(stream, rank, tables) for _ in range(60)] for rank in RANKS]
    assert (min(rolled[0]), max(rolled[-1])) == (1, 20)
    totals = [sum(scores) for scores in rolled[1:]]
    assert totals == sorted(totals)


def test_wounds_lower_only_what_body_is_primary_for_and_only_once(tables):
    hurt = skein(tables, skills=FIGHTER).losing("body", 3)
    assert [hurt.rating(skill).score for skill in FIGHTER] == [9, 6, 5, 7]
    assert hurt.maximum(hurt.ability("brawling")) == 20
    healed = hurt.healed("body", 99)
    assert [healed.rating(skill).score for skill in FIGHTER] == [12, 9, 8, 7]


@pytest.mark.parametrize(
    ("attribute", "state"),
    list(zip(SELVES, ("death", "insanity", "apathy", "undeath", "annihilation"), strict=True)),
)
def test_states_at_zero(tables, attribute, state):
    assert skein(tables).losing(attribute, 9).states() == []
    fallen = skein(tables).losing(attribute, 14)
    assert (fallen.current(attribute), fallen.states()) == (0, [state])


def test_rule_breaks_name_their_keys(tables):
    assert skein(tables, mind=21, skills={"scholarship": 42}).rule_breaks() == []
    cheat = skein(tables, body=21, wealth=21, skills={"singing": 21, "spellcasting": 5})
    assert {path for path, _ in cheat.rule_breaks()} == {
        ("attributes", "body"),
        ("skills", "singing"),
        ("skills", "spellcasting"),
        ("wealth",),
    }


def test_body_returns_on_a_daily_spirit_roll(tables):
    after, _ = rest(skein(tables, spirit=8, losses={"body": 3}), Loaded(3, 5, 4, 5, 1, 2), 3)
    assert after.lost("body") == 1


@pytest.mark.parametrize(
    ("faces", "lost"),
    [((1, 2, 5, 1), 3), ((1, 2, 4, 3), 4), ((9, 8, 5, 1), 4), ((9, 8, 4, 3), 5)],
)
def test_medicine_needs_a_degree_equal_to_the_mornings_loss(tables, faces, lost):
    after, _ = rest(skein(tables, losses={"body": 5}), Loaded(*faces), 1, medicine=[12])
    assert after.lost("body") == lost


def test_healing_stops_at_normal(tables):
    after, attempts = rest(skein(tables, losses={"body": 1}), Loaded(1, 2, 5, 1), 4, [12] * 4)
    assert (after.current("body"), sum(attempt.points for attempt in attempts)) == (10, 1)


def test_passion_returns_whole_on_a_dream_roll(tables):
    spent = skein(tables, dream=6, losses={"passion": 10})
    assert rest(spent, Loaded(3, 4), 1)[0].current("passion") == 0
    assert rest(spent, Loaded(2, 4), 1)[0].current("passion") == 10


def test_mind_and_dream_return_weekly_against_current_scores(tables):
    shaken = skein(tables, spirit=12, losses={"mind": 2, "dream": 2})
    assert rest(shaken, Loaded(), 5)[1] == []
    after, _ = rest(shaken, Loaded(5, 7, 4, 5), 6)
    assert (after.lost("mind"), after.lost("dream")) == (1, 2)
    assert rest(shaken, Loaded(6, 7, 3, 5), 6)[0].losses == {"mind": 2, "dream": 1}


@pytest.mark.parametrize("losses", [{"spirit": 3}, {"body": 10}, {"dream": 10, "body": 1}])
def test_rest_mends_neither_spirit_nor_the_dead(tables, losses):
    assert rest(skein(tables, losses=losses), Loaded(), 30)[0].losses == losses


def test_losses_that_can_never_heal_are_reported(tables):
    assert stuck(skein(tables, losses={"dream": 8, "passion": 1})) == []
    trapped = skein(tables, losses={"dream": 9, "passion": 1})
    assert stuck(trapped) == [("passion", "dream"), ("dream", "dream")]


def test_recall_improves_by_the_round_and_with_a_book():
    assert [recall_modifier(n, False) for n in (1, 2, 6, 11, 30)] == [-5, -4, 0, 5, 5]
    assert [recall_modifier(n, True) for n in (1, 2, 9, 30)] == [-3, -2, 5, 5]
    with pytest.raises(UsageError, match="at least one round"):
        recall_modifier(0, False)


def test_recall_may_go_below_its_modifier_but_not_above(tables):
    caster = skein(tables, skills={"magic": 10})
    assert recall(caster, Loaded(8, 5), 1, True, -3).degree == 5
    assert recall(caster, Loaded(8, 7), 1, True, -5).degree == 3
    with pytest.raises(UsageError, match="-3 at most"):
        recall(caster, Loaded(), 1, True, -2)


def test_every_casting_costs_passion_and_makes_the_next_harder(tables):
    first = cast(skein(tables, skills=CASTER), Loaded(5, 7))
    second = cast(first.caster, Loaded(5, 7))
    assert (first.takes_effect, second.takes_effect) == (True, False)
    assert second.caster.current("passion") == 8


@pytest.mark.parametrize(("dream_dice", "works"), [((5, 6), True), ((6, 7), False), ((9, 8), True)])
def test_only_a_higher_dream_degree_escapes_a_spell(tables, dream_dice, works):
    casting = cast(skein(tables, skills=CASTER), Loaded(5, 1, *dream_dice), dream=15)
    assert casting.takes_effect is works


def test_the_last_point_of_passion_can_be_spent(tables):
    spent = cast(skein(tables, skills=CASTER, losses={"passion": 9}), Loaded(1, 2))
    assert (spent.takes_effect, spent.caster.states()) == (True, ["apathy"])
    with pytest.raises(UsageError, match="apathy"):
        cast(spent.caster, Loaded())
