"""A day's sky, and what it holds for people."""

from typing import TYPE_CHECKING, NamedTuple

from generator.api.options import system_of
from generator.api.workspace import Folder, open_workspace
from generator.base.errors import UsageError
from generator.people.games.omens import omens
from generator.people.games.registry import SYSTEM_IDS, game
from generator.project.settings import read_settings
from generator.rules.astrology.sky import NOON
from generator.views.sky.almanac import SkyDay, view_day
from generator.views.sky.stars import Stars, view_signs, view_stars

if TYPE_CHECKING:
    from generator.project.casts.reading import Member


class Sky(NamedTuple):
    day: SkyDay
    modifiers: dict[str, dict[str, int]]
    """By system, and then by ability."""


class Fortunes(NamedTuple):
    people: "list[tuple[Member, Stars]]"
    skipped: list[str]
    """A line for each of the dead."""


def sky(
    folder: Folder, date: str | None = None, *, system: str | None = None, hour: float = NOON
) -> Sky:
    """The chart and omens of a date, or of the game's today."""
    with open_workspace(folder) as workspace:
        tables = workspace.tables
        settings = read_settings(workspace.paths, tables)
    day = view_day(settings.date(tables, date), settings.sky, tables, hour)
    chosen = system_of(system)
    systems = [chosen] if chosen else SYSTEM_IDS
    return Sky(day, {id_: omens(day.horoscope, id_, tables) for id_ in systems})


def stars(
    folder: Folder,
    who: str,
    date: str | None = None,
    *,
    system: str | None = None,
    hour: float = NOON,
) -> Fortunes:
    """A day's omens for the abilities of some people or casts, joined by commas."""
    # Imported only now: the sky alone should not wait for the people.
    from generator.api.lookup import Lookup
    from generator.people.games.protocols import held_by
    from generator.people.models.person import Person

    system = system_of(system)
    with open_workspace(folder) as workspace:
        tables = workspace.tables
        lookup = Lookup(workspace.paths, tables)
    day = lookup.settings.date(tables, date)
    try:
        members = lookup.several(who)
    except UsageError as error:
        # A list of every name would bury the hint.
        fault = str(error).partition("; choose from")[0]
        hint = 'give a date such as "20 Firasul 2354" or tomorrow, then a person or a cast'
        raise UsageError(f"{hint}: {fault}") from None
    found = Fortunes([], [])
    for member in members:
        person = member.person
        if person.status == "dead":
            found.skipped.append(f"Skipped {person.name}, who is dead")
        elif isinstance(person, Person) and system in (None, person.system):
            signs = view_signs(day, lookup.settings.sky, person.system, tables, hour)
            found.people.append((member, view_stars(signs, held_by(person, tables))))
    if not found.people:
        reason = f"plays {game(system).title}" if system else "has stars: only people do"
        raise UsageError(*found.skipped or [f'nobody in "{who}" {reason}'])
    return found
