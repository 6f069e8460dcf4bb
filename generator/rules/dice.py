"""Dice: seeded streams, real dice, and notation such as 2d10+3."""

import hashlib
import random
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from generator.base.errors import UsageError

T = TypeVar("T")
MOST_DICE = 100
MOST_SIDES = 1000


class Roller(Protocol):
    def die(self, sides: int) -> int: ...


class Stream:
    """Random numbers fixed by a path of labels, the same on every machine.

    Only `Random.random` is used: Python promises that its sequence never changes.
    """

    def __init__(self, *path: object) -> None:
        self._path = path
        digest = hashlib.sha256("\x1f".join(map(str, path)).encode()).digest()
        self.fraction = random.Random(int.from_bytes(digest)).random

    def branch(self, *labels: object) -> "Stream":
        """An independent stream, unaffected by how much of this one has been used."""
        return Stream(*self._path, *labels)

    def die(self, sides: int) -> int:
        return int(self.fraction() * sides) + 1

    def between(self, low: int, high: int) -> int:
        return low - 1 + self.die(high - low + 1)

    def chance(self, percent: float) -> bool:
        return self.fraction() * 100 < percent

    def pick(self, items: Sequence[T]) -> T:
        return items[self.die(len(items)) - 1]

    def weighted(self, choices: Iterable[tuple[T, float]]) -> T:
        pairs = list(choices)
        point = self.fraction() * sum([weight for _, weight in pairs])
        for item, weight in pairs:
            point -= weight
            if point < 0:
                return item
        return pairs[-1][0]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())


class TableDice:
    """Dice thrown by hand, used in order; the stream throws any more that a rule calls for."""

    def __init__(self, faces: Sequence[int], stream: Stream) -> None:
        self.unused = list(faces)
        self.supplied: list[int] = []
        self._stream = stream

    def die(self, sides: int) -> int:
        if not self.unused:
            self.supplied.append(self._stream.die(sides))
            return self.supplied[-1]
        face = self.unused.pop(0)
        if face == 0 and sides in (10, 100):
            return sides
        if not 1 <= face <= sides:
            raise UsageError(f"a d{sides} cannot show {face}; check --dice")
        return face


_NOTATION = re.compile(r"([+-]?)(?:(\d{1,6})[x*])?(\d{0,6})d(\d{1,6})([+-]\d{1,9})?")


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    plus: int = 0
    times: int = 1

    @classmethod
    def parse(cls, text: object) -> "Dice":
        if isinstance(text, Dice):
            return text
        match = _NOTATION.fullmatch(str(text).lower().replace(" ", "").replace("×", "x"))
        if not match:
            raise ValueError(f'"{text}" is not dice; write it like 2d10, 1d6+2 or 15x1d100')
        sign, times, count, sides, plus = match.groups()
        dice = cls(int(count or 1), int(sides), int(plus or 0), int(sign + (times or "1")))
        if not (1 <= dice.count <= MOST_DICE and 1 <= dice.sides <= MOST_SIDES):
            raise ValueError(f'"{text}": use 1 to {MOST_DICE} dice of 1 to {MOST_SIDES} sides')
        return dice

    def roll(self, roller: Roller) -> int:
        return self.times * sum(roller.die(self.sides) for _ in range(self.count)) + self.plus

    def __str__(self) -> str:
        times = {1: "", -1: "-"}.get(self.times, f"{self.times}×")
        return f"{times}{self.count}d{self.sides}{f'{self.plus:+}' if self.plus else ''}"

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> Any:
        # Imported here so that a bare roll at the table does not wait for the validator.
        from pydantic_core import core_schema

        return core_schema.no_info_plain_validator_function(
            cls.parse,
            json_schema_input_schema=core_schema.str_schema(),
            serialization=core_schema.to_string_ser_schema(when_used="always"),
        )
