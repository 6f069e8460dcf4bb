"""Backslashes before punctuation, which Google Docs and others add when they export Markdown."""

import re
from bisect import bisect_left
from collections.abc import Callable

from generator.markup.private.passage import Passage

# An escaped backtick is left alone, since it starts no code.
ESCAPE = re.compile(r"\\([!-/:-@\[-_{-~])")


def unescaped(text: str) -> str:
    return ESCAPE.sub(r"\1", text)


def through_escapes(find: Callable[[str], list[Passage]], text: str) -> list[Passage]:
    """What is found in the text as typed, and also with its backslashes taken out.

    So an escaped mark can start something private, but never cuts one short.
    """
    removed = [escape.start() - count for count, escape in enumerate(ESCAPE.finditer(text))]
    if not removed:
        return find(text)

    def as_typed(place: int) -> int:
        return place + bisect_left(removed, place)

    moved = [
        passage._replace(
            start=as_typed(passage.start),
            end=as_typed(passage.end),
            inside=tuple(slice(as_typed(p.start), as_typed(p.stop)) for p in passage.inside),
        )
        for passage in find(unescaped(text))
    ]
    return moved + find(text)
