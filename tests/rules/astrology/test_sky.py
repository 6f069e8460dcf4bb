import math
from itertools import pairwise

import pytest
from rule_helpers import Loaded

from generator.rules.astrology.calendar import Date, days_in, parse_date, roll_birthday
from generator.rules.astrology.sky import day_horoscope, longitudes, orbital_chart
from generator.rules.astrology.tables import Calendar, Orbits

YEAR = [(month, day) for month in range(1, 14) for day in range(1, days_in(month) + 1)]


def turn(start, end):
    return (end - start + 180) % 360 - 180


@pytest.fixture(scope="module")
def skies(tables):
    """Every midnight of four years."""
    dates = (Date(month, day, year) for year in range(2353, 2357) for month, day in YEAR)
    return [longitudes(date, 0, tables[Orbits]) for date in dates]


@pytest.mark.parametrize(
    ("faces", "spelt"),
    [
        ((1, 5), "Chitlásha"),
        ((2, 3, 1, 1, 1), "1 Hasanpór"),
        ((50, 1, 6, 2, 10), "20 Drénggar"),
        ((50, 4, 1, 3, 1), "21 Firasúl"),
        ((100, 6, 6, 3, 10), "30 Dohála"),
    ],
)
def test_birthdays(tables, faces, spelt):
    assert roll_birthday(Loaded(*faces)).spelt(tables[Calendar]) == spelt


def test_every_day_of_the_year_reads_back(tables):
    dates = [Date(month, day, year) for month, day in YEAR for year in (None, 2354)]
    assert [date.day_of_year for date in dates[::2]] == list(range(365))
    assert [parse_date(date.spelt(tables[Calendar]), tables[Calendar]) for date in dates] == dates


def test_a_week_is_six_days_and_skips_the_intercalary_days(tables):
    days = [Date(*day).weekday(tables[Calendar]) for day in ((1, 1), (1, 7), (12, 30), (13, 1))]
    assert days == ["Surúnra", "Surúnra", "Daunél", ""]


@pytest.mark.parametrize(
    "text",
    [
        "20 Firasúl 2354 A.S.",
        "FIRASUL 20th, 2354",
        "Mugún, the 20th of Firasul 2354 AS",
        "2354-07-20",
        "20/7/2354",
        "7/20/2354",
    ],
)
def test_dates_are_read_in_many_forms(tables, text):
    assert parse_date(text, tables[Calendar]) == (7, 20, 2354)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("31 Firasúl", "30 days"),
        ("0 Firasúl", "30 days"),
        ("2354-13-06", "30 days"),
        ("3/4/2354", "day first or month first"),
        ("20 Firasool", "did you mean Firasúl"),
        ("Firasúl", "write it like"),
        ("2 Ikáner", "write it like"),
        ("", "write it like"),
    ],
)
def test_a_bad_date_says_why(tables, text, why):
    with pytest.raises(ValueError, match=why):
        parse_date(text, tables[Calendar])


@pytest.mark.parametrize("model", ["dice", "orbits"])
def test_a_days_chart_follows_from_the_date_alone(tables, model):
    today, again, tomorrow, next_year = (
        day_horoscope(Date(3, day, year), model, tables)
        for day, year in ((4, 2360), (4, 2360), (5, 2360), (4, 2361))
    )
    assert today == again
    assert tomorrow.chart != today.chart != next_year.chart


def test_the_sun_follows_the_calendar(skies):
    assert all(abs(turn(sky["tuleng"], day * 360 / 365)) < 1e-6 for day, sky in enumerate(skies))


@pytest.mark.parametrize("planet", ["uletl", "riruchel"])
def test_inner_planets_swing_as_far_from_the_sun_as_geometry_allows(tables, skies, planet):
    limit = math.degrees(math.asin(tables[Orbits].planets[planet].radius))
    swings = [turn(sky["tuleng"], sky[planet]) for sky in skies]
    assert (min(swings), max(swings)) == pytest.approx((-limit, limit), abs=0.2)


@pytest.mark.parametrize("planet", ["shichel", "ziruna"])
def test_outer_planets_go_retrograde_opposite_the_sun(skies, planet):
    backwards = [now for now, then in pairwise(skies) if turn(now[planet], then[planet]) < 0]
    assert 0 < len(backwards) < len(skies) / 2
    assert all(abs(turn(sky["tuleng"], sky[planet])) > 100 for sky in backwards)


@pytest.mark.parametrize("moon", ["gayel", "kashi"])
def test_moons_only_go_forwards(skies, moon):
    assert all(turn(now[moon], then[moon]) > 5 for now, then in pairwise(skies))


def test_the_ascendant_follows_the_hour(tables):
    hours = [longitudes(Date(1, 1, 2354), hour, tables[Orbits]) for hour in range(25)]
    steps = [turn(now["ascendant"], then["ascendant"]) for now, then in pairwise(hours)]
    assert min(steps) > 0
    assert sum(steps) == pytest.approx(361, abs=1)
    # On the equinox the sun rises at six, crosses the meridian at noon and sets at eighteen.
    assert abs(turn(hours[6]["tuleng"], hours[6]["ascendant"])) < 1
    assert abs(turn(hours[12]["tuleng"], hours[12]["mid-heaven"])) < 1
    assert abs(turn(hours[18]["tuleng"], hours[18]["ascendant"])) > 179


def test_zero_degrees_is_written_360(tables):
    assert orbital_chart(Date(1, 1, 2354), 0, tables)["tuleng"] == 360
