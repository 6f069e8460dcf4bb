"""Fingerprints of everything that a build depends on. They are taken from content, never dates."""

import hashlib
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import generator
from generator.project.layers import TABLE_FOLDERS, TEMPLATES, Layers, files_under

_SHAPING_LIBRARIES = (
    "weasyprint", "pikepdf", "jinja2", "markdown", "nh3", "pillow", "pydantic", "uharfbuzz",
    "fonttools", "fontpkg-alegreya-sans", "fontpkg-marcellus",
)  # fmt: skip


class Inputs(NamedTuple):
    """Each takes in those before it."""

    program: str
    tables: str
    templates: str
    everything: str


def _hash(earlier: str, roots: Iterable[Path], pattern: str = "*") -> str:
    digest = hashlib.sha256(earlier.encode())
    for root in roots:
        for path in files_under(root):
            if (pattern == "*" or path.match(pattern)) and path.is_file():
                data = path.read_bytes()
                name = path.as_posix().removeprefix(root.as_posix())
                digest.update(f"{name!a} {len(data)}".encode() + data)
    return digest.hexdigest()[:20]


def fingerprint(layers: Layers, options: object) -> Inputs:
    def layered(*folders: str) -> list[Path]:
        return [layer / folder for layer in layers.folders for folder in folders]

    libraries = " ".join(map(version, _SHAPING_LIBRARIES))
    program = _hash(libraries, [Path(generator.__file__).parent], "*.py")
    tables = _hash(program, layered(*TABLE_FOLDERS))
    templates = _hash(tables, layered(TEMPLATES))
    own = [layers.root / "content", *layered("content/pages")]
    return Inputs(program, tables, templates, _hash(f"{templates} {options}", own))
