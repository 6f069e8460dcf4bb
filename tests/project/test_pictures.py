"""A picture looks as it does in a viewer, whatever its kind, or is named with a remedy."""

import io
import random
import struct

import pytest
from PIL import Image, ImageCms, ImageDraw, ImageOps, PngImagePlugin, features

from generator.base.errors import Problem
from generator.project.paths import Paths
from generator.project.pictures import open_picture

CAST = "content/casts/one"
RED, BLUE, WHITE = (200, 30, 30), (30, 30, 200), (255, 255, 255)


def saved(image, kind, **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def opened(project, data, name="map.png"):
    path = project.write(f"content/pages/{name}", data)
    return open_picture([path], Paths(project.root), Problem(name))


def published(project, data):
    """The portrait that a build makes of the file."""
    project.write(f"{CAST}/vara.yaml", "name: Vara\nportrait: face.img\n")
    project.write(f"{CAST}/face.img", data)
    project.run("build --no-pdf")
    (path,) = (project / "output/site").rglob("portrait-*")
    image = Image.open(path)
    assert image.format == {".png": "PNG", ".jpg": "JPEG"}[path.suffix]
    return image


def halves(mode, left, right):
    image = Image.new(mode, (64, 32), left)
    image.paste(Image.new(mode, (32, 32), right), (32, 0))
    return image


def indexed(mode="P", left=0, right=1):
    image = halves(mode, left, right)
    image.putpalette([*RED, *BLUE])
    return image


def deep(mode, form, left, right):
    row = struct.pack(form, left) * 32 + struct.pack(form, right) * 32
    return Image.frombytes(mode, (64, 32), row * 32)


def unsigned(tiff):
    """Pillow writes 32-bit grey only as signed."""
    signed = struct.pack("<HHIH", 339, 3, 1, 2)
    assert signed in tiff
    return tiff.replace(signed, struct.pack("<HHIH", 339, 3, 1, 1))


def with_more_frames(kind):
    return saved(COLOUR, kind, save_all=True, append_images=[Image.new("RGB", (64, 32), "green")])


def red_and_blue_swapped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


COLOUR = halves("RGB", RED, BLUE)
KINDS = {
    "1-bit": (lambda: saved(halves("1", 0, 1), "PNG"), 0, 255),
    "palette": (lambda: saved(indexed(), "PNG"), RED, BLUE),
    "clear palette": (lambda: saved(indexed(), "PNG", transparency=1), RED, WHITE),
    "clear GIF": (lambda: saved(indexed(), "GIF", transparency=1), RED, WHITE),
    "PA": (lambda: saved(indexed("PA", (0, 255), (1, 0)), "TIFF"), RED, WHITE),
    "LA": (lambda: saved(halves("LA", (0, 128), (0, 0)), "PNG"), 127, 255),
    "RGBA": (lambda: saved(halves("RGBA", RED, (0, 0, 0, 0)), "WEBP", lossless=True), RED, WHITE),
    "clear RGB": (lambda: saved(COLOUR, "PNG", transparency=BLUE), RED, WHITE),
    "16-bit": (lambda: saved(deep("I;16", "<H", 16384, 49152), "PNG"), 64, 191),
    "clear 16-bit": (lambda: saved(deep("I;16", "<H", 16384, 9), "PNG", transparency=9), 64, 255),
    "big-endian": (lambda: saved(deep("I;16B", ">H", 16384, 49152), "TIFF"), 64, 191),
    "32-bit": (lambda: saved(halves("I", 2**29, 3 * 2**29), "TIFF"), 64, 191),
    "unsigned": (lambda: unsigned(saved(halves("I", 2**30, -(2**30)), "TIFF")), 64, 191),
    "16 bits in 32": (lambda: saved(halves("I", 16384, 49152), "TIFF"), 64, 191),
    "float to 1": (lambda: saved(halves("F", 0.25, 0.75), "TIFF"), 64, 191),
    "float to 255": (lambda: saved(halves("F", 64, 191), "TIFF"), 64, 191),
    "CMYK": (lambda: saved(COLOUR.convert("CMYK"), "JPEG"), RED, BLUE),
    "Lab": (lambda: saved(halves("RGB", RED, WHITE).convert("LAB"), "TIFF"), RED, WHITE),
    "profile": (lambda: saved(COLOUR, "JPEG", icc_profile=red_and_blue_swapped()), BLUE, RED),
    "damaged profile": (lambda: saved(COLOUR, "JPEG", icc_profile=b"junk"), RED, BLUE),
    "BMP": (lambda: saved(COLOUR, "BMP"), RED, BLUE),
    "AVIF": (lambda: saved(COLOUR, "AVIF" if features.check("avif") else "PNG"), RED, BLUE),
    **{
        f"{kind} with more frames": (lambda kind=kind: with_more_frames(kind), RED, BLUE)
        for kind in ("GIF", "PNG", "WEBP", "MPO", "TIFF")
    },
}


def assert_colour(image, spot, colour):
    wanted = colour if isinstance(colour, tuple) else (colour,) * 3
    assert image.convert("RGB").getpixel(spot) == pytest.approx(wanted, abs=6)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_picture_keeps_its_colours(project, kind):
    make, left, right = KINDS[kind]
    picture = opened(project, make())
    for data, width in ((picture.full(), 64), (picture.scaled(32), 32)):
        image = Image.open(io.BytesIO(data))
        assert image.size == (width, width // 2)
        assert image.format == {".png": "PNG", ".jpg": "JPEG"}[picture.suffix]
        assert_colour(image, (width // 4, 8), left)
        assert_colour(image, (3 * width // 4, 8), right)


@pytest.mark.parametrize("mode", ["P", "1", "L", "RGB"])
def test_a_map_keeps_every_thin_line(project, mode):
    drawing, columns = Image.new("RGB", (1260, 200), "white"), range(20, 1240, 61)
    for x in columns:
        ImageDraw.Draw(drawing).line((x, 0, x, 200), "black")
    image = published(project, saved(drawing.convert(mode), "PNG"))
    assert image.format == "PNG"
    grey = image.convert("L")
    assert all(grey.getpixel((x * image.width // 1260, 9)) < 210 for x in columns)


def test_a_photograph_saved_as_png_becomes_a_jpeg(project):
    noise = Image.frombytes("RGB", (200, 200), random.Random(1).randbytes(120_000))
    assert published(project, saved(noise, "PNG")).format == "JPEG"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("turn", range(1, 9))
def test_a_picture_is_turned_upright(project, kind, turn):
    image = COLOUR.copy()
    image.paste(WHITE, (0, 0, 32, 16))
    (exif := Image.Exif())[274] = turn
    data = saved(image, kind, exif=exif)
    picture, upright = opened(project, data), ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    full = Image.open(io.BytesIO(picture.full()))
    assert picture.size == full.size == ((32, 64) if turn > 4 else (64, 32))
    for spot in ((4, 4), (full.width - 4, 4), (4, full.height - 4)):
        assert_colour(full, spot, upright.convert("RGB").getpixel(spot))


@pytest.mark.parametrize("tag", [271, 282, 296, 306, 34665, 34853])
@pytest.mark.parametrize("type_", [1, 2, 3, 5, 7, 11])
def test_a_wrongly_typed_exif_tag_does_no_harm(project, tag, type_):
    entries = struct.pack("<HHII", 274, 3, 1, 6) + struct.pack("<HHI4s", tag, type_, 1, b"\x08")
    exif = b"Exif\0\0II*\0\x08\0\0\0\x02\0" + entries + bytes(4)
    picture = opened(project, saved(COLOUR, "JPEG", exif=exif))
    assert Image.open(io.BytesIO(picture.scaled(32))).size == (16, 32)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "TIFF"])
def test_no_metadata_is_carried_over(project, kind):
    (exif := Image.Exif())[270] = "zzq"
    (text := PngImagePlugin.PngInfo()).add_text("Comment", "zzq")
    extras = {"comment": "zzq", "xmp": b"zzq", "icc_profile": red_and_blue_swapped()}
    data = saved(COLOUR, kind, exif=exif, pnginfo=text, **extras)
    picture = opened(project, data)
    assert b"zzq" in data
    for made in (picture.full(), picture.scaled(20)):
        assert b"zzq" not in made
        assert all(key.startswith("jfif") for key in Image.open(io.BytesIO(made)).info)


@pytest.mark.parametrize("size", [(8160, 6144), (16320, 12240)])
def test_a_phones_photograph_is_within_the_limits(project, size):
    image = published(project, saved(Image.new("L", size, 90), "JPEG"))
    assert_colour(image, (9, 9), 90)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF", "BMP", "WEBP"])
def test_a_picture_that_is_cut_short_is_named(project, kind):
    noise = Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(64 * 64 * 3))
    data = saved(noise, kind)
    project.write(f"{CAST}/vara.yaml", "name: Vara\n")
    project.write(f"{CAST}/vara.png", data[: len(data) // 2])
    result = project.attempt("build --no-pdf")
    assert result.code == 1
    assert f"{CAST}/vara.png: " in result.err and "; save it" in result.err


def test_work_is_repeated_only_when_the_file_changes(project):
    first = opened(project, saved(COLOUR, "PNG"))
    again = open_picture([first.file], Paths(project.root), Problem(""))
    assert again.scaled(20) is first.scaled(20)
    changed = opened(project, saved(COLOUR.resize((20, 20)), "PNG"))
    assert (changed.size, changed.digest == first.digest) == ((20, 20), False)


@pytest.mark.parametrize(
    ("name", "remedy"),
    [
        ("Róqa.jpg", 'rename it roqa.jpg or add "portrait: Róqa.jpg"'),
        ("roqa.jpg.png", "rename it roqa.png"),
        ("roqa.jfif", 'add "portrait: roqa.jfif"'),
        ("ROQA.BMP", 'add "portrait: ROQA.BMP"'),
        ("roqa.heic", "save it as roqa.jpg"),
    ],
)
def test_a_picture_nearly_named_like_a_person_is_named_and_not_published(project, name, remedy):
    project.write(f"{CAST}/roqa.yaml", "name: Róqa\n")
    project.write(f"{CAST}/{name}", saved(COLOUR, "JPEG"))
    (line,) = [line for line in project.run("build --no-pdf").err.splitlines() if name in line]
    assert remedy in line
    assert not list((project / "output/site").rglob("portrait-*"))
    project.write(f"{CAST}/roqa.yaml", f"name: Róqa\nportrait: {name}\n")
    assert name not in project.run("build --no-pdf").err
    assert list((project / "output/site").rglob("portrait-*"))


def test_of_two_portraits_the_unused_one_is_named(project):
    project.write(f"{CAST}/vara.yaml", "name: Vara\n")
    for name in ("Vara.JPG", "vara.png", "vara.heic"):
        project.write(f"{CAST}/{name}", saved(COLOUR, "JPEG"))
    said = project.run("build --no-pdf").err
    assert "vara.png: is not used, as Vara.JPG is the portrait" in said
    assert "heic" not in said
