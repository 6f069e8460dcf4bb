"""YAML as we write it: short, commented and pleasant to edit."""

import json
import re
from functools import cache, lru_cache
from typing import Any, get_args

from generator.base.handouts import PACKS
from generator.base.keys import Key, Paragraph, keys_of
from generator.people.models.kinds import KINDS
from generator.people.models.person import Entity
from generator.project.casts.reading import CastFile

SCHEMA_FOLDER = "schema"
_PLAIN = re.compile(r"[^\W\d_][^:#\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff]*(?<!\s)")
_NOT_TEXT = {"yes", "no", "y", "n", "true", "false", "on", "off", "null"}
_COMMENT_COLUMN = 30
_LAST = ("drawn", "secrets")
_CAST_HINTS = {
    "event": "printed in every footer",
    "slot": "such as Saturday 2 pm",
    "visibility": "full, known, brief or hidden, for everyone whose own file does not say",
    "print": f"any of {', '.join(PACKS)}",
    "paper": "a4 or letter; empty follows site.yaml",
    "seed": "private: it would let anyone roll the secrets again",
}


@lru_cache(maxsize=4096)
def _scalar(text: str, nested: bool) -> str:
    """Text, in quotes only where it needs them."""
    is_plain = _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT
    if is_plain and not (nested and re.search(r"[,\[\]{}?]", text)):
        return text
    return json.dumps(text, ensure_ascii=False)


def inline(value: Any, *, nested: bool = False) -> str:
    """A value on one line. `nested` is for one that stands within brackets."""
    if isinstance(value, str):
        return _scalar(value, nested)
    if isinstance(value, dict):
        pairs = [f"{inline(k, nested=True)}: {inline(v, nested=True)}" for k, v in value.items()]
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join([inline(item, nested=True) for item in value]) + "]"
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(value).removesuffix(".0")


def list_item(item: Any) -> list[str]:
    line = inline(item)
    if isinstance(item, dict) and len(line) > 96:
        pairs = [f"{key}: {inline(value)}" for key, value in item.items()]
        return [f"- {pairs[0]}", *(f"  {pair}" for pair in pairs[1:])]
    return [f"- {line}"]


def entry(key: str, value: Any, hint: str = "", *, one_line: bool = False) -> list[str]:
    """The lines for one top-level key."""
    below: list[str] = []
    if isinstance(value, dict) and not one_line:
        below = [f"  {inline(name)}: {inline(item)}" for name, item in value.items()]
    elif isinstance(value, list) and not one_line:
        below = [f"  {line}" for item in value for line in list_item(item)]
    first = f"{key}:" if below or value in (None, "", [], {}) else f"{key}: {inline(value)}"
    if hint:
        first = f"{first:<{_COMMENT_COLUMN - 2}}  # {hint}"
    return [first, *below]


def stored(person: Entity) -> dict[str, Any]:
    """Every key of a person, with the defaults of nested entries left out."""
    everything = person.model_dump(by_alias=True)
    return everything | person.model_dump(by_alias=True, exclude_defaults=True)


@cache
def _keys_in_order(model: type[Entity]) -> list[tuple[str, Key]]:
    """Each key as a file spells it, with its declaration."""
    keys = [(model.model_fields[name].alias or name, key) for name, key in keys_of(model).items()]
    # The secrets and the line that shields them close the file, whatever else is private.
    return sorted(keys, key=lambda pair: pair[0] in _LAST)


def _file(schema: str, paragraphs: list[list[str]]) -> str:
    header = f"# yaml-language-server: $schema=../../../output/{SCHEMA_FOLDER}/{schema}.json\n"
    return header + "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def person_text(person: Entity) -> str:
    data = stored(person)
    paragraphs: dict[str, list[str]] = {name: [] for name in get_args(Paragraph)}
    for name, key in _keys_in_order(type(person)):
        if (data[name] or key.always) and (name, data[name]) != ("kind", "person"):
            paragraphs[key.paragraph] += entry(name, data[name], key.hint, one_line=key.one_line)
    schema = KINDS[person.kind].schema_name(person.system)
    return _file(schema, list(paragraphs.values()))


def cast_text(cast: CastFile) -> str:
    public: list[str] = []
    record: list[str] = []
    for key, value in cast.model_dump().items():
        if value or key in _CAST_HINTS:
            lines = record if key in ("seed", "rolled", "recipe") else public
            lines += entry(key, value, _CAST_HINTS.get(key, ""), one_line=key == "print")
    return _file("cast", [public, record])
