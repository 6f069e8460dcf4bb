"""Knowing a file again by its content, when its name or folder may have changed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from generator.base.memo import digest

ClueT = TypeVar("ClueT", str, int)


def clue(*parts: object) -> str:
    return digest(*parts)[:10]


def by_clue(clues: Mapping[str, Iterable[ClueT]]) -> dict[ClueT, list[str]]:
    """The entries that have each clue."""
    entries = defaultdict(list)
    for entry, own in clues.items():
        for one in own:
            entries[one].append(entry)
    return entries


def traced(place: str, shared: Mapping[str, int], entries: Collection[str]) -> list[str]:
    """The entries that a file may stand for, given how many clues it shares with some of them.

    If none is more like it than the entry for its own place, it has not moved.
    """
    if place in shared and shared[place] == max(shared.values()):
        return [place]
    return [entry for entry in dict.fromkeys([*shared, place]) if entry in entries]
