"""Whom the public see in the place of each person who is under cover."""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from generator.base.memory import Memory, digest
from generator.base.tables import Tables
from generator.base.text import slug
from generator.people.person import Cover, Person, outwardly, work_of
from generator.people.prose import MEMORY
from generator.people.provenance import sources
from generator.people.stand_ins import Company, stand_in
from generator.project.casts.reading import Cast, Member
from generator.project.casts.rolling import open_world
from generator.project.ids import NOT_A_PERSON, Ids
from generator.project.loading import Project

_SHORTEST_NAME = 3
_SMALL_WORDS = {"the", "and", "lord", "lady", "old", "young"}


class Guise(NamedTuple):
    member: Member
    """With the stand-in for its person, and an id made from the stand-in's name."""
    truths: tuple[str, ...]
    """The words that the cover replaces."""
    spare: dict[str, Any]
    """What to show in place of each text, if it holds one of those."""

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


class Neighbours:
    """The people of a cast whom the public see as they are, in an order that the key shuffles.

    Each stand-in has a place in that order, which few changes to the cast disturb.
    """

    def __init__(self, cast: Cast, key: str) -> None:
        self._key = key
        by_lot = {
            self._lot(person.name): (cast.members[id_].ref, person)
            for id_, person in cast.people.items()
            if cast.members[id_].visibility != "hidden" and not person.is_under_cover
        }
        self._lots = sorted(by_lot)
        self._people = [by_lot[lot] for lot in self._lots]

    def _lot(self, name: str) -> str:
        return digest(self._key, name)

    def nearest(self, name: str) -> list[tuple[str, Person]]:
        """Each with their reference."""
        place = bisect(self._lots, self._lot(name))
        return self._people[place:] + self._people[:place]


def _company(person: Person, neighbours: Neighbours, cast: Cast) -> Company:
    """They take after a neighbour who was made as they were, if there is one."""
    near = [one for _, one in neighbours.nearest(outwardly(person).name)]
    alike = (one for one in near if bool(one.drawn) == bool(person.drawn))
    model = next(alike, near[0] if near else person)
    # In a large cast the lines come round again anyway.
    few = near if len(near) <= MEMORY else []
    return Company(
        model,
        taken=frozenset(code for one in few for code in sources(one.drawn)),
        roles=frozenset(one.role for one in few),
        is_players=cast.file.kind != "npcs",
        bond=str(cast.file.recipe.get("bond", "")),
    )


def _truths(person: Person, seeming: Person, tables: Tables) -> tuple[str, ...]:
    told = {slug(word) for word in _words_for(seeming, tables)} | {""}
    return tuple(dict.fromkeys(w for w in _words_for(person, tables) if slug(w) not in told))


def _of_cast(cast: Cast, project: Project, memory: Memory) -> Iterator[tuple[str, Guise]]:
    covered = {id_: person for id_, person in cast.people.items() if person.is_under_cover}
    if not covered:
        return
    world = open_world(project.settings, project.tables)
    neighbours = Neighbours(cast, project.key)
    made = {}
    for id_, person in covered.items():
        company = _company(person, neighbours, cast)
        basis = (cast.members[id_].key, project.key, world.orbits_year, repr(company.model))
        make = partial(stand_in, person, company, project.key, world)
        made[id_] = memory.get(("stand-in", *basis, *company[1:]), make)

    # No address may depend on a true name, or on anyone hidden.
    def order(id_: str) -> tuple[bool, str]:
        return cast.members[id_].visibility == "hidden", made[id_].person.name

    shown = (id_ for id_, member in cast.members.items() if member.visibility != "hidden")
    ids = Ids("person", [*NOT_A_PERSON, *(id_ for id_ in shown if id_ not in covered)])
    for id_ in sorted(covered, key=order):
        member = cast.members[id_]
        seeming, spare = made[id_]
        address = ids.claim(seeming.name.partition(" ")[0])
        key = digest("cover", seeming.model_dump_json())
        truths = _truths(covered[id_], seeming, project.tables)
        yield member.ref, Guise(replace(member, id=address, person=seeming, key=key), truths, spare)


def guises_in(project: Project, memory: Memory) -> dict[str, Guise]:
    """By true reference."""
    return dict(pair for cast in project.casts for pair in _of_cast(cast, project, memory))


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
