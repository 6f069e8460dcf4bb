"""Where a person's rolled lines came from.

Each mark in `drawn` is two codes: of a table's line, and of the text as it was stored. Text that
has no mark, or that has been changed and no longer matches its mark, counts as the GM's own.
"""

import hashlib
import re
from functools import lru_cache

from generator.base.keys import text_fields, texts_in
from generator.people.models.person import Entity, Person, Tie

_TO_LETTERS = bytes(ord("a") + byte % 26 for byte in range(256))
_LINK = re.compile(r"\[\[([a-z0-9/-]+)\]\]")
OWN_ID = "id"
"""The source of the mark that remembers the id under which someone was rolled."""
FROM_RESERVE = "reserve"
"""The source of the mark of someone who was kept from the GM's reserve."""


@lru_cache(maxsize=4096)
def code(text: str) -> str:
    """Five letters that stand for a text."""
    return hashlib.sha256(text.encode()).digest()[:5].translate(_TO_LETTERS).decode()


def mark(source: str, text: str) -> str:
    return f"{code(source)}-{code(text)}"


def record(person: Person, source: str, text: str) -> None:
    person.drawn = [*person.drawn, mark(source, text)]


def tie_text(tie: Tie) -> str:
    return f"{tie.to} {tie.text} {tie.back}"


def tie_source(text: str, back: str) -> str:
    return f"{text} {back}"


def sources(marks: list[str], text: str | None = None) -> set[str]:
    """The codes of the lines that gave this very text, or of all that were drawn."""
    wanted = None if text is None else code(text)
    pairs = (one.partition("-") for one in marks)
    return {source for source, _, stored in pairs if wanted in (None, stored)}


def cover_text(person: Person) -> str:
    return person.cover.model_dump_json(exclude_defaults=True) if person.cover else ""


def has_rolled_cover(person: Person) -> bool:
    """Whether the dice gave their cover. If so, their lines, role and ties suit it."""
    return bool(person.cover and sources(person.drawn, cover_text(person)))


def named_in(text: str) -> list[str]:
    """The ids, or cast/ids, of the links in a line."""
    return _LINK.findall(text)


def named_by_dice(person: Entity) -> frozenset[str]:
    """Whom the person's rolled lines name."""
    lines = (text for text in (person.want, *person.secret_texts) if "[[" in text)
    return frozenset(to for text in lines if sources(person.drawn, text) for to in named_in(text))


def current_marks(marks: list[str], person: Person) -> list[str]:
    """The marks of the texts that the person has now."""
    texts = [cover_text(person), *person.secret_texts, *map(tie_text, person.ties)]
    for name in text_fields(type(person)):
        texts += texts_in(getattr(person, name))
    present = set(map(code, texts))
    return [
        one
        for one in dict.fromkeys(marks)
        if one.partition("-")[2] in present or one.startswith((code(OWN_ID), code(FROM_RESERVE)))
    ]
