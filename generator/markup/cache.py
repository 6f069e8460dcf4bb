"""Reusing a conversion for as long as its links lead where they did."""

from collections.abc import Callable
from contextlib import suppress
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


class _RecordingResolver(Resolver):
    def __init__(self, resolver: Resolver) -> None:
        super().__init__(resolver.private, resolver.line_breaks, resolver.is_adventure)
        self._resolver = resolver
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

    def picture(self, typed: Problem) -> PlacedPicture:
        self.can_repeat = False
        return self._resolver.picture(typed)


def cached_conversion(
    convert: Callable[[Source, Resolver], T], source: Source, resolver: Resolver, memo: Memo
) -> T:
    """The last result, if its links agree. Following them costs far less than Markdown does."""
    key = "converted", convert.__name__, source, resolver.private, resolver.line_breaks
    last: list[tuple[list[tuple[str, Target]], T]] = memo.get(key, list)
    for answers, result in last:
        with suppress(BrokenLink):
            if all(resolver.link(typed) == target for typed, target in answers):
                return result
    recorder = _RecordingResolver(resolver)
    result = convert(source, recorder)
    last[:] = [(recorder.answers, result)] if recorder.can_repeat else []
    return result
