"""What a build shows the public that the last one did not."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from generator.audience.seen import Seen, SeenPerson
from generator.base.keys import Level
from generator.base.memory import digest
from generator.base.text import counted
from generator.markup.convert import plain_text
from generator.project.loading import Project

MOST_NAMED = 6
_PLURALS = {
    "person": "people",
    "cast": "casts",
    "page": "pages",
    "secret": "secrets",
    "tie": "ties",
    "unmasking": "unmaskings",
}


class Shown(NamedTuple):
    """One thing on the public site. Its digests go by its words, so a renamed file is no news."""

    kind: str
    name: str
    page: str
    digests: tuple[str, ...]
    needs: tuple[str, ...] = ()
    """The pages of those whom it concerns. If they are new, it is part of that news."""


def _digest(*parts: object) -> str:
    return digest(*parts)[:8]


def _of_person(seen: SeenPerson) -> Iterator[Shown]:
    known = seen.known
    name, page = known.person.name, f"{known.ref}.html"
    levels = tuple(_digest(name, int(level)) for level in Level if level <= known.level)
    yield Shown("person", name, page, levels)
    for learnt in seen.learnt:
        if learnt.kind == "secret":
            words = _digest(name, plain_text(learnt.html))
            yield Shown("secret", f"a secret of {name}", page, (words,))
        elif learnt.kind == "cover":
            yield Shown("unmasking", f"who {name} is", page, (_digest(name, "cover"),), (page,))


def _ties(people: list[SeenPerson]) -> Iterator[Shown]:
    pairs = {
        tuple(sorted((one.person.name, f"{one.ref}.html") for one in (person.known, tie.other)))
        for person in people
        for tie in person.ties
    }
    for (name, page), (other, other_page) in sorted(pairs):
        digests = (_digest(name, other),)
        yield Shown("tie", f"{name} and {other}", page, digests, (page, other_page))


def shown_in(seen: Seen, project: Project) -> list[Shown]:
    people = [person for cast in seen.casts.values() for person in cast.people.values()]
    shown = [one for person in people for one in _of_person(person)]
    titled = {one.id for one in project.casts if one.file.title and one.file.visibility != "hidden"}
    for cast in (cast for id_, cast in seen.casts.items() if id_ in titled):
        pages = tuple(f"{person.known.ref}.html" for person in cast.people.values())
        digests = (_digest("cast", cast.title),)
        shown.append(Shown("cast", cast.title, f"{cast.id}/index.html", digests, pages))
    built_in = {page.title for page in project.pages if not project.paths.is_own(page.path)}
    shown += [
        Shown("page", page.title, f"{page.id}.html", (_digest("page", page.title),))
        for page in seen.pages
        if page.title not in built_in
    ]
    return [*shown, *_ties(people)]


def to_record(shown: list[Shown]) -> str:
    return " ".join(sorted(one for thing in shown for one in thing.digests))


def news(shown: list[Shown], recorded: str | None, old_files: Collection[str]) -> list[str]:
    """Lines for the terminal. Where nothing is recorded, the last build's files must tell."""
    before, new = Counter((recorded or "").split()), []
    for thing in shown:
        is_old = all(before[one] > 0 for one in thing.digests)
        before.subtract(thing.digests)
        if not is_old and (recorded is not None or f"site/{thing.page}" not in old_files):
            new.append(thing)
    new_people = {thing.page for thing in new if thing.kind == "person"}
    new = [thing for thing in new if new_people.isdisjoint(thing.needs)]
    if not new:
        return []
    counts = Counter(thing.kind for thing in new)
    kinds = (counted(counts[kind], kind, _PLURALS[kind]) for kind in _PLURALS if counts[kind])
    lines = [f"Newly public: {', '.join(kinds)}"]
    if len(new) <= MOST_NAMED:
        lines += [f"  {thing.name}, at {thing.page}" for thing in new]
    return lines
