"""A glance at the project's other casts, for a roll to tie into. Their mistakes are passed over."""

import re
from collections import defaultdict
from contextlib import suppress
from functools import cache

from generator.base.errors import UserError
from generator.base.text import fold
from generator.people.models.person import Person
from generator.people.society.network import OtherCasts
from generator.project.casts.destination import Destination
from generator.project.yaml.reading import read_text
from generator.rules.dice import Stream

MOST_READ = 30
"""How many of a city's people are read. Reading a file in full costs as much as rolling someone."""
_CITY = re.compile(r"^city *:([^#\n]*)", re.IGNORECASE | re.MULTILINE)
_MARK = re.compile(r"\b([a-z]{5})-[a-z]{5}\b")
_DRAWN = re.compile(r"^drawn *:(.*(?:\n[ -].*)*)", re.MULTILINE)


def glance_at_others(destination: Destination, seed: str) -> OtherCasts:
    """Finds the used lines and each person's city in the files' text, without parsing them."""
    drawn = set()
    by_city: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for cast, folder in destination.folders.items():
        try:
            file = destination.reader.cast_file(cast)
        except UserError:
            continue
        # The same seed gives the same people again, who must not meet their doubles.
        if folder is destination.folder or file.seed == seed:
            continue
        # A folder made by hand, which does not say, may well hold the players' characters.
        is_of_npcs = file.kind == "npcs" and "kind" in file.model_fields_set
        for id_, path in folder.people.items():
            with suppress(UserError):
                text = read_text(path, path.name)
                if marks := _DRAWN.search(text):
                    drawn.update(_MARK.findall(marks[1]))
                city = _CITY.search(text)
                if city and is_of_npcs:
                    by_city[fold(city[1])].append((cast, id_))

    @cache
    def living_in(city: str) -> dict[str, Person]:
        people = {}
        for cast, id_ in Stream(seed, "others", city).shuffled(by_city[fold(city)])[:MOST_READ]:
            with suppress(UserError):
                member = destination.reader.member(cast, id_)
                is_about = member.visibility == "full" and member.person.status in (None, "alive")
                if is_about and isinstance(member.person, Person):
                    people[member.ref] = member.person
        return people

    return OtherCasts(frozenset(drawn), living_in)
