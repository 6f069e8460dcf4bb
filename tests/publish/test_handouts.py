"""The convention packet, and the handouts about people that are printed to order."""

import re

import pypdfium2
import pytest
from app_helpers import Folder, overprinted, pdf_pages, pdf_text
from PIL import Image

from generator.templating.filters import tent_size

RECIPE = """kind: party
event: Spring Games
slot: Saturday 2 pm
bond: Temple expedition
roles: [Fighter, Healer]
needs: [someone literate]
"""
NOTICE = "This work is a Fan Publication"
ENGINES = ["weasyprint", "plutoprint"]
PARTIES = [
    ("skein", "a4", 6, "weasyprint"),
    ("skein", "letter", 2, "plutoprint"),
    ("ept", "letter", 10, "weasyprint"),
    ("ept", "a4", 10, "plutoprint"),
]
BODIES = "tuleng uletl riruchel shichel ziruna gayel kashi ascendant mid-heaven"
NO_ALIGNMENTS = (1, 21, 41, 61, 76, 116, 141, 161, 286)
FIFTEEN_ALIGNMENTS = (10, 100, 190, 280, 40, 130, 220, 310, 70)
"""Two Grand Squares and a Grand Trine, with eight squares and four oppositions."""


def printed(project, words, engine="auto"):
    """The pages of a handout that fits as it should."""
    assert "warning" not in project.run(f"print {words} --engine {engine} -o one.pdf").err
    return pdf_pages(project / "one.pdf")


@pytest.fixture(scope="module", params=PARTIES, ids=str)
def packet(request, tmp_path_factory):
    system, paper, size, engine = request.param
    project = Folder(tmp_path_factory.mktemp("packet"))
    project.write("content/recipes/saturday.yaml", RECIPE)
    words = f"--recipe saturday --system {system} --paper {paper} -n {size} --seed 4"
    project.run(f"roll party {words} --no-build")
    project.set("content/casts/party/cast.yaml", "print", "[table, gm, cards]")
    Image.new("RGB", (60, 80), "tan").save(project / "content/casts/party/face.png")
    project.set(project.characters("party")[0], "portrait", "face.png")
    assert "warning: Temple expedition" not in project.run(f"build --engine {engine}").err
    return project


def test_the_table_gets_a_menu_tents_slips_and_a_primer(packet):
    people = list(packet.people().values())
    table = pdf_pages(packet / "output/print/party/table.pdf")
    menu, *tents, slips, primer = table
    assert len(tents) == len(people) // 2
    assert all(words in primer for words in ("Tékumel in five minutes", "Hnálla", "uh-oh"))
    assert " ".join(table).count(NOTICE) == 1
    for place, person in enumerate(people):
        (secret,), tent = person["secrets"], tents[place // 2]
        assert person["name"] in menu and person["want"] not in menu
        assert all(words in tent for words in (person["name"], person["deity"], person["want"]))
        assert tent.count("Played by") == 2
        assert secret in slips and secret not in " ".join([menu, *tents, primer])


def test_the_gm_gets_numbers_secrets_and_every_tie(packet):
    people = packet.people().values()
    glance, secrets, *more = pdf_pages(packet / "output/print/party/gm.pdf")
    assert len(more) == (len(people) > 6)
    assert "Who is best at what" in glance and NOTICE in glance
    assert "omens, on a house scale" in secrets
    for person in people:
        assert person["secrets"][0] in secrets and person["want"] in secrets
        assert all(tie["text"] in " ".join([secrets, *more]) for tie in person["ties"])
    first = "mind" if "the highest Mind first" in glance else "dexterity"
    in_order = sorted(people, key=lambda person: glance.index(person["name"]))
    scores = [person["attributes"][first] for person in in_order]
    assert scores == sorted(scores, reverse=True)


def test_nothing_in_the_packet_is_overprinted(packet):
    for name in ("table", "gm", "cards"):
        assert overprinted(packet / f"output/print/party/{name}.pdf") == "", name


@pytest.mark.parametrize("engine", ENGINES)
def test_long_text_is_never_lost(project, engine):
    project.run("roll party -n 4 --seed 3 --paper letter --no-build")
    path = project.characters("party")[0]
    name = "Aa " + "Tlakotáni hiVríddi the Unpronounceably Magnificent " * 3 + "Esquire"
    secret = [f"hush{number}" for number in range(1200)]
    want = [f"wish{number}" for number in range(300)]
    project.set(path, "name", name)
    project.set(path, "secrets", " ".join(secret))
    project.set(path, "want", " ".join(want))
    for kind in ("table", "gm", "cards"):
        project.run(f"print {kind} --engine {engine} -o {kind}.pdf")
        text = pdf_text(project / f"{kind}.pdf")
        assert {*secret, *want} <= set(text.split()) and name in text, kind
        assert overprinted(project / f"{kind}.pdf") == "", kind


def test_a_tents_name_shrinks_by_the_width_of_its_letters():
    assert tent_size("Góma") == tent_size("Illilli") == 72
    assert tent_size("Illililil") > tent_size("Mmwmwmwmw") > tent_size("Mmwmwmwmw " * 8)


def test_a_slip_is_formatted_and_has_none_of_the_gms_comments(project):
    project.run("roll party -n 2 --seed 3 --no-build")
    secret = '"You took the **jade** seal. <!-- It is a forgery. -->"'
    project.set(project.characters("party")[0], "secrets", secret)
    table = " ".join(printed(project, "table"))
    assert "You took the jade seal." in table and "forgery" not in table


@pytest.mark.parametrize("engine", ENGINES)
def test_two_games_are_ranked_apart_and_few_ties_make_a_map(project, engine):
    project.run("roll party -n 3 --seed 1 --cast one --no-build")
    project.run("roll party -n 3 --seed 2 --cast two --system ept --no-build")
    glance, secrets = printed(project, "gm", engine)
    assert glance.count("In order of action") == glance.count("Who is best at what") == 2
    assert "as each player’s sheet tells them" in secrets and "each row" not in secrets
    ties = [tie["text"] for person in project.people().values() for tie in person["ties"]]
    assert ties and all(text in secrets for text in ties)
    assert overprinted(project / "one.pdf") == ""
    assert "each row" in printed(project, "gm one", engine)[1]


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_horoscope_keeps_to_one_page_however_crowded(project, paper, engine):
    project.run(f"roll party -n 2 --seed 3 --system ept --paper {paper} --no-build")
    charts = (NO_ALIGNMENTS, FIFTEEN_ALIGNMENTS)
    for path, degrees in zip(project.characters("party"), charts, strict=True):
        project.set(path, "chart", dict(zip(BODIES.split(), degrees, strict=True)))
    pages = printed(project, "horoscope party", engine)
    assert [len(re.findall(r" (?:square|opposite) [A-ZÜ]", page)) for page in pages] == [0, 12]
    assert all("Here ends the reading" in page for page in pages)
    assert " ".join(pages).count(NOTICE) == 1
    document = pypdfium2.PdfDocument((project / "one.pdf").read_bytes())
    people = project.people().values()
    assert [mark.get_title() for mark in document.get_toc()] == [one["name"] for one in people]
    assert not any(person["secrets"][0] in " ".join(pages) for person in people)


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


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("town"))
    project.run("roll npcs -n 9 --seed 6 --system ept --experience veteran --no-build")
    return project


@pytest.mark.parametrize("engine", ENGINES)
def test_cards_go_four_to_a_page_and_the_roster_is_compact(town, engine):
    people = list(town.people().values())
    pages = printed(town, "cards npcs --paper letter", engine)
    assert [page.count("Manner") for page in pages] == [4, 4, 1]
    secrets = [max(re.split(r"\[\[.*?\]\]", person["secrets"][0]), key=len) for person in people]
    assert all(secret in pages[n // 4] for n, secret in enumerate(secrets))
    first, second = printed(town, "gm npcs", engine)
    roster = f"{first} {second}".partition(" People ")[2]
    assert "If nobody acts" in first
    assert all(words in roster for words in (*secrets, *(person["name"] for person in people)))


def test_a_selection_is_printed_by_any_part_of_a_name(town):
    first, second, *_ = town.people().values()
    town.run(["print", "sheets", f"npcs/{second['id']}", first["name"].upper(), "-o", "two.pdf"])
    pages = pdf_pages(town / "two.pdf")
    assert len(pages) == 4 and second["name"] in pages[0] and first["name"] in pages[2]


def test_secrets_are_not_printed_into_the_public_site(town):
    assert town.attempt("print cards -o output/site/cards.pdf").code == 2
