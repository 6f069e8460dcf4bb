"""The settings at the top of a page. Other programs keep theirs there too, and those are let be."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any, Literal

from generator.base.errors import Problem, UserError
from generator.base.model import Loose, Model
from generator.base.text import closest, fold
from generator.markup.labels import secrecy
from generator.people.models.person import Name
from generator.project.pages.papers import Papers, read_papers
from generator.project.yaml.reading import Document, parse_yaml

_BLOCK = re.compile(r"\A\s*---+[ \t]*\n(.*?)^---+[ \t]*$", re.DOTALL | re.MULTILINE)
# Homebrewery's settings and styles.
_FENCES = re.compile(
    r"(?:\s*^```metadata[ \t]*\n(.*?)^```[ \t]*$)?(?:\s*^```css[ \t]*\n.*?^```[ \t]*$)?",
    re.DOTALL | re.MULTILINE,
)
_UNCLOSED = re.compile(r"\A\s*(?:--+|\+\+\+|[\u2013\u2014]-*)[ \t]*\n *\w+ ?[:=]")
_SETTING = re.compile(r"^[^\w\n]{0,9}(\w{5,12})[^\w\n]{1,9}(\w+)[^\w\n]{0,9}?(?:#.*)?$", re.M)
_HIDING = ("hidden", "hide", "brief", "known", "private", "secret", "gm", "none", "no", "false")
_HIDE_IF_SET = ("draft", "private", "hidden", "hide", "secret", "gm", "gm-only", "dm-only")
_HIDE_IF_UNSET = ("publish", "published", "public", "share", "dg-publish")
_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_TO_HIDE = 'to hide the page, put "visibility: hidden" at the top between two --- lines'


class FrontMatter(Model):
    """The keys that we read. A new one needs only a field here."""

    title: Name = ""
    aliases: list[str] = []
    visibility: Annotated[Literal["full", "hidden"], Loose("visibility")] = "full"


def _entries(data: Any) -> Iterator[tuple[str, Any]]:
    """Every key and value, at any depth."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield key, value
            yield from _entries(value)
    elif isinstance(data, list):
        for item in data:
            yield from _entries(item)


def _hides(key: str, value: Any) -> bool:
    """Other programs' ways to hold a page back. In doubt, they do."""
    if fold(key) in ("tag", "tags"):
        return any(secrecy(tag) for tag in re.findall(r"[^,\[\]'#]+", str(value)))
    meant, answer = closest(key, _HIDE_IF_SET + _HIDE_IF_UNSET, 0.8), fold(str(value))
    if meant in _HIDE_IF_SET:
        return answer not in _NO if fold(key) == fold(meant) else answer in _YES
    if meant == "published" or (meant and fold(key) != fold(meant)):  # It may hold a date.
        return answer in _NO
    return bool(meant) and answer not in _YES


def _is_visibility(key: str) -> bool:
    return bool(closest(key, ["visibility"]))


def _slips(document: Document) -> Iterator[Problem]:
    for key, value in document.data.items():
        if fold(key) != "visibility" and _is_visibility(key):
            yield document.problem(f'no key "{key}"; did you mean visibility?', key)
        elif fold(key) != "title" and sorted(key) == sorted("title"):
            yield document.problem(f'no key "{key}"; did you mean title?', key)
        elif fold(key) != "secret" and closest(key, ["secrets"], 0.8):
            message = 'a page has no "secrets"; put them in its text, under "> [!secret]"'
            yield document.problem(message, key)
        elif any(_is_visibility(inner) for inner, _ in _entries(value)):
            yield document.problem(f'"visibility" is inside "{key}"; {_TO_HIDE}', key)


def _strays(text: str, relpath: str, *, indented_only: bool = False) -> Iterator[Problem]:
    for stray in _SETTING.finditer(text):
        if indented_only and (not stray[0][0].isspace() or stray[0].lstrip().startswith("#")):
            continue
        if _is_visibility(stray[1]) and closest(stray[2], _HIDING, 0.8):
            yield Problem(_TO_HIDE, relpath, text.count("\n", 0, stray.start(1)) + 1)
            return


def _aliases(value: Any) -> list[str]:
    names = value.split(",") if isinstance(value, str) else value
    return [name.strip() for name in names if isinstance(name, str) and name.strip()]


def _settings(text: str, relpath: str) -> tuple[FrontMatter, int, Papers]:
    document = parse_yaml(text, relpath)
    ours = {
        k: v for k, v in document.data.items() if k.replace("-", "_") in FrontMatter.model_fields
    }
    ours["aliases"] = _aliases(ours.get("aliases") or document.data.get("alias", []))
    # What YAML makes of other programs' values is no concern of ours.
    read = (*FrontMatter.model_fields, *_HIDE_IF_SET, *_HIDE_IF_UNSET)
    lines = {
        line + 1
        for key, value in (document.root.value if document.root else ())
        if closest(str(key.value), read, 0.8)
        for line in range(key.start_mark.line, value.end_mark.line + 1)
    }
    problems = [problem for problem in document.problems if problem.line in lines]
    if "visibility" not in ours:
        problems += _strays(text, relpath, indented_only=True)
    problems = problems or list(_slips(document))
    front = replace(document, data=ours, problems=problems).validate(FrontMatter, warns=True)
    if any(_hides(key, value) for key, value in _entries(document.data)):
        front.visibility = "hidden"
    return front, document.line_of("title"), read_papers(document)


def split_front_matter(text: str) -> tuple[str, str]:
    """The settings and the rest, each with blank lines above it so that line numbers hold."""
    block = _BLOCK.match(text)
    fences = _FENCES.match(text, block.end() if block else 0)
    assert fences  # It matches nothing, too.
    block = block or fences
    settings = "\n" * text.count("\n", 0, block.start(1)) + block[1] if block[1] is not None else ""
    return settings, "\n" * text.count("\n", 0, fences.end()) + text[fences.end() :]


def read_front_matter(settings: str, rest: str, relpath: str) -> tuple[FrontMatter, int, Papers]:
    """Also gives the line of the title, and how the page is printed."""
    if not settings and (unclosed := _UNCLOSED.match(rest)):
        message = "settings go between two lines of three hyphens (---); add or retype them"
        raise UserError(Problem(message, relpath, max(1, unclosed[0].count("\n"))))
    found = _settings(settings, relpath) if settings else (FrontMatter(), 1, Papers())
    if stray := next(_strays(rest, relpath), None):
        raise UserError(stray)
    return found
