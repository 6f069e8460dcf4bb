"""Which roll shows off each player character, and whose secrets come into play."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.base.tables import Tables
from generator.base.text import fold
from generator.people.adventures.frames import Adventuring, Frame, Knack, Roll, Squeeze
from generator.people.intrigue import secret_themes
from generator.people.party import best_at, in_role
from generator.people.person import Person
from generator.people.registry import system
from generator.people.system import measures_of
from generator.rules.dice import Stream


class Spotlight(NamedTuple):
    who: str
    ability: str
    knack: str


class Hold(NamedTuple):
    who: str
    secret: str
    means: str
    """What can be done with it."""


def abilities_of(knack: Knack, system_id: str, tables: Tables) -> list[str]:
    return [system(system_id).abilities.ability_name(n, tables) for n in knack.sections[system_id]]


def spotlights(frame: Frame, party: Mapping[str, Person], tables: Tables) -> list[Spotlight]:
    """One for each member, in something at which nobody else is their equal."""
    measures = {id_: measures_of(person, tables) for id_, person in party.items()}
    best, knacks = best_at(measures), tables[Adventuring].rows
    written = {roll.knack for scene in frame.scenes for roll in scene.rolls}
    found: list[Spotlight] = []
    for id_, person in party.items():
        taken = {spotlight.knack for spotlight in found}
        serves = [(k, set(map(fold, abilities_of(k, person.system, tables)))) for k in knacks]
        ranked = [
            (
                (m not in best[id_], not in_role(person, m, tables), knack.name not in written),
                knack.name in taken,
                Spotlight(id_, m.name, knack.name),
            )
            for m in measures[id_]
            for knack, abilities in serves
            if fold(m.name) in abilities
        ]
        if ranked:
            found.append(min(ranked, key=lambda entry: entry[:2])[2])
    return found


def spare_rolls(frame: Frame, lit: list[Spotlight], tables: Tables) -> list[Roll]:
    """For those whose knack the frame never calls on."""
    written = {roll.knack for scene in frame.scenes for roll in scene.rolls}
    wanted = {spotlight.knack for spotlight in lit} - written
    return [
        Roll(knack=knack.name, to=knack.to, success=knack.success, failure=knack.failure)
        for knack in tables[Adventuring].rows
        if knack.name in wanted
    ]


def take_hold(
    squeeze: Squeeze, free: Mapping[str, Person], stream: Stream, tables: Tables
) -> Hold | None:
    """On the secret that best suits the scene, of those not yet used."""
    table, holds = tables[Adventuring], []
    for id_ in stream.shuffled(free):
        themes = secret_themes(free[id_], tables)
        for secret in free[id_].secrets:
            own = themes.get(secret, [])
            # A secret's first theme is its chief one, and the safest to build on.
            means = table.holds.get(own[0], table.any_hold) if own else table.any_hold
            holds.append((not set(own[:1]) & set(squeeze.themes), Hold(id_, secret, means)))
    return min(holds, key=lambda entry: entry[0])[1] if holds else None
