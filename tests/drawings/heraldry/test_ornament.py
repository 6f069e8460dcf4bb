"""Borders, emblems, devices, seals and boxes to tick."""

import io
import re
from itertools import combinations
from xml.etree import ElementTree

import pypdfium2
import pytest
import weasyprint
from PIL import ImageChops, ImageStat

from generator.drawings.heraldry.charges import CHARGES
from generator.drawings.heraldry.devices import device_of, device_parts
from generator.drawings.heraldry.ornament import band, emblem, frame
from generator.drawings.heraldry.seal import seal, small_seal
from generator.drawings.svg.elements import SEAT_COLOURS, tint
from generator.drawings.svg.shapes import both_sides, data, disc
from generator.drawings.tick_boxes import tick_boxes
from generator.people.tables.world import Clans
from generator.rules.astrology.alignments import roll_chart
from generator.rules.dice import Stream
from generator.rules.society import Gods


def test_path_data_is_relative_and_mirrors_a_half():
    assert data(both_sides("M0 -4 L3 0 3 2")) == "m0-4l3 4v2h-6v-2l3-4z"
    assert data(disc(2, 5, 1)) == "m3 1a2 2 0 1 0 4 0a2 2 0 1 0-4 0z"


@pytest.mark.parametrize("draw", [band, emblem, frame])
def test_every_god_has_a_design_of_their_own(tables, draw):
    gods = [*(god.name for god in tables[Gods].rows), None, "Mítlan", "Shiringgáyi"]
    assert len({draw(god) for god in gods}) == 23
    assert draw("HRUU") == draw("Hrü'ü")


@pytest.mark.parametrize("width", [5, 30, 85, 186, 273.5])
def test_a_band_is_as_wide_as_asked(width):
    root = ElementTree.fromstring(band("Sárku", width=width))
    across, down = map(float, root.get("viewBox").split()[2:])
    assert (root.get("width"), root.get("height")) == (f"{width}mm", "6mm")
    assert across / down == pytest.approx(width / 6)


def test_the_built_in_clans_have_different_devices(tables):
    names = [clan.name for clan in tables[Clans].rows]
    assert len({device_parts(name, "#000") for name in names}) == len(names)


@pytest.mark.parametrize(
    ("clan", "thing"),
    [("Broken Reed", "reed"), ("house of WORMS", "worm"), ("Sword of Fire", "sword")],
)
def test_a_name_suggests_its_device(clan, thing):
    [charge] = (art for words, art in CHARGES.items() if thing in words.split())
    assert device_of(clan).charge == charge


@pytest.mark.parametrize("name", ["Zzyx", "氏族", "???", '<a href="x">&'])
def test_any_name_gets_sound_drawings_with_no_ids_and_with_hooks_for_a_dark_theme(name):
    colour = "#123456"
    for drawing in (
        emblem(name, colour, name),
        band(name, colour),
        frame(name, colour),
        seal(name, name, name, colour, label=name),
        small_seal(name, colour, label=name),
        tick_boxes(3, colour=colour, label=name),
    ):
        root = ElementTree.fromstring(drawing)
        assert root.get("aria-label") == name or root.get("aria-hidden") == "true"
        assert not root.findall(".//*[@id]")
        hooks = {path.get("class") for path in root.iterfind(".//{*}path")}
        assert hooks and hooks <= {"ink", "ink-line", "paper", "paper-line"}


def test_each_fact_changes_a_seal_and_none_is_needed():
    chart = roll_chart(Stream(1))
    seals = {
        seal(source, clan, god)
        for source in (None, chart, "Ába")
        for clan in (None, "Red Sun", "Red Stone")
        for god in (None, "Qón")
    }
    assert len(seals) == 18
    assert seal(dict(reversed(chart.items()))) == seal(chart)


def test_cousins_differ_in_grey_and_from_afar():
    """At 16 pixels across, any two differ by 4% of the way from black to white."""
    pages = "".join(
        f"<div>{seal(roll_chart(Stream(party, seat)), 'Red Sun', 'Qón', seat=seat)}</div>"
        for party in range(12)
        for seat in range(6)
    )
    css = "@page {size: 64px; margin: 0} body {margin: 0} svg {display: block; height: 64px}"
    pdf = weasyprint.HTML(string=f"<style>{css}</style>{pages}").write_pdf()
    pictures = [
        page.render(scale=4 / 3).to_pil().convert("L").resize((16, 16))
        for page in pypdfium2.PdfDocument(io.BytesIO(pdf))
    ]
    assert len(pictures) == 72
    for start in range(0, 72, 6):
        for first, second in combinations(pictures[start : start + 6], 2):
            assert ImageStat.Stat(ImageChops.difference(first, second)).mean[0] > 255 / 25


def test_small_seals_are_light():
    assert max(len(small_seal(str(number))) for number in range(500)) < 1024


def test_seat_colours_read_on_white():
    assert len(set(SEAT_COLOURS)) == 10
    for colour in SEAT_COLOURS:
        levels = [channel / 255 for channel in bytes.fromhex(colour[1:])]
        red, green, blue = (
            v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels
        )
        assert 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) >= 4.5


def test_tint():
    assert tint("#f00", 0.2) == "#ffcccc"
    assert (tint("#123456", 1), tint("#123456", 0)) == ("#123456", "#ffffff")


def test_boxes_come_in_fives_and_lines():
    corners = [(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", tick_boxes(13, 10))]
    assert [y > 0 for _, y in corners] == [False] * 10 + [True] * 3
    steps = [corners[n + 1][0] - corners[n][0] for n in range(9)]
    assert [n for n, step in enumerate(steps) if step > steps[0]] == [4]
    assert tick_boxes(0) == ""
