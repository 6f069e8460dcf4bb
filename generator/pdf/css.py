"""Mistakes in a style sheet, found without an engine: PlutoPrint passes over them in silence."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, Literal

import tinycss2
from tinycss2.color4 import parse_color

from generator.base.errors import Problem
from generator.pdf.css_names import COLOUR_WORDS, LENGTH_PROPERTIES, PROPERTIES, UNITS

_Mistake = tuple[int, str]
# Their blocks hold descriptors, not properties.
_DESCRIBING = ("font-face", "counter-style", "property", "font-feature-values", "color-profile")
_LAST_RULE = "the-end{}"
_UNFINISHED = "what begins here is never closed; write h1 { color: red; } or /* a comment */"


@lru_cache(maxsize=32)
def mistakes(name: str, text: str) -> list[Problem]:
    # Whatever is left open swallows a rule that is put after it.
    *rules, last = tinycss2.parse_stylesheet(f"{text}\n{_LAST_RULE}", skip_whitespace=True)
    found = list(_in_block(rules))
    if last.type != "qualified-rule" or last.serialize() != _LAST_RULE:
        found.append((last.source_line, _UNFINISHED))
    return [Problem(message, f"templates/{name}", line) for line, message in found]


@lru_cache(maxsize=32)
def words_in(text: str, kind: Literal["string", "ident"]) -> str:
    """A style sheet's quoted strings, or its names, with spaces between them."""
    tokens = _flattened(tinycss2.parse_component_value_list(text))
    return " ".join({token.value for token in tokens if token.type == kind})


def _flattened(tokens: Iterable[Any]) -> Iterator[Any]:
    for token in tokens:
        yield token
        yield from _flattened(getattr(token, "content", None) or getattr(token, "arguments", ()))


def _in_block(nodes: Iterable[Any]) -> Iterator[_Mistake]:
    for node in nodes:
        if node.type == "error":
            yield node.source_line, "this is not CSS; write each rule like h1 { color: red; }"
        elif node.type == "declaration":
            if message := _in_declaration(node):
                yield node.source_line, message
        elif node.type in ("qualified-rule", "at-rule"):
            for token in node.prelude:
                if token.type == "error" or token in (";", "/"):
                    yield token.source_line, "a stray sign spoils the next rule; remove it"
                    break
            if node.content and getattr(node, "lower_at_keyword", "") not in _DESCRIBING:
                yield from _in_block(tinycss2.parse_blocks_contents(node.content))


def _in_declaration(declaration: Any) -> str | None:
    name = declaration.lower_name
    if name.startswith("-"):
        return None
    if name not in PROPERTIES:
        close = get_close_matches(name, PROPERTIES, 1)
        remedy = f"did you mean {close[0]}?" if close else "check its spelling"
        return f"there is no property {name}; {remedy}"
    values = [token for token in declaration.value if token.type not in ("whitespace", "comment")]
    if not values:
        return f"{name} has no value; give it one"
    if ":" in values:
        return f"{name} runs into the next property; put a ; between them"
    for token in _flattened(values):
        if token.type == "error":
            return f"{name} has a quotation mark or a bracket without its pair; add or remove one"
        if token.type == "dimension" and token.lower_unit not in UNITS:
            return f"there is no unit {token.unit}; use pt, mm or em"
    if name in LENGTH_PROPERTIES and any(t.type == "number" and t.value for t in values):
        return f"{name} needs a unit straight after its number, like 12pt"
    if name in ("color", "background-color", "border-color"):
        for token in values:
            word = token.serialize()
            plain = token.type != "function" and word.lower() not in COLOUR_WORDS
            if plain and parse_color(token) is None:
                return f"{word} is not a colour; write a name, or digits like #7a1414"
    return None
