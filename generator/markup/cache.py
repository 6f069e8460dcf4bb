"""Reusing a conversion for as long as its links lead where they did."""

from collections.abc import Callable
from typing import TypeVar

from generator.base.errors import Problem
from generator.base.memo import Memo
from generator.markup.source import (
    BrokenLink,
    EmbeddedPage,
    PlacedPicture,
    Resolver,
    Source,
    Target,
)

T = TypeVar("T")


class _RecordingResolver:
    """A resolver that notes its answers."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver, self.private = resolver, resolver.private
        self.line_breaks, self.is_adventure = resolver.line_breaks, resolver.is_adventure
        self.answers: list[tuple[str, Target]] = []
        self.can_repeat = True

    def link(self, typed: str) -> Target:
        try:
            target = self._resolver.link(typed)
        except BrokenLink:
            self.can_repeat = False
            raise
        self.answers.append((typed, target))
        return target

    def embed(self, typed: str) -> EmbeddedPage | None:
        self.can_repeat = False
        return self._resolver.embed(typed)

    def picture(self, mention: Problem) -> PlacedPicture:
        self.can_repeat = False
        return self._resolver.picture(mention)


def _agrees(resolver: Resolver, answers: list[tuple[str, Target]]) -> bool:
    try:
        return all(resolver.link(typed) == target for typed, target in answers)
    except BrokenLink:
        return False


def cached_conversion(
    convert: Callable[[Source, Resolver], T], source: Source, resolver: Resolver, memo: Memo
) -> T:
    """Every link is followed again, which costs far less than the Markdown does."""
    last: list[tuple[list[tuple[str, Target]], T]]
    last = memo.get((convert, source, resolver.private, resolver.line_breaks), list)
    for answers, result in last:
        if _agrees(resolver, answers):
            return result
    noting = _RecordingResolver(resolver)
    result = convert(source, noting)
    last[:] = [(noting.answers, result)] if noting.can_repeat else []
    return result
