"""Typos in a page's settings, most of which would leave it public when it was to be hidden."""

import re
from collections.abc import Iterator
from typing import Any

from generator.base.errors import Problem
from generator.base.text import closest, fold

_UNCLOSED = re.compile(r"\A\s*(?:--+|\+\+\+|[\u2013\u2014]-*)[ \t]*\n *\w+ ?[:=]")
_SETTING = re.compile(r"^[^\w\n]{0,9}(\w{5,12})[^\w\n]{1,9}(\w+)[^\w\n]{0,9}?(?:#.*)?$", re.M)
_HIDING = ("hidden", "hide", "brief", "known", "private", "secret", "gm", "none", "no", "false")
_TO_HIDE = 'to hide the page, put "visibility: hidden" at the top between two --- lines'


def all_entries(data: Any) -> Iterator[tuple[str, Any]]:
    """Every key and value, at any depth."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield key, value
            yield from all_entries(value)
    elif isinstance(data, list):
        for item in data:
            yield from all_entries(item)


def mistyped_keys(settings: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """A message, and the key that it is about, for each that seems meant for one of ours."""
    for key, value in settings.items():
        if fold(key) != "visibility" and closest(key, ["visibility"]):
            yield f'no key "{key}"; did you mean visibility?', key
        elif fold(key) != "title" and sorted(key) == sorted("title"):
            yield f'no key "{key}"; did you mean title?', key
        elif fold(key) != "secret" and closest(key, ["secrets"], 0.8):
            yield 'a page has no "secrets"; put them in its text, under "> [!secret]"', key
        elif any(closest(inner, ["visibility"]) for inner, _ in all_entries(value)):
            yield f'"visibility" is inside "{key}"; {_TO_HIDE}', key


def stray_visibility(text: str, relpath: str, *, indented_only: bool = False) -> list[Problem]:
    """The first line that seems meant to hide the page, but stands where it is no setting."""
    for stray in _SETTING.finditer(text):
        if indented_only and (not stray[0][0].isspace() or stray[0].lstrip().startswith("#")):
            continue
        if closest(stray[1], ["visibility"]) and closest(stray[2], _HIDING, 0.8):
            return [Problem(_TO_HIDE, relpath, text.count("\n", 0, stray.start(1)) + 1)]
    return []


def unclosed_settings(text: str, relpath: str) -> list[Problem]:
    """Settings that were read as text, because a line of hyphens is missing or mistyped."""
    unclosed = _UNCLOSED.match(text)
    message = "settings go between two lines of three hyphens (---); add or retype them"
    return [Problem(message, relpath, max(1, unclosed[0].count("\n")))] if unclosed else []
