from itertools import permutations

import pytest

from generator.people.rolling.population import Population
from generator.people.rolling.requirements import Limit
from generator.people.tables.world import Cities, Clans
from generator.rules.dice import Stream
from generator.rules.society import NOBLE_RANKS


@pytest.fixture(scope="module")
def population(tables):
    return Population(tables)


def test_the_order_of_limits_does_not_matter(population):
    limits = (Limit("god", ("Change",)), Limit("rank", ("low",)), Limit("avoid", ("Vimúhla",)))
    first, *rest = (population.within(order) for order in permutations(limits))
    assert first and all(niches == first for niches in rest)
    assert not any("Vimúhla" in niche.gods for niche in first)


def test_a_house_binds_only_the_high_born(population):
    niches = population.within((Limit("house", ("Sea Blue",)),))
    assert {niche.clan.name for niche in niches if niche.rank in NOBLE_RANKS} == {"Sea Blue"}
    assert len({niche.rank for niche in niches}) > 3


def test_work_on_the_water_is_not_found_inland(population, tables):
    inland = next(city.name for city in tables[Cities].rows if not city.water)
    niches = population.within((Limit("city", (inland,)),))
    assert niches and not any(niche.occupation.water for niche in niches)


def test_a_draw_gives_one_clans_niches_or_none(population, tables):
    niches = population.draw((), {"occupation": {"Scribe": 1}}, Stream(1))
    assert [niche.occupation.name for niche in niches] == ["Scribe"]
    assert tables[Clans]["Sea Blue"].rank != "low"
    assert population.draw((Limit("rank", ("low",)),), {"clan": {"Sea Blue": 1}}, Stream(1)) == []
