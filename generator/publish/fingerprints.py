"""Fingerprints of everything that a build depends on. They are taken from content, never dates."""

import hashlib
from collections.abc import Iterable
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

import generator
from generator.pdf.job import Choice
from generator.people.games.registry import ADDED_CODE, added_folders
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
    """Digests of what every output is made with. Each takes in those before it."""

    program: str
    tables: str
    templates: str
    """It stands for site.yaml too."""


def _content(path: Path) -> bytes:
    """What stands for a file. One that is huge or unreadable is refused later, if it is needed."""
    try:
        status = path.stat()
        if status.st_size > _TOO_LARGE_TO_READ or not S_ISREG(status.st_mode):
            return b"%d %d" % (status.st_size, status.st_mtime_ns)
        with path.open("rb", buffering=0) as file:
            return b"%d %b" % (status.st_size, file.readall())
    except OSError:
        return b"unreadable"


def _hash(earlier: str, roots: Iterable[Path], suffix: str = "") -> str:
    digest = hashlib.sha256(earlier.encode())
    for root in roots:
        start = len(str(root))
        for path in files_under(root):
            if path.name.endswith(suffix) and path.name not in RECORDS:
                digest.update(f"{str(path)[start:]!a} ".encode() + _content(path))
    return digest.hexdigest()[:20]


def _version(library: str) -> str:
    try:
        return version(library)
    except PackageNotFoundError:
        return "absent"


def _in_every_layer(paths: Paths, *folders: str) -> list[Path]:
    return [layer / folder for layer in paths.folders for folder in folders]


def fingerprint(paths: Paths) -> Fingerprints:
    libraries = " ".join(map(_version, _SHAPING_LIBRARIES))
    code = [Path(generator.__file__).parent, *map(Path, added_folders())]
    kinds = [_content(Path(file)) for files in ADDED_CODE.values() for file in files]
    program = _hash(f"{libraries} {kinds}", code, ".py")
    tables = _hash(program, _in_every_layer(paths, *TABLE_FOLDERS))
    settings = [_content(path) for path in sorted(paths.content.glob("*.[Yy]*"))]
    look = _hash(f"{tables} {settings}", _in_every_layer(paths, TEMPLATES))
    return Fingerprints(program, tables, look)


def whole_fingerprint(paths: Paths, inputs: Fingerprints, options: Options) -> str:
    """A digest of all that a build depends on, but for the records that it writes itself."""
    folders = [paths.content, *_in_every_layer(paths, "content/pages")]
    return _hash(f"{inputs.templates} {options}", folders)


def with_records(everything: str, paths: Paths) -> str:
    """The whole fingerprint with the records added. They are hashed apart, so that a build can
    take in its own changes to them and not miss an edit that was saved while it ran."""
    records = [
        *(paths.content / name for name in RECORD_COPIES),
        *paths.casts.glob(f"*/{ROLLED_NUMBERS}"),
    ]
    contents = (_content(path) for path in sorted(records))
    return hashlib.sha256(everything.encode() + b"".join(contents)).hexdigest()[:20]
