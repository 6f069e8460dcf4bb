"""What a build shows the public that the last one did not."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.audience.seen import Seen, SeenPerson
from generator.base.keys import Level
from generator.base.memo import digest
from generator.base.text import counted
from generator.markup.private import private_passages
from generator.project.loading import Project
from generator.project.privacy.record import Record

MOST_NAMED = 6
FEWEST_WORDS = 3
_SENTENCE_BREAK = re.compile(r"[.!?:\n*_\[\]]|%%|<!--|-->|</?\w[^<>]*>")
_COUNTED_WHEN_GONE = {"P": "person", "G": "page"}
"""What is counted when it stops being public, by the letter before its digest."""
_PLURALS = {
    "person": "people",
    "cast": "casts",
    "page": "pages",
    "passage": "passages",
    "secret": "secrets",
    "tie": "ties",
    "unmasking": "unmaskings",
}


class PublicThing(NamedTuple):
    """One thing on the public site. Its digests go by its words, so a renamed file is no news."""

    kind: str
    name: str
    page: str
    digests: tuple[str, ...]
    needs: tuple[str, ...] = ()
    """The pages of those whom it concerns. If they are new, it is part of that news."""


def _digest(*parts: object) -> str:
    return digest(*parts)[:8]


def _sentences(text: str) -> set[str]:
    """Digests of each sentence's words alone, the same inside a secret box as out of it."""
    sentences = (re.findall(r"\w+", part.lower()) for part in _SENTENCE_BREAK.split(text))
    return {_digest(words) for words in sentences if len(words) >= FEWEST_WORDS}


def _of_person(seen: SeenPerson) -> Iterator[PublicThing]:
    known = seen.known
    name = known.person.name
    page = f"{known.ref}.html"
    who = _digest(name)
    more = (f"{who}{level}" for level in range(Level.KNOWN, known.level + 1))
    yield PublicThing("person", name, page, (f"P{who}", *more))
    for learnt in seen.learnt:
        if learnt.kind == "secret":
            # Not by its words, which change with the links in it.
            yield PublicThing("secret", f"a secret of {name}", page, (_digest(name, learnt.date),))
        elif learnt.kind == "cover":
            yield PublicThing(
                "unmasking", f"who {name} is", page, (_digest(name, "cover"),), (page,)
            )


def _ties(people: list[SeenPerson]) -> Iterator[PublicThing]:
    pairs = {
        tuple(sorted((one.person.name, f"{one.ref}.html") for one in (person.known, tie.other)))
        for person in people
        for tie in person.ties
    }
    for (name, page), (other, other_page) in sorted(pairs):
        digests = (_digest(name, other),)
        yield PublicThing("tie", f"{name} and {other}", page, digests, (page, other_page))


def _public_things(seen: Seen, project: Project) -> list[PublicThing]:
    people = seen.everyone
    things = [one for person in people for one in _of_person(person)]
    titled = {one.id for one in project.casts if one.file.title and one.file.visibility != "hidden"}
    for cast in (cast for id_, cast in seen.casts.items() if id_ in titled):
        pages = tuple(f"{person.known.ref}.html" for person in cast.people.values())
        digests = (_digest("cast", cast.title),)
        things.append(PublicThing("cast", cast.title, f"{cast.id}/index.html", digests, pages))
    built_in = {page.title for page in project.pages if not project.paths.is_own(page.path)}
    things += [
        PublicThing("page", page.title, f"{page.id}.html", (f"G{_digest(page.title)}",))
        for page in seen.pages
        if page.title not in built_in
    ]
    return [*things, *_ties(people)]


def _counted(kinds: Iterable[str]) -> str:
    counts = Counter(kinds)
    return ", ".join(counted(counts[one], one, _PLURALS[one]) for one in _PLURALS if counts[one])


class News:
    """Compares what the public see with what the privacy record says that they last saw."""

    def __init__(self, seen: Seen, project: Project) -> None:
        self._things = _public_things(seen, project)
        self._sentences: dict[str, set[str]] = {}
        """The sentences of each public page, and of each public person's notes, by address."""
        for page in seen.pages:
            self._sentences[f"{page.id}.html"] = _sentences("\n".join(page.body.runs))
        for person in seen.everyone:
            if person.notes:
                self._sentences[f"{person.known.ref}.html"] = _sentences(
                    "\n".join(person.notes.runs)
                )
        texts = [(page.text, page.hidden) for page in project.pages]
        members = (member for member in project.members.values() if member.person.notes)
        texts += [(m.person.notes, m.visibility in ("hidden", "brief")) for m in members]
        self._kept: set[str] = set()
        for text, is_hidden in texts:
            for kept in [text] if is_hidden else [words for _, words in private_passages(text)]:
                self._kept |= _sentences(kept)
        self._kept.difference_update(*self._sentences.values())

    def _passages(self, were_kept: set[str]) -> Iterator[PublicThing]:
        for page, sentences in self._sentences.items():
            if not were_kept.isdisjoint(sentences):
                yield PublicThing("passage", "text that was private", page, (), (page,))

    def noted_in(self, record: Record) -> Record:
        """The record, with what is public now."""
        digests = sorted(one for thing in self._things for one in thing.digests)
        return replace(record, published=" ".join(digests), passages=" ".join(sorted(self._kept)))

    def since(self, last: Record, old_files: Collection[str], files: Collection[str]) -> list[str]:
        """Lines for the terminal. Where nothing is recorded, the last build's files must tell."""
        left = Counter((last.published or "").split())
        new = []
        for thing in self._things:
            is_old = all(left[one] > 0 for one in thing.digests)
            left.subtract(thing.digests)
            if not is_old and (last.published is not None or f"site/{thing.page}" not in old_files):
                new.append(thing)
        new_pages = {thing.page for thing in new if thing.kind in ("person", "page")}
        new += self._passages(set(last.passages.split()))
        new = [thing for thing in new if new_pages.isdisjoint(thing.needs)]
        lines = [f"Newly public: {_counted(thing.kind for thing in new)}"] if new else []
        if len(new) <= MOST_NAMED:
            lines += [f"  {thing.name}, at {thing.page}" for thing in new]
        gone = [_COUNTED_WHEN_GONE[one[0]] for one in left.elements() if one[0].isupper()]
        if gone:
            lines.append(f"No longer public: {_counted(gone)}")
            pages = (p for p in old_files if p.startswith("site/") and p.endswith(".html"))
            if len(removed := sorted(set(pages).difference(files))) <= MOST_NAMED:
                lines += [f"  {page.removeprefix('site/')}" for page in removed]
        return lines
