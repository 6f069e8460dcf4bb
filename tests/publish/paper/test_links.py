"""Links and wide tables on paper, what a PDF asks of a printer, and the button that fetches it."""

import io
import json
import re

import pikepdf
import pypdfium2
import pytest
from app_helpers import everything_in, overprinted, pdf_pages
from pdf_helpers import ENGINES
from proof_helpers import links_in, visible_text

from generator.base.handouts import HANDOUTS
from generator.pdf.engines import can_be_had
from generator.pdf.join import Part, join

SITE = "https://campaign.invalid/"
HIDDEN = "---\nvisibility: hidden\n---\n"
LINKS = """[[town/arjan]] [[town/zorvath]] [[town/quillix]] [[inn#Cellar]] [[inn#Trapdoor]]
[[xanthic]] [out](https://elsewhere.invalid/a?b=1&c=2)\n"""
OUT = "https://elsewhere.invalid/a?b=1&c=2"
engines = pytest.mark.parametrize("engine", [*filter(can_be_had, ENGINES)])


@pytest.fixture
def town(project):
    project.write("content/casts/town/arjan.yaml", "name: Arjan\n")
    project.write("content/casts/town/zorvath.yaml", "name: Zorvath\nvisibility: hidden\n")
    project.write("content/casts/town/quillix.yaml", "name: Quillix\ncover: {name: Potter}\n")
    inn = "# Inn\n\n## Cellar\n\n> [!secret]\n> ## Trapdoor\n> Down.\n"
    project.write("content/pages/inn.md", inn)
    project.write("content/pages/xanthic.md", f"{HIDDEN}# Plans\n\n{LINKS}")
    project.write("content/site.yaml", f"url: {SITE}\n")
    return project


def printed_links(project, words):
    project.run(f"print {words} -o out/a.pdf")
    return list(dict.fromkeys(links_in((project / "out/a.pdf").read_bytes())))


@engines
def test_a_link_leads_to_the_same_file_or_to_a_public_page_or_nowhere(town, engine):
    arjan, inn = f"{SITE}town/arjan.html", f"{SITE}inn.html"
    assert printed_links(town, f"page xanthic --engine {engine}") == [
        arjan,
        f"{inn}#cellar",
        inn,
        OUT,
    ]
    town.write("content/site.yaml", "title: Unhosted\n")
    assert printed_links(town, f"page xanthic inn --engine {engine}") == [1, OUT]


@engines
def test_no_link_for_the_players_names_anything_private(town, engine):
    town.write("content/pages/news.md", LINKS.replace("[[inn#Trapdoor]]", ""))
    words = "[[town/zorvath|him]] [[town/arjan|the thief]] [[xanthic|Plans]] [up](#a)"
    town.write("content/pages/note.md", f"---\nprop: letter\n---\n## A\n\n{words}")
    public = [f"{SITE}town/arjan.html", f"{SITE}town/potter.html", f"{SITE}inn.html#cellar"]
    assert printed_links(town, f"page news note --engine {engine}") == [*public, OUT, 1]
    everything = b" ".join(everything_in(town / "out")).lower()
    assert not re.search(rb"zorvath|quillix|xanthic|handouts\.invalid|handouts-place", everything)


def test_a_built_link_goes_when_its_person_is_hidden(town):
    town.write("content/casts/town/cast.yaml", "print: [notes]\n")
    town.write("content/pages/town/talk.md", f"{HIDDEN}[[town/arjan]]")
    notes = town / "output/print/town/notes.pdf"
    town.run("build")
    assert links_in(notes.read_bytes()) == [f"{SITE}town/arjan.html"]
    town.set("content/casts/town/arjan.yaml", "visibility", "hidden")
    town.run("build")
    assert links_in(notes.read_bytes()) == []


def test_an_adventure_leads_to_its_cards_and_fights(project):
    project.write("content/casts/party/a.yaml", "name: Arjan\n")
    project.write("content/casts/others/m.yaml", "name: Miru\nlook: Very tall.\n")
    project.write("content/casts/others/e.yaml", "kind: foe\nname: Eel\ntactics: Drags one under.")
    text = "---\nhandout: adventure\n---\n[[others/m]]\n\n> [!fight]\n> [[others/e]]\n"
    project.write("content/pages/party/night.md", text)
    card, fight = printed_links(project, "adventure party")
    pages = pdf_pages(project / "out/a.pdf")
    assert "Very tall." in pages[card] and "Drags one under." in pages[fight]


@engines
def test_a_sheet_keeps_only_links_that_lead_somewhere_however_a_template_writes_them(town, engine):
    notes = f"[[inn]] [[zorvath]] [top](#) [out]({OUT})"
    person = {"name": "Arjan", "notes": notes, "ties": [{"to": "zorvath", "text": "owes you."}]}
    town.write("content/casts/town/arjan.yaml", json.dumps(person))
    links = (
        "<a class=b href='../a.html'>a</a> <A href=b.html>b</A> <a href=mailto:a@b.invalid>c</a>"
    )
    rules = f"{{% block rules %}}{links}{{% endblock %}}"
    town.write("templates/sheet.html", '{% extends "sheet.html" %}' + rules)
    assert set(printed_links(town, f"sheets arjan --engine {engine}")) == {
        OUT,
        "mailto:a@b.invalid",
    }
    assert b"handouts.invalid" not in b" ".join(everything_in(town / "out"))


def test_a_players_tagged_sheet_holds_no_link_into_the_site(town):
    town.write("content/casts/town/cast.yaml", "kind: party\n")
    town.write("content/casts/town/arjan.yaml", "name: Arjan\nnotes: At [[inn]].\n")
    assert printed_links(town, "sheets arjan") == []
    with pikepdf.open(io.BytesIO((town / "out/a.pdf").read_bytes())) as pdf:
        assert not [part for part in pdf.objects if "handouts.invalid" in repr(part)]


def test_a_footnote_is_linked_unless_two_people_share_its_id(town):
    for name in ("a", "b"):
        person = {"name": name, "secrets": ["Lies.[^1]\n\n[^1]: Often."]}
        town.write(f"content/casts/lane/{name}.yaml", json.dumps(person))
    assert printed_links(town, "cards lane/a") == [0]
    assert printed_links(town, "cards lane") == []


def sides_asked_for(pdf):
    with pikepdf.open(io.BytesIO(pdf.read_bytes())) as opened:
        return opened.Root.ViewerPreferences.get("/Duplex")


def test_each_handouts_advice_is_what_its_pdf_asks_for(project):
    assert "double-sided" in project.run("print blank -o blank.pdf").err
    assert sides_asked_for(project / "blank.pdf") == "/DuplexFlipLongEdge"
    project.write("content/casts/town/a.yaml", "name: Arjan\n")
    project.run("build")
    sheet = Part(project / "output/gm/town/a.pdf")
    meanings = {"single-sided": "/Simplex", "double-sided": "/DuplexFlipLongEdge", "either": None}
    for handout in HANDOUTS.values():
        join([sheet], "", project / "a.pdf", sides=handout.sides)
        advised = [meaning for words, meaning in meanings.items() if words in handout.advice]
        assert advised == [sides_asked_for(project / "a.pdf")], handout.id


def buttons(project):
    """The pages that have one. None may be dead, and no sheet may lack one."""
    pages = [
        *project.root.glob("output/site/town/*.html"),
        *project.root.glob("output/gm/town/*.html"),
    ]
    having = {page for page in pages if "Sheet (PDF)" in page.read_text("utf-8")}
    assert having == {page for page in pages if page.with_suffix(".pdf").exists()}
    return {f"{page.parts[-3]}/{page.stem}" for page in having}


def test_a_page_has_its_button_just_while_it_has_its_pdf(town):
    everyone = {"site/arjan", "site/potter", "gm/arjan", "gm/quillix", "gm/zorvath"}
    town.run("build --no-pdf")
    assert buttons(town) == set()
    clean = town.snapshot()
    town.run("build")
    assert buttons(town) == everyone
    full = town.snapshot()
    town.run("build --no-pdf")
    assert buttons(town) == everyone
    assert {path for path, data in town.snapshot().items() if full[path] != data} == {
        "output/.manifest.json"
    }

    for path in town.root.glob("output/**/*.pdf"):
        path.unlink()
    town.run("build --no-pdf")
    assert town.snapshot() == clean

    town.run("build")
    town.set("content/casts/town/arjan.yaml", "look", "Changed.")
    town.run("reveal zorvath --to full --no-pdf")
    assert "site/potter" in buttons(town) and not buttons(town) & {"site/arjan", "gm/arjan"}
    town.run("build")
    assert buttons(town) == everyone | {"site/zorvath"}


@engines
def test_a_table_too_wide_for_its_place_stays_on_the_paper(project, engine):
    wide = "\n".join("|".join([cell] * 12) for cell in ("Head", "--", "merchants"))
    project.write("content/casts/town/a.yaml", json.dumps({"name": "A", "secrets": [wide]}))
    endless = f"Who | What\n--|--\nZeal | {'abcde' * 50}"
    project.write("content/pages/town/b.md", f"---\nhandout: adventure\n---\n{wide}\n\n{endless}")
    for kind in ("cards", "adventure"):
        project.run(f"print {kind} town --engine {engine} -o a.pdf")
        letters = visible_text((project / "a.pdf").read_bytes()).replace(" ", "")
        assert letters.count("merchants") == 12 and not overprinted(project / "a.pdf")
    assert "abcde" * 50 in letters
    # Nor is the page shrunk to fit: a capital in type of 10 pt stands over 6 pt high.
    text = pypdfium2.PdfDocument(project / "a.pdf")[0].get_textpage()
    _, bottom, _, top = text.get_charbox(text.search("Zeal").get_next()[0])
    assert top - bottom > 6
