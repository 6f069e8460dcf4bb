from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rule_helpers import Loaded

from generator.people.games.omens import aptitudes, omen
from generator.rules.astrology import horoscope
from generator.rules.astrology.alignments import Alignment, find_alignments, in_change, roll_chart
from generator.rules.astrology.calendar import Date
from generator.rules.astrology.horoscope import Effect, Horoscope, cast_horoscope, effects_of
from generator.rules.astrology.tables import (
    BODIES,
    AlignmentKinds,
    Bodies,
    Cohorts,
    Qualities,
    Readings,
)
from generator.rules.dice import Stream

KINDS = ("conjunction", "opposition", "square", "grand-trine", "grand-square", "t-square")
# Positions, then how many there are of each kind.
VECTORS = """
358,3: 1 0 0 0 0 0
358,4: 0 0 0 0 0 0
360,1: 1 0 0 0 0 0
10,185: 0 1 0 0 0 0
10,184: 0 0 0 0 0 0
1,89: 0 0 1 0 0 0
1,88: 0 0 0 0 0 0
1,93: 0 0 1 0 0 0
1,94: 0 0 0 0 0 0
1,125,241: 0 0 0 1 0 0
1,125,249: 0 0 0 0 0 0
1,181,93: 0 1 2 0 0 1
1,186,92: 0 1 1 0 0 0
1,2,91: 1 0 2 0 0 0
1,91,2,92: 2 0 4 0 0 0
1,91,31,121: 0 0 2 0 0 0
1,181,31,211: 0 2 0 0 0 0
1,91,181,271: 0 2 4 0 1 0
1,93,185,273: 0 2 4 0 1 0
1,2,121,241: 1 0 0 2 0 0
7,7,7,7,7,7,7,7,7: 36 0 0 0 0 0
1,1,1,121,121,121,241,241,241: 9 0 0 27 0 0
1,1,1,91,91,91,181,181,181: 9 9 18 0 0 27
1,1,1,91,91,181,181,271,271: 6 10 20 0 24 0
"""
ORDINARY_DAY = Date(1, 2)
charts = st.fixed_dictionaries({body: st.integers(1, 360) for body in BODIES})


def count_kinds(chart, tables):
    found = Counter(alignment.kind for alignment in find_alignments(chart, tables[AlignmentKinds]))
    return [found[kind] for kind in KINDS]


def percents(tables, kind, *bodies, apex=None, festival=None):
    effects = effects_of(Alignment(kind, bodies, apex), Stream(1), festival, tables)
    return [effect.percent for effect in effects]


@pytest.mark.parametrize("line", VECTORS.strip().splitlines())
def test_chart_vectors(tables, line):
    positions, counts = line.split(":")
    degrees = [int(position) for position in positions.split(",")]
    for order in (degrees, degrees[::-1]):
        chart = dict(zip(BODIES, order, strict=False))
        assert count_kinds(chart, tables) == [int(count) for count in counts.split()]


@given(charts, st.integers(1, 359))
def test_turning_the_sky_changes_no_alignment(tables, chart, turn):
    turned = {body: (degree + turn - 1) % 360 + 1 for body, degree in chart.items()}
    assert find_alignments(turned, tables[AlignmentKinds]) == find_alignments(
        chart, tables[AlignmentKinds]
    )


def test_random_charts_have_the_exact_mean_counts(tables):
    stream = Stream("charts")
    counts = [count_kinds(roll_chart(stream), tables) for _ in range(3000)]
    means = [sum(column) / 3000 for column in zip(*counts, strict=True)]
    assert means[:3] == pytest.approx([1.1, 1.1, 1.0], abs=0.06)
    assert means[3:] == pytest.approx([0.079, 0.001, 0.092], abs=0.022)


def test_a_position_is_a_quadrant_and_a_degree():
    chart = roll_chart(Loaded(1, 1, 2, 90, 3, 1, *[4, 90] * 6))
    assert list(chart.values()) == [1, 180, 181, *[360] * 6]
    assert in_change(chart) == 2


def test_the_articles_conjunction(tables):
    effects = effects_of(
        Alignment("conjunction", ("tuleng", "riruchel")), Loaded(1, 1, 1, 1), None, tables
    )
    assert dict(effects) == {"tracking": -20, "leadership": -20, "disguise": 10, "acting": 10}


@pytest.mark.parametrize(
    ("kind", "bodies", "expected"),
    [
        ("opposition", "tuleng kashi", [-10, 20, -10, 20]),
        ("square", "tuleng kashi", [-10, 10, -10, 10]),
        ("conjunction", "tuleng ascendant", [-40, 20]),
        ("conjunction", "tuleng mid-heaven", [-30, 15]),
        ("conjunction", "ascendant mid-heaven", []),
        ("grand-trine", "tuleng ascendant mid-heaven", [-15, 12, -20, -15, 20, 10]),
        ("grand-square", "tuleng uletl gayel kashi", [*[-5, 5] * 4, -20, -10, 20]),
    ],
)
def test_rates_and_multipliers(tables, kind, bodies, expected):
    assert percents(tables, kind, *bodies.split()) == expected


@pytest.mark.parametrize(
    ("kind", "god", "named"),
    [
        ("grand-square", "Thúmis", {"research": -20, "science": -10, "brawling": 20}),
        (
            "grand-trine",
            "Belkhánu",
            {"navigation": -20, "shield": -15, "2h-sword": 20, "thrown-weapon": 10},
        ),
    ],
)
def test_major_forms_have_a_god_and_effects_of_their_own(tables, kind, god, named):
    form = Alignment(kind, BODIES[: 4 if kind == "grand-square" else 3])
    assert horoscope.patron(form, tables) == god
    assert dict(effects_of(form, Stream(1), None, tables)[-len(named) :]) == named


def test_a_t_square_invokes_the_cohort_of_its_apex_unmultiplied(tables):
    cohorts = ["Drá", "Durritlámish", "Chegárra", "Dilinála", "Wurú", "Hriháyal", "Chiténg"]
    patrons = [horoscope.patron(Alignment("t-square", (), apex), tables) for apex in BODIES]
    assert patrons == [*cohorts, "Grugánu", None]
    [form, *_] = find_alignments(
        {"tuleng": 1, "kashi": 181, "ascendant": 91}, tables[AlignmentKinds]
    )
    assert (form.kind, form.apex) == ("t-square", "ascendant")
    named = list(tables[Cohorts]["Grugánu"].effects.values())
    assert percents(tables, form.kind, *form.bodies, apex=form.apex) == [-6, -10, -6, -10, *named]
    bodies = ("tuleng", "kashi", "mid-heaven")
    assert percents(tables, "t-square", *bodies, apex="mid-heaven") == [-4.5, -7.5, -4.5, -7.5]


def test_a_festival_scales_only_its_own_planets(tables):
    def rates(date):
        [effects] = cast_horoscope({"tuleng": 5, "kashi": 6}, date, tables).effects.values()
        return [effect.percent for effect in effects]

    assert rates(ORDINARY_DAY) == [-20, 10, -20, 10]
    assert rates(Date(1, 1, 2354)) == [-40, 20, -20, 10]
    assert all(horoscope.festival_on(Date(13, day), tables) for day in range(1, 6))


def test_effects_add_up_and_can_cancel():
    effects = {
        Alignment("square", ()): [Effect("music", -10), Effect("acting", 7.5)],
        Alignment("conjunction", ()): [
            Effect("music", 10),
            Effect("acting", -20),
            Effect("shield", 5),
        ],
    }
    assert list(Horoscope({}, None, effects).net().items()) == [("acting", -12.5), ("shield", 5)]
    assert [horoscope.cost(percent) for percent in (-12.5, 20, -140)] == [88, 120, 10]


def test_moving_one_planet_leaves_the_other_alignments_alone(tables):
    chart = {"tuleng": 5, "uletl": 6, "gayel": 50, "kashi": 230}
    before = cast_horoscope(chart, ORDINARY_DAY, tables).effects
    after = cast_horoscope(chart | {"tuleng": 20}, ORDINARY_DAY, tables).effects
    opposition = Alignment("opposition", ("gayel", "kashi"))
    assert after == {opposition: before[opposition]}


def test_emphasis_follows_the_fuller_half(tables):
    def emphasis(change):
        chart = {body: 180 if place < change else 360 for place, body in enumerate(BODIES)}
        return horoscope.emphasis(chart, tables)

    readings = tables[Readings]
    assert [emphasis(count) for count in range(10)] == readings.stability[::-1] + readings.change


@pytest.mark.parametrize(
    ("kind", "bodies", "gods"),
    [
        ("opposition", ("riruchel", "shichel"), ("Karakán", "Avánthe")),
        ("conjunction", ("tuleng", "kashi"), ("Hnálla", "Vimúhla")),
    ],
)
def test_the_articles_readings_are_told_through_the_planets_gods(tables, kind, bodies, gods):
    assert tuple(tables[Bodies][body].god for body in bodies) == gods
    assert all(god in horoscope.reading(Alignment(kind, bodies), tables) for god in gods)


def test_every_alignment_has_a_reading_of_its_own(tables):
    forms = [Alignment(kind, pair) for kind in KINDS[:3] for pair in combinations(BODIES, 2)]
    forms += [Alignment("t-square", BODIES[:3], apex) for apex in BODIES]
    forms += [Alignment("grand-trine", BODIES[:3]), Alignment("grand-square", BODIES[:4])]
    assert len({horoscope.reading(form, tables) for form in forms} - {""}) == 3 * 36 + 9 + 2


@pytest.mark.parametrize("system", ["skein", "ept"])
def test_every_quality_reaches_an_ability(tables, system):
    for quality in tables[Qualities].rows:
        sky = Horoscope({}, None, {Alignment("square", ()): [Effect(quality.id, -10)]})
        assert set(aptitudes(sky, system, tables).values()) == {-10}


def test_a_days_aptitude_is_a_bonus_to_rolls():
    percentages = (-20, -19, -4.5, 9, 10, 25)
    assert [omen(percent, "skein") for percent in percentages] == [2, 1, 0, 0, -1, -2]
    assert [omen(percent, "ept") for percent in percentages] == [20, 19, 4, -9, -10, -25]
