"""Which roll shows off each player character, and whose secrets come into play."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.base.tables import Tables
from generator.people.adventures.frames import Adventuring, Blackmail, Frame, Knack, KnackRoll
from generator.people.games.protocols import measures_of, system
from generator.people.games.sections import abilities_in
from generator.people.models.person import Person
from generator.people.rolling.party import best_at, in_role
from generator.people.society.party_goals import secret_themes
from generator.rules.dice import Stream


class Spotlight(NamedTuple):
    who: str
    ability: str
    knack: str


class Hold(NamedTuple):
    """A member's secret, which someone in the story uses against them."""

    who: str
    secret: str
    means: str
    """What can be done with it."""


def abilities_of(knack: Knack, system_id: str, tables: Tables) -> list[str]:
    names = abilities_in(knack, system_id, tables)
    return [system(system_id).abilities.ability_name(name, tables) for name in names]


def spotlights(frame: Frame, party: Mapping[str, Person], tables: Tables) -> list[Spotlight]:
    """A spotlight for each member, on something at which nobody else is their equal."""
    measures = {id_: measures_of(person, tables) for id_, person in party.items()}
    best = best_at(measures)
    found: list[Spotlight] = []
    for id_, person in party.items():
        taken = {spotlight.knack for spotlight in found}
        own = {measure.name: measure for measure in measures[id_]}
        ranked = []
        for knack in tables[Adventuring].rows:
            for place, name in enumerate(abilities_of(knack, person.system, tables)):
                if measure := own.get(name):
                    drawbacks = (
                        measure not in best[id_],
                        not in_role(person, measure, tables),
                        knack.name not in frame.knacks,
                        knack.name in taken,
                        -measure.value,
                        place,
                    )
                    ranked.append((drawbacks, Spotlight(id_, name, knack.name)))
        if ranked:
            found.append(min(ranked)[1])
    return found


def spare_rolls(frame: Frame, lit: list[Spotlight], tables: Tables) -> list[KnackRoll]:
    """Extra rolls, for the spotlights whose knack the frame never calls on."""
    wanted = {spotlight.knack for spotlight in lit} - frame.knacks
    return [
        KnackRoll(knack=knack.name, to=knack.to, success=knack.success, failure=knack.failure)
        for knack in tables[Adventuring].rows
        if knack.name in wanted
    ]


def choose_hold(
    blackmail: Blackmail, free: Mapping[str, Person], stream: Stream, tables: Tables
) -> Hold | None:
    """The secret that best suits the scene, among the members whose secrets are still unused."""
    table = tables[Adventuring]
    holds = []
    for id_ in stream.shuffled(free):
        themes = secret_themes(free[id_], tables)
        for secret in free[id_].secret_texts:
            own = themes.get(secret, [])
            # A secret's first theme is its chief one, and the safest to build on.
            means = table.holds.get(own[0], table.any_hold) if own else table.any_hold
            holds.append((not set(own[:1]) & set(blackmail.themes), Hold(id_, secret, means)))
    return min(holds, key=lambda entry: entry[0])[1] if holds else None
