"""Fingerprints of everything that a build depends on. They are taken from content, never dates."""

import hashlib
from collections.abc import Iterable
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import NamedTuple

import generator
from generator.pdf.job import Choice
from generator.project.paths import (
    RECORD_COPIES,
    ROLLED_NUMBERS,
    TABLE_FOLDERS,
    TEMPLATES,
    Paths,
    files_under,
)

_SHAPING_LIBRARIES = (
    "weasyprint", "pikepdf", "jinja2", "markdown", "nh3", "pillow", "pydantic", "uharfbuzz",
    "fonttools", "pymdown-extensions", "tinycss2", "plutoprint", "fontpkg-alegreya-sans",
    "fontpkg-marcellus", "segno",
)  # fmt: skip
RECORDS = (ROLLED_NUMBERS, *RECORD_COPIES)
"""The files in content/ that builds themselves write."""
_TOO_LARGE_TO_READ = 100_000_000


class Options(NamedTuple):
    """What a command asks of a build, over what the project's files say."""

    paper: str | None = None
    pdfs: bool = True
    engine: Choice | None = None
    joins: bool = True
    """False leaves the joined PDFs for a later build."""


class Fingerprints(NamedTuple):
    """Each takes in those before it."""

    program: str
    tables: str
    templates: str
    everything: str


def _content(path: Path) -> bytes:
    """A file that is huge or unreadable is refused later, if anything needs it."""
    try:
        status = path.stat()
        if status.st_size > _TOO_LARGE_TO_READ:
            return b"%d %d" % (status.st_size, status.st_mtime_ns)
        return b"%d " % status.st_size + path.read_bytes()
    except OSError:
        return b"unreadable"


def _hash(earlier: str, roots: Iterable[Path], pattern: str = "*") -> str:
    digest = hashlib.sha256(earlier.encode())
    for root in roots:
        for path in files_under(root):
            is_wanted = path.name not in RECORDS and (pattern == "*" or path.match(pattern))
            if is_wanted and path.is_file():
                name = path.as_posix().removeprefix(root.as_posix())
                digest.update(f"{name!a} ".encode() + _content(path))
    return digest.hexdigest()[:20]


def _version(library: str) -> str:
    try:
        return version(library)
    except PackageNotFoundError:
        return "absent"


def fingerprint(paths: Paths, options: object) -> Fingerprints:
    def layered(*folders: str) -> list[Path]:
        return [layer / folder for layer in paths.folders for folder in folders]

    libraries = " ".join(map(_version, _SHAPING_LIBRARIES))
    program = _hash(libraries, [Path(generator.__file__).parent], "*.py")
    tables = _hash(program, layered(*TABLE_FOLDERS))
    templates = _hash(tables, layered(TEMPLATES))
    own = [paths.root / "content", *layered("content/pages")]
    return Fingerprints(program, tables, templates, _hash(f"{templates} {options}", own))


def with_records(everything: str, paths: Paths) -> str:
    """These are hashed apart, so that a build can take in its own changes to them and not miss
    an edit that was saved while it ran."""
    records = [
        *(paths.content / name for name in RECORD_COPIES),
        *paths.casts.glob(f"*/{ROLLED_NUMBERS}"),
    ]
    contents = (_content(path) for path in sorted(records))
    return hashlib.sha256(everything.encode() + b"".join(contents)).hexdigest()[:20]
