"""What goes into a conversion: the text, and whoever knows where its links lead."""

from typing import NamedTuple, Protocol

from generator.base.errors import Problem


class Source(NamedTuple):
    text: str
    relpath: str
    first_line: int

    def problem(self, message: str, line: int) -> Problem:
        """`line` is counted from 0, within the text."""
        return Problem(message, self.relpath, self.first_line + line)


class Target(NamedTuple):
    href: str
    """Empty to name it without a link."""
    name: str
    withheld: bool = False
    stand_in: str = "someone"
    expected: bool = False
    """Withheld with no warning, since the GM did not write the link."""
    is_cover: bool = False
    """It must read as its name, since a label may tell the truth."""
    doubt: str = ""
    """Why the link may be taken for a namesake's, and the remedy. A label is then not safe."""


class PlacedPicture(NamedTuple):
    """The addresses of a picture, scaled and at full size. With no `full`, nothing links to it."""

    src: str
    full: str


class EmbeddedPage(NamedTuple):
    """A page that may be shown inside another text."""

    source: Source
    resolver: "Resolver"
    """For the page's own links."""
    is_hidden: bool = False


class BrokenLink(Exception):
    """Says why a link leads nowhere, and the remedy."""


class Resolver(Protocol):
    @property
    def private(self) -> bool:
        """True for the GM's view."""

    @property
    def line_breaks(self) -> bool:
        """True if every new line in a paragraph is kept."""

    @property
    def is_adventure(self) -> bool:
        """True for a text that is all the GM's, so that its story needs no marking as private."""

    def embed(self, typed: str) -> EmbeddedPage | None:
        """The page that a link leads to, if this reader may read it."""

    def link(self, typed: str) -> Target:
        """`typed` includes any "#heading" part. Raises BrokenLink."""

    def picture(self, mention: Problem) -> PlacedPicture:
        """The mention's message is the name as typed. Raises UserError."""
