"""The kinds of file that a build makes. Paths are relative to output/."""

from collections.abc import Callable
from typing import NamedTuple

from generator.render.handouts import Document


class File(NamedTuple):
    path: str
    key: str
    make: Callable[[], str | bytes]


class Pdf(NamedTuple):
    path: str
    document: Document
    copies: tuple[str, ...] = ()


class Joined(NamedTuple):
    path: str
    title: str
    parts: list[Pdf]
    duplex: bool


Output = File | Pdf | Joined
