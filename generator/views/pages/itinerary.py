"""The places that a map's text lists."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from markupsafe import Markup

from generator.base.text import capital

_VOID = ("br", "hr", "img", "input")
_AFTER_NAME = re.compile(r"[:,;]\s|\s[-–—]+\s|—|\n")


class Waypoint(NamedTuple):
    name: str
    note: str


class Listed(NamedTuple):
    before: Markup
    places: list[Waypoint]
    after: Markup


class _FirstList(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.depth, self.has_picture = 0, False
        self.ends: list[tuple[int, int]] = []
        """The line and column of its opening and closing tags."""
        self.items: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.has_picture |= tag == "img"
        if tag in ("ul", "ol") and not self.depth and not self.ends:
            self.ends.append(self.getpos())
        elif tag == "li" and self.depth == 1 and len(self.ends) == 1:
            self.items.append("")
        elif tag in ("li", "br", "sup"):
            self._add("\n")
        if tag not in _VOID:
            self.depth += 1

    def handle_endtag(self, tag: str) -> None:
        self.depth -= 1
        if not self.depth and len(self.ends) == 1:
            self.ends.append(self.getpos())
        elif tag == "strong":
            self._add("\n")

    def handle_data(self, data: str) -> None:
        self._add(data.replace("\n", " "))

    def _add(self, text: str) -> None:
        if len(self.ends) == 1 and self.items:
            self.items[-1] += text


def _place(item: str) -> Waypoint:
    name, *note = _AFTER_NAME.split(item.strip(), maxsplit=1)
    rest = " ".join("".join(note).split()).lstrip(":,;.-–— ")
    return Waypoint(name.strip(" :."), capital(re.sub(r" (?=[,.;:])", "", rest)))


def list_places(body: Markup) -> Listed:
    """The first list, unless there is a picture: that is then the map, and the list its key."""
    found, text = _FirstList(), str(body)
    found.feed(text)
    if found.has_picture or len(found.ends) < 2:
        return Listed(body, [], Markup())
    lines = text.split("\n")
    start, end = (sum(len(one) + 1 for one in lines[: n - 1]) + column for n, column in found.ends)
    places = [_place(item) for item in found.items]
    return Listed(Markup(text[:start]), places, Markup(text[end + len("</ul>") :]))
