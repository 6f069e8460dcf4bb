"""All that Pillow does: measuring a picture, and redrawing it as it looks on white paper."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from PIL import ExifTags, Image, ImageFile, ImageOps

TooLargeError = Image.DecompressionBombError
_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")
_MOST_JPEG_PIXELS = 250_000_000
_LONGEST_JPEG = 65_500
_USUAL_WHITES = (1, 255, 65535, 2**31 - 1)


@contextmanager
def _opened(file: Path | bytes) -> Iterator[Image.Image]:
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint turns this on for whoever imports it.
    Image.MAX_IMAGE_PIXELS = _MOST_JPEG_PIXELS  # Pillow's own limit is below a phone's photographs.
    source = io.BytesIO(file) if isinstance(file, bytes) else file
    with warnings.catch_warnings(action="ignore"), Image.open(source, formats=_FORMATS) as image:
        yield image


def _orientation(image: Image.Image) -> int:
    """The EXIF orientation. Nothing else is read, so a fault in another tag does no harm."""
    if image.format != "TIFF":  # Pillow turns these itself.
        with suppress(Exception):  # Pillow has no one error for damaged EXIF.
            # The base method spares a PNG from being decoded in search of EXIF.
            value = Image.Image.getexif(image)[ExifTags.Base.Orientation]
            return value[0] if isinstance(value, bytes | tuple) else int(value)
    return 1


def _is_line_art(image: Image.Image, data: bytes) -> bool:
    # Judged without decoding: flat colour packs into far fewer bytes than a photograph does.
    if image.format in ("JPEG", "MPO", "AVIF") or (image.format == "WEBP" and b"VP8 " in data):
        return False
    if image.mode not in ("RGB", "RGBA", "CMYK", "LAB") or max(image.size) > _LONGEST_JPEG:
        return True
    is_unpacked = image.info.get("compression") in (0, 3, "raw", "packbits")
    return is_unpacked or len(data) < 2000 + image.width * image.height * 0.6


def size_and_suffix(data: bytes, most_pixels: int) -> tuple[tuple[int, int], str]:
    """A picture's size once it is upright, and the kind of file that suits it."""
    with _opened(data) as image:
        most = _MOST_JPEG_PIXELS if image.format in ("JPEG", "MPO") else most_pixels
        if image.width * image.height > most:
            raise TooLargeError
        if image.format == "PNG" and "exif" not in image.info and b"eXIf" in data:
            image.load()  # Its orientation comes after its pixels.
        size = (image.height, image.width) if _orientation(image) in (5, 6, 7, 8) else image.size
        return size, ".png" if _is_line_art(image, data) else ".jpg"


def _grey_range(image: Image.Image) -> tuple[float, float]:
    """Black and white, where the format does not say what they are."""
    low, high = image.getextrema()
    if not (isinstance(low, int | float) and isinstance(high, int | float)):
        raise ValueError("it has more than one band")
    if not math.isfinite(high - low):
        raise ValueError("some of its pixels are not numbers")
    white = next((white for white in _USUAL_WHITES if white / 16 < high <= white), high)
    return min(low, 0), max(white, low + 1) if low < 0 else white or 1


def _eight_bit_grey(image: Image.Image) -> Image.Image:
    # Pillow's own conversion clips at 255, which leaves nearly everything white.
    tags = getattr(image, "tag_v2", {})
    bits = tags.get(ExifTags.Base.BitsPerSample, (16,))[0]
    is_unsigned = tags.get(ExifTags.Base.SampleFormat, (1,))[0] == 1
    if bits == 32 and is_unsigned and _grey_range(image)[0] < 0:
        # Pillow reads these as signed. The top byte of each is the grey.
        grey = Image.frombytes("RGBA", image.size, image.tobytes("raw", "I;32S")).getchannel(3)
    else:
        black, white = (0, 2**bits - 1) if image.mode.startswith("I;16") else _grey_range(image)
        scale = 255 / (white - black)
        wide = image.convert("F" if image.mode == "F" else "I")
        grey = wide.point(lambda value: value * scale + (0.5 - black * scale)).convert("L")
    if tags.get(ExifTags.Base.PhotometricInterpretation) == 0:
        grey = ImageOps.invert(grey)
    if (clear := image.info.get("transparency")) is not None:
        opacity = [0 if value == clear else 255 for value in range(65536)]
        grey.putalpha(image.convert("I").point(opacity, "L"))
    return grey


def _scalable(image: Image.Image) -> Image.Image:
    """The picture in a mode that scales smoothly. A palette or 1 bit would lose its thin lines."""
    if image.mode.startswith(("I", "F")):
        return _eight_bit_grey(image)
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if image.has_transparency_data:
        mode += "A"
    elif image.mode == "CMYK":
        mode = "CMYK"
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The colours alone, without transparency. A profile that is damaged is passed over."""
    mode = "L" if image.mode in ("L", "LA") else "RGB"
    if image.mode not in ("CMYK", mode):
        image = image.convert(mode)
    if profile:
        from PIL import ImageCms  # Some builds of Pillow lack it.

        with suppress(ImageCms.PyCMSError):
            source = io.BytesIO(profile)
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    return image if image.mode == mode else image.convert(mode)


def _on_paper(source: Image.Image, longest: int) -> Image.Image:
    """The first frame as a new picture: upright, 8 bits deep, in sRGB and without metadata."""
    shrink = min(1, longest / max(source.size))
    size = max(1, round(source.width * shrink)), max(1, round(source.height * shrink))
    # A JPEG can be decoded at a half, a quarter or an eighth of its size, for far less work.
    spare = 2 if shrink < 0.5 else 1
    draft = source.draft(None, (size[0] * spare, size[1] * spare))
    source.load()
    box = draft[1] if draft else None
    image = _scalable(source).resize(size, Image.Resampling.LANCZOS, box, reducing_gap=3)
    colours = _in_srgb(image, source.info.get("icc_profile"))
    paper = Image.new(colours.mode, size, "white")
    paper.paste(colours, mask=image if image.mode in ("LA", "RGBA") else None)
    paper.getexif()[ExifTags.Base.Orientation] = _orientation(source)
    ImageOps.exif_transpose(paper, in_place=True)
    return paper


def scaled(file: Path | bytes, longest: int, suffix: str) -> bytes:
    """A PNG or JPEG file, with no side longer than `longest`."""
    with _opened(file) as source:
        image = _on_paper(source, longest)
    buffer = io.BytesIO()
    if suffix == ".png":
        image.save(buffer, "PNG")
    else:
        # Colour at full resolution keeps red lettering sharp on a painted map.
        save = partial(image.save, format="JPEG", quality=85, subsampling=0)
        try:
            save(buffer, optimize=True)
        except OSError:  # Pillow can optimise only what packs into a byte for each pixel.
            buffer = io.BytesIO()
            save(buffer)
    return buffer.getvalue()
