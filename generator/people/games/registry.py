"""The game systems. Each is a package, whose modules are loaded when they are first wanted.

A package has `GAME` in its `__init__.py` and `SYSTEM` in `system.py`. It may also have:

- `reference.py`, whose `reference(tables)` is for its rules page, screen and blank sheet;
- `live.py`, whose `throws()` is for the live sheet;
- `commands/NAME.py`, whose `command` is its version of `new`, `advance` or `play NAME`;
- folders `content/` and `templates/`, which add to the built-in ones.
"""

import re
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from generator.base.text import choose, fold

_BUILT_IN = {"skein": "generator.systems.skein", "ept": "generator.systems.ept"}
_PACKAGES = dict(_BUILT_IN)
SYSTEM_IDS = _PACKAGES.keys()
"""A live view, which grows as systems are registered. Keep no copy of it at import time."""
DEFAULT_SYSTEM = "skein"
ADDED_CODE: dict[str, list[str]] = {}
"""The source files of each kind that was registered from outside, for a build's fingerprint."""


class Game(NamedTuple):
    """What is known of a system before any of its rules are loaded."""

    title: str
    short: str
    about: str
    """A few words for a player who is choosing."""
    synonyms: tuple[str, ...] = ()
    omens_in: str = "points"
    """What a day's modifiers are counted in."""
    percent_a_point: int = 10
    """How much of an aptitude makes one of those."""
    play: Mapping[str, str] = {}
    """Its `handouts play` commands, with their summaries."""


def register_system(id_: str, package: str) -> None:
    """Adds a game system, given the dotted name of its package. Call it before any other work."""
    if not re.fullmatch("[a-z][a-z0-9]*", id_):
        raise ValueError(f'"{id_}" cannot be a system\'s id; use lower-case letters and digits')
    if id_ in _PACKAGES:
        raise ValueError(f'there is already a system "{id_}"')
    if not isinstance(getattr(import_module(package), "GAME", None), Game):
        raise ValueError(f"{package} is not a game system, as it has no GAME")
    _PACKAGES[id_] = package


def added_folders() -> list[str]:
    """The folders of the systems that were registered from outside."""
    return [module_of(id_).__path__[0] for id_ in _PACKAGES if id_ not in _BUILT_IN]


def module_of(id_: str, *names: str) -> Any:
    """A system's package, or a module in it."""
    return _import(_PACKAGES[id_], names)


@cache
def _import(package: str, names: tuple[str, ...]) -> Any:
    return import_module(".".join([package, *names]))


def has_module(id_: str, *names: str) -> bool:
    """Whether a system has one of the optional modules. The module is not loaded."""
    steps = [_PACKAGES[id_], *names]
    return all(find_spec(".".join(steps[:end])) for end in range(2, len(steps) + 1))


def game(id_: str) -> Game:
    found: Game = module_of(id_).GAME
    return found


def command_of(id_: str, name: str) -> Any:
    return module_of(id_, "commands", name).command


def system_id(typed: str) -> str:
    """A system's id, from any spelling of it or of the title; a ValueError if there is none."""
    if typed in SYSTEM_IDS:
        return typed
    for id_ in SYSTEM_IDS:
        if fold(typed) in map(fold, (game(id_).title, *game(id_).synonyms)):
            return id_
    return choose("system", typed, tuple(SYSTEM_IDS))
