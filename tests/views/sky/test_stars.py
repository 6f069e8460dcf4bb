"""Each person's own omens, on their page and from `handouts sky`."""

import re

import pytest
from app_helpers import Folder, text_of

from generator.base.text import signed

ADA = "name: Ada Lo\nskills: {medicine: 9, weapon-parry: 6}\n"
FILES = {
    "town/ada": ADA,
    "town/guard-2": "name: Bo\nsystem: ept\nprofession: warrior\nskills: [Spearman, Sergeant]\n",
    "town/shy": "name: Shy\nvisibility: brief\nskills: {medicine: 9}\n",
}


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("stars"))
    for name, text in FILES.items():
        project.write(f"content/casts/{name}.yaml", text)
    project.run("build --no-pdf")
    return project


def stars_on(page):
    found = re.search(r'(?s)<aside class="stars".*?</aside>', page)
    return text_of(found[0]) if found else ""


@pytest.mark.parametrize("day", ["", "today", "3 Firasul", "2354-01-09", "Ikaner 2355 A.S."])
def test_stars_are_the_days_omens_for_ones_own_abilities(town, day):
    sky, people = town.json(f"sky {day} --json"), town.people()
    own = {
        "Ada Lo": ("skein", {"Medicine", "Weapon Parry"}, people["ada"]["talents"]),
        "town/guard-2": ("ept", {"Spearman", "Sergeant"}, {}),
    }
    for who, (system, skills, talents) in own.items():
        names = skills | {name.replace("-", " ").title() for name in talents}
        expected = {name: n for name, n in sky["modifiers"][system].items() if name in names}
        (told,) = town.json(f"sky {day} {who} --json")["people"]
        assert told["modifiers"] == expected
        if expected:
            assert any(name in told["reading"] for name in expected)
        else:
            assert "no notice" in told["reading"]


def test_a_page_shows_them_only_with_the_numbers(town):
    (told,) = town.json("sky ada --json")["people"]
    shown = stars_on(town.read("output/site/town/ada.html"))
    assert told["modifiers"] and told["reading"] in shown
    assert all(f"{signed(n)} {name}" in shown for name, n in told["modifiers"].items())
    assert stars_on(town.read("output/site/town/shy.html")) == ""
    assert "Medicine" in stars_on(town.read("output/gm/town/shy.html"))


@pytest.mark.parametrize(
    ("today", "word", "date"),
    [
        ("20 Firasul 2354", "tomorrow", "21 Firasul 2354"),
        ("1 Hasanpor 2355", "Yesterday", "2354-13-05"),
        ("2354-13-05", "tomorrow", "1 Hasanpor 2355"),
    ],
)
def test_a_day_can_be_named_from_today(project, today, word, date):
    project.write("content/site.yaml", f"today: {today}\n")
    project.write("content/casts/town/ada.yaml", ADA)
    for who in ("", "ada"):
        assert project.run(f"sky {word} {who}").out == project.run(f"sky {date} {who}").out


def test_a_word_that_is_no_date_and_no_name_gets_the_hint_and_no_list(town):
    error = town.attempt("sky whenever").err
    assert error.index("20 Firasul 2354") < error.index("whenever") and "Ada" not in error


def test_a_spell_has_its_omen_however_it_was_gained(project):
    project.write(
        "content/casts/town/ishal.yaml",
        "name: Ishal\nsystem: ept\nprofession: priest\nlevel: 2\nskills: [Produce Light]\n"
        "attributes: {intelligence: 70, psychic: 50}\nspells: [Telekinesis, Fear]\n",
    )
    days = (f"{number} Firasul 2354" for number in range(1, 31))
    day = next(
        d for d in days if "Telekinesis" in project.json(f"sky {d} --json")["modifiers"]["ept"]
    )
    project.write("content/site.yaml", f"today: {day}\n")
    check = "play check ishal telekinesis --odds --json"
    points = project.json(f"{check} --day today")["chance"] - project.json(check)["chance"]
    project.run("build --no-pdf")
    assert f"{signed(points)} Telekinesis" in stars_on(project.read("output/site/town/ishal.html"))
    assert project.json("sky ishal --json")["people"][0]["modifiers"]["Telekinesis"] == points
    assert "Telekinesis" in project.run("show ishal").out.split("Omens")[1].split("Abilities")[0]

    exported = project.people()["ishal"]
    found = re.findall(r'data-(skill|spell)="([^"]*)"', project.read("output/site/index.html"))
    filters = {key: set(names.split("|")) for key, names in found}
    assert (
        filters["spell"] == set(exported["all_spells"]) == {"Produce Light", "Telekinesis", "Fear"}
    )
    assert filters["skill"] == {skill["name"] for skill in exported["skills"]}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("20 Firasol 2354", "Firasúl"),
        ("20 Firasol ada", "Firasúl"),
        ("31 Firasul ada", "30 days"),
        ("20 Firasul Adda", "Ada"),
        ("ada --system ept", "nobody"),
    ],
)
def test_a_slip_is_named(town, words, cause):
    result = town.attempt(f"sky {words}")
    assert result.code == 2 and cause in result.err


def test_a_new_day_changes_the_page_and_prints_nothing(project):
    project.write("content/casts/town/ada.yaml", ADA)
    project.run("build")
    before = {path: path.stat().st_mtime_ns for path in project.root.rglob("*.pdf")}
    project.write("content/site.yaml", "today: 3 Firasul 2354\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr("generator.pdf.printer.Printer.submit")
        project.run("build")
    assert before and before == {path: path.stat().st_mtime_ns for path in before}
    assert "3 Firasúl" in stars_on(project.read("output/site/town/ada.html"))
