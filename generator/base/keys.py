"""What a character's field declares about itself: who sees it, where it stands, what rerolls it."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Literal, TypeVar

from pydantic import BaseModel

ModelT = TypeVar("ModelT", bound=BaseModel)
Paragraph = Literal["who", "background", "character", "numbers", "birth", "ties", "private"]
"""The parts of a character's file, in order."""
Part = Literal["name", "stats", "chart", "personality"]


class Level(IntEnum):
    """How much of a person is known. Each takes in those before it."""

    BRIEF = 1
    KNOWN = 2
    FULL = 3
    PLAYER = 4
    """What their own player is handed, and no site but the GM's shows."""
    GM = 5


@dataclass(frozen=True)
class Key:
    """Goes in a field's `Annotated`. A field without one is private, and no reroll touches it."""

    paragraph: Paragraph = "private"
    seen: Level = Level.GM
    reroll: Part | Literal["whole", "never"] = "never"
    """The part whose reroll replaces it; "whole" is only with the whole person."""
    hint: str = ""
    """The comment beside it in a rolled file."""
    always: bool = False
    """Written even when empty, to show that it can be filled in."""
    one_line: bool = False
    exported: bool = True


@cache
def keys_of(model: type[BaseModel]) -> dict[str, Key]:
    return {
        name: next((mark for mark in field.metadata if isinstance(mark, Key)), Key())
        for name, field in model.model_fields.items()
    }


@cache
def _blanks(model: type[BaseModel], level: Level, also: tuple[str, ...]) -> dict[str, object]:
    return {
        name: model.model_fields[name].get_default(call_default_factory=True)
        for name, key in keys_of(model).items()
        if key.seen > level or name in also
    }


def cut_down(whole: ModelT, level: Level, also: tuple[str, ...] = ()) -> ModelT:
    """A copy in which every field that is not known at this level is as if never filled in."""
    return whole.model_copy(update=_blanks(type(whole), level, also))
