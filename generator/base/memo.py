"""Work that one build hands on to the next, while `serve` runs."""

import hashlib
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


def digest(*parts: object) -> str:
    """Of plain data, whose text stands for its content."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


class Memo:
    """Results by what they were made from. Whatever a build does not ask for is dropped."""

    def __init__(self) -> None:
        self._basis: Hashable = None
        self._last: dict[Hashable, Any] = {}
        self._now: dict[Hashable, Any] = {}

    def begin(self, basis: Hashable) -> None:
        """`basis` is what every result depends on, such as the tables."""
        self._last = self._now if basis == self._basis else {}
        self._basis, self._now = basis, {}

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._now:
            self._now[key] = self._last[key] if key in self._last else make()
        found: T = self._now[key]
        return found
