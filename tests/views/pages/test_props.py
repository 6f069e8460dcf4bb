"""Markdown pages on paper, and the props that players are handed."""

import pikepdf
import pypdfium2
import pytest
from app_helpers import overprinted, pdf_pages, pdf_text
from markup_helpers import converted

from generator.audience.seeing import see
from generator.project.loading import load_project
from generator.project.paths import Paths
from generator.templating.templates import FAN_NOTICE
from generator.views.pages.props import list_places

KINDS = ("letter", "writ", "notice", "map")
ENGINES = [("weasyprint", "a4"), ("plutoprint", "letter")]


@pytest.fixture
def palace(project):
    project.write("content/casts/palace/visu.yaml", "name: Vísu hiKháru\nvisibility: hidden\n")
    project.write("content/casts/palace/miru.yaml", "name: Míru hiTéssa\n")
    return project


def page(project, name, settings, text="Come at dusk."):
    project.write(f"content/pages/{name}.md", f"---\n{settings}\n---\n{text}\n")


def seen(project, tables, audience="player"):
    return see(load_project(Paths(project.root), tables), audience)


@pytest.mark.parametrize(("engine", "paper"), ENGINES)
def test_a_prop_takes_one_page_and_gives_nothing_away(palace, engine, paper):
    page(palace, "shrine", "title: The ambush\nvisibility: hidden")
    text = "Ask [[palace/visu]] at the [[shrine]]. %%He lies.%%\n\n> [!secret]\n> Poison.\n\n- Ford"
    for kind in KINDS:
        page(palace, f"act/forged-{kind}", f"prop: {kind}\ntitle: Forged\nfrom: palace/visu", text)
    result = palace.run(f"print page act -o a.pdf --engine {engine} --paper {paper}")
    pages = pdf_pages(palace / "a.pdf")
    assert "warning" not in result.err and len(pages) == 4 and not overprinted(palace / "a.pdf")
    assert all("Ask Vísu hiKháru" in one and "20 Firasúl 2354" in one for one in pages)
    with pikepdf.open(palace / "a.pdf") as pdf, pdf.open_outline() as outline:
        marks = [item.title for item in outline.root]
        words = " ".join([*pages, *marks, str(pdf.docinfo.Title)])
    assert marks == ["Letter", "Map", "Notice", "Writ"] and words.count(FAN_NOTICE) == 1
    assert not [w for w in ("forged", "lies", "poison", "ambush", "gm") if w in words.lower()]


@pytest.mark.parametrize(("engine", "paper"), ENGINES)
def test_a_long_prop_flows_on_whole(palace, engine, paper):
    lines = [f"Article {number} is binding." for number in range(70)]
    page(palace, "long", "prop: writ\nfrom: Thúmis", "\n\n".join(lines))
    result = palace.run(f"print page long -o a.pdf --engine {engine} --paper {paper}")
    text = pdf_text(palace / "a.pdf")
    assert "warning" not in result.err and 2 <= len(pdf_pages(palace / "a.pdf")) <= 4
    assert all(text.count(line) == 1 for line in lines)


def test_a_page_prints_as_its_readers_see_it(palace):
    text = "Ask [[palace/visu]]. %%He lies.%%\n\n" + "|Investigation" * 10 + "\n" + "|-" * 10
    page(palace, "inn", "aliases: [The Tavern]", text + "\n" + "|a" * 10)
    page(palace, "plot", "visibility: hidden", text)
    palace.run("print page 'the tavern' content/pages/plot.md -o a.pdf")
    public, hidden = pdf_pages(palace / "a.pdf")
    assert "Ask someone." in public and "lies" not in public and "GM" not in public
    assert "Ask Vísu hiKháru. GM only: He lies." in hidden and public.count("Investigation") == 10
    first = pypdfium2.PdfDocument((palace / "a.pdf").read_bytes())[0]
    letters = first.get_textpage()
    right = max(letters.get_charbox(n)[2] for n in range(letters.count_chars()))
    assert right < first.get_width() - 12 * 72 / 25.4
    palace.run("print page inn -o b.pdf")
    with pikepdf.open(palace / "b.pdf") as pdf:
        assert "/StructTreeRoot" in pdf.Root
    assert palace.attempt("print page inn -o output/site/a.pdf").code
    assert "plot" in palace.attempt("print page plott").err


@pytest.mark.parametrize(
    ("typed", "signed", "sealed"),
    [
        ("palace/visu", "Vísu hiKháru", True),
        ("[[palace/visu]]", "Vísu hiKháru", True),
        ('"[[Visu|A friend]]"', "A friend", True),
        ("visu", "Vísu hiKháru", True),
        ("The Temple of Thúmis %%a lie%%", "The Temple of Thúmis", False),
    ],
)
def test_a_sender_is_a_person_or_plain_words(palace, tables, typed, signed, sealed):
    page(palace, "note", f"prop: Letter\nfrom: {typed}")
    view = seen(palace, tables)
    (prop,) = (one.prop for one in view.pages)
    assert (prop.sender, bool(prop.sealed_by), view.problems) == (signed, sealed, [])


@pytest.mark.parametrize(
    ("typed", "date"),
    [
        ("3 Halír 2350", (9, 3, 2350)),
        ("2354-01-02", (1, 2, 2354)),
        ("2025-01-31", (7, 20, 2354)),
        ("2025-03-04T10:00", (7, 20, 2354)),
        ("4 March 2025", (7, 20, 2354)),
    ],
)
def test_a_date_is_tsolyani_or_today(palace, tables, typed, date):
    page(palace, "note", f"prop: writ\ndate: {typed}")
    view = seen(palace, tables)
    assert (view.pages[0].prop.date, view.problems) == (date, [])


@pytest.mark.parametrize(
    "slip", ["from: palace/vissu", "date: 44 Halír", "cast: palce", "prop: leter", "porp: map"]
)
def test_a_slip_is_named_with_its_line(palace, slip):
    page(
        palace,
        "act/note" if "prop" in slip else "note",
        f"tags: a\n{slip}" + ("" if slip.startswith("p") else "\nprop: map"),
    )
    assert "note.md:3: " in palace.attempt("build --no-pdf").err
    assert not (palace / "output/site/note.html").exists()


def test_a_public_prop_does_not_show_its_sender(palace):
    page(palace, "note", "prop: letter\nfrom: palace/visu\nvisibility: full")
    page(palace, "film", "from: [a, b]\ncast: {x: y}\ndate: whenever")
    assert "warning" not in palace.run("build --no-pdf").err
    html = palace.read("output/site/note.html")
    assert "Come at dusk" in html and "Vísu" not in html and "visu" not in html


def test_props_and_notes_join_a_packet(palace):
    palace.write("content/casts/palace/cast.yaml", "print: [props, notes]\n")
    palace.run("build")
    assert not list((palace / "output/print").glob("palace/*.pdf"))
    page(palace, "palace/plot", "title: Plot", "It is a trap.")
    page(palace, "note", "prop: letter\ncast: palace")
    page(palace, "stray", "prop: letter", "Not ours.")
    palace.run("build")
    props, notes = (palace / f"output/print/palace/{name}.pdf" for name in ("props", "notes"))
    assert len(pdf_pages(props)) == len(pdf_pages(notes)) == 1
    assert "Come at dusk" in pdf_text(props) and "It is a trap" in pdf_text(notes)
    made = props.stat().st_mtime_ns
    page(palace, "palace/plot", "title: Plot", "It is a feast.")
    palace.run("build")
    assert props.stat().st_mtime_ns == made and "It is a feast" in pdf_text(notes)
    palace.run("print props palace -o a.pdf")
    assert pdf_text(palace / "a.pdf") == pdf_text(props)


def test_a_page_knows_whom_it_links_to(palace, tables):
    page(palace, "plot", "title: Plot", "[[Visu]], [[Miru]] and [[palace/visu]].")
    for audience, people in (("gm", ("palace/visu", "palace/miru")), ("public", ("palace/miru",))):
        pages = {one.id: one for one in seen(palace, tables, audience).pages}
        assert pages["plot"].people == people


def test_a_maps_list_becomes_places():
    text = "A\n\n1. Gate: go <early>\n2. **Red hills** dry\n3. Well\n\nB"
    before, places, after = list_places(converted(text)[0])
    assert places == [("Gate", "Go <early>"), ("Red hills", "Dry"), ("Well", "")]
    assert (before, after) == ("<p>A</p>", "<p>B</p>")
