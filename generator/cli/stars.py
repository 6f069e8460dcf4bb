"""handouts sky DATE WHO"""

from generator.base.errors import UsageError
from generator.cli.lookup import Lookup
from generator.people.games.protocols import held_by
from generator.people.games.registry import game
from generator.people.models.person import Person
from generator.project.settings import Settings
from generator.rules.astrology.calendar import Date
from generator.views.sky.chart import grouped
from generator.views.sky.stars import view_signs, view_stars


def tell_stars(
    who: str, date: Date, settings: Settings, hour: float, system: str | None
) -> tuple[list[str], dict[str, object]]:
    """As lines to print, and the same as data."""
    lookup = Lookup()
    try:
        members = lookup.several(who)
    except UsageError as error:
        # A list of every name would bury the hint.
        fault = str(error).partition("; choose from")[0]
        hint = 'give a date such as "20 Firasul 2354" or tomorrow, then a person or a cast'
        raise UsageError(f"{hint}: {fault}") from None
    lines, people, day = [], [], ""
    dead = [f"Skipped {m.person.name}, who is dead" for m in members if m.person.status == "dead"]
    for member in members:
        person = member.person
        if not isinstance(person, Person) or system not in (None, person.system):
            continue
        if person.status == "dead":
            continue
        signs = view_signs(date, settings.sky, person.system, lookup.tables, hour)
        stars, day = view_stars(signs, held_by(person, lookup.tables)), signs.day
        points = {sign.ability: sign.points for sign in stars.signs}
        name = f"{person.name} (missing)" if person.status == "missing" else person.name
        lines += ["", f"{name}, in {stars.counted_in} (a house scale):"]
        lines += [f"  {line}" for line in (*grouped(points), stars.prose)]
        people.append(
            {"who": member.ref, "name": person.name, "modifiers": points, "reading": stars.prose}
        )
    if not people:
        reason = f"plays {game(system).title}" if system else "has stars: foes have none"
        raise UsageError(*dead or [f'nobody in "{who}" {reason}'])
    return [day, *dead, *lines], {"day": day, "people": people}
