"""The kinds of file that a build makes. Paths are relative to output/."""

from collections.abc import Callable
from typing import NamedTuple

from generator.base.handouts import Sides
from generator.pdf.job import Job


class File(NamedTuple):
    path: str
    key: str
    """Changes whenever anything particular to this file does."""
    make: Callable[[], str | bytes]
    without: "tuple[str, File] | None" = None
    """The path of a PDF that it links to, planned before it, and what is made if that is not."""


class Pdf(NamedTuple):
    path: str
    key: str
    """Two with the same key are printed once."""
    job: Callable[[], Job]
    bookmark: str = ""
    places: tuple[str, ...] = ()
    """The paths in the site of what it shows, for the links in other parts of its file."""


class Joined(NamedTuple):
    path: str
    title: str
    parts: list[Pdf]
    sides: Sides


class Stitched(NamedTuple):
    """A text made from pieces, which are kept from one build to the next."""

    path: str
    key: str
    """Of whatever it holds beside the pieces."""
    pieces: list[File]
    make: Callable[[dict[str, str]], str]
    """Given each piece's text, by its path."""


Output = File | Pdf | Joined | Stitched
