import pytest
from rule_helpers import CLASS_LISTS, RANKS, Loaded, assert_legal_ept, ept

from generator.base.errors import UsageError
from generator.rules.dice import Stream
from generator.rules.ept.character import find_offer, offers_on
from generator.rules.ept.creation import begin, gain_level
from generator.rules.ept.skills import Eligibility, Preferences, join_clan, learn_from_master, take
from generator.rules.ept.tables import ClassLists

HEADINGS = {
    "nakome": ("illiterate", "1d100", [1, 1, 2, 3, 6, 1, 7, 2, 1]),
    "very-low": ("illiterate", "1d20+20", [1, 2, 3, 8, 2, 1, 1, 1, 1]),
    "low": ("illiterate", "2d20+20", [1, 3, 19, 1, 5, 2, 1, 1, 1]),
    "middle": ("semi-literate", "3d20+40", [3, 13, 1, 1, 11, 3, 7, 4, 3]),
    "high": ("semi-literate", "10d20+100", [3, 1, 6, 5, 10, 4, 2, 2, 1, 2]),
    "very-high": ("literate", "10d20+400", [3, 2, 5, 2, 6, 1, 2, 3, 1, 2]),
}


def terms_of(option):
    dice = {"1d10": "+", "2d10": "++", "-1d10": "-"}
    money = {
        "cash": option.cash,
        "income": option.income,
        "debt": option.debt,
        "honour": option.debts_of_honour,
    }
    conditions = {
        "warrior": option.needs_warrior,
        "letters": option.needs_literacy,
        "quarter": option.needs_foreign_quarter,
        "comely": option.needs_comeliness == 50,
        "polished": option.needs_skills == ["Interpreter", "Etiquette"],
        option.needs_trade: option.needs_trade,
    }
    return {
        *(dice[str(change)] + stat[:3] for stat, change in option.stats.items()),
        *(f"{word}:{amount}" for word, amount in money.items() if amount),
        *(f"if:{word}" for word, needed in conditions.items() if needed),
    }


def open_to(character):
    return {offer.option.name for offer in Eligibility(character).open_offers()}


def taking(character, name, *faces, language=""):
    offer = find_offer(name, (character.rank,), character.tables)
    return take(character, offer, Loaded(*faces), language)


@pytest.mark.parametrize("rank", RANKS)
def test_a_class_list_is_the_articles(tables, rank):
    row = tables[ClassLists][rank]
    assert (row.literacy, str(row.money), [len(r.options) for r in row.skills]) == HEADINGS[rank]
    offers = offers_on(rank, tables)
    found = {o.option.name: (o.level, o.one_only, terms_of(o.option)) for o in offers}
    assert found == CLASS_LISTS[rank]


def test_each_of_the_187_options_is_reached_by_creation_and_levels(tables):
    reached = set()
    for rank, options in CLASS_LISTS.items():
        for name in options:
            trades = ("moneylender", "slaver")
            character = ept(tables, rank, trades=trades, comeliness=90, foreign_quarter=True)
            first = {"Diplomat": [["Interpreter"], ["Etiquette"]]}.get(name, [])
            # Its alternatives and Educated could close the door before its row comes within reach.
            row = options[name].row
            rivals = [n for n, o in options.items() if o.row == row and n != name]
            taste = Preferences([[name], *first, ["Semi-Literate"]], shunned=[*rivals, "Educated"])
            taste.shunned = [rival for rival in taste.shunned if rival != name]
            stream = Stream(rank, name)
            begin(character, taste, stream)
            while name not in character.skill_names():
                gain_level(character, taste, stream)
            assert_legal_ept(character.stats, rank, trades)
            reached |= {(p.list, p.name) for p in character.stats.skills if p.name == name}
    missed = {(rank, name) for rank in RANKS for name in CLASS_LISTS[rank]} - reached
    assert (missed, len(reached & {(r, n) for r in RANKS for n in CLASS_LISTS[r]})) == (set(), 187)


def test_a_weak_nakome_sees_three_rows_of_each_list(tables):
    assert open_to(ept(tables, "nakome")) == {
        *("Labourer", "Speak Tsolyáni", "Hunter", "Fisherman"),
        *("Spearman", "Mace/Flail User", "Axeman"),
    }


def test_an_or_row_gives_one_skill_and_a_comma_row_many(tables):
    offered = open_to(ept(tables, "very-low", skills=["Farmer", "Brawling"]))
    assert "Wrestling" in offered
    assert not offered & {"Farmer", "Fisherman", "Brawling"}


@pytest.mark.parametrize(
    ("rank", "skill", "lacking", "having"),
    [
        ("nakome", "Streetwise", {}, {"foreign_quarter": True}),
        ("nakome", "Merchant", {}, {"skills": ["Semi-Literate"]}),
        ("low", "Guard", {"profession": "priest"}, {}),
        ("middle", "Money-Lender", {"trades": ["slaver"]}, {"trades": ["moneylender"]}),
        ("middle", "Slaver", {"trades": ["moneylender"]}, {"trades": ["slaver"]}),
        ("high", "Seduction", {"comeliness": 49}, {"comeliness": 50}),
        ("high", "Diplomat", {"skills": ["Etiquette"]}, {"skills": ["Etiquette", "Interpreter"]}),
        ("high", "Swordsman", {"skills": ["Duellist"]}, {}),
        ("high", "Fully Literate", {"skills": ["Educated"]}, {}),
        ("low", "Semi-Literate", {"skills": ["Fully Literate"]}, {}),
    ],
)
def test_conditions(tables, rank, skill, lacking, having):
    assert skill not in open_to(ept(tables, rank, level=9, **lacking))
    assert skill in open_to(ept(tables, rank, level=9, **having))


def test_earlier_skills_are_not_needed_for_later_ones(tables):
    assert {"Fully Literate", "Negotiator", "Broadsword and Dagger"} <= open_to(
        ept(tables, "low", level=7)
    )


def test_cash_is_paid_once_and_debts_are_kept_apart(tables):
    slaver = ept(tables, "middle", kaitars=10)
    taking(slaver, "Slaver", 7)
    assert slaver.stats.kaitars == 1710
    wastrel = ept(tables, "very-high", kaitars=10)
    assert taking(wastrel, "Wastrel", 2, 3, 4).debt == 20_000
    assert taking(wastrel, "Rake", 1, 1, 6).debts_of_honour == 6
    taking(wastrel, "Wealth")
    assert (wastrel.stats.kaitars, wastrel.stats.attributes["comeliness"]) == (10, 57)
    assert taking(wastrel, "Heirloom", 1).detail


def test_only_the_sum_of_stat_changes_is_clamped(tables):
    character = ept(tables, "low", constitution=95, intelligence=3)
    taking(character, "Labourer", 10, 1, 9, 1)
    assert character.stats.attributes["constitution"] == 100
    assert character.stats.attributes["intelligence"] == 1
    taking(character, "Apprentice", 1, 7)
    assert character.stats.attributes["constitution"] == 98
    # Strength went from 50 to 51, but the ceiling was fixed before skills.
    assert character.max_skill_level == 3


def test_a_nakome_who_joins_a_clan_changes_lists_and_gains_nothing_else(tables):
    character = ept(tables, "nakome", level=3, kaitars=5)
    taking(character, "Fisherman", 1, 1)
    assert {"Survival", "Swordsman"} <= open_to(character)
    join_clan(character, "middle")
    assert {"Farmer", "Scribe", "Swordsman"} <= open_to(character)
    assert "Survival" not in open_to(character)
    assert (character.literacy, character.stats.kaitars) == ("illiterate", 5)
    assert character.rule_breaks() == []
    with pytest.raises(UsageError, match="only a Nakomé"):
        join_clan(character, "high")


def test_a_master_teaches_across_lists_and_asks_less_of_the_high_born(tables):
    poor, grand = ept(tables, "low", kaitars=40), ept(tables, "very-high", kaitars=900)
    dear, cheap = (learn_from_master(pupil, "potter", Loaded()) for pupil in (poor, grand))
    assert dear > cheap > 0
    assert (poor.stats.kaitars, poor.stats.owes, grand.stats.kaitars) == (0, dear - 40, 900 - cheap)
    assert "Potter" in poor.skill_names()
    assert poor.rule_breaks() == []


@pytest.mark.parametrize(
    ("skill", "why"),
    [
        ("Illusion", "professional"),
        ("Heirloom", "birth or fortune"),
        ("Baker", "already held"),
        ("Noble", "birth or fortune"),
        ("Author", "lists of higher ranks"),
        ("Fully Literate", "over the maximum"),
    ],
)
def test_a_master_refuses_with_a_reason_and_takes_no_fee(tables, skill, why):
    pupil = ept(tables, "low", level=4, skills=["Baker"], kaitars=50)
    with pytest.raises(UsageError, match=why):
        learn_from_master(pupil, skill, Loaded())
    assert pupil.stats.kaitars == 50


@pytest.mark.parametrize("rank", ["middle", "high", "very-high"])
@pytest.mark.parametrize("level", [2, 9])
def test_no_humbler_list_is_a_way_round_the_clans_trade(tables, rank, level):
    pupil = ept(tables, rank, level=level, strength=95)
    with pytest.raises(UsageError, match="clan is not in that trade"):
        learn_from_master(pupil, "Slaver", Loaded())


@pytest.mark.parametrize("skill", ["Slaver", "Merchant"])
def test_a_lesson_costs_its_fee_and_brings_no_money(tables, skill):
    pupil = ept(tables, "middle", trades=["slaver"], level=9, kaitars=100)
    learn_from_master(pupil, skill, Loaded(), 60)
    assert (pupil.stats.kaitars, pupil.stats.skills[-1].list) == (40, "middle")


def test_letters_are_held_script_by_script(tables):
    scholar = ept(tables, "very-high", level=4)
    learn_from_master(scholar, "Semi-Literate", Loaded(), 0, "Engsvanyáli")
    learn_from_master(scholar, "Semi-Literate", Loaded(), 0, "Livyáni")
    assert scholar.literacies() == {
        "Tsolyáni": "literate",
        "Engsvanyáli": "semi-literate",
        "Livyáni": "semi-literate",
    }
    assert scholar.rule_breaks() == []
    with pytest.raises(UsageError, match="already"):
        learn_from_master(scholar, "Semi-Literate", Loaded(), 0, "Livyáni")


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"skills": ["Baker", "Baker"]}, "twice"),
        ({"skills": ["Negotiator"]}, "over the maximum"),
        ({"skills": ["Fop"]}, "not open"),
        ({"skills": ["Farmer", "Apprentice"]}, "alternative"),
        ({"profession": "priest"}, "semi-literate"),
        ({"profession": "priest", "skills": ["Semi-Literate", "Guard"]}, "warriors only"),
        ({"profession": "priest", "skills": ["Semi-Literate"], "equipment": ["sword"]}, "sword"),
    ],
)
def test_rule_breaks(tables, fields, fault):
    [(_, message)] = ept(tables, "low", level=3, **fields).rule_breaks()
    assert fault in message
