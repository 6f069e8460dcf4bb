"""What a PDF promises, whichever engine makes it."""

import base64
import io
import os
import socket
import sys
from importlib.metadata import version

import pikepdf
import pypdfium2
import pytest
from pdf_helpers import job, lines, numbers_in, output, page_texts, pictures, png, words

from generator.base.errors import UserError
from generator.pdf.fonts import BUILT_IN_FONTS
from generator.pdf.job import content_hash
from generator.pdf.render import with_class
from tools.machine import without_library

RED = (255, 0, 0)
LINES_A_PAGE = 53
"""Of 5 mm, between margins of 15 mm on A4."""


def shows(colour, pdf):
    return any(found == colour for _, found in pictures(pdf)[0].getcolors(10**6))


def font_names(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        fonts = [
            o for o in opened.objects if isinstance(o, pikepdf.Dictionary) and "/FontName" in o
        ]
        assert all("/FontFile2" in font for font in fonts)
        return {str(font.FontName).partition("+")[2] for font in fonts}


@pytest.mark.parametrize(
    "holder",
    [
        "<p>{}</p>",
        '<div style="float: left; width: 50%">{}</div><p style="clear: both">end',
        '<div style="display: flex"><div style="flex: 1">{}</div><div>side</div></div>',
        "<table><tr><td>{}<td>side</table>",
        '<div style="break-inside: avoid">{}</div>',
        '<div style="min-height: 260mm; overflow: hidden">{}</div>',
    ],
)
def test_no_text_is_lost_or_repeated_across_pages(printed, engine, holder):
    if "flex" in holder and engine == "plutoprint" and version(engine).startswith("0.22"):
        pytest.skip("this version cuts a line in two where a flex item crosses pages")
    result = printed(holder.format(words(1500)))
    assert result.pages == len(page_texts(result.pdf)) > 1
    assert numbers_in(result.pdf) == list(range(1500))


@pytest.mark.parametrize(
    ("paper", "landscape", "size"),
    [("a4", False, (595, 842)), ("a4", True, (842, 595)), ("letter", False, (612, 792))],
)
def test_paper(printed, paper, landscape, size):
    pages = pypdfium2.PdfDocument(printed(lines(60), paper=paper, landscape=landscape).pdf)
    assert [tuple(map(round, page.get_size())) for page in pages] == [size, size]


@pytest.mark.parametrize(
    "text", ["Tékumel", 'a"} p{display:none} \\', "</style> \\41 'b", "a\n\0b"]
)
def test_the_footer_is_on_every_page_and_the_notice_on_the_first(printed, text):
    result = printed(lines(120), footer=f"F {text}", notice=f"N {text}")
    text = text.replace("\n\0", " ")
    texts = page_texts(result.pdf)
    assert [f"F {text}" in page for page in texts] == [True, True, True]
    assert [f"N {text}" in page for page in texts] == [True, False, False]
    assert (numbers_in(result.pdf), result.complaints) == (list(range(120)), [])


@pytest.mark.parametrize(
    ("count", "pages", "style"),
    [(LINES_A_PAGE, 1, "normal"), (60, 1, "compact"), (80, 1, "tiny"), (100, 2, "normal")],
)
def test_a_job_takes_the_first_style_that_fits_or_else_flows_on(printed, count, pages, style):
    css = """.own {--name: "normal"} .own.compact {line-height: 4mm; --name: "compact"}
    .own.compact.tiny {line-height: 3mm; --name: "tiny"}
    p:first-child::after {content: var(--name)}"""
    result = printed(lines(count), css, pages=1, tighter=("compact", "tiny"))
    assert (result.pages, result.overran) == (pages, pages > 1)
    assert style in page_texts(result.pdf)[0]
    assert numbers_in(result.pdf) == list(range(count))


@pytest.mark.parametrize(
    ("html", "tighter"),
    [
        ("<body>a", '<body class="c">a'),
        ("<BODY id='>' class='a b'>", "<BODY id='>' class=\"a b c\">"),
        ('<body class=a data-class="b">', '<body data-class="b" class="a c">'),
        ("<p>a", '<p>a<body class="c">'),
    ],
)
def test_the_class_is_added_however_the_body_is_written(html, tighter):
    assert with_class(html, "c") == tighter


def test_every_face_is_embedded_and_its_text_copies_out(printed):
    result = printed("<h1>Title</h1><p>fine office <b>Vimúhla</b> <i>“17”</i>")
    assert page_texts(result.pdf) == ["Title fine office Vimúhla “17”"]
    names = font_names(result.pdf)
    assert len(names) == 4 and all(name.startswith("Handout") for name in names)


def test_headings_take_their_figures_from_the_text_face(printed):
    result = printed("<h1>10</h1>", 'h1 {font-family: "Handout Display", "Handout Text"}')
    assert font_names(result.pdf) == font_names(printed("10").pdf)


@pytest.mark.parametrize("place", ["body", "footer", "notice", "css"])
def test_rarer_letters_are_set_in_the_same_face(printed, place):
    text = "Kōji Ωμέγα Жук"
    fields = {"body": "<p>a", place: f'p::after {{content: "{text}"}}' if place == "css" else text}
    result = printed(**fields)
    assert text in page_texts(result.pdf)[0]
    assert all(name.startswith("Handout") for name in font_names(result.pdf))


def test_a_replaced_font_is_used_and_the_others_look_the_same(printed, tmp_path):
    (own := tmp_path / "own.ttf").write_bytes(BUILT_IN_FONTS["italic"].read_bytes())
    body = f"<h1>Title</h1><p>{words(99)} <b>bold</b> <i>italic</i>"
    usual = pictures(printed(body).pdf)
    assert pictures(printed(body, fonts={"italic": own}).pdf) == usual
    assert pictures(printed(body, fonts={"regular": own}).pdf) != usual
    assert pictures(printed(body).pdf) == usual
    own.with_name("bad.ttf").write_text("not a font")
    with pytest.raises(UserError, match=r"templates/fonts/bold\.ttf: is not a TrueType font"):
        printed(body, fonts={"bold": own.with_name("bad.ttf")})


def test_title_language_and_tags(printed, engine):
    for tagged in (False, True):
        result = printed('<h1>A</h1><a href="https://a.invalid">b</a>', title="Móra", tagged=tagged)
        with pikepdf.open(io.BytesIO(result.pdf)) as pdf:
            assert (pdf.docinfo.Title, pdf.Root.Lang) == ("Móra", "en")
            assert ("/StructTreeRoot" in pdf.Root) == (tagged and engine == "weasyprint")
            assert "/CreationDate" not in pdf.docinfo


def test_a_job_may_name_the_file_to_write(printed, tmp_path):
    sent, written = printed("a"), printed("a", path=tmp_path / "a.pdf")
    assert (written.pdf, (tmp_path / "a.pdf").read_bytes()) == (b"", sent.pdf)
    assert written.digest == sent.digest == content_hash(sent.pdf)
    with pytest.raises(FileNotFoundError):
        printed("a", path=tmp_path / "nowhere/a.pdf")


@pytest.mark.parametrize("subsetter", [True, False])
def test_the_same_bytes_in_any_process_and_any_order(engine, tmp_path, subsetter):
    script = f"""
printer, red = Printer({engine!r}), {{"a.png": png("red")}}
body = '<h1 id=a>A</h1><table><tr><th>b<td><a href="#a">c</a></table><img src=a.png alt=d>'
jobs = [job(body + name, images=red, tagged=True, footer="e") for name in ("Móra", "Kōji")] * 2
print(sorted({{printer.submit(one).result().digest for one in jobs[::STEP]}}))
printer.close()"""
    env = os.environ if subsetter else without_library("harfbuzz-subset", tmp_path / "hide")
    first, second = (
        output(script.replace("STEP", step), tmp_path, env | {"PYTHONHASHSEED": seed})
        for step, seed in (("1", "1"), ("-1", "2"))
    )
    assert first == second and first.count(",") == 1


def test_own_pictures_are_drawn(printed, tmp_path):
    (tmp_path / "a.png").write_bytes(red := png("red"))
    (tmp_path / "b.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
        '<rect width="9" height="9" fill="red"/></svg>'
    )
    assets = [("é a.png", tmp_path / "a.png"), ("b.svg", tmp_path / "b.svg")]
    for result in (
        printed('<img src="face.png">', images={"face.png": red}),
        printed('<img src="assets/b.svg">', assets=assets),
        printed("<p>a", 'p {background: url("é a.png")}', assets=assets),
        printed(f'<img src="data:image/png;base64,{base64.b64encode(red).decode()}">'),
    ):
        assert shows(RED, result.pdf) and result.complaints == []


def test_a_missing_or_broken_picture_is_named_once(printed):
    body = '<p><img src="gone.png"><img src="gone.png"><img src="torn.png">'
    result = printed(body, "p {background: url(lost.png)}", images={"torn.png": b"torn"})
    found = dict(c.split(" is left out of the PDFs: ") for c in result.complaints)
    assert len(result.complaints) == 3
    assert sorted(found) == ["gone.png", "templates/lost.png", "torn.png"]
    assert "cannot be read" in found["torn.png"] and "only files in" in found["gone.png"]


def test_neither_the_network_nor_a_stray_file_is_read(printed, tmp_path):
    (tmp_path / "a.png").write_bytes(png("red"))
    (tmp_path / "a.css").write_text("body {background: red}")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        for at in (f"http://127.0.0.1:{server.getsockname()[1]}", tmp_path.as_uri(), tmp_path):
            inner = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">\
                <image href="{at}/a.png" width="9" height="9"/></svg>'
            body = f'<link rel=stylesheet href="{at}/a.css"><p><img src="{at}/a.png">{inner}'
            css = f"""@import "{at}/a.css"; @font-face {{font-family: F; src: url("{at}/a.ttf")}}
            p {{background: url("{at}/a.png"); font-family: F}}"""
            result = printed(body + '<img src="b.svg">a', css, images={"b.svg": inner.encode()})
            assert not shows(RED, result.pdf)
            for name in ("a.png", "a.css"):
                assert any(f"{name} is left out" in complaint for complaint in result.complaints)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_engines_say_nothing_on_the_terminal(engine, tmp_path):
    script = f"""printer = Printer({engine!r})
print(len(printer.submit(job("<img src=a.png>漢", "p {{colour: red}}")).result().complaints))
printer.close()"""
    assert output(script, tmp_path) == "2\n"


def test_the_engines_draw_alike(printer, both_engines):
    from PIL import ImageChops, ImageFilter

    css = """:root {--ink: #a8400c} .side {float: right; width: 60mm; background: var(--ink);
    border-radius: 4mm; height: 30mm} td {border: 1pt solid; width: 30mm; padding: 0}"""
    body = f"""<div class=side></div>{lines(8)}<table><tr><td>a<td>b</table>
    <svg width=200 height=90><circle cx=45 cy=45 r=40 /><text x=99 y=50 font-size="20"
    font-family="Handout Display">Sky</text></svg>"""
    first, second = (
        pictures(printer.submit(job(body, css, engine=engine, footer="c")).result().pdf)[0]
        for engine in ("weasyprint", "plutoprint")
    )
    blurred = [page.convert("L").filter(ImageFilter.BoxBlur(5)) for page in (first, second)]
    assert blurred[0].getextrema() == (0, 255)
    assert ImageChops.difference(*blurred).getextrema()[1] < 50


def test_plutoprint_finds_the_built_in_fonts_installed(both_engines, tmp_path):
    script = """from generator.pdf import pluto
print(len(pluto._faces_to_load(job("").style.fonts, "")))"""
    loaded_for_each_document = output(script, tmp_path, os.environ | {"TMPDIR": str(tmp_path)})
    assert int(loaded_for_each_document) == (0 if sys.platform == "linux" else 4)
