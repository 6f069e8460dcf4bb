"""Portraits and the pictures in pages: found inside the project, then scaled down."""

import base64
import hashlib
import io
import os
import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from generator.base.errors import Problem, UserError
from generator.base.text import slug
from generator.project.paths import YAML_SUFFIXES, Paths, readable

if TYPE_CHECKING:
    from PIL.Image import Image

IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif")
"""A file with one of these, named like a person's, is their portrait without being asked for."""
_READ_IF_ASKED = (".jfif", ".jpe", ".mpo", ".apng", ".bmp", ".tif", ".tiff", ".avif")
_NOT_READ = (".heic", ".heif", ".jxl", ".jp2", ".svg", ".psd", ".xcf", ".tga", ".dng")
_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")
MOST_IMAGE_BYTES = 100_000_000
MOST_PIXELS = 120_000_000
MOST_JPEG_PIXELS = 250_000_000
_TOO_LARGE = "is over the limit of 100 MB or 120 megapixels (250 for a JPEG); scale it down"
_LONGEST_JPEG = 65_500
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
    """Of what `scaled` and `full` give: ".png" for line art, and ".jpg" for the rest."""
    _made: dict[int, bytes] = field(default_factory=dict, repr=False, compare=False)

    def scaled(self, longest: int) -> bytes:
        """A fresh file, never enlarged, which carries none of the original's metadata."""
        longest = min(longest, max(self.size))
        if longest not in self._made:
            self._made[longest] = self._make(longest)
        return self._made[longest]

    def full(self) -> bytes:
        """At full size, or at half for a photograph too large for a browser to open."""
        is_huge = self.size[0] * self.size[1] > MOST_PIXELS
        return self.scaled(max(self.size) // 2 if is_huge else max(self.size))

    def _make(self, longest: int) -> bytes:
        from generator.project.pixels import on_paper

        try:
            with _opened(self.file) as source:
                image = on_paper(source, longest)
        except Exception as error:  # Each of Pillow's decoders fails in its own way.
            cause = str(error) or type(error).__name__
            raise UserError(Problem(f"is damaged ({cause}); save it again", self.relpath)) from None
        buffer = io.BytesIO()
        if self.suffix == ".png":
            image.save(buffer, "PNG")
        else:
            # Colour at full resolution keeps red lettering sharp on a painted map.
            save = partial(image.save, format="JPEG", quality=85, subsampling=0)
            try:
                save(buffer, optimize=True)
            except OSError:  # Pillow can optimise only what packs into a byte for each pixel.
                save(buffer := io.BytesIO())
        return buffer.getvalue()


@contextmanager
def _opened(file: Path | bytes) -> Iterator["Image"]:
    from PIL import Image, ImageFile

    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint turns this on for whoever imports it.
    Image.MAX_IMAGE_PIXELS = MOST_JPEG_PIXELS  # Pillow's own limit is below a phone's photographs.
    source = io.BytesIO(file) if isinstance(file, bytes) else file
    with warnings.catch_warnings(action="ignore"), Image.open(source, formats=_FORMATS) as image:
        yield image


def _is_line_art(image: "Image", data: bytes) -> bool:
    """Judged without decoding: flat colour packs into far fewer bytes than a photograph does."""
    if image.format in ("JPEG", "MPO", "AVIF") or (image.format == "WEBP" and b"VP8 " in data):
        return False
    if image.mode not in ("RGB", "RGBA", "CMYK", "LAB") or max(image.size) > _LONGEST_JPEG:
        return True
    is_unpacked = image.info.get("compression") in (0, 3, "raw", "packbits")
    return is_unpacked or len(data) < 2000 + image.width * image.height * 0.6


class _UnusableError(Exception):
    """Holds the cause and the remedy."""


def _examine(file: Path | bytes, relpath: str) -> Picture:
    from PIL.Image import DecompressionBombError

    from generator.project.pixels import upright_size

    try:
        data = file if isinstance(file, bytes) else file.read_bytes()
    except OSError as error:
        raise _UnusableError(f"cannot be read ({error.strerror}); let us read it") from None
    try:
        with _opened(data) as image:
            most = MOST_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MOST_PIXELS
            if image.width * image.height > most:
                raise DecompressionBombError
            if image.format == "PNG" and "exif" not in image.info and b"eXIf" in data:
                image.load()  # Its orientation comes after its pixels.
            size, suffix = upright_size(image), ".png" if _is_line_art(image, data) else ".jpg"
    except DecompressionBombError:
        raise _UnusableError(_TOO_LARGE) from None
    except Exception:
        message = "is damaged, or of a kind that we cannot read; save it as a JPEG or PNG"
        raise _UnusableError(message) from None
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
    if not path.resolve().is_relative_to((paths.root / "content").resolve()):
        raise refuse("is outside content/; copy it in beside this file")
    stat, key = path.stat(), (path, paths.relpath(path))
    if stat.st_size > MOST_IMAGE_BYTES:
        raise refuse(_TOO_LARGE)
    state = stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino
    if key not in _examined or _examined[key][0] != state:
        try:
            _examined[key] = state, _examine(*key)
        except _UnusableError as error:
            raise refuse(str(error)) from None
    return _examined[key][1]


@lru_cache(maxsize=64)
def _examine_pasted(encoded: str, relpath: str) -> Picture:
    try:
        return _examine(base64.b64decode(encoded + "=="), relpath)
    except ValueError:
        raise _UnusableError("is cut short; paste it again") from None


def open_pasted(encoded: str, mention: Problem) -> Picture:
    """From its text in base 64."""
    try:
        return _examine_pasted(encoded, mention.file)
    except _UnusableError as error:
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
    stem: str, files_in_the_folder: Mapping[str, Path], paths: Paths
) -> tuple[Picture | None, list[Problem]]:
    """The portrait named like a person's file, and warnings of others that seem meant for it.

    The files are by lower-case name. A near match is only named: it may be private.
    """
    files, stem = files_in_the_folder, readable(stem).lower()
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
