"""Portraits and the pictures in pages: found inside the project, then scaled down."""

import base64
import hashlib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from generator.base.errors import Problem, UserError
from generator.base.text import slug
from generator.project.paths import YAML_SUFFIXES, Paths, readable

IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif")
"""A file with one of these, named like a person's, is their portrait without being asked for."""
_READ_IF_ASKED = (".jfif", ".jpe", ".mpo", ".apng", ".bmp", ".tif", ".tiff", ".avif")
_NOT_READ = (".heic", ".heif", ".jxl", ".jp2", ".svg", ".psd", ".xcf", ".tga", ".dng")
MOST_IMAGE_BYTES = 100_000_000
MOST_PIXELS = 120_000_000
_TOO_LARGE = "is over the limit of 100 MB or 120 megapixels (250 for a JPEG); scale it down"
PASTED = re.compile(r"data:image/[\w.+-]{1,20};base64,([A-Za-z0-9+/=]*+)")
"""A picture that is written out in place of its address, as Google Docs exports them."""


@dataclass(frozen=True)
class Picture:
    file: Path | bytes = field(repr=False)
    """Bytes, for one that was pasted into a text."""
    digest: str
    relpath: str = field(repr=False)
    size: tuple[int, int]
    """Width and height in pixels, once it is upright."""
    suffix: str
    """The suffix of a scaled file: ".png" for line art, and ".jpg" for the rest."""
    _scaled: dict[int, bytes] = field(default_factory=dict, repr=False, compare=False)

    def scaled(self, longest: int) -> bytes:
        """A fresh file, never enlarged, which carries none of the original's metadata."""
        from generator.project import pixels  # As in `_examine`.

        longest = min(longest, max(self.size))
        if longest not in self._scaled:
            try:
                self._scaled[longest] = pixels.scaled(self.file, longest, self.suffix)
            except Exception as error:  # Each of Pillow's decoders fails in its own way.
                message = f"is damaged ({str(error) or type(error).__name__}); save it again"
                raise UserError(Problem(message, self.relpath)) from None
        return self._scaled[longest]

    def full(self) -> bytes:
        """A file at full size, or at half for a photograph too large for a browser to open."""
        is_huge = self.size[0] * self.size[1] > MOST_PIXELS
        return self.scaled(max(self.size) // 2 if is_huge else max(self.size))


def _examine(file: Path | bytes, relpath: str) -> Picture:
    """Measures a picture. Its error has only a cause and a remedy, for the caller to say whose."""
    from generator.project import pixels  # Pillow is slow to import, and few projects need it.

    try:
        data = file if isinstance(file, bytes) else file.read_bytes()
    except OSError as error:
        raise UserError(f"cannot be read ({error.strerror}); let us read it") from None
    try:
        size, suffix = pixels.size_and_suffix(data, MOST_PIXELS)
    except pixels.TooLargeError:
        raise UserError(_TOO_LARGE) from None
    except Exception:
        message = "is damaged, or of a kind that we cannot read; save it as a JPEG or PNG"
        raise UserError(message) from None
    return Picture(file, hashlib.sha256(data).hexdigest(), relpath, size, suffix)


# Each file's last reading, with what was scaled from it, and the state of the file at the time.
_examined: dict[tuple[Path, str], tuple[tuple[int, ...], Picture]] = {}


def open_picture(places: list[Path], paths: Paths, mention: Problem) -> Picture:
    """The first of the places that exists; `mention` holds the name as typed, and where."""

    def refuse(cause: str) -> UserError:
        return UserError(mention._replace(message=f'the image "{name[:100]}" {cause}'))

    name = mention.message or places[0].name
    # Unlike Path's, this test does not fail on a name that is too long to exist.
    path = next((place for place in places if os.path.isfile(place)), None)  # noqa: PTH113
    if path is None:
        raise refuse(f"is missing; put it in {paths.relpath(places[0].parent)}, or fix the name")
    if not path.resolve().is_relative_to(paths.content.resolve()):
        raise refuse("is outside content/; copy it in beside this file")
    stat = path.stat()
    if stat.st_size > MOST_IMAGE_BYTES:
        raise refuse(_TOO_LARGE)
    state = stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino
    key = path, paths.relpath(path)
    if key not in _examined or _examined[key][0] != state:
        try:
            _examined[key] = state, _examine(*key)
        except UserError as error:
            raise refuse(str(error)) from None
    return _examined[key][1]


@lru_cache(maxsize=64)
def _examine_pasted(encoded: str, relpath: str) -> Picture:
    try:
        return _examine(base64.b64decode(encoded + "=="), relpath)
    except ValueError:
        raise UserError("is cut short; paste it again") from None


def open_pasted(encoded: str, mention: Problem) -> Picture:
    """A pasted picture, from its text in base 64."""
    try:
        return _examine_pasted(encoded, mention.file)
    except UserError as error:
        raise UserError(mention._replace(message=f"the pasted image {error}")) from None


@lru_cache(maxsize=1)
def _pictures_by_slug(names: tuple[str, ...]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name in names:
        stem = name
        # Windows hides extensions, which leads to "arjan.jpg.png".
        while stem.endswith(IMAGE_SUFFIXES + _READ_IF_ASKED + _NOT_READ):
            stem = stem.rpartition(".")[0]
        if stem != name:
            found.setdefault(slug(stem) or stem, []).append(name)
    return found


def _is_another_persons(picture: Path, stem: str) -> bool:
    has_file = any(picture.with_suffix(suffix).exists() for suffix in YAML_SUFFIXES)
    return has_file and readable(picture.stem).lower() != stem


def portrait_beside(
    stem: str, files: Mapping[str, Path], paths: Paths
) -> tuple[Picture | None, list[Problem]]:
    """The portrait named like a person's file, and warnings of others that seem meant for it.

    `files` are the folder's, by lower-case name. A near match is only named: it may be private.
    """
    stem = readable(stem).lower()
    alike = _pictures_by_slug(tuple(files)).get(slug(stem) or stem, [])
    used = next((files[stem + s] for s in IMAGE_SUFFIXES if stem + s in files), None)
    problems = []
    for path in (files[name] for name in alike):
        is_readable = path.suffix.lower() not in _NOT_READ
        if path == used or (used and not is_readable) or _is_another_persons(path, stem):
            continue
        ask = f'add "portrait: {readable(path.name)}" to the person\'s file'
        if used:
            message = f"is not used, as {readable(used.name)} is the portrait; remove one, or {ask}"
        elif not is_readable:
            message = f"is of a kind that we cannot read; for a portrait, save it as {stem}.jpg"
        elif path.suffix.lower() in IMAGE_SUFFIXES:
            message = f"is not used; for a portrait, rename it {stem}{path.suffix.lower()} or {ask}"
        else:
            message = f"is not used; for a portrait, {ask}"
        problems.append(Problem(message, paths.relpath(path)))
    picture = open_picture([used], paths, Problem("", paths.relpath(used))) if used else None
    return picture, problems
