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
