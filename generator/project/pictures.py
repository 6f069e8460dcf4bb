"""Portraits and the pictures in pages: found inside the project, then scaled down."""

import hashlib
import io
import os
import warnings
from dataclasses import dataclass, field
from pathlib import Path

from generator.base.errors import Problem, UserError
from generator.project.paths import Paths

IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif")
MOST_IMAGE_BYTES = 25_000_000
MOST_PIXELS = 50_000_000


@dataclass(frozen=True)
class Picture:
    path: Path = field(repr=False)
    digest: str
    shown: str = field(repr=False)

    def scaled(self, longest: int) -> bytes:
        """A fresh JPEG, which carries none of the original's metadata."""
        from PIL import Image, ImageOps

        try:
            with Image.open(self.path) as source:
                source.thumbnail((longest, longest))
                image = ImageOps.exif_transpose(source).convert("RGBA")
        except (OSError, ValueError, SyntaxError) as error:
            raise UserError(Problem(f"is damaged ({error}); save it again", self.shown)) from None
        paper = Image.new("RGB", image.size, "white")
        paper.paste(image, mask=image)
        paper.save(buffer := io.BytesIO(), "JPEG", quality=80, optimize=True)
        return buffer.getvalue()


def open_picture(places: list[Path], paths: Paths, mention: Problem) -> Picture:
    """The first of the places that exists; `mention` holds the name as typed, and where."""
    from PIL import Image

    def refuse(cause: str) -> UserError:
        return UserError(mention._replace(message=f'the image "{name[:100]}" {cause}'))

    name = mention.message or places[0].name
    # Unlike Path's, this test does not fail on a name that is too long to exist.
    path = next((place for place in places if os.path.isfile(place)), None)  # noqa: PTH113
    if path is None:
        raise refuse(f"is missing; put it in {paths.shown(places[0].parent)}, or fix the name")
    if not path.resolve().is_relative_to((paths.root / "content").resolve()):
        raise refuse("is outside content/; copy it in beside this file")
    too_large = "is over the limit of 25 MB or 50 megapixels; scale it down"
    if path.stat().st_size > MOST_IMAGE_BYTES:
        raise refuse(too_large)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("JPEG", "PNG", "WEBP", "GIF")) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise refuse(too_large)
    except Image.DecompressionBombError:
        raise refuse(too_large) from None
    except (OSError, ValueError):
        raise refuse("is not a JPEG, PNG, WebP or GIF; save it as one") from None
    return Picture(path, hashlib.sha256(path.read_bytes()).hexdigest(), paths.shown(path))
