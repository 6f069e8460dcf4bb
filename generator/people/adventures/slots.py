"""The {slots} in a frame's text, and the mistakes that a frame's shape alone does not show."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from generator.base.tables import Tables
from generator.base.text import capital, fold, unknown
from generator.people.adventures.frames import ANTAGONIST, PARTY, RIVAL, SLOT, Frame
from generator.people.games.protocols import KeyPath
from generator.rules.society import Gods

OF_THE_PARTY = ("city", "clan", "god")
OF_A_PERSON = ("clan", "god", "he", "him", "his")
LEADER = "leader"
_STRAY = re.compile(r"\S*[{}]\S* ?")


class Mistake(NamedTuple):
    path: KeyPath
    message: str
    words: str = ""
    """Where a text has many lines, the one at fault holds these."""


def fill(text: str, words: Mapping[str, str]) -> str:
    """Fills the slots of a text. A capital in a slot, as in {patron.He}, gives its word one."""

    def word(slot: str) -> str:
        found = words[slot.lower()]
        return found if slot.islower() else capital(found)

    return SLOT.sub(lambda slot: word(slot[1]), text)


def _texts(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*path, step))


def _slot_mistakes(frame: Frame) -> Iterator[Mistake]:
    known = [*OF_THE_PARTY, *frame.people, *frame.props]
    if frame.main_fight and frame.main_fight.leader:
        known.append(LEADER)
    for key in dict.fromkeys(key for key in known if known.count(key) > 1):
        where = "props" if key in frame.props else "people"
        yield Mistake((where, key), f'"{key}" is already the name of a slot; choose another')
    known += [f"{key}.{what}" for key in frame.people for what in OF_A_PERSON]
    for path, text in _texts(frame.model_dump(by_alias=True), ()):
        for slot in SLOT.findall(text):
            if slot.lower() not in known:
                typed = f"{{{slot}}}"
                names = (f"{{{name}}}" for name in known)
                yield Mistake(path, unknown("slot", typed, names), typed)
        if stray := _STRAY.search(SLOT.sub("", text)):
            yield Mistake(path, "a brace has no partner; write a slot like {city}", stray[0])


def _part_mistakes(frame: Frame, tables: Tables) -> Iterator[Mistake]:
    earlier = [PARTY]
    for key, part in frame.people.items():
        if part.clan and part.clan not in earlier:
            yield Mistake(("people", key, "clan"), unknown("earlier person", part.clan, earlier))
        gods = [*earlier, RIVAL, *tables[Gods].names()]
        if part.god and fold(part.god) not in map(fold, gods):
            yield Mistake(("people", key, "god"), unknown("god or earlier person", part.god, gods))
        earlier.append(key)
    if ANTAGONIST not in frame.people:
        message = f'one of the people must be called "{ANTAGONIST}"; rename or add one'
        yield Mistake(("people",), message)


def frame_mistakes(frame: Frame, tables: Tables) -> Iterator[Mistake]:
    yield from _part_mistakes(frame, tables)
    yield from _slot_mistakes(frame)
    for place, scene in enumerate(frame.scenes):
        if scene.secret and scene.secret.by not in frame.people:
            message = unknown("person", scene.secret.by, frame.people)
            yield Mistake(("scenes", place, "secret", "by"), message)
    if sum(fight.difficulty == "main" for fight in frame.fights) != 1:
        message = 'exactly one fight must have "difficulty: main"; add or remove that line'
        yield Mistake(("scenes",), message)
