"""Any picture that Pillow reads, as it looks on white paper: upright, 8 bits deep, in sRGB."""

import io
import math
from contextlib import suppress

from PIL import ExifTags, Image, ImageOps

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_USUAL_WHITES = (1, 255, 65535, 2**31 - 1)


def orientation(image: Image.Image) -> int:
    """The EXIF orientation. Nothing else is read, so a fault in another tag does no harm."""
    if image.format != "TIFF":  # Pillow turns these itself.
        with suppress(Exception):  # Pillow has no one error for damaged EXIF.
            # The base method spares a PNG from being decoded in search of EXIF.
            value = Image.Image.getexif(image)[ExifTags.Base.Orientation]
            return value[0] if isinstance(value, bytes | tuple) else int(value)
    return 1


def upright_size(image: Image.Image) -> tuple[int, int]:
    return (image.height, image.width) if orientation(image) in (5, 6, 7, 8) else image.size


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
    """Pillow's own conversion clips at 255, which leaves nearly everything white."""
    tags = getattr(image, "tag_v2", {})
    (bits, *_) = tags.get(ExifTags.Base.BitsPerSample, (16,))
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
    """Palette and 1-bit pictures are scaled by dropping pixels, which loses thin lines."""
    if image.mode.startswith(("I", "F")):
        return _eight_bit_grey(image)
    is_grey = image.mode in ("1", "L", "LA")
    if image.has_transparency_data:
        mode = "LA" if is_grey else "RGBA"
    else:
        mode = "L" if is_grey else "CMYK" if image.mode == "CMYK" else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The colours alone, without transparency. A profile that is damaged is passed over."""
    mode = "L" if image.mode in ("L", "LA") else "RGB"
    if image.mode not in ("CMYK", mode):
        image = image.convert(mode)
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    return image if image.mode == mode else image.convert(mode)


def on_paper(source: Image.Image, longest: int) -> Image.Image:
    """The first frame, no larger than `longest`, as a new picture that has no metadata."""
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
    turn = _TURNS.get(orientation(source))
    return paper if turn is None else paper.transpose(turn)
