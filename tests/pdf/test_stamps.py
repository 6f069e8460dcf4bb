"""Stamped drawings, against the same drawings as PlutoPrint draws them in place."""

import io
import re

import pikepdf
import pytest
from pdf_helpers import PATIENCE, job, page_texts, pictures
from PIL import ImageChops, ImageFilter

from generator.drawings.chart.astrolabe import astrolabe
from generator.drawings.chart.heavens import Heavens
from generator.drawings.heraldry.ornament import band
from generator.project.paths import BUILT_IN, TEMPLATES

DRAWINGS = f"""{band("Sárku", "#70451f", 90) * 2}{band("Qón", "#1565a8", 90)}
<div style="width: 90mm">{astrolabe(Heavens("A"))}</div>"""
UNMARKED = re.sub("<!--.*?-->", "", DRAWINGS)
STAMP = re.compile(rb"/Stamp\d+ Do")


@pytest.fixture
def pdf(printer, both_engines):
    def make(body, css=""):
        return printer.submit(job(body, css, engine="plutoprint")).result(PATIENCE).pdf

    return make


def stamps_in(pdf):
    with pikepdf.open(io.BytesIO(pdf), attempt_recovery=False) as opened:
        assert opened.check_pdf_syntax() == [] and opened.get_warnings() == []
        streams = [one for one in opened.objects if isinstance(one, pikepdf.Stream)]
        return sum(len(STAMP.findall(stream.read_bytes())) for stream in streams)


def assert_alike(first, second):
    for one, other in zip(pictures(first), pictures(second), strict=True):
        # Points are rounded at another scale, which can change the smoothing of an edge.
        difference = ImageChops.difference(one, other).convert("L").filter(ImageFilter.BoxBlur(3))
        assert difference.getextrema()[1] < 24


@pytest.mark.parametrize(
    "holder",
    [
        "{}",
        '<div style="transform: rotate(160deg) scale(.7)">{}</div>',
        '<div style="opacity: .5">{}</div>',
        '<p style="color: rgba(0, 0, 0, .3)">pale</p>{}',
        '<div style="width: 50mm; height: 70mm; overflow: hidden">{}</div>',
        '<a href="https://a.invalid">a link</a>{}',
    ],
)
def test_stamps_look_as_if_they_were_drawn_in_place(pdf, holder):
    stamped, drawn = pdf(holder.format(DRAWINGS)), pdf(holder.format(UNMARKED))
    assert (stamps_in(stamped), stamps_in(drawn)) == (4, 0)
    assert_alike(stamped, drawn)


@pytest.mark.parametrize(
    "css", [".band .ink {fill: red}", "svg path {display: none}", "text {opacity: .5}"]
)
def test_a_style_that_reaches_into_a_drawing_still_does(pdf, css):
    assert pdf(DRAWINGS, css) == pdf(UNMARKED, css) != pdf(UNMARKED)
    assert stamps_in(pdf(f"<style>{css}</style>{DRAWINGS}")) == 0


@pytest.mark.parametrize("name", ["sheet.css", "print.css", "custom.css"])
def test_the_built_in_styles_of_a_sheet_allow_stamps(pdf, name):
    assert stamps_in(pdf(DRAWINGS, (BUILT_IN / TEMPLATES / name).read_text("utf-8"))) == 4


def test_the_lettering_of_a_stamp_is_still_text(pdf):
    assert page_texts(pdf(DRAWINGS)) == page_texts(pdf(UNMARKED))
