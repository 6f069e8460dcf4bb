"""The record of what builds wrote. Nothing outside it is ever deleted."""

import contextlib
import json
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator import __version__
from generator.pdf.job import content_hash
from generator.project.files import write_atomically

MANIFEST = ".manifest.json"
WITNESS = ".manifest.time"
"""An empty file with the record's own time, which a record put back from a backup would lack."""
STAGING = ".staging"
PARTS = ".parts"
"""The folder for the pieces of joined and stitched files."""


class Entry(NamedTuple):
    content: str = ""
    key: str = ""
    """Of what the file was made from."""
    source: str = ""
    """For a PDF: of the very HTML and styles, which can stay the same when the key does not."""
    complaints: tuple[str, ...] = ()


_OUTSIDE = re.compile(r"^/|^[^/]*$|[\\:]|(?:^|/)(?:\.\.?|\.git)(?:/|$)")


@dataclass
class Manifest:
    output: Path
    files: dict[str, Entry] = field(default_factory=dict)
    inputs: str = ""
    """The fingerprint of the last build, if it finished."""
    tables: str = ""
    warnings: list[str] = field(default_factory=list)
    written: int = 0
    """When the record was, in nanoseconds. It is not stored."""
    news: list[str] = field(default_factory=list)
    """What has just become public, in lines for the terminal. It is not stored."""

    @classmethod
    def read(cls, output: Path) -> "Manifest":
        try:
            written = (output / MANIFEST).stat().st_mtime_ns
            witness = output / WITNESS
            written = written if witness.exists() and witness.stat().st_mtime_ns == written else 0
            data = json.loads((output / MANIFEST).read_bytes())
            entries = data["files"].items()
            files = {path: Entry(*entry) for path, entry in entries if not _OUTSIDE.search(path)}
            return cls(output, files, data["inputs"], data["tables"], data["warnings"], written)
        except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
            return cls(output)

    def write(self) -> None:
        stored = {key: getattr(self, key) for key in ("files", "inputs", "tables", "warnings")}
        data = {"version": __version__, **stored}
        write_atomically(self.output / MANIFEST, json.dumps(data, sort_keys=True).encode())
        written = (self.output / MANIFEST).stat().st_mtime_ns
        (self.output / WITNESS).touch()
        os.utime(self.output / WITNESS, ns=(written, written))

    def is_intact(self, path: str) -> bool:
        try:
            status = os.stat(f"{self.output}/{path}")  # noqa: PTH116
            # A file that nothing has touched since the record was written need not be read.
            if max(status.st_mtime_ns, status.st_ctime_ns) < self.written:
                return bool(self.files[path].content)
            return self.files[path].content == content_hash((self.output / path).read_bytes())
        except (KeyError, OSError):
            return False

    def is_current(self, inputs: str) -> bool:
        return self.inputs == inputs and all(map(self.is_intact, self.files))

    def delete(self, paths: Iterable[str]) -> None:
        """Removes the files, and the folders that this leaves empty."""
        folders: set[PurePosixPath] = set()
        for path in paths:
            if (self.output / path).is_file():
                (self.output / path).unlink()
            folders.update(PurePosixPath(path).parents[:-1])
        for folder in sorted(folders, reverse=True):
            with contextlib.suppress(OSError):
                (self.output / folder).rmdir()
