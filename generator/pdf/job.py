"""What passes between the main process and a PDF worker."""

from pathlib import Path
from typing import NamedTuple

from generator.base.errors import UserError

PAPER_SIZES = {"a4": "A4", "letter": "Letter"}
HOW_TO_PRINT = {
    "sheets": "double-sided, flipping on the long edge",
    "table": "single-sided; fold the tents, and cut and fold the slips",
    "gm": "either way; for your eyes only",
    "cards": "single-sided; cut at the marks; they show secrets",
    "screen": "double-sided, or as two panels",
    "blank": "double-sided, flipping on the long edge",
    "almanac": "single-sided",
}


class Style(NamedTuple):
    """Everything but the document itself; a worker loads each style once."""

    paper: str
    stylesheets: tuple[tuple[str, str], ...]
    """Names and texts."""
    fonts: tuple[tuple[str, Path], ...]
    assets: tuple[tuple[str, Path], ...]
    version: str
    """Changes with the content of those files."""


class Job(NamedTuple):
    html: str
    style: Style
    images: dict[str, bytes]


class Printed(NamedTuple):
    pdf: bytes
    complaints: list[str]


class NoPangoError(UserError):
    pass


NO_PANGO = """PDFs need the Pango library, which is not installed. Install it and run this again:
  Debian, Ubuntu:  sudo apt install libpango-1.0-0 libpangoft2-1.0-0
  macOS:           brew install pango
  Windows:         install MSYS2, then in its shell: pacman -S mingw-w64-x86_64-pango"""
