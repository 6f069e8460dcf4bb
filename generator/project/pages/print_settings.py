"""The front matter that says how a page is printed: as which prop, and in whose packet."""

from typing import Any, NamedTuple

from generator.base.errors import UserError
from generator.base.text import choose, closest, fold
from generator.project.yaml.reading import Document

PROP_KINDS = ("letter", "writ", "notice", "map")


class LocatedText(NamedTuple):
    """A text, and the line that it stands on."""

    text: str = ""
    line: int = 1


class PrintSettings(NamedTuple):
    """How a page is printed. Other programs share these keys, so values are checked on use."""

    prop: str = ""
    sender: LocatedText = LocatedText()
    to: LocatedText = LocatedText()
    date: LocatedText = LocatedText()
    cast: LocatedText = LocatedText()
    is_adventure: bool = False


def _as_typed(value: Any, *, in_list: bool = False) -> str:
    """A value as text again. YAML has read an unquoted [[link]] as a list within a list."""
    if isinstance(value, list):
        items = ", ".join(_as_typed(item, in_list=True) for item in value)
        return f"[[{items}]]" if in_list else items
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_as_typed(inner)}" for key, inner in value.items())
    return " ".join(value.split())


def _prop_kind(document: Document) -> str:
    for key, value in document.data.items():
        typed = _as_typed(value)
        if fold(key) == "prop" and typed:
            try:
                return choose("kind of prop", typed, PROP_KINDS)
            except ValueError as error:
                raise UserError(document.problem(str(error), key)) from None
        # Left alone, this typo would put a prop on the public site.
        if fold(typed) in PROP_KINDS and closest(key, ["prop"]):
            raise UserError(document.problem(f'no key "{key}"; did you mean prop?', key))
    return ""


def read_print_settings(document: Document) -> PrintSettings:
    given = {
        fold(key): LocatedText(_as_typed(value), document.line_of(key))
        for key, value in document.data.items()
    }
    kind = _prop_kind(document)
    cast = given.get("cast", LocatedText())
    if not kind:
        handout = given.get("handout", LocatedText())
        return PrintSettings(cast=cast, is_adventure=fold(handout.text) == "adventure")
    sender, to, date = (given.get(key, LocatedText()) for key in ("from", "to", "date"))
    lines = {typed.line for typed in (sender, to, date) if typed.text}
    if problems := [problem for problem in document.problems if problem.line in lines]:
        raise UserError(*problems)
    return PrintSettings(kind, sender, to, date, cast)
