from itertools import pairwise, product
from typing import get_args

import pytest
from rule_helpers import SYSTEMS

from generator.people.foes.bestiary import Bestiary, TagId, roll_foes, typical
from generator.rules.dice import Stream
from generator.rules.skein import combat
from generator.systems.skein import foes as skein


def fighters(characters, tables):
    return [one for c in characters for one in skein.fighters(c, skein.rules_of(c, tables))]


def test_the_table_is_full_and_every_place_has_leaders_and_minions(tables):
    table = tables[Bestiary]
    assert len(table.rows) >= 24
    assert all(row.look and row.tactics and row.morale and row.runs for row in table.rows)
    assert all(map(table.tagged, get_args(TagId)))
    for tags in product(("city", "road", "wilds", "water", "underworld"), ("leader", "minion")):
        assert table.tagged(*tags), tags


@pytest.mark.slow
def test_each_threat_beats_more_guards_than_the_one_below(tables):
    def unflinching(kind):
        return fighters([typical(kind, "skein", tables)], tables)[0]._replace(runs=frozenset())

    guard, throw = unflinching(tables[Bestiary]["clan guard"]), combat.quick_throws(Stream(1))
    scores = {threat: [] for threat in range(1, 6)}
    for kind in tables[Bestiary].rows:
        fights = ([unflinching(kind), *[guard] * number] for number in (1, 2, 3))
        wins = sum(combat.trials(fight, throw, 1000).wins[0] for fight in fights)
        scores[kind.threat].append((wins, kind.name))
    for lower, higher in pairwise(scores.values()):
        assert max(lower) < min(higher)


@pytest.mark.parametrize("system", SYSTEMS)
def test_rolled_foes_have_names_of_their_own_and_differ_a_little(tables, system):
    foes = roll_foes(["gang boss", "thugs", "Mrur"], 61, system, Stream(1), tables)
    assert len({foe.name for foe in foes}) == 61
    assert [foe.role for foe in foes] == ["Gang boss", *["Thug", "Mrúr"] * 30]
    wounds = {f.attributes["body"] if system == "skein" else f.hit_points for f in foes[1::2]}
    assert len(wounds) == 3
