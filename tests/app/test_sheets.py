"""What `roll npcs` leaves on paper."""

import re
import xml.etree.ElementTree as ElementTree

import pikepdf
import pypdfium2
import pytest
from app_helpers import Folder, overprinted, pdf_pages, pdf_text
from generator.render.html import FAN_NOTICE

from tools.machine import without_library

ARJAN = """name: Arjan
system: skein
attributes: {body: 12, mind: 9, passion: 14, dream: 7, spirit: 11}
skills: {Weapon Attack: 13, Singing: 9}
birthday: 3 Didom
chart: {tuleng: 10, uletl: 130, riruchel: 250, shichel: 12, ziruna: 50, gayel: 75, kashi: 165,
        ascendant: 205, mid-heaven: 320}
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("sheets"))
    project.write("content/casts/own/arjan.yaml", ARJAN)
    project.run("roll npcs -n 5 --seed one --no-build")
    project.run("roll npcs -n 2 --system ept --level 9 --seed two --paper letter --no-build")
    assert "warning" not in project.run("build").err
    return project


def sheets(project):
    found = sorted((project / "output/site").glob("*/*.pdf"))
    assert found
    return found


def test_each_sheet_is_two_small_pages_with_a_title_fonts_and_the_notice(built):
    people = built.people()
    for path in sheets(built):
        name = people[path.stem]["name"]
        front, back = pdf_pages(path)
        assert name in front
        assert (front + back).count(FAN_NOTICE) == 1
        assert overprinted(path) == ""
        assert path.stat().st_size < 100_000
        with pikepdf.open(path) as pdf:
            assert pdf.docinfo.Title == name
            fonts = [font.DescendantFonts[0] for font in pdf.pages[0].Resources.Font.values()]
            assert all("/FontFile2" in font.FontDescriptor for font in fonts)
            assert all("Handout" in str(font.BaseFont) for font in fonts)


def test_a_cast_remembers_its_paper(built):
    for cast, size in (("npcs", (595, 842)), ("npcs-2", (612, 792))):
        document = pypdfium2.PdfDocument(built / f"output/print/{cast}/sheets.pdf")
        assert {tuple(map(round, page.get_size())) for page in document} == {size}


def test_the_sheet_shows_the_numbers_that_the_rules_give(built):
    front, back = pdf_pages(built / "output/site/own/arjan.pdf")
    # Body 12 + Passion 14 is the maximum, and 72 of 100 throws of 2d10 are 13 or less.
    assert "13 72% Weapon Attack (max 26)" in front
    assert "8 28% Perception† (max 16)" in front
    assert "Grand Trine of Belkhánu (Tuléng, Ülétl and Riruchél)" in back
    assert "Tuléng with Shíchel" in back
    assert "Change, 1° to 180°: 6" in back
    assert "With Weapon Attack 13" in back


def test_the_page_and_the_pdf_say_the_same(built):
    article = re.search(r"<article.*</article>", built.read("output/site/own/arjan.html"), re.S)[0]
    on_page = set(re.findall(r"[^\W\d]{4,}", re.sub(r"<[^>]*>|&\w+;", " ", article)))
    assert on_page <= set(re.findall(r"[^\W\d]{4,}", pdf_text(built / "output/site/own/arjan.pdf")))


def test_the_lone_chart_is_whole(built):
    svg = ElementTree.fromstring(built.read("output/site/own/arjan.svg"))
    words = [text.text for text in svg.iter("{http://www.w3.org/2000/svg}text")]
    assert {"Tuléng", "130°", "Mid-Heaven", "Grand Trine ×2", "Square"} <= set(words)
    assert "data:font/ttf" in built.read("output/site/own/arjan.svg")


def test_the_joined_file_has_everyone_on_an_odd_page_with_a_bookmark(built):
    path = built / "output/print/npcs/sheets.pdf"
    pages = pdf_pages(path)
    marks = {m.get_title(): m.get_dest().get_index() for m in pypdfium2.PdfDocument(path).get_toc()}
    assert list(marks.values()) == [0, 2, 4, 6, 8]
    assert all(name in pages[index] for name, index in marks.items())


def test_the_same_seed_gives_the_same_bytes(tmp_path):
    first, second = Folder(tmp_path / "a"), Folder(tmp_path / "b c")
    first.run("roll npcs -n 3 --seed 5")
    assert second.spawn("roll npcs -n 3 --seed 5").wait() == 0
    assert first.snapshot(".") == second.snapshot(".")


def test_mono_uses_no_colour(project):
    project.write("content/site.yaml", "ink: mono\n")
    project.write("content/casts/own/arjan.yaml", ARJAN + "deity: Karakan\n")
    project.run("build")
    for page in pypdfium2.PdfDocument(project / "output/print/own/sheets.pdf"):
        colours = page.render(scale=0.5).to_pil().convert("RGB").getcolors(10**6)
        assert all(max(colour) - min(colour) < 3 for _, colour in colours)


def test_without_pango_the_rest_is_built_and_the_error_says_what_to_install(project, tmp_path):
    process = project.spawn("roll npcs -n 2", env=without_library("pango", tmp_path / "hide"))
    out, err = process.communicate()
    assert (process.returncode, out) == (1, "")
    assert all(words in err for words in ("apt install", "brew install", "pacman"))
    assert "Traceback" not in err
    assert (project / "output/site/index.html").exists()
    assert not any(b".pdf" in data for path, data in project.snapshot("output/site").items())


def test_without_the_subsetting_library_nothing_warns(project, tmp_path):
    project.write("content/casts/own/a.yaml", "name: Kōji Ωmega\n")
    process = project.spawn("build", env=without_library("harfbuzz-subset", tmp_path / "hide"))
    assert "warn" not in process.communicate()[1].lower()
    assert "Kōji Ωmega" in pdf_text(project / "output/site/own/a.pdf")
