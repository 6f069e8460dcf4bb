"""The registry of kinds: the sorts of thing, such as a person or a foe, that a cast can hold."""

import inspect
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field

from generator.base.text import choose, fold
from generator.people.games.registry import ADDED_CODE, DEFAULT_SYSTEM, module_of

DEFAULT_KIND = "person"


class Kind(NamedTuple):
    """One value of `kind:` in a cast's files."""

    id: str
    model: Callable[[str], Any]
    """Gives the subclass of `Entity` that its files are read as, under a game system's id."""
    views: str
    """Its subclass of `KindViews`, as "module:Class". It is imported only to show something."""
    synonyms: tuple[str, ...] = ()
    follows_its_cast: bool = False
    """Whether it takes its cast's visibility. If not, it is hidden unless its own file says."""

    def schema_name(self, system_id: str) -> str:
        return system_id if self.id == DEFAULT_KIND else f"{system_id}-{self.id}"


KINDS: dict[str, Kind] = {}


def register_kind(kind: Kind) -> None:
    KINDS[kind.id] = kind
    if not kind.views.startswith("generator."):
        classes = (kind.model(DEFAULT_SYSTEM), resolve_name(kind.views))
        ADDED_CODE[kind.id] = [inspect.getfile(one) for one in classes]


def _kind_id(typed: str) -> str:
    for kind in KINDS.values():
        if fold(typed) in (kind.id, *kind.synonyms):
            return kind.id
    return choose("kind", typed, tuple(KINDS))


KindName = Annotated[
    str,
    AfterValidator(_kind_id),
    Field(json_schema_extra=lambda schema: schema.update(enum=[*KINDS])),
]

register_kind(
    Kind(
        "person",
        model=lambda id_: module_of(id_, "system").SYSTEM.person,
        views="generator.views.kinds.person:PersonViews",
        synonyms=("npc",),
        follows_its_cast=True,
    )
)
register_kind(
    Kind(
        "foe",
        model=lambda id_: module_of(id_, "system").SYSTEM.foe,
        views="generator.views.kinds.foe:FoeViews",
        synonyms=("monster",),
    )
)
