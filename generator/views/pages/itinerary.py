"""The places that a map's text lists."""

import re
from typing import NamedTuple

from generator.base.text import capital
from generator.markup.safe_html import Html, HtmlNode

_AFTER_NAME = re.compile(r"[:,;]\s|\s[-–—]+\s|—|\n")


class Waypoint(NamedTuple):
    name: str
    note: str


def _words(node: HtmlNode | str) -> str:
    """With a newline wherever the formatting would end a name."""
    if isinstance(node, str):
        return node.replace("\n", " ")
    before = "\n" if node.tag in ("li", "br", "sup") else ""
    after = "\n" if node.tag == "strong" else ""
    return before + "".join(map(_words, node.children)) + after


def _waypoint(item: HtmlNode) -> Waypoint:
    name, *note = _AFTER_NAME.split(_words(item).strip(), maxsplit=1)
    rest = " ".join("".join(note).split()).lstrip(":,;.-–— ")
    return Waypoint(name.strip(" :."), capital(re.sub(r" (?=[,.;:])", "", rest)))


def list_places(body: Html) -> tuple[Html, list[Waypoint], Html]:
    """The places in the first list, with the text before it and after it."""
    if body.pictures:  # The picture is then the map, and the list its key.
        return body, [], Html()
    before, items, after = body.around_first_list()
    return before, [_waypoint(item) for item in items], after
