"""What goes into a conversion: the text, and whoever knows where its links lead."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.base.errors import Problem, UserError


class Source(NamedTuple):
    text: str
    relpath: str
    first_line: int

    def problem(self, message: str, line: int) -> Problem:
        """A problem at a line of the text, counted from 0."""
        return Problem(message, self.relpath, self.first_line + line)


class Target(NamedTuple):
    """Where a link leads, for one reader."""

    href: str
    """From the site's root. Empty to name it without a link."""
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


@dataclass
class Resolver:
    """Who is reading a text, and where its links lead. Here, in the base class, none does."""

    private: bool = False
    """True for the GM's view."""
    line_breaks: bool = False
    """True if every new line in a paragraph is kept."""
    is_adventure: bool = False
    """True for a text that is all the GM's, so that its story needs no marking as private."""

    def embed(self, typed: str) -> EmbeddedPage | None:
        """The page that a link leads to, if this reader may read it."""
        return None

    def link(self, typed: str) -> Target:
        """Where a link leads. `typed` includes any "#heading" part."""
        raise BrokenLink(typed)

    def picture(self, typed: Problem) -> PlacedPicture:
        """A picture's addresses. `typed` has its name for a message, and says where that stands."""
        raise UserError(typed)
