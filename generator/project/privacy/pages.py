"""Keeping hidden each page that was, until it says `visibility:` itself."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from zlib import crc32

from generator.base.errors import Problem
from generator.base.text import fold
from generator.project.pages.reading import Page
from generator.project.privacy.clues import by_clue, clue, traced
from generator.project.privacy.record import PageEntry

PHRASES_SAMPLED = 32


def _phrases_of(page: Page) -> set[int]:
    """Every run of three words, but in headings, which all pages made from one pattern share."""
    words = re.findall(r"\w+", re.sub(r"(?m)^#.*", "", page.text).lower())
    runs = (words[start : start + 3] for start in range(max(len(words) - 2, bool(words))))
    return {crc32(" ".join(run).encode()) for run in runs}


class PageHolder:
    """Applies the record to the pages as they are now, and gathers its next entries."""

    def __init__(self, old: Mapping[str, PageEntry], pages: list[Page]) -> None:
        self._old = old
        self._gone = old.keys() - {page.name for page in pages}
        self._by_phrase = by_clue({name: entry.phrases for name, entry in old.items()})
        self.entries = {name: entry for name, entry in old.items() if entry.is_hidden}
        self.problems: list[Problem] = []

    def _earlier(self, name: str, title: str, phrases: set[int]) -> list[str]:
        """The pages in the record that this one may be. The GM's notes on a place and the players'
        page may share a title, so that is a clue only to a page that has gone."""
        old = self._old
        shared = {other: 0 for other in sorted(self._gone) if old[other].title == title}
        counts = Counter(other for one in sorted(phrases) for other in self._by_phrase.get(one, ()))
        for other, count in counts.items():
            if other == name or 2 * count >= min(len(phrases), len(old[other].phrases)):
                shared[other] = count
        if name in old and old[name].title == title:
            shared.setdefault(name, 0)
        return traced(name, shared, old)

    def hold(self, page: Page) -> Page:
        title = clue(fold(page.title))
        phrases = _phrases_of(page)
        earlier = self._earlier(page.name, title, phrases)
        hidden = [name for name in earlier if self._old[name].is_hidden]
        for name in self._gone.intersection(hidden):
            self.entries[name] = PageEntry(is_hidden=True, title="", phrases=())
        if hidden and not page.hidden and not page.is_said_public:
            message = (
                "this page, or one with much the same text, was hidden, so it stays hidden; start "
                'it with "visibility: hidden" between two --- lines to keep it so, or with '
                '"visibility: full" to show it'
            )
            self.problems.append(Problem(message, page.relpath, 1))
            page = replace(page, hidden=True)
        sample = tuple(sorted(phrases)[:PHRASES_SAMPLED])
        self.entries[page.name] = PageEntry(page.hidden, title, sample)
        return page
