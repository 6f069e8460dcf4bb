"""Digests of data, and results that one build hands on to the next."""

import hashlib
from collections.abc import Callable, Hashable
from dataclasses import fields
from functools import cache, cached_property
from typing import Any, TypeVar

T = TypeVar("T")
_ABSENT: Any = object()


def digest(*parts: object) -> str:
    """A short hash of values whose `repr` stands for their content."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


@cache
def _hashed_fields(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.repr)


class Digested:
    """A base for a dataclass, with `repr=False, eq=False`, that is part of many outputs' records.

    Its `repr` is a digest of its fields, which is worked out only once.
    """

    @cached_property
    def key(self) -> str:
        kind: Any = type(self)
        return digest(*[getattr(self, name) for name in _hashed_fields(kind)])

    def __repr__(self) -> str:
        return self.key


class Memo:
    """Results, by what they were made from. Whatever a build does not ask for is dropped."""

    def __init__(self) -> None:
        self.basis: Hashable = None
        self.earlier: dict[Hashable, Any] = {}
        self.results: dict[Hashable, Any] = {}

    def begin(self, basis: Hashable) -> None:
        """Starts a build. `basis` is what every result depends on, such as the tables."""
        self.earlier = self.results if basis == self.basis else {}
        self.results = {}
        self.basis = basis

    def get(self, key: Hashable, make: Callable[..., T], *arguments: object) -> T:
        found: T = self.results.get(key, _ABSENT)
        if found is _ABSENT:
            found = self.earlier.get(key, _ABSENT)
            self.results[key] = found = make(*arguments) if found is _ABSENT else found
        return found
