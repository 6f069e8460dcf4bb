"""What the members of a party are told of how they compare."""

import statistics
from collections.abc import Mapping

from generator.base.tables import Tables
from generator.people.games.protocols import Measure
from generator.people.models.person import Entity, Person
from generator.people.rolling.party import best_at, in_role

MOST_BEST = 3


def boasts(
    id_: str, person: Person, measures: Mapping[str, list[Measure]], tables: Tables
) -> list[str]:
    """The few abilities worth naming, of those in which this member has no equal."""
    best = best_at(measures)[id_]
    best.sort(key=lambda measure: not in_role(person, measure, tables))
    # Being the only one to dabble in something is no boast, if there is anything better.
    middling = statistics.median([measure.value for measure in measures[id_]] or [0])
    strong = [m for m in best if m.value >= middling or in_role(person, m, tables)]
    return [measure.name for measure in strong[:MOST_BEST] or best[:1]]


def standing(person: Entity, other: Entity) -> str:
    if not isinstance(person, Person) or not isinstance(other, Person):
        return ""
    if other.precedence == person.precedence:
        return "your equal"
    return "above you" if other.precedence > person.precedence else "below you"
