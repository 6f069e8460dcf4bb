"""Whom the public see in the place of each person who is under cover."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from generator.base.memory import Memory, digest
from generator.base.tables import Tables
from generator.base.text import slug
from generator.people.covers import stand_in
from generator.people.person import Cover, Person, work_of
from generator.project.casts.reading import Cast, Member
from generator.project.ids import NOT_A_PERSON, Ids
from generator.project.loading import Project

_SHORTEST_NAME = 3
_SMALL_WORDS = {"the", "and", "lord", "lady", "old", "young"}


class Guise(NamedTuple):
    member: Member
    """With the stand-in for its person, and an id made from the stand-in's name."""
    truths: tuple[str, ...]
    """The words that the cover replaces."""

    def betrayed_by(self, text: str) -> str:
        """The first such word in a text."""
        words = f"-{slug(text)}-"
        found = (w for w in self.truths if re.search(f"-{slug(w)}(s|es|ing)?-", words))
        return next(found, "")


def _words_for(person: Person, tables: Tables) -> Iterator[str]:
    for word in re.split(r"[\s,]+", person.name):
        if len(word) >= _SHORTEST_NAME and word.lower() not in _SMALL_WORDS:
            yield from (word, word.removeprefix("hi") if word[2].isupper() else word)
    work = work_of(person, tables)
    facts = (person.clan, person.deity, person.city, person.homeland, person.occupation)
    yield from filter(None, (*facts, work and work.feminine))


def _disguised(person: Person, cover: Cover, tables: Tables) -> tuple[Person, tuple[str, ...]]:
    seeming = stand_in(person, cover, tables)
    told = {slug(word) for word in _words_for(seeming, tables)} | {""}
    truths = (word for word in _words_for(person, tables) if slug(word) not in told)
    return seeming, tuple(dict.fromkeys(truths))


def _of_cast(cast: Cast, tables: Tables, memory: Memory) -> Iterator[tuple[str, Guise]]:
    covered = {}
    for member in cast.members.values():
        person = member.person
        if isinstance(person, Person) and person.cover and person.is_under_cover:
            make = partial(_disguised, person, person.cover, tables)
            covered[member.id] = memory.get(("disguised", member.key), make)
    # No address may depend on a true name, or on anyone hidden.
    shown = (id_ for id_, member in cast.members.items() if member.visibility != "hidden")
    ids = Ids("person", [*NOT_A_PERSON, *(id_ for id_ in shown if id_ not in covered)])
    for id_ in sorted(
        covered, key=lambda i: (cast.members[i].visibility == "hidden", covered[i][0].name)
    ):
        member, (seeming, truths) = cast.members[id_], covered[id_]
        address, key = ids.claim(seeming.name.partition(" ")[0]), digest("cover", member.key)
        yield member.ref, Guise(replace(member, id=address, person=seeming, key=key), truths)


def guises_in(project: Project, memory: Memory) -> dict[str, Guise]:
    """By true reference."""
    return dict(pair for cast in project.casts for pair in _of_cast(cast, project.tables, memory))


def cover_in_words(person: Person) -> str:
    """Such as "Míru hiTéssa, a potter of the Red Stone clan"."""
    cover = person.cover or Cover()
    work = (cover.occupation or "").lower()
    parts = [
        f"{'an' if work[0] in 'aeiou' else 'a'} {work}" if work else "",
        f"of the {cover.clan} clan" if cover.clan else "",
        f"from {cover.homeland}" if cover.homeland else "",
        f"in {cover.city}" if cover.city else "",
        f"devoted to {cover.deity}" if cover.deity else "",
        cover.status or "",
    ]
    about = " ".join(filter(None, parts))
    if not (cover.name or work or cover.status):
        about = f"someone {about or 'else'}"
    return ", ".join(filter(None, [cover.name, about]))
