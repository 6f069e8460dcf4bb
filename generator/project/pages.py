"""The GM's own Markdown pages."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from generator.base.errors import Problem, UserError
from generator.base.model import Loose, Model
from generator.base.text import closest, label
from generator.people.person import Name
from generator.project.paths import Paths, readable
from generator.project.yaml.reading import parse_yaml, read_text

PAGE_SUFFIXES = (".md", ".markdown")
_FRONT_MATTER = re.compile(r"\A\s*---+[ \t]*\n(.*?)^---+[ \t]*$", re.DOTALL | re.MULTILINE)
_HEADING = re.compile(r"\A\s*(?:#(?!#)[ \t]*(.+)|(.+)\n=+[ \t]*$)", re.MULTILINE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_SETTING = re.compile(r"^[^\w\n]{0,9}(\w{5,12})[^\w\n]{1,9}(\w+)[^\w\n]{0,9}?(?:#.*)?$", re.M)
_UNCLOSED = re.compile(r"\A\s*(?:--+|\+\+\+|[\u2013\u2014]-*)[ \t]*\n *\w+ ?[:=]")
_HIDING = ("hidden", "hide", "brief", "private", "secret", "gm", "none", "no", "false")


class FrontMatter(Model):
    title: Name = ""
    visibility: Annotated[Literal["full", "hidden"], Loose("visibility")] = "full"


@dataclass(frozen=True)
class Page:
    path: Path
    shown: str
    title: str
    hidden: bool
    text: str
    """With blank lines in place of the front matter and title, so that line numbers hold."""


def _blank_out(text: str, match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n") + text[match.end() :]


def without_comments(text: str) -> str:
    """A writer takes <!-- this --> to be private, even when it is never closed."""
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)


def read_page(path: Path, paths: Paths) -> Page:
    shown = paths.shown(path)
    text, front = read_text(path, shown), FrontMatter()
    if match := _FRONT_MATTER.match(text):
        above = "\n" * text.count("\n", 0, match.start(1))
        front = parse_yaml(above + match[1], shown).validate(FrontMatter)
        text = _blank_out(text, match)
    elif match := _UNCLOSED.match(text):
        message = "settings go between two lines of three hyphens (---); add or retype them"
        raise UserError(Problem(message, shown, max(1, match[0].count("\n"))))
    for stray in _SETTING.finditer(text):
        if closest(stray[1], ["visibility"]) and closest(stray[2], _HIDING, 0.8):
            message = 'to hide the page, put "visibility: hidden" at the top between two --- lines'
            raise UserError(Problem(message, shown, text.count("\n", 0, stray.start(1)) + 1))
    title, text = front.title, without_comments(text)
    if not title and (heading := _HEADING.match(text)):
        title, text = (heading[1] or heading[2]).strip(" \t#"), _blank_out(text, heading)
    return Page(
        path, shown, title or label(readable(path.stem)), front.visibility == "hidden", text
    )
