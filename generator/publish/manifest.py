"""The manifest: a list of what builds wrote. Nothing outside it is ever deleted."""

import contextlib
import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator import __version__
from generator.pdf.job import content_hash
from generator.project.files import write_atomically

MANIFEST = ".manifest.json"
WITNESS = ".manifest.time"
"""An empty file with the manifest's own time, which one put back from a backup would lack."""
STAGING = ".staging"
SAVED_MEMO = ".parts/_memo"
_UNSAFE_STEPS = frozenset(("", ".", "..", ".git"))
PARTS = ".parts"
"""The folder for the pieces of joined and stitched files."""


class FileDigests(NamedTuple):
    """The digests of one built file."""

    content: str = ""
    key: str = ""
    """Stands for the record that it was made from."""
    source: str = ""
    """For a PDF: stands for its HTML and styles, which can stay the same when the key does not."""
    complaints: tuple[str, ...] = ()


def _is_inside(path: str) -> bool:
    """Whether a build could have written it. A doctored manifest must delete nothing else."""
    steps = path.split("/")
    is_plain = "\\" not in path and ":" not in path and _UNSAFE_STEPS.isdisjoint(steps)
    return is_plain and len(steps) > 1


@dataclass
class Manifest:
    output: Path
    files: dict[str, FileDigests] = field(default_factory=dict)
    inputs: str = ""
    """The fingerprint of the last build, if it finished."""
    tables: str = ""
    warnings: list[str] = field(default_factory=list)
    written: int = 0
    """When the manifest was written, in nanoseconds. It is not stored."""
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
            files = {path: FileDigests(*entry) for path, entry in entries if _is_inside(path)}
            return cls(output, files, data["inputs"], data["tables"], data["warnings"], written)
        except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
            return cls(output)

    def write(self) -> None:
        stored = {key: getattr(self, key) for key in ("files", "inputs", "tables", "warnings")}
        data = {"version": __version__, **stored}
        write_atomically(
            self.output / MANIFEST, json.dumps(data, sort_keys=True, check_circular=False).encode()
        )
        written = (self.output / MANIFEST).stat().st_mtime_ns
        (self.output / WITNESS).touch()
        os.utime(self.output / WITNESS, ns=(written, written))

    def is_intact(self, path: str) -> bool:
        try:
            status = os.stat(f"{self.output}/{path}")  # noqa: PTH116
            # A file that nothing has touched since the manifest was written need not be read.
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
