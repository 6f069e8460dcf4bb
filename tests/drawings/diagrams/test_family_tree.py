"""Laying out families."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from generator.drawings.diagrams.family_tree import Brood, pedigrees

RELATIONS = ["spouse", "parent", "child", "sibling"]
SOMEONE = st.integers(0, 11)


def test_a_head_stands_between_two_spouses_and_over_their_children():
    elder, head, first, second, heir, younger = range(6)
    ties = [(head, "parent", elder), (head, "spouse", first), (second, "spouse", head)]
    ties += [(child, "parent", parent) for child in (heir, younger) for parent in (head, first)]
    (tree,) = pedigrees([*ties, (heir, "sibling", younger)])
    assert tree.places == {
        elder: (1, 0),
        second: (0, 1), head: (1, 1), first: (2, 1),
        heir: (1, 2), younger: (2, 2),
    }  # fmt: skip
    assert tree.broods == [Brood((elder,), [head]), Brood((head, first), [heir, younger])]


def test_a_sibling_is_given_no_parent_that_no_tie_names():
    (tree,) = pedigrees([(1, "parent", 0), (1, "sibling", 2)])
    assert tree.broods == [Brood((0,), [1]), Brood((), [1, 2])]


@given(st.lists(st.tuples(SOMEONE, st.sampled_from(RELATIONS), SOMEONE), max_size=30))
def test_any_ties_give_everyone_a_place_of_their_own_and_only_true_lines(ties):
    trees = pedigrees(ties)
    everyone = {end for one, _, other in ties if one != other for end in (one, other)}
    assert sorted(one for tree in trees for one in tree.places) == sorted(everyone)
    for places, marriages, broods in trees:
        for (x, row), (other_x, other_row) in combinations(places.values(), 2):
            assert row != other_row or abs(x - other_x) > 0.999
        for one, other in marriages:
            assert {(one, "spouse", other), (other, "spouse", one)} & set(ties)
            assert places[one][1] == places[other][1]
        for parent, child in ((p, c) for ps, cs in broods for p in ps for c in cs):
            assert {(child, "parent", parent), (parent, "child", child)} & set(ties)
            assert places[child][1] == places[parent][1] + 1


def test_a_very_long_line_of_descent_is_laid_out():
    (tree,) = pedigrees((one, "child", one + 1) for one in range(2000))
    assert tree.places[2000] == (0, 2000)
