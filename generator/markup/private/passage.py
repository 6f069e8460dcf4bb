"""A stretch of source text that its writer takes to be private."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

MASK = "\0"
"""Stands for each private character, newlines too, so that what is left keeps its place."""


class Passage(NamedTuple):
    start: int
    end: int
    kind: Literal["html", "comment", "callout", "labelled", "code", "public"]
    mistake: str = ""
    """A mistake in its marks, with the remedy. Where it was meant to end is not known."""
    inside: tuple[slice, ...] = ()
    """The parts of the text that the GM reads, such as a title and a body. Empty for all of it."""
    doubtful_label: str = ""
    """The words that made it private, if they may have been meant as prose."""


def mask(text: str, passages: Iterable[Passage], filler: str = MASK) -> str:
    """The text with passages blanked out. They are in order of their starts, and may overlap."""
    pieces = []
    done = 0
    for start, end, *_ in passages:
        if end > done:
            pieces += [text[done:start], filler * (end - max(start, done))]
            done = end
    return "".join(pieces) + text[done:]
