"""handouts sky DATE WHO"""

from generator.base.errors import UsageError
from generator.cli.lookup import Lookup
from generator.people.person import Person
from generator.people.registry import game
from generator.people.system import measures_of
from generator.project.settings import Settings
from generator.rules.astrology.calendar import Date
from generator.views.sky import grouped
from generator.views.stars import view_signs, view_stars


def tell_stars(
    who: str, date: Date, settings: Settings, hour: float, system: str | None
) -> tuple[list[str], dict[str, object]]:
    """As lines to print, and the same as data."""
    lookup = Lookup()
    try:
        members = lookup.several(who)
    except UsageError as error:
        raise UsageError(f'{error}\nA date goes first, written like "20 Firasul 2354"') from None
    lines, people, day = [], [], ""
    for member in members:
        person = member.person
        if not isinstance(person, Person) or system not in (None, person.system):
            continue
        signs = view_signs(date, settings.sky, person.system, lookup.tables, hour)
        stars, day = view_stars(signs, measures_of(person, lookup.tables)), signs.day
        points = {sign.ability: sign.points for sign in stars.signs}
        lines += ["", f"{person.name}, in {stars.counted_in} (a house rule):"]
        lines += [f"  {line}" for line in (*grouped(points), stars.prose)]
        people.append(
            {"who": member.ref, "name": person.name, "modifiers": points, "reading": stars.prose}
        )
    if not people:
        reason = f"plays {game(system).title}" if system else "has stars: foes have none"
        raise UsageError(f'nobody in "{who}" {reason}')
    return [day, *lines], {"day": day, "people": people}
