"""The convention packet, and the handouts that are printed to order."""

import pytest
from app_helpers import Folder, overprinted, pdf_pages, pdf_text
from generator.render.html import FAN_NOTICE

RECIPE = """kind: party
event: Spring Games
slot: Saturday 2 pm
bond: Temple expedition
roles: [Fighter, Healer]
needs: [someone literate]
"""


@pytest.fixture(scope="module", params=[("skein", "a4", 6), ("ept", "letter", 10)], ids=str)
def packet(request, tmp_path_factory):
    system, paper, size = request.param
    project = Folder(tmp_path_factory.mktemp("packet"))
    project.write("content/recipes/saturday.yaml", RECIPE)
    words = f"roll party --recipe saturday --system {system} --paper {paper} -n {size} --seed 4"
    assert "warning" not in project.run(words).err
    return project


def test_the_packet_is_ready_to_print(packet):
    people = list(packet.people().values())
    sheets, table, gm = (
        pdf_pages(packet / f"output/print/party/{name}.pdf") for name in ("sheets", "table", "gm")
    )
    assert len(sheets) == 2 * len(people)
    menu, *rest, primer = table
    tents, slips = rest[: len(people) // 2], " ".join(rest[len(people) // 2 :])
    assert "Tékumel in five minutes" in primer
    assert " ".join(table).count(FAN_NOTICE) == " ".join(gm).count(FAN_NOTICE) == 1
    assert "Who is best at what" in gm[0] and gm[1].startswith("Secrets, goals and omens")
    for place, person in enumerate(people):
        front, back = sheets[2 * place : 2 * place + 2]
        given, (secret,) = person["name"].split()[0], person["secrets"]
        assert all(words in front for words in (person["name"], "Player", "best in the party at"))
        assert "Spring Games · Saturday 2 pm" in front
        assert back.count("above you") + back.count("below you") == len(people) - 1
        assert person["name"] in menu and person["name"] in gm[0]
        assert tents[place // 2].count(given) >= 2
        assert secret in slips and secret in " ".join(gm)
        assert secret not in " ".join([*sheets, menu, *tents])
        assert person["want"] not in menu
    assert not any(map(overprinted, (packet / "output/print/party").glob("*.pdf")))
    advice = packet.read("output/print/party/how-to-print.txt")
    assert "sheets.pdf: double-sided" in advice and "table.pdf: single-sided" in advice


def test_deleting_two_players_leaves_no_mention_of_them(project):
    project.run("roll party -n 4 --seed 8")
    gone = list(project.people().values())[1:3]
    for person in gone:
        (project / f"content/casts/party/{person['id']}.yaml").unlink()
    assert "warning" not in project.run("build").err
    texts = [pdf_text(path) for path in (project / "output").rglob("*.pdf")]
    texts += [d.decode() for p, d in project.snapshot().items() if p.endswith((".html", ".json"))]
    assert not any(person["name"].split()[0] in text for person in gone for text in texts)
    assert len(pdf_pages(project / "output/print/party/sheets.pdf")) == 4


def test_long_text_breaks_nothing_and_is_never_lost(project):
    project.run("roll party -n 4 --seed 3 --paper letter --no-build")
    path, wordy, *_ = project.characters("party")
    name = "Aa " + "Tlakotáni hiVríddi the Unpronounceably Magnificent " * 3 + "Esquire"
    note = [f"note{number}" for number in range(700)]
    secret = [f"hush{number}" for number in range(300)]
    project.set(path, "name", name)
    project.set(wordy, "notes", " ".join(note))
    project.set(path, "secrets", " ".join(secret))
    project.set("content/casts/party/cast.yaml", "print", "[sheets, table, gm, cards]")
    assert "warning" not in project.run("build").err
    sheets = pdf_pages(project / "output/print/party/sheets.pdf")
    assert [index for index, page in enumerate(sheets) if "Player" in page] == [0, 4, 8, 10]
    assert (len(sheets), sheets[7]) == (12, "")
    assert set(note) <= set(" ".join(sheets).split())
    for pack in ("table", "gm", "cards"):
        text = pdf_text(project / f"output/print/party/{pack}.pdf")
        assert set(secret) <= set(text.split()) and name in text
    table = pdf_pages(project / "output/print/party/table.pdf")
    assert table[1].count("Esquire") == 2 and "Cut along" in table[3]


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("town"))
    project.run("roll npcs -n 9 --seed 6 --system ept --experience veteran --no-build")
    return project


def test_cards_go_four_to_a_page_and_the_roster_is_compact(town):
    people = list(town.people().values())
    town.run("print cards npcs -o cards.pdf --paper letter")
    pages = pdf_pages(town / "cards.pdf")
    assert [page.count("Manner") for page in pages] == [4, 4, 1]
    assert all(person["secrets"][0] in pages[n // 4] for n, person in enumerate(people))
    town.run("print gm npcs -o roster.pdf")
    (roster,) = pdf_pages(town / "roster.pdf")
    assert all(person["name"] in roster for person in people)


def test_a_selection_is_printed_by_any_part_of_a_name(town):
    first, second, *_ = town.people().values()
    town.run(["print", "sheets", f"npcs/{second['id']}", first["name"].upper(), "-o", "two.pdf"])
    pages = pdf_pages(town / "two.pdf")
    assert len(pages) == 4 and second["name"] in pages[0] and first["name"] in pages[2]


def test_secrets_are_not_printed_into_the_public_site(town):
    assert town.attempt("print cards -o output/site/cards.pdf").code == 2


@pytest.mark.parametrize("system", ["skein", "ept"])
def test_the_reference_handouts_keep_to_their_pages(project, system):
    for kind, pages in (("screen", 2), ("blank", 2), ("almanac", 1)):
        assert "warning" not in project.run(f"print {kind} --system {system} --paper letter").err
        assert len(pdf_pages(project / f"output/print/{kind}.pdf")) == pages
        assert overprinted(project / f"output/print/{kind}.pdf") == ""
    almanac = pdf_text(project / "output/print/almanac.pdf")
    assert all(words in almanac for words in ("Firasúl 2354", "30 Daunél", "Feeding of the Flame"))


def test_the_screen_follows_the_tables_in_force(project):
    project.run("customize skein-wealth")
    table = "content/rules/skein-wealth.yaml"
    project.write(table, project.read(table) + "  - {name: tame Sró, degree: 17}\n")
    project.run("print screen -o screen.pdf")
    text = pdf_text(project / "screen.pdf")
    assert "17 tame Sró" in text
    assert "13 97 94 90 85 79 72 64 55 45 36 28" in text
