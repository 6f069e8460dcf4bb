"""A person as stored in a character file, and what each game system must be able to do with one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from generator.base.model import FORMAT, Format, Loose, Many, Model
from generator.base.privacy import stray_key
from generator.base.tables import Ref, Tables
from generator.people.prose_tables import BuildId, LooksId, Role
from generator.people.world import (
    Cities,
    Clans,
    Gender,
    Homelands,
    Occupation,
    Occupations,
)
from generator.rules.astrology.alignments import roll_chart
from generator.rules.astrology.calendar import parse_date, roll_birthday
from generator.rules.astrology.horoscope import Horoscope, cast_horoscope, cost
from generator.rules.astrology.tables import BODIES, Body, Calendar
from generator.rules.dice import Stream
from generator.rules.ept.tables import ProfessionId
from generator.rules.omens import aptitudes
from generator.rules.society import RANKS, ExperienceId, GodName, Rank

HOME_COUNTRY = "Tsolyánu"
Visibility = Annotated[Literal["full", "brief", "hidden"], Loose("visibility")]
KeyPath = tuple[str | int, ...]


def _spelt_date(text: str, info: ValidationInfo) -> str:
    if not isinstance(info.context, Tables):
        return text
    return parse_date(text, info.context[Calendar]).spelt(info.context[Calendar])


def _public(text: str) -> str:
    # One stray indent puts a private key inside the public text above it.
    if key := stray_key(text):
        raise ValueError(
            f'this public text holds a "{key}:" line; move that to the start of its own line, '
            "unindented, or reword it"
        )
    return text


def _one_line(text: str) -> str:
    return " ".join(_public(text).split())


def _bare_degrees(value: Any) -> Any:
    return value.rstrip("°º ") if isinstance(value, str) else value


def _paragraphs(value: Any) -> Any:
    is_list = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return "\n".join(f"- {item}" for item in value) if is_list else value


DateText = Annotated[str, AfterValidator(_spelt_date)]
Text = Annotated[str, AfterValidator(_one_line)]
Name = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
Degrees = Annotated[
    int, Field(ge=0, le=360), BeforeValidator(_bare_degrees), AfterValidator(lambda d: d or 360)
]


class Tie(Model):
    """Stored once, in either person's file, and shown on both sheets."""

    to: str
    text: Text = "is known to you."
    """Follows the other person's name on this sheet."""
    back: Text = "is known to you."
    """Follows this person's name on the other's sheet."""

    @classmethod
    def expand(cls, short: str) -> dict[str, str]:
        return {"to": short}


@dataclass(frozen=True)
class Training:
    """What is asked of a character's numbers."""

    experience: ExperienceId = "novice"
    level: int | None = None
    professions: Mapping[ProfessionId, float] = field(default_factory=dict)
    roles: Sequence[Role] = ()
    shunned: Sequence[str] = ()
    player: bool = False


class Measure(NamedTuple):
    """An ability, in terms that compare within one system."""

    name: str
    value: int
    shown: str
    useful: bool = True
    learnt: bool = True


class Figure(NamedTuple):
    """What the attributes say of someone's appearance, so that a written look agrees."""

    build: BuildId = "middling"
    looks: LooksId = "ordinary"


class Summary(NamedTuple):
    """The few numbers that a GM wants at a glance."""

    calling: str
    attributes: list[tuple[str, int]]
    fighting: str
    order: Measure
    """Who acts first."""
    defence: str
    perception: str
    means: str


class Person(Model):
    """The facts that every system shares. Each system subclasses it and fills in the methods."""

    game: ClassVar[str]
    has_levels: ClassVar[bool] = False

    format: Format = FORMAT
    system: str
    name: Name
    say: Name = ""
    visibility: Visibility | None = None
    portrait: str = ""
    gender: Gender | None = None
    aridani: bool = False
    age: Annotated[int, Field(ge=0, le=9999)] | None = None
    rank: Rank = "middle"
    clan: Annotated[Name, Ref(Clans, open_ended=True)] | None = None
    lineage: Rank | None = None
    """The standing of the lineage within its clan."""
    homeland: Annotated[Name, Ref(Homelands, open_ended=True)] | None = None
    city: Annotated[Name, Ref(Cities, open_ended=True)] | None = None
    deity: GodName | None = None
    occupation: Annotated[Name, Ref(Occupations, open_ended=True)] | None = None
    role: Name = ""
    reason: Text = ""
    look: Text = ""
    manner: Text = ""
    want: Text = ""
    kit: Many[Text] = []
    birthday: DateText = ""
    chart: dict[Body, Degrees] = {}
    ties: Many[Tie] = []
    notes: Annotated[str, BeforeValidator(_paragraphs), AfterValidator(_public)] = ""
    secrets: Many[str] = []

    @property
    def is_foreign(self) -> bool:
        return self.homeland not in (None, HOME_COUNTRY)

    @property
    def precedence(self) -> tuple[int, int, int]:
        """Clan first, then lineage, then age."""
        return RANKS.index(self.rank), RANKS.index(self.lineage or "middle"), self.age or 0

    def work(self, tables: Tables) -> Occupation | None:
        return tables[Occupations].get(self.occupation)

    def horoscope(self, tables: Tables) -> Horoscope:
        return cast_horoscope(self.chart, parse_date(self.birthday, tables[Calendar]), tables)

    @classmethod
    def aptitudes(cls, horoscope: Horoscope, tables: Tables) -> dict[str, float]:
        return aptitudes(horoscope, cls.model_fields["system"].default, tables)

    def costs(self, tables: Tables) -> dict[str, int]:
        net = self.aptitudes(self.horoscope(tables), tables)
        return {name: cost(percent) for name, percent in net.items()}

    def complete(self, stream: Stream, tables: Tables) -> None:
        """Fills in the numbers that a short, hand-written file leaves out."""
        if "rank" not in self.model_fields_set:
            clan = tables[Clans].get(self.clan)
            clanless = self.is_foreign and not self.clan
            self.rank = clan.rank if clan else "nakome" if clanless else self.rank
        if not self.birthday:
            self.birthday = roll_birthday(stream.branch("birthday")).spelt(tables[Calendar])
        if len(self.chart) < len(BODIES):
            self.chart = roll_chart(stream.branch("chart")) | self.chart
        self.chart = {body: self.chart[body] for body in BODIES}
        self.complete_numbers(stream, tables)

    # What follows is the whole protocol between a game system and the rest of the program.

    @classmethod
    def ability_name(cls, name: str, tables: Tables) -> str:
        """An ability's proper name from any spelling; a UsageError if the system has none."""
        raise NotImplementedError

    @classmethod
    def can_train(cls, occupation: Occupation, training: Training) -> bool:
        """Whether anyone at all could follow the occupation with this training."""
        raise NotImplementedError

    def roll_attributes(self, stream: Stream, training: Training, tables: Tables) -> None:
        raise NotImplementedError

    def suitability(self, occupation: Occupation, training: Training, tables: Tables) -> float:
        """How well the attributes just rolled suit the work; 0 rules it out."""
        raise NotImplementedError

    def train(self, training: Training, stream: Stream, tables: Tables) -> bool:
        """Gives skills, experience and arms; false if the dice fell short of the training."""
        raise NotImplementedError

    def training_so_far(self, tables: Tables) -> Training:
        """What a reroll of the numbers should ask for."""
        raise NotImplementedError

    def complete_numbers(self, stream: Stream, tables: Tables) -> None:
        raise NotImplementedError

    def fills(self, role: Role, tables: Tables) -> bool:
        raise NotImplementedError

    def figure(self) -> Figure:
        raise NotImplementedError

    def is_capable(self, tables: Tables) -> bool:
        """Fit to hand to a player: able to fight a little, and not crippled by the dice."""
        raise NotImplementedError

    def rule_breaks(self, tables: Tables) -> Sequence[tuple[KeyPath, str]]:
        raise NotImplementedError

    def measures(self, tables: Tables) -> list[Measure]:
        """Everything that can be rolled, best first."""
        raise NotImplementedError

    def summary(self, tables: Tables) -> Summary:
        raise NotImplementedError

    def exported(self, tables: Tables) -> dict[str, Any]:
        raise NotImplementedError
