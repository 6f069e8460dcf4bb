"""Copies that a sync tool or a file manager has left beside a cast, a person or a page."""

import re

from generator.base.text import slug

_CONFLICT = re.compile(
    r"\(.*conflict.*\)|sync-conflict|[_-]conflict(?:ed)?[_ -]\d|conflicted[ _-]copy|\.conflict\d*$"
    r"|\(.*(?:konflikt|conflit|conflicto|conflitto).*\)",
    re.IGNORECASE,
)
# As slugs: "v (1)", "v 2", "v - Copy", "v-DESKTOP-7F3K", "v (old)", "Copy of v".
_ENDING = re.compile(
    r"-(?:\d+|(?:copy|kopie|copie|copia|old|backup|orig|original)(?:-\d+)?"
    r"|(?:\w+-)?(?:desktop|laptop|pc|macbook|imac)(?:-\w+)*)$"
)
CONFLICT_REMEDY = (
    "is a sync tool's conflicted copy, and is left out; "
    "move anything newer into the original, then delete it"
)


def is_conflict(name: str) -> bool:
    return _CONFLICT.search(name) is not None


def original_of(stem: str) -> str | None:
    """The slug of the name that this one would be a copy of."""
    name = slug(stem)
    original = (
        name.removeprefix("copy-of-") if name.startswith("copy-of-") else _ENDING.sub("", name)
    )
    return original if original != name else None


def withheld(original: str) -> str:
    return (
        f"looks like a copy of {original}, which is not public, so this is hidden too; "
        'delete it, or give it its own "visibility:"'
    )
