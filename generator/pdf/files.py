"""The files that an engine may have: never the network, never the disk at large."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from generator.base.errors import Problem
from generator.pdf.job import Style

BASE = "https://handouts.invalid/"
"""An address that is never fetched: it gives relative names something to be relative to."""
ASSETS = f"{BASE}assets/"
_LONGEST_NAME = 200
# Other kinds are known by their first bytes.
_KINDS = {".svg": "image/svg+xml", ".css": "text/css"}


class OwnFiles:
    """Serves one job's files to an engine, and gathers complaints about those left out."""

    def __init__(self, style: Style, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._assets = {f"assets/{name}": path for name, path in style.assets}
        self._sheets = {f"assets/{name}": text for name, text in style.stylesheets}
        self._refused: set[str] = set()
        self.complaints: list[Problem] = []

    def fetch(self, url: str) -> tuple[bytes, str] | None:
        """A file's content and media type, or None, with a complaint, if it may not be had."""
        name = unquote(urlsplit(url).path[1:]) if url.startswith(BASE) else url
        if name in self._files:
            data = self._files[name]
        elif name in self._sheets:
            data = self._sheets[name].encode()
        elif name in self._assets:
            data = self._assets[name].read_bytes()
        else:
            self._refused.add(url)
            self._left_out(url, "a PDF may use only files in templates/ and characters' pictures")
            return None
        return data, _KINDS.get(PurePosixPath(name).suffix.lower(), "application/octet-stream")

    def unreadable(self, url: str) -> None:
        """Notes that an engine could make nothing of what it was given."""
        if url not in self._refused:
            self._left_out(url, "it cannot be read; save it again, or use another file")

    def _left_out(self, url: str, reason: str) -> None:
        name = unquote(url).replace(ASSETS, "templates/").removeprefix(BASE)[:_LONGEST_NAME]
        self.complaints.append(Problem(f"{name} is left out of the PDFs: {reason}"))
