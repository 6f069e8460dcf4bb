"""The record of what builds wrote. Nothing outside it is ever deleted."""

import contextlib
import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator.project.files import write_atomically

MANIFEST = ".manifest.json"
STAGING = ".staging"


class Entry(NamedTuple):
    content: str = ""
    key: str = ""
    """Of what the file was made from."""
    source: str = ""
    """For a PDF: of the very HTML and styles, which can stay the same when the key does not."""
    complaints: tuple[str, ...] = ()


def content_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def _is_inside(path: str) -> bool:
    parts = PurePosixPath(path).parts
    return len(parts) > 1 and not any(
        p in ("..", "/", ".git") or "\\" in p or ":" in p for p in parts
    )


@dataclass
class Manifest:
    output: Path
    files: dict[str, Entry] = field(default_factory=dict)
    inputs: str = ""
    """The fingerprint of the last build, if it finished."""
    tables: str = ""
    warnings: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, output: Path) -> "Manifest":
        try:
            data = json.loads((output / MANIFEST).read_bytes())
            files = {
                path: Entry(*entry) for path, entry in data["files"].items() if _is_inside(path)
            }
            return cls(output, files, data["inputs"], data["tables"], data["warnings"])
        except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
            return cls(output)

    def write(self) -> None:
        data = {key: value for key, value in vars(self).items() if key != "output"}
        write_atomically(self.output / MANIFEST, json.dumps(data, sort_keys=True).encode())

    def is_intact(self, path: str) -> bool:
        try:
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
