"""A mistake in a style sheet is named with its line."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pdf_helpers import numbers_in, output

from generator.pdf.css import mistakes
from generator.project.paths import BUILT_IN

MISTAKES = {
    "h1 { colour: red }": "did you mean color?",
    "h1 { color red }": "not CSS",
    "h1 { color: }": "no value",
    "h1 { color: rde }": "rde is not a colour",
    "h1 { color: #7a141 }": "not a colour",
    "h1 { color: red\n font-size: 9pt }": "put a ;",
    "h1 { font-size: 9 pt }": "needs a unit",
    "h1 { margin: 9mn }": "no unit mn",
    'h1 { font-family: "Georgia;\n }': "quotation mark",
    "h1 { color: red": "never closed",
    "/* h1 { color: red }": "never closed",
    "} h1 { color: red }": "stray sign",
    "// mine\nh1 { color: red }": "stray sign",
    "color: red;": "never closed",
    "@media print { h1 { widht: 9mm } }": "did you mean width?",
    "@page { @top-left { colr: red } }": "no property colr",
}
SOUND = """
@import "a.css"; /* a { b: c } */
@font-face { font-family: Mine; src: url(mine.ttf); font-display: swap }
:root { --ink: #123; color-scheme: light dark; -webkit-font-smoothing: none }
a:hover, a[href$=";"]::after { content: "a: b"; COLOR: var(--ink) !important; margin: 0 auto }
p { color: currentColor; width: calc(2 * 3mm); line-height: 1.2; font: 9pt/1.2 Mine }
@media (min-width: 40em) { p { cursor: pointer; & b { border-color: red transparent } } }
@keyframes a { 50% { opacity: 0 } }
"""


@pytest.mark.parametrize(("mistake", "words"), MISTAKES.items())
def test_a_mistake_is_reported_once_with_its_line(printed, mistake, words):
    result = printed("w0x", f"p {{ color: blue }}\n\n{mistake}\n")
    on_its_line = [c for c in result.complaints if c.startswith("templates/custom.css:3: ")]
    assert len(on_its_line) == 1 and words in on_its_line[0]
    assert numbers_in(result.pdf) == [0]


def test_sound_styles_pass():
    sheets = [path.read_text("utf-8") for path in (BUILT_IN / "templates").rglob("*.css")]
    assert sheets
    assert [problem for text in (SOUND, "", *sheets) for problem in mistakes("a.css", text)] == []


def test_every_property_that_weasyprint_knows_is_known(tmp_path):
    script = """from weasyprint.css.validation import expanders, properties
from generator.pdf.css_names import PROPERTIES
known = {*expanders.EXPANDERS, *properties.PROPERTIES} - properties.PROPRIETARY
print(sorted(known - PROPERTIES))"""
    assert output(script, tmp_path) == "[]\n"


@given(st.lists(st.sampled_from([*"{}();:\"'\\\n @#9", "/*", "*/", "url(", "color", "@page"])))
def test_any_text_gives_lines_that_are_in_it(pieces):
    text = "".join(pieces)
    assert all(1 <= found.line <= text.count("\n") + 1 for found in mistakes("a.css", text))
