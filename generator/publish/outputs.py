"""The sorts of file that a build makes. Paths are relative to output/.

Each has a record, and a function that renders it. The function is given only the record and the
`Renderer`, which holds no person, and the same record is hashed to tell if the file has changed.
So nothing can be shown in a file without being part of its key.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from generator.base.handouts import Sides
from generator.base.memo import digest
from generator.pdf.job import Job
from generator.publish.renderer import Renderer

RecordT = TypeVar("RecordT")


class File:
    __slots__ = ("key", "path", "record", "render")

    def __init__(
        self, path: str, render: Callable[[Renderer, RecordT], str | bytes], record: RecordT
    ) -> None:
        self.path = path
        self.render: Callable[[Renderer, Any], str | bytes] = render
        self.record = record
        self.key = digest(render.__name__, record)


class Pdf:
    """One document for the printer. Two with the same key are printed once."""

    __slots__ = ("bookmark", "key", "path", "places", "record", "render")

    def __init__(
        self,
        path: str,
        render: Callable[[Renderer, RecordT], Job],
        record: RecordT,
        bookmark: str = "",
        places: tuple[str, ...] = (),
    ) -> None:
        self.path = path
        self.render: Callable[[Renderer, Any], Job] = render
        self.record = record
        self.key = digest(render.__name__, record)
        self.bookmark = bookmark
        self.places = places
        """The paths in the site of what it shows, for the links in other parts of its file."""


class Joined(NamedTuple):
    """A PDF made of others."""

    path: str
    title: str
    parts: list[Pdf]
    sides: Sides


class Stitched(NamedTuple):
    """A text made from pieces, which are kept from one build to the next."""

    path: str
    render: Callable[[Renderer, Any, dict[str, str]], str]
    """It is also given what stands for each piece's text, by its path."""
    record: object
    pieces: list[File]


Output = File | Pdf | Joined | Stitched
