"""The game systems. Each is a package in generator/systems, loaded when it is first wanted."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.base.text import choose, fold

if TYPE_CHECKING:
    from generator.people.games.protocols import System
    from generator.people.models.person import Identity

SYSTEM_IDS = ("skein", "ept")
DEFAULT_SYSTEM = SYSTEM_IDS[0]


class Game(NamedTuple):
    """What is known of a system before any of its rules are loaded: its package's `GAME`."""

    title: str
    short: str
    about: str
    """A few words for a player who is choosing."""
    synonyms: tuple[str, ...]
    omens_in: str
    """What a day's modifiers are counted in."""
    percent_a_point: int
    """How much of an aptitude makes one of those."""
    play: dict[str, str]
    """Its `handouts play` commands, with their summaries. Each is a module of its `commands`."""


def game(id_: str) -> Game:
    found: Game = import_module(f"generator.systems.{id_}").GAME
    return found


@cache
def system(id_: str) -> "System[Any]":
    found: System[Any] = import_module(f"generator.systems.{id_}.system").SYSTEM
    return found


def system_of(person: "Identity") -> "System[Any]":
    return system(person.system)


def command_of(id_: str, name: str) -> Any:
    return import_module(f"generator.systems.{id_}.commands.{name}").command


def system_id(typed: str) -> str:
    """From any spelling of a system's id or title; a ValueError if there is no such system."""
    if typed in SYSTEM_IDS:
        return typed
    for id_ in SYSTEM_IDS:
        if fold(typed) in map(fold, (game(id_).title, *game(id_).synonyms)):
            return id_
    return choose("system", typed, SYSTEM_IDS)
