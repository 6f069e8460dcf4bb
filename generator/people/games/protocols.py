"""What a game system supplies. This is all that the rest of the program knows of one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pydantic import TypeAdapter

from generator.base.tables import Table, Tables
from generator.people.games.live import Throws
from generator.people.games.registry import system_of
from generator.people.models.foe import Foe
from generator.people.models.person import Person
from generator.people.tables.prose import BuildId, LooksId, Role
from generator.people.tables.world import Occupation
from generator.rules.choosing import THE_DICE, Chooser
from generator.rules.dice import Stream
from generator.rules.society import ExperienceId

P = TypeVar("P", bound=Person)
P_contra = TypeVar("P_contra", bound=Person, contravariant=True)
F = TypeVar("F", bound=Foe)
KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Training:
    """What is asked of a character's numbers."""

    experience: ExperienceId = "novice"
    level: int | None = None
    professions: Mapping[str, float] = field(default_factory=dict)
    roles: Sequence[Role] = ()
    shunned: Sequence[str] = ()
    player: bool = False
    chooser: Chooser = THE_DICE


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


class Stat(NamedTuple):
    """A number with its name. None is for what the person cannot do at all."""

    name: str
    value: int | None
    unit: str = ""

    @property
    def shown(self) -> str:
        return "\N{EN DASH}" if self.value is None else f"{self.value:,}{self.unit}"


class SpellLine(NamedTuple):
    name: str
    terms: str
    """What limits it, in a few words: "level 3, 72%" or "1 a day". May be empty."""
    effect: str


class Summary(NamedTuple):
    """The few numbers that are wanted at a glance, on a card, a tent or the GM's page."""

    calling: str
    attributes: list[Stat]
    fight: list[Stat]
    """Attack, then defences."""
    wounds: Stat
    order: Stat
    """Who acts first."""
    saves: list[Stat]
    arms: list[str]
    """Weapons, then armour."""
    perception: Stat
    means: Stat
    spells: Sequence[SpellLine] = ()


class Calling(NamedTuple):
    """What a gallery finds someone by, beside their skills. A system may have neither."""

    profession: str = ""
    spells: Sequence[str] = ()


class Trainer(Protocol[P_contra]):
    """Gives people their numbers."""

    def can_train(self, occupation: Occupation, training: Training) -> bool:
        """Whether anyone at all could follow the occupation with this training."""

    def can_reach(self, role: Role, training: Training, tables: Tables) -> bool:
        """Whether even the best dice could give someone this role with this training."""

    def roll_attributes(self, person: P_contra, stream: Stream, tables: Tables) -> None: ...

    def suitability(
        self, person: P_contra, occupation: Occupation, training: Training, tables: Tables
    ) -> float:
        """How well the attributes just rolled suit the work; 0 rules it out."""

    def train(self, person: P_contra, training: Training, stream: Stream, tables: Tables) -> bool:
        """Gives skills, experience and arms; false if the dice fell short of the training."""

    def training_so_far(self, person: P_contra, tables: Tables) -> Training:
        """What a reroll of the numbers should ask for."""

    def progress(self, person: P_contra) -> int:
        """How far they have been advanced, in the system's own steps."""

    def advance(self, person: P_contra, steps: int, stream: Stream, tables: Tables) -> None:
        """By so many of those steps, with every choice left to the dice."""

    def complete(self, person: P_contra, stream: Stream, tables: Tables) -> None:
        """Fills in the numbers that a short, hand-written file leaves out."""


class Abilities(Protocol[P_contra]):
    """Reads people's numbers."""

    def ability_name(self, name: str, tables: Tables) -> str:
        """An ability's proper name from any spelling; a UsageError if the system has none."""

    def fills(self, person: P_contra, role: Role, tables: Tables) -> bool: ...

    def figure(self, person: P_contra) -> Figure: ...

    def is_capable(self, person: P_contra, tables: Tables) -> bool:
        """Fit to hand to a player: able to fight a little, and not crippled by the dice."""

    def rule_breaks(self, person: P_contra, tables: Tables) -> Sequence[tuple[KeyPath, str]]: ...

    def measures(self, person: P_contra, tables: Tables) -> list[Measure]:
        """Everything that can be rolled, best first."""

    def held(self, person: P_contra, tables: Tables) -> set[str]:
        """The names of all that they have and can roll, which is what an omen can touch."""

    def calling(self, person: P_contra, tables: Tables) -> Calling: ...

    def exported(self, person: P_contra, tables: Tables) -> dict[str, object]:
        """What the export gives beside, or in place of, the stored fields."""


class Views(Protocol[P_contra]):
    """Typed data for the system's own templates."""

    def summary(self, person: P_contra, tables: Tables) -> Summary: ...

    def numbers(self, person: P_contra, tables: Tables) -> tuple[object, ...]:
        """For one person's sheet."""

    def reference(self, tables: Tables) -> tuple[object, ...]:
        """For the screen, the blank sheet and the rules page."""

    def throws(self) -> Throws:
        """For the live sheet."""


class Foes(Protocol[F]):
    """Reads and scales stat blocks."""

    def summary(self, foe: F, tables: Tables) -> Summary: ...

    def measures(self, foe: F, tables: Tables) -> list[Measure]:
        """The abilities that the stat block names, best first."""

    def exported(self, foe: F, tables: Tables) -> dict[str, object]: ...

    def varied(self, foe: F, stream: Stream) -> F:
        """A copy whose numbers differ a little."""

    def toughened(self, foe: F, edge: int) -> F:
        """A copy that is stronger by some small steps, or weaker if they are negative."""

    def judge(
        self, party: Sequence[Person], stream: Stream, tables: Tables
    ) -> Callable[[Sequence[F], int], float]:
        """Gives the party's chance against some foes, in no more than so many trials."""


@dataclass(frozen=True)
class System(Generic[P]):
    person: type[P]
    trainer: Trainer[P]
    abilities: Abilities[P]
    views: Views[P]
    foe: type[Foe]
    foes: Foes[Any]
    tables: tuple[type[Table], ...]
    sections: Mapping[str, TypeAdapter[Any]]
    """The shape of its section in each kind of shared row: an occupation, a role, a quality."""
    completed_from: tuple[str, ...]
    """The keys of a hand-written file from which its missing numbers follow."""
    top_level: int = 0
    professions: TypeAdapter[Any] | None = None


def measures_of(person: Person, tables: Tables) -> list[Measure]:
    return system_of(person).abilities.measures(person, tables)


def held_by(person: Person, tables: Tables) -> set[str]:
    return system_of(person).abilities.held(person, tables)


def figure_of(person: Person) -> Figure:
    return system_of(person).abilities.figure(person)


def fills(person: Person, role: Role, tables: Tables) -> bool:
    return system_of(person).abilities.fills(person, role, tables)
