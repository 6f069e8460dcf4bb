"""YAML as we write it: short, commented and pleasant to edit."""

import json
import re
from collections.abc import Mapping
from typing import Any

from generator.people.person import Person
from generator.project.casts.reading import CastFile

SCHEMA_FOLDER = "schema"
_PLAIN = re.compile(r"[^\W\d_][^:#\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff]*(?<!\s)")
_NOT_TEXT = {"yes", "no", "y", "n", "true", "false", "on", "off", "null"}
_ON_ONE_LINE = {
    "attributes",
    "chart",
    "first-rolled",
    "level-gains",
    "print",
    "equipment",
    "spells",
}
_COMMENT_COLUMN = 30

_WHO = ("format", "system", "name", "say", "visibility", "portrait")
_BACKGROUND = ("gender", "aridani", "age", "rank", "clan", "lineage", "homeland", "city", "deity")
_CHARACTER = ("role", "reason", "look", "manner", "want", "kit")
_PERSON_HINTS = {
    "visibility": "full, brief (name, look, clan, job) or hidden; empty follows cast.yaml",
    "portrait": "a picture in this folder",
    "lineage": "its standing within the clan",
    "first-rolled": "before skills and levels",
    "chart": "degrees",
    "ties": "each line follows a name: theirs on this sheet (text), ours on theirs (back)",
    "notes": "public; Markdown",
    "secrets": "private; never on a sheet or in output/site",
}
_CAST_HINTS = {
    "event": "printed in every footer",
    "slot": "such as Saturday 2 pm",
    "visibility": "full, brief or hidden, for everyone whose own file does not say",
    "print": "any of sheets, table, gm, cards",
    "paper": "a4 or letter; empty follows site.yaml",
    "seed": "private: it would let anyone roll the secrets again",
}


def inline(value: Any, *, nested: bool = False) -> str:
    """A value on one line."""
    if isinstance(value, Mapping):
        pairs = (f"{inline(k, nested=True)}: {inline(v, nested=True)}" for k, v in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, nested=True) for item in value) + "]"
    if isinstance(value, bool):
        return "true" if value else "false"
    if not isinstance(value, str):
        return "" if value is None else str(value).removesuffix(".0")
    is_plain = _PLAIN.fullmatch(value) and value.lower() not in _NOT_TEXT
    if is_plain and not (nested and re.search(r"[,\[\]{}?]", value)):
        return value
    return json.dumps(value, ensure_ascii=False)


def list_item(item: Any) -> list[str]:
    line = inline(item)
    if isinstance(item, Mapping) and len(line) > 96:
        pairs = [f"{key}: {inline(value)}" for key, value in item.items()]
        return [f"- {pairs[0]}", *(f"  {pair}" for pair in pairs[1:])]
    return [f"- {line}"]


def entry(key: str, value: Any, hint: str = "") -> list[str]:
    """The lines for one top-level key."""
    below: list[str] = []
    if isinstance(value, Mapping) and key not in _ON_ONE_LINE:
        below = [f"{inline(name)}: {inline(item)}" for name, item in value.items()]
    elif isinstance(value, list) and key not in _ON_ONE_LINE:
        below = [line for item in value for line in list_item(item)]
    first = f"{key}:" if below or value in (None, "", [], {}) else f"{key}: {inline(value)}"
    if hint:
        first = f"{first:<{_COMMENT_COLUMN - 2}}  # {hint}"
    return [first, *(f"  {line}" for line in below)]


def stored(person: Person) -> dict[str, Any]:
    """Every key of a person, with the defaults of nested entries left out."""
    everything = person.model_dump(by_alias=True)
    return everything | person.model_dump(by_alias=True, exclude_defaults=True)


def _file(schema: str, paragraphs: list[dict[str, Any]], hints: Mapping[str, str]) -> str:
    lines = [f"# yaml-language-server: $schema=../../../output/{SCHEMA_FOLDER}/{schema}.json"]
    for paragraph in paragraphs:
        for key, value in paragraph.items():
            lines += entry(key, value, hints.get(key, ""))
        lines.append("")
    return "\n".join(lines)


def person_text(person: Person) -> str:
    data = stored(person)
    always = {"visibility", "portrait", "notes", "secrets"}
    data = {key: value for key, value in data.items() if value or key in always}
    numbers = [key for key in data if key not in Person.model_fields]
    order = (
        _WHO,
        (*_BACKGROUND, "occupation"),
        _CHARACTER,
        numbers,
        ("birthday", "chart"),
        ("ties", "notes", "secrets"),
    )
    paragraphs = [{key: data[key] for key in keys if key in data} for keys in order]
    return _file(person.system, paragraphs, _PERSON_HINTS)


def cast_text(cast: CastFile) -> str:
    data = {key: value for key, value in cast.model_dump().items() if value or key in _CAST_HINTS}
    record: dict[str, Any] = {
        key: data.pop(key) for key in ("seed", "rolled", "recipe") if key in data
    }
    return _file("cast", [data, record], _CAST_HINTS)
