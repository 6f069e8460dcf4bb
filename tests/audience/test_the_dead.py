"""Whoever is dead or missing is skipped or marked, and the public learn only what they may."""

import re

import pytest
from app_helpers import Folder, pdf_pages, pdf_text, text_of

SKILLS = "skills: {weapon attack: 12, medicine: %d}\n"
FILES = {
    "party/cast": "kind: party\nprint: [table, gm, cards, encounter]\n",
    "party/ana": "name: Ana\nties: [{to: bo, text: taught you.}]\n" + SKILLS % 8,
    "party/bo": "name: Bo\nstatus: dead\n" + SKILLS % 14,
    "party/cy": "name: Cy\nstatus: missing\n" + SKILLS % 13,
    "party/eel": "name: Eel\nkind: foe\nstatus: dead\ntactics: Coils.\n",
    "pit/rat": "name: Rat\nkind: foe\n",
    "town/brief": "name: Dov\nstatus: dead\nvisibility: brief\n",
    "town/feigning": "name: Eli\ncover: {status: dead}\n" + SKILLS % 5,
    "town/mourned": "name: Fen\nstatus: dead\ncover: {status: alive}\n",
}


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("dead"))
    for name, text in FILES.items():
        project.write(f"content/casts/{name}.yaml", text)
    project.run("build")
    return project


def test_a_fight_leaves_out_the_dead_and_the_missing_of_a_cast(town):
    result = town.run("play fight party rat --trials 5")
    assert re.findall(r"%  (.*)", result.out) == ["Ana", "Rat", "neither"]
    assert "Skipped Bo, who is dead" in result.err and "Cy, who is missing" in result.err


def test_the_missing_fight_when_they_are_named(town):
    result = town.run("play fight party,cy rat --trials 5")
    assert "Ana and Cy" in result.out and "Cy is missing" in result.err


@pytest.mark.parametrize(
    "words",
    [
        "play fight bo rat",
        "play fight ana eel",
        "play check bo medicine",
        "play check fen body",
        "play contest ana body bo",
        "play insult ana bo",
        "play buy bo --degree 2",
        "play recover bo --lost body=1",
        "play recover ana --lost body=1 --healer bo",
        "sky bo",
        "advance bo --months 1",
    ],
)
def test_the_dead_do_nothing(town, words):
    result = town.attempt(words)
    assert (result.code, result.out) == (2, "") and "is dead" in result.err


def test_one_who_is_only_said_to_be_dead_still_rolls(town):
    assert town.json("play check eli medicine --json")["score"] == 5


def test_the_gms_page_orders_the_living_and_asks_nothing_of_the_missing(town):
    party, secrets, *_ = pdf_pages(town / "output/print/party/gm.pdf")
    assert "left out below: Bo." in party and len(re.findall(r"\bBo\b", party)) == 1
    assert "Cy (missing)" in party and "Medicine Ana 8" in party and "Bo (dead)" in secrets


@pytest.mark.parametrize("name", ["table", "cards", "encounter"])
def test_every_handout_marks_them(town, name):
    text = pdf_text(town / f"output/print/party/{name}.pdf")
    assert "Bo (dead)" in text and "Cy (missing)" in text


def test_in_an_encounter_the_dead_come_last_and_are_not_counted(town):
    town.run("print encounter party rat -o fight.pdf")
    text = pdf_text(town / "fight.pdf")
    assert "1 against 2" in text and "Coils" not in text
    assert max(map(text.index, ("Ana", "Cy", "Rat"))) < min(map(text.index, ("Bo (", "Eel (")))


def test_a_tie_says_so(town):
    assert "Bo (dead) taught you" in text_of(town.read("output/gm/pocket.html"))
    assert "Bo (dead) taught you" in town.run("show ana").out
    assert "Dead" in text_of(town.read("output/gm/party/eel.html"))


@pytest.mark.parametrize(
    ("page", "is_dead"),
    [
        ("site/party/ana", False),
        ("site/party/bo", True),
        ("site/town/eli", True),
        ("gm/town/feigning", False),
        ("site/town/fen", False),
        ("gm/town/mourned", True),
    ],
)
def test_the_dead_have_no_stars_as_far_as_each_audience_knows(town, page, is_dead):
    markup = town.read(f"output/{page}.html")
    assert ('class="status">Dead' in markup, "My stars today" in markup) == (is_dead, not is_dead)


def test_the_public_are_not_told_of_a_brief_persons_death(town):
    assert "dead" not in text_of(town.read("output/site/town/brief.html")).lower()


def test_a_death_ends_an_intrigue_and_a_disappearance_holds_it_up(project):
    def first_intrigue():
        project.run("build --no-pdf")
        page = project.read("output/gm/house/index.html")
        return re.search(r'(?s)<section class="intrigue">.*?</section>', page)[0]

    project.run("roll npcs --recipe noble-household -n 8 --cast house --seed 1 --no-build")
    before = first_intrigue()
    id_, name = re.search(r'href="\.\./house/([\w-]+)\.html">([^<]*)', before).groups()
    foretold = text_of(before).split("If nobody acts. ")[1]
    for status in ("missing", "dead"):
        project.set(f"content/casts/house/{id_}.yaml", "status", status)
        after = text_of(first_intrigue())
        assert f"{text_of(name)} ({status})" in after and "If nobody acts. Nothing" in after
        assert (foretold in after) == (status == "missing")


def test_the_dead_are_at_odds_with_nobody(project):
    project.run("roll party -n 3 --cast party --seed 1 --no-build")
    project.run("print gm party -o gm.pdf")
    first = re.search(r"Goals at odds\. (\S+) and", pdf_text(project / "gm.pdf"))[1]
    (id_,) = (id_ for id_, one in project.people().items() if one["name"].startswith(first))
    project.set(f"content/casts/party/{id_}.yaml", "status", "dead")
    project.run("print gm party -o gm.pdf")
    assert "Goals at odds" not in pdf_text(project / "gm.pdf")
