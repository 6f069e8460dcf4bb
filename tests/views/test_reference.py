"""The rules text, and the handouts that are about nobody: screen, blank sheet and almanac."""

import html
import re
from itertools import product

import pypdfium2
import pytest
from app_helpers import Folder, overprinted, pdf_pages, pdf_text

from generator.base.grid import folded, grid
from generator.project.tables import all_tables
from generator.rules.ept import checks
from generator.rules.ept.tables import SkillOption
from generator.rules.skein import honour, improvement, recovery
from generator.systems.ept.reference import offered
from generator.systems.skein.reference import reference
from generator.views.sky.astrology import view_lesson

PAGES = ("rules", "rules-skein", "rules-ept", "rules-chart", "rules-world", "sky")
HOUSE = "(a house rule)"


def site_text(project):
    """Each reference page's words, by its name."""
    project.run("build --no-pdf")
    texts = {}
    for name in PAGES:
        spaced = re.sub(r"</t[dh]>", " ", project.read(f"output/site/{name}.html"))
        texts[name] = " ".join(html.unescape(re.sub(r"<[^>]*>", "", spaced)).split())
    return texts


def edit(project, table, old, new):
    project.run(f"customize {table}")
    path = f"content/rules/{table}.yaml"
    assert old in project.read(path)
    project.write(path, project.read(path).replace(old, new))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("reference"))
    project.write("content/site.yaml", "title: Rules\n")
    return site_text(project)


@pytest.mark.parametrize("system", ["skein", "ept"])
@pytest.mark.parametrize(
    ("paper", "engine"), [("a4", "weasyprint"), ("letter", "plutoprint"), ("a4", "plutoprint")]
)
def test_the_handouts_keep_to_their_pages(project, system, paper, engine):
    for kind, count in (("screen", 3), ("blank", 2), ("almanac", 1)):
        words = f"print {kind} --system {system} --paper {paper} --engine {engine}"
        assert "warning" not in project.run(words).err
        path = project / f"output/print/{kind}.pdf"
        sizes = [page.get_size() for page in pypdfium2.PdfDocument(path.read_bytes())]
        assert [width > height for width, height in sizes] == [kind == "screen"] * count
        assert overprinted(path) == ""
    almanac = pdf_text(project / "output/print/almanac.pdf")
    assert all(words in almanac for words in ("Firasúl 2354", "Daunél", "Feeding of the Flame"))
    assert "Clan-cousin" in pdf_pages(project / "output/print/screen.pdf")[2]
    assert "Rolling by hand" in pdf_pages(project / "output/print/blank.pdf")[1]


def test_the_intercalary_almanac_gives_the_omens_that_are_played(project):
    project.run("print almanac Ikaner --engine plutoprint -o days.pdf")
    (page,) = pdf_pages(project / "days.pdf")
    for name in ("Ikáner", "Turugdáshe", "Vraháma", "Ngaqómi", "Chitlásha"):
        played = project.json(f"sky {name} --json")["modifiers"]["skein"]
        assert name in page and all(ability in page for ability in played)
    assert "Surúnra" not in page and "A.S.." not in page


def test_the_screen_follows_the_tables_in_force(project):
    edit(project, "skein-wealth", "name: small ship, degree: 13", "name: tame Sró, degree: 17")
    project.run("print screen -o screen.pdf")
    text = pdf_text(project / "screen.pdf")
    assert "17 Tame Sró" in text
    assert "13 97 94 90 85 79 72 64 55 45 36 28" in text


def test_the_text_follows_the_tables_and_the_constants(project, monkeypatch):
    edit(project, "ept-creation", "second-skill-chance: 50", "second-skill-chance: 35")
    edit(project, "sky-alignments", "god: Thúmis", "god: Ksárul")
    monkeypatch.setattr(checks, "WILD_FAILURE", 91)
    monkeypatch.setattr(improvement, "ELIGIBLE_DEGREE", 12)
    monkeypatch.setattr(honour, "CLANLESS", 19)
    monkeypatch.setitem(recovery.NATURAL, "mind", ("dream", 3))
    site = site_text(project)
    assert "a second 35% of the time" in site["rules-ept"]
    assert "A failure on 91 or more" in site["rules-ept"]
    assert "the sign of Ksárul" in site["rules-chart"]
    for words in ("degree of 12 or more", "always 19", "A Dream roll each 3 days wins back 1"):
        assert words in site["rules-skein"]


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("ept", "Barbaric Cunning (+1 on saves)"),
        ("ept", "Brawling (+1 to hit unarmed)"),
        ("ept", "Educated (Intelligence +1d10, Constitution −1d10, becomes literate)"),
        ("ept", "Etiquette (Guile +1d10, +1 Social)"),
        ("ept", "+50 at best, and as low as the GM likes"),
        ("ept", "97–100 +12"),
        ("ept", f"false information {HOUSE}"),
        ("ept", f"scaled by the horoscope {HOUSE}"),
        ("ept", f"each full 1% {HOUSE}"),
        ("skein", f"each full 10% {HOUSE}"),
        ("skein", f"A tie changes nothing {HOUSE}"),
        ("skein", f"A week is 6 days {HOUSE}"),
        ("skein", f"never spent, and does not improve {HOUSE}"),
        ("skein", "count for nothing (our reading)"),
        ("skein", f"cannot be rolled {HOUSE}"),
        ("skein", f"Talents start at half {HOUSE}"),
        ("skein", f"Wealth goes by rank {HOUSE}"),
        ("skein", f"{HOUSE}: a score of 15 needs 8, or 7 if it comes 20% easier"),
        ("skein", "2 at half, 3 at a third and 4 at a quarter"),
        ("skein", "If it fails, the ticks count for nothing"),
        ("chart", "the sign of Thúmis: Research −20%, Science −10%, Brawling +20%"),
        ("chart", "the sign of Belkhánu"),
    ],
)
def test_the_pages_say(site, page, words):
    assert words in site[f"rules-{page}"]


def test_notes_for_editors_are_never_published(site, tables):
    everything = " ".join(site.values())
    assert [note for t in all_tables() if (note := tables[t].note) and note in everything] == []
    assert "House table. Skein of Destiny’s own table is lost." in everything
    assert "A.S.." not in everything


def test_a_copied_table_with_only_a_note_opens_and_keeps_it_private(project):
    edit(
        project,
        "skein-armour",
        "source: Skein of Destiny’s own table is lost.\nnote: ",
        "note: Hush. ",
    )
    page = site_text(project)["rules-skein"]
    assert "Steel 15 18 House table." in page and "Hush" not in page


def test_every_effect_that_an_option_can_have_is_put_into_words():
    values = {
        "stats": {"guile": "1d10"},
        "literacy": "literate",
        "inherits": "titles",
        **dict.fromkeys(("cash", "income", "debt", "debts_of_honour"), "1d6"),
        **dict.fromkeys(("grants", "needs_skills"), "Cook"),
        **dict.fromkeys(("needs_trade", "uses", "uses_above_8"), "some"),
    }
    for key in SkillOption.model_fields.keys() - {"name"}:
        option = SkillOption.model_validate(
            {"name": "Any", key.replace("_", "-"): values.get(key, 1)}
        )
        assert offered(option).terms, key


def test_the_best_efforts_agree_with_counting_the_dice(tables):
    def thousandths(score, effort, degree):
        count = 0
        for one, other, extra in product(range(1, 11), repeat=3):
            got = max(one, other) + (extra if one == other else 0)
            got = min(15, got + effort) if effort else got
            count += one + other + effort <= score and got >= degree
        return count

    efforts = reference(tables).efforts
    score, *cells = efforts.rows[5]
    for degree, cell in zip(efforts.head[1:], cells, strict=True):
        best = max(thousandths(int(score), effort, int(degree)) for effort in range(-5, 6))
        assert int(cell.split()[0]) == round(best / 10)


def test_the_lesson_shows_each_simple_alignment_and_a_multiplier(tables):
    conjunction, opposition, square = view_lesson(tables, mono=False).steps
    assert [effect[-4:] for effect in conjunction.effects] == ["−20%", "+10%"] * 2
    assert [effect[-4:] for effect in opposition.effects] == ["−20%", "+40%"]
    assert opposition.multipliers == ["the Ascendant by 2"]
    assert " square " in square.reading.cause


def test_a_folded_table_reads_down_each_length():
    table = folded(grid("", "nx", [(n, n * n) for n in range(1, 4)]), 2)
    assert table.rows == [["1", "1", "3", "9"], ["2", "4", "", ""]]
