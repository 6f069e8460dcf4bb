"""Saved characters at the table, with their losses of the moment."""

import re

from generator.base.errors import UsageError
from generator.base.tables import Tables
from generator.base.text import fold, series
from generator.cli.lookup import Lookup, of_system
from generator.cli.terminal import one_of
from generator.people.person import Person
from generator.people.systems.ept import STAT_NAMES, EptPerson
from generator.people.systems.skein import SkeinPerson
from generator.project.settings import read_settings
from generator.render.almanac import view_day
from generator.rules.ept import checks
from generator.rules.ept.tables import STATS, SkillNotes
from generator.rules.omens import omens
from generator.rules.skein.character import Skein
from generator.rules.skein.tables import ATTRIBUTES


def skein_of(person: Person, rule: str, lost: list[str] | None, tables: Tables) -> Skein:
    character = of_system(person, SkeinPerson, rule).rules(tables)
    for item in (part for text in lost or () for part in text.split(",")):
        if not (match := re.fullmatch(r"([^=:]+)[=:]\s*(\d{1,3})\s*", item)):
            raise UsageError(f'"{item}" is not a loss; write it like body=3')
        character = character.losing(one_of("attribute", match[1], ATTRIBUTES), int(match[2]))
    return character


def state_lines(name: str, character: Skein) -> list[str]:
    states = character.states()
    return [f"{name} has an attribute at 0: {series(states)}"] if states else []


def ept_odds(
    person: EptPerson,
    skill: str,
    stat: str | None,
    difficulty: int,
    unskilled: bool,
    tables: Tables,
) -> tuple[str, checks.Odds]:
    """A skill, or a bare stat for something that no list has a skill for."""
    stats = {fold(name): id_ for id_ in STATS for name in (id_, id_[:3])}
    value = int(stat) if stat and stat.isdecimal() else None
    if stat and value is None:
        value = person.attributes[stats.get(fold(stat)) or one_of("stat", stat, STATS)]
    if bare := stats.get(fold(skill)):
        name, skilled, own = STAT_NAMES[bare], False, person.attributes[bare]
    elif tables[SkillNotes].get(skill) is None and value is not None:
        name, skilled, own = skill, False, value
    else:
        note = tables[SkillNotes][skill]
        skilled = note.name in person.rules(tables).skill_names() and not unskilled
        name, own = note.name, person.attributes[note.stat]
    odds = checks.odds(person.level, skilled, own if value is None else value, difficulty)
    return name, odds


def omen(lookup: Lookup, person: Person, ability: str, day: str | None) -> int:
    """What the sky of a day adds to an ability."""
    if day is None:
        return 0
    tables = lookup.tables
    settings = read_settings(lookup.paths, tables)
    date = settings.date(tables, None if fold(day) == "today" else day)
    horoscope = view_day(date, settings.sky, tables).horoscope
    return int(omens(horoscope, person.system, tables).get(ability, 0))
