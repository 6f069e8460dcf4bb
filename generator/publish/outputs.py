"""The kinds of file that a build makes. Paths are relative to output/."""

from collections.abc import Callable
from typing import NamedTuple

from generator.pdf.job import Job


class File(NamedTuple):
    path: str
    key: str
    """Changes whenever anything particular to this file does."""
    make: Callable[[], str | bytes]


class Pdf(NamedTuple):
    path: str
    key: str
    """Two with the same key are printed once."""
    job: Callable[[], Job]
    bookmark: str = ""


class Joined(NamedTuple):
    path: str
    title: str
    parts: list[Pdf]
    duplex: bool


class Stitched(NamedTuple):
    """A text made from pieces, which are kept from one build to the next."""

    path: str
    key: str
    """Of whatever it holds beside the pieces."""
    pieces: list[File]
    make: Callable[[dict[str, str]], str]
    """Given each piece's text, by its path."""


Output = File | Pdf | Joined | Stitched
