"""A person at a glance: in a gallery, at the head of a sheet, or as someone else's companion."""

from typing import NamedTuple

from markupsafe import Markup

from generator.audience.seen import Known
from generator.base.keys import Level
from generator.base.memo import digest
from generator.base.tables import Tables
from generator.base.text import capital
from generator.drawings.heraldry.figures import Source
from generator.drawings.heraldry.seal import seal, small_seal
from generator.drawings.svg.elements import SEAT_COLOURS, tint
from generator.people.games.protocols import measures_of
from generator.people.games.registry import game, system_of
from generator.people.models.foe import Foe
from generator.people.models.person import Person, work_of
from generator.people.tables.foreigners import drawn_as, find_god
from generator.people.tables.names import pronounce, split_name
from generator.people.tables.world import Homelands
from generator.rules.society import rank_name

PLAIN_ACCENT, FOE_ACCENT, BLACK = "#5a4a3a", "#7d2118", "#000000"


class Profile(NamedTuple):
    """For a brief person it is all that the public see."""

    cast: str
    id: str
    name: str
    given: str
    family: str
    say: str
    job: str
    line: str
    """Such as "Potter of the Sea Blue clan, in Jakálla"."""
    look: str
    god: str | None
    """Whose border and emblem to draw: for a foreign god, the one that it is likened to."""
    accent: str
    tint: str
    seal: Markup
    small_seal: Markup
    portrait: str
    """Its file's name, if there is one."""
    status: str
    """Such as "Dead". Empty for the living."""

    @property
    def is_dead(self) -> bool:
        return self.status == "Dead"

    @property
    def fate(self) -> str:
        """To follow the name: " (dead)" or " (missing)". Empty for anyone else."""
        return f" ({self.status.lower()})" if self.status else ""

    @property
    def page(self) -> str:
        return f"{self.cast}/{self.id}.html"

    @property
    def seal_file(self) -> str:
        """The small seal, in a site. It is named for its drawing, and so names nobody."""
        return f"assets/seal-{digest(self.small_seal)[:12]}.svg"


class Facets(NamedTuple):
    """What a gallery searches and filters by."""

    facts: dict[str, str]
    skills: list[str]
    spells: list[str]


def portrait_name(known: Known) -> str:
    portrait = known.portrait
    return f"portrait-{portrait.digest[:12]}{portrait.suffix}" if portrait else ""


def _status(known: Known) -> str:
    status = known.person.status
    return capital(status) if status and status != "alive" else ""


def _job(person: Person, tables: Tables) -> str:
    work = work_of(person, tables)
    feminine = work.feminine if work and person.gender == "woman" else ""
    return capital(feminine or person.occupation or "")


def _line(person: Person, job: str, tables: Tables) -> str:
    homeland = tables[Homelands].get(person.homeland)
    if person.clan:
        line = f"{job} of the {person.clan} clan"
    elif person.rank != "nakome":
        line = job
    elif not person.is_foreign:
        line = f"Clanless {job.lower()}"
    else:
        line = f"{homeland.people} {job.lower()}" if homeland else f"{job} from {person.homeland}"
    line = line.strip()
    if person.city:
        line = f"{line}, in {person.city}" if line else f"In {person.city}"
    return capital(line)


def _accent(known: Known, person: Person, tables: Tables) -> str:
    if known.seat is not None:
        return SEAT_COLOURS[known.seat % len(SEAT_COLOURS)]
    god = find_god(person.deity, tables)
    return god.accent if god else PLAIN_ACCENT


def _foe_profile(known: Known, foe: Foe, accent: str) -> Profile:
    return Profile(
        known.cast,
        known.id,
        foe.name,
        given=foe.name,
        family="",
        say=foe.say,
        job=capital(foe.role),
        line=capital(foe.role) or "Foe",
        look=foe.look,
        god=None,
        accent=accent,
        tint=tint(accent, 0.09),
        seal=seal(foe.name, colour=accent),
        small_seal=small_seal(foe.name, accent),
        portrait=portrait_name(known),
        status=_status(known),
    )


def view_profile(known: Known, tables: Tables, *, mono: bool) -> Profile:
    if isinstance(known.person, Foe):
        return _foe_profile(known, known.person, BLACK if mono else FOE_ACCENT)
    person, job = known.person, _job(known.person, tables)
    accent = BLACK if mono else _accent(known, person, tables)
    figure: Source = person.chart or person.name
    god = drawn_as(person.deity, tables)
    return Profile(
        known.cast,
        known.id,
        person.name,
        *split_name(person.name),
        say=person.say or pronounce(person.name),
        job=job,
        line=_line(person, job, tables),
        look=person.look,
        god=god,
        accent=accent,
        tint=tint(accent, 0.09),
        seal=seal(figure, person.clan, god, accent, seat=known.seat),
        small_seal=small_seal(figure, accent, seat=known.seat),
        portrait=portrait_name(known),
        status=_status(known),
    )


def view_facets(known: Known, tables: Tables) -> Facets:
    person = known.person
    if isinstance(person, Foe):
        status = {"status": _status(known)} if _status(known) else {}
        return Facets({"system": game(person.system).title} | status, [], [])
    facts = {
        "system": game(person.system).title,
        "clan": person.clan,
        "occupation": person.occupation,
        "deity": person.deity,
        "city": person.city,
        "status": _status(known),
    }
    skills, spells = [], []
    if known.level >= Level.FULL:
        calling = system_of(person).abilities.calling(person, tables)
        facts |= {"rank": rank_name(person.rank), "profession": capital(calling.profession)}
        spells = list(calling.spells)
        skills = sorted(measure.name for measure in measures_of(person, tables) if measure.learnt)
    return Facets({key: value for key, value in facts.items() if value}, skills, spells)
