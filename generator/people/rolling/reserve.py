"""People in reserve: one of each common trade, tied to nobody, and the same at every build."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from generator.base.text import slug
from generator.people.models.person import Person
from generator.people.models.provenance import KEPT, code, mark
from generator.people.models.recipe import Recipe
from generator.people.rolling.personality import Personalities, give_kit
from generator.people.rolling.population import Limit
from generator.people.rolling.roller import ATTEMPTS_FOR_A_PLACE, CastRoller, World
from generator.people.society.circles import Requirements
from generator.people.tables.society import Reserve
from generator.people.tables.world import Occupations
from generator.rules.dice import Stream


class Reservist(NamedTuple):
    trade: str
    person: Person

    @property
    def id(self) -> str:
        return slug(self.person.name)

    @property
    def mark(self) -> str:
        return mark(KEPT, self.id)

    @property
    def card(self) -> str:
        """A code for all that their card says."""
        return code(self.person.model_dump_json(exclude_defaults=True))


def draft(
    number: int, system: str, city: str | None, key: str, world: World
) -> Iterator[Reservist]:
    """One of each trade. With no city they have none, and fit in anywhere.

    The project's private key goes into the dice, so that no player can roll their secrets.
    """
    roller = CastRoller(Recipe().model_copy(update={"kind": "npcs", "system": system}), world, {})
    here = (Limit("city", (city,)),) if city else ()
    # Only NPCs' secrets and wants name others, and these people know nobody yet.
    personalities = Personalities(roller.web, None, are_npcs=False)
    for row in world.tables[Reserve].rows:
        if (work := world.tables[Occupations].get(row.occupation or row.name)) is None:
            continue
        stream = Stream(key, "reserve", system, city or "", number, row.name)
        # The narrower limit goes first, which leaves few backgrounds to sift.
        limits = (Limit("occupation", (work.name,)), *here)
        requirements = Requirements(limits, occupations=(work.name,), age=row.age)
        if person := next(roller.candidates(stream, (), ATTEMPTS_FOR_A_PLACE, requirements), None):
            person.role = row.name if row.occupation else ""
            roller.give_name(person, stream.branch("name"))
            roller.give_cover(person, stream.branch("cover"))
            personalities.give("", person, stream.branch("personality"))
            give_kit(person, roller.book, stream.branch("kit"))
            person.city = city
            yield Reservist(row.name, person)


def roll_reserve(
    system: str, city: str | None, kept: Collection[str], key: str, world: World
) -> list[Reservist]:
    """Someone whose mark is among those kept gives way to the next draft's; nobody else moves."""
    reserve = {one.trade: one for one in draft(0, system, city, key, world)}
    for number in range(1, len(kept) + 1):
        if gone := {trade for trade, one in reserve.items() if one.mark in kept}:
            fresh = draft(number, system, city, key, world)
            reserve |= {one.trade: one for one in fresh if one.trade in gone}
    return [one for one in reserve.values() if one.mark not in kept]
