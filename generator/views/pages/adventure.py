"""The fights in an adventure's page."""

from html.parser import HTMLParser
from typing import NamedTuple

from markupsafe import Markup


class Box(NamedTuple):
    title: str
    people: list[str]
    """The addresses that it links to, which for people are their references."""


class _Boxes(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[Box] = []
        self._depth, self._in_title = 0, False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        classes = given.get("class", "").split()
        if tag == "div" and (self._depth or "callout" in classes):
            if not self._depth:
                self.found.append(Box("", []))
            self._depth += 1
        elif "callout-title" in classes and self._depth == 1:
            self._in_title = True
        elif tag == "a" and self._depth:
            self.found[-1].people.append(given.get("href", "").removesuffix(".html"))

    def handle_endtag(self, tag: str) -> None:
        if tag == "div" and self._depth:
            self._depth -= 1
        elif tag == "p":
            self._in_title = False

    def handle_data(self, data: str) -> None:
        if self._in_title:
            self.found[-1] = self.found[-1]._replace(title=self.found[-1].title + data)


def boxes_in(body: Markup) -> list[Box]:
    """Each callout. One that names foes is a fight, so the GM's own are printed like the rest."""
    boxes = _Boxes()
    boxes.feed(body)
    return boxes.found
