"""The sky on a given day: by the article's dice, or from the planets' orbits."""

import cmath
import math
from typing import Annotated, Literal

from generator.base.model import Loose
from generator.base.tables import Tables
from generator.rules.astrology.alignments import roll_chart
from generator.rules.astrology.calendar import YEAR, Date
from generator.rules.astrology.horoscope import Horoscope, cast_horoscope
from generator.rules.astrology.tables import BODIES, BodyId, Orbit, Orbits
from generator.rules.dice import Stream

SkyModel = Annotated[Literal["dice", "orbits"], Loose("sky")]
NOON = 12.0
_AXIAL_TILT = math.radians(23)
_LATITUDE = math.radians(20)


def longitudes(date: Date, hour: float, orbits: Orbits) -> dict[BodyId, float]:
    """Degrees along the ecliptic as seen from Tékumel; the sun is at 0 as the year begins."""
    days = ((date.year or orbits.epoch) - orbits.epoch) * YEAR + date.day_of_year + hour / 24
    sun = math.tau * days / YEAR

    def swept(orbit: Orbit) -> float:
        return math.radians(orbit.start) + math.tau * days / orbit.period

    angles: dict[BodyId, float] = {"tuleng": sun}
    for planet, orbit in orbits.planets.items():
        # The way to the sun, then on from the sun to the planet.
        angles[planet] = cmath.phase(cmath.rect(1, sun) + cmath.rect(orbit.radius, swept(orbit)))
    for moon, orbit in orbits.moons.items():
        angles[moon] = swept(orbit)
    cos_tilt, sin_tilt = math.cos(_AXIAL_TILT), math.sin(_AXIAL_TILT)
    meridian = math.atan2(math.sin(sun) * cos_tilt, math.cos(sun)) + math.tau * (hour - NOON) / 24
    angles["mid-heaven"] = math.atan2(math.sin(meridian), math.cos(meridian) * cos_tilt)
    angles["ascendant"] = math.atan2(
        math.cos(meridian), -math.sin(meridian) * cos_tilt - math.tan(_LATITUDE) * sin_tilt
    )
    return {body: math.degrees(angles[body]) % 360 for body in BODIES}


def orbital_chart(date: Date, hour: float, tables: Tables) -> dict[BodyId, int]:
    places = longitudes(date, hour, tables[Orbits])
    return {body: round(degrees) % 360 or 360 for body, degrees in places.items()}


def day_horoscope(date: Date, model: SkyModel, tables: Tables, hour: float = NOON) -> Horoscope:
    """A day's horoscope, which follows from the date alone."""
    if model == "orbits":
        return cast_horoscope(orbital_chart(date, hour, tables), date, tables)
    return cast_horoscope(roll_chart(Stream("sky", *date)), date, tables)
