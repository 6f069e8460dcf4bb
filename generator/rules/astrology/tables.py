"""The shape of the Celestial Harmonics tables."""

from typing import Annotated, Literal, get_args

from pydantic import Field, model_validator

from generator.base.model import Loose, Many, Model
from generator.base.tables import Catalog, Ref, Row, Table
from generator.rules.society import GodName

PlanetId = Literal["tuleng", "uletl", "riruchel", "shichel", "ziruna", "gayel", "kashi"]
BodyId = Literal[PlanetId, "ascendant", "mid-heaven"]
Body = Annotated[BodyId, Loose("heavenly body")]
BODIES: tuple[BodyId, ...] = get_args(BodyId)
Planet = Annotated[PlanetId, Loose("planet")]
KINDS = ("conjunction", "opposition", "square", "grand-square", "grand-trine", "t-square")
Percent = Annotated[float, Field(ge=-100, le=100)]


class HeavenlyBody(Row):
    god: GodName | None = None
    cohort: GodName | None = None
    multiplier: Annotated[float, Field(ge=0, le=10)] = 1


class Bodies(Catalog[HeavenlyBody]):
    path = "rules/sky-bodies"
    noun = "heavenly body"
    required = BODIES


class Qualities(Catalog[Row]):
    """Every quality that the sky can touch. Each game system maps them to its own abilities."""

    path = "rules/sky-qualities"
    noun = "quality"


QualityName = Annotated[str, Ref(Qualities)]
Effects = dict[Annotated[str, Ref(Qualities, as_id=True)], Percent]


class AlignmentKind(Row):
    orb: Annotated[int, Field(ge=0, le=20)]
    aptitude: Percent
    aversion: Percent
    god: GodName | None = None
    effects: Effects = {}


class AlignmentKinds(Catalog[AlignmentKind]):
    path = "rules/sky-alignments"
    noun = "alignment"
    required = KINDS


class PlanetQualities(Model):
    aptitudes: Annotated[list[QualityName], Field(min_length=1)]
    aversions: Annotated[list[QualityName], Field(min_length=1)]


class PlanetaryQualities(Table):
    path = "rules/sky-planetary-qualities"

    planets: Annotated[dict[Planet, PlanetQualities], Field(min_length=7)]


class Cohort(Row):
    name: GodName
    effects: Effects


class Cohorts(Catalog[Cohort]):
    path = "rules/sky-cohorts"
    noun = "Cohort"


class Month(Row):
    season: str = ""


class Calendar(Table):
    path = "world/calendar"

    months: Annotated[list[Month], Field(min_length=12, max_length=12)]
    intercalary: Annotated[list[str], Field(min_length=5, max_length=5)]
    weekdays: Annotated[list[str], Field(min_length=6, max_length=6)]


class Festival(Row):
    month: Annotated[int, Field(ge=1, le=13)]
    """13 stands for the intercalary days."""
    day: Annotated[int, Field(ge=1, le=30)]
    about: str
    scales: dict[Planet, Annotated[float, Field(ge=0, le=10)]]


class Festivals(Catalog[Festival]):
    path = "rules/sky-festivals"
    noun = "festival"


class Orbit(Model):
    period: Annotated[float, Field(ge=0.1)]
    """Days."""
    radius: Annotated[float, Field(gt=0, le=1000)] = 1
    """Tékumel's distance from the sun is 1."""
    start: float
    """Degrees at the first midnight of the epoch year."""


class Orbits(Table):
    path = "rules/sky-orbits"

    epoch: int
    planets: dict[Planet, Orbit]
    moons: dict[Planet, Orbit]

    @model_validator(mode="after")
    def _check_complete(self) -> "Orbits":
        if missing := [b for b in get_args(PlanetId)[1:] if b not in self.planets | self.moons]:
            raise ValueError(f"{missing[0]} has no orbit; list it under planets or moons")
        return self


class PairReading(Model):
    bodies: Annotated[Many[Body], Field(min_length=2, max_length=2)]
    conjunction: str
    opposition: str
    square: str


class Readings(Table):
    """Sentences for the written horoscope, addressed to the player."""

    path = "rules/sky-readings"

    pairs: list[PairReading]
    grand_square: str
    grand_trine: str
    t_square: dict[Body, str]
    """By the body at the apex."""
    unaligned: str
    change: Annotated[list[str], Field(min_length=5, max_length=5)]
    """For five to nine bodies in that half."""
    stability: Annotated[list[str], Field(min_length=5, max_length=5)]
