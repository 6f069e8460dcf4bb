"""The live sheet in a real browser, beside `handouts play`."""

import json
import re
import shutil
from itertools import product

import pypdfium2
import pytest
from app_helpers import REPO, Folder
from axe_playwright_python.sync_playwright import Axe

from generator.api.playing import ProjectSession
from generator.people.games.registry import command_of
from generator.rules.dice import Stream, TableDice

ADA = """\
name: Ada
attributes: {body: 12, mind: 14, passion: 2, dream: 10, spirit: 11}
skills: {weapon-attack: 13, weapon-parry: 6, medicine: 9, magic: 16, spellcasting: 11}
spells: [{name: 'A "Dart" <b>', level: 5}]
armour: leather
wealth: 7
"""
BO = """\
name: Bo
system: ept
profession: priest
level: 4
hit_points: 14
attributes: {strength: 30, intelligence: 90, constitution: 50, psychic: 70, dexterity: 55,
  comeliness: 40, guile: 60}
skills: [Physician, Two Modern Languages, Detect Evil/Good]
"""
# Taps a button once for each throw, with dice loaded to fall that way, and reads the tray.
# JSON crosses to and from the browser far faster than lists do.
TAP = """(button, [sides, throws]) => JSON.stringify(JSON.parse(throws).map(faces => {
  const waiting = [...faces];
  Math.random = () => (waiting.shift() - .5) / sides;
  button.click();
  const dice = [...document.querySelectorAll(".die")].map(die => Number(die.textContent));
  return [dice, document.querySelector(".told b").textContent];
}))"""
PAIRS = list(product(range(1, 11), repeat=2))
SKEIN_THROWS = [[a, b, c] for a, b in PAIRS for c in (range(1, 11) if a == b else [1])]
D100_THROWS = [[face] for face in range(1, 101)]


def make(folder, settings=""):
    project = Folder(folder)
    project.write("content/site.yaml", settings)
    project.write("content/casts/town/ada.yaml", ADA)
    project.write("content/casts/town/bo.yaml", BO)
    return project


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    project = make(tmp_path_factory.mktemp("live"))
    # The GM's own table: Medicine rests on Spirit.
    skills = (REPO / "content/rules/skein-skills.yaml").read_text("utf-8")
    skills, changed = re.subn(r"(Medicine, +primary: )\w+", r"\1spirit", skills)
    assert changed == 1
    project.write("content/rules/skein-skills.yaml", skills)
    project.run("build --no-pdf")
    return project


@pytest.fixture(scope="module")
def check(town):
    """`play check` in one session, since starting the command takes far longer than a roll."""
    stream = Stream("unused")
    session = ProjectSession(town.root, TableDice([], stream))
    systems = {who: session.lookup.find(who).person.system for who in ("ada", "bo")}

    def run(who, ability, faces=(), **options):
        session.dice = TableDice(list(faces), stream)
        return command_of(systems[who], "check")(session, who, [ability], **options)

    return run


@pytest.fixture(scope="module")
def phone(browser):
    with browser.new_page(viewport={"width": 375, "height": 700}, reduced_motion="reduce") as page:
        yield page


@pytest.fixture
def tab(phone):
    yield phone
    phone.evaluate("localStorage.clear()")
    assert phone.page_errors() == []


def visit(tab, project, who, site="site"):
    tab.goto((project / f"output/{site}/town/{who}.html").as_uri())


def part(tab, name):
    return tab.locator(f'[data-name="{name}"]:not([data-need])').first


def tap(button, sides, throws):
    return json.loads(button.evaluate(TAP, [sides, json.dumps(throws)]))


def press(tab, name):
    tab.get_by_role("button", name=name, exact=True).dispatch_event("click")


def call(tab, modifier):
    tab.locator("#called").select_option(str(modifier), force=True)


def crossed(tab):
    return tab.locator("[aria-pressed=true]").count()


def in_words(data):
    return f"Success, degree {data['degree']}" if data["success"] else "Failure"


@pytest.mark.parametrize("lost", [{}, {"Body": 5, "Spirit": 8, "Mind": 3}])
def test_every_skein_throw_is_that_of_play_check(tab, town, check, lost):
    visit(tab, town, "ada")
    for name, points in lost.items():
        press(tab, f"{name}: {points} lost")
    losses = [f"{name}={points}" for name, points in lost.items()]
    skills, others = ["Weapon Attack", "Medicine", "Wealth"], ["Perception", "Body", "Armour"]
    for modifier in range(-5, 6):
        call(tab, modifier)
        # Effort that is called must not reach what takes none.
        for name in skills + (others if modifier in (0, 3) else []):
            options = {"lost": losses, "modifier": modifier if name in skills else 0}
            played = (check("ada", name, faces, **options).data for faces in SKEIN_THROWS)
            expected = [[data["dice"], in_words(data)] for data in played]
            assert tap(part(tab, name).locator(".throw"), 10, SKEIN_THROWS) == expected
        odds = check("ada", "Medicine", lost=losses, modifier=modifier, odds=True).data
        shown = part(tab, "Medicine").locator(".score, .chance").all_text_contents()
        assert shown == [str(9 - lost.get("Spirit", 0)), f"{odds['chance']:.0%}"]


def test_every_ept_throw_is_that_of_play_check(tab, town, check):
    visit(tab, town, "bo")
    for difficulty in range(-100, 51, 5):
        if difficulty == -20:
            press(tab, "Hit points: 9 lost")
        call(tab, difficulty)
        for name in ("Physician", "Strength", "Detect Evil/Good"):
            expected = []
            for faces in D100_THROWS:
                lines = check("bo", name, faces, difficulty=difficulty).lines
                expected.append([faces, lines[0].partition(f"rolled {faces[0]}, ")[2].capitalize()])
            button = part(tab, name).locator(".throw")
            # Otherwise a spell's boxes would run out.
            part(tab, name).evaluate("row => delete row.dataset.spends")
            assert tap(button, 100, D100_THROWS) == expected
        odds = check("bo", "Physician", difficulty=difficulty, odds=True).data
        assert part(tab, "Physician").locator(".score").text_content() == f"{odds['chance']}%"
    assert tab.locator(".big td").first.text_content() == "5"


def test_attacks_and_saves_need_the_number_on_the_sheet(tab, town):
    visit(tab, town, "bo")
    call(tab, -20)
    for name in ("Attack on AC 9", "Attack on AC 2", "Save against poison"):
        need = int(part(tab, name).locator("b").text_content())
        results = tap(part(tab, name).locator(".throw"), 20, [[face] for face in range(1, 21)])
        assert [text for _, text in results] == ["Failure"] * (need - 1) + ["Success"] * (21 - need)


def test_a_spell_is_recalled_cast_and_paid_for(tab, town, check):
    visit(tab, town, "ada")
    spell = tab.locator("[data-need]")
    effort = int(spell.get_attribute("data-modifier"))
    press(tab, "Mind: 4 lost")
    odds = check("ada", "Magic", lost=["mind=4"], modifier=effort, degree=5, odds=True).data
    assert spell.locator(".uses").text_content().startswith(f"{round(odds['chance'] * 100)}%")
    tap(spell.locator(".throw"), 10, [[1, 2]])
    assert 'A "Dart" <b> needs degree 5' in tab.get_by_role("status").text_content()
    for left in ("1 of 2 left.", "0 of 2 left: apathy."):
        tap(spell.locator(".throw"), 10, [[6, 1, 3, 2]])
        tab.keyboard.press("Enter")
        told = tab.get_by_role("status").text_content()
        assert "Success, degree 3 Spellcasting" in told and told.endswith(f"Passion: {left}")


def test_the_stars_count_only_when_asked(tab, town, check):
    visit(tab, town, "ada")
    scores = []
    for day in (None, "today"):
        tab.get_by_label("Count them in my throws").set_checked(day is not None)
        scores.append(check("ada", "Medicine", [1, 2], day=day).data["score"])
        assert part(tab, "Medicine").locator(".score").text_content() == str(scores[-1])
    assert scores[0] != scores[1]


def test_marks_outlast_a_reload_and_are_nobody_else_s(tab, town, tmp_path):
    visit(tab, town, "bo")
    tap(part(tab, "Detect Evil/Good").locator(".throw"), 100, [[99]])
    visit(tab, town, "ada")
    assert crossed(tab) == 0
    press(tab, "Body: 3 lost")
    press(tab, "Tick Magic: 0 so far")
    press(tab, "Tick Magic: 1 so far")
    tab.reload()
    assert crossed(tab) == 3
    assert tab.locator(".big b").all_text_contents()[:2] == ["10", "3"]
    press(tab, "Clear marks")
    press(tab, "Clear losses")
    tab.reload()
    assert crossed(tab) == 0
    assert tab.get_by_role("button", name="Tick Magic: 2 so far").count() == 1
    shutil.copytree(town / "output/site", tmp_path / "output/site")
    visit(tab, Folder(tmp_path), "bo")
    assert crossed(tab) == 0
    visit(tab, town, "bo")
    assert crossed(tab) == 1


def test_it_works_by_keyboard_and_without_storage(tab, town):
    visit(tab, town, "ada", "gm")
    tab.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    part(tab, "Body").locator("button").focus()
    for key in ("Tab", "ArrowRight", "Space", "Tab", "+", "Enter"):
        tab.keyboard.press(key)
    assert crossed(tab) == 2
    told = tab.get_by_role("status").text_content()
    assert "Weapon Attack, effort +1" in told and "needing 11" in told and "will not keep" in told


@pytest.mark.parametrize(("who", "scheme"), [("ada", "light"), ("bo", "dark")])
def test_it_suits_fingers_and_screen_readers(tab, town, who, scheme):
    tab.emulate_media(color_scheme=scheme)
    visit(tab, town, who)
    tab.locator(".track button").first.click()
    tab.locator(".throw").first.click()
    assert [v["id"] for v in Axe().run(tab).response["violations"]] == []
    sizes = tab.locator(".live button, .tray button").evaluate_all(
        "all => all.map(b => b.getBoundingClientRect()).map(r => [r.width, r.height])"
    )
    assert min(width for width, _ in sizes) >= 28 and min(height for _, height in sizes) >= 38
    assert tab.evaluate("document.documentElement.scrollWidth") == 375


def test_on_paper_and_without_script_the_sheet_is_as_it_was(browser, tab, town):
    def printed(page):
        return [p.get_textpage().get_text_range() for p in pypdfium2.PdfDocument(page.pdf())]

    with browser.new_page(java_script_enabled=False) as plain:
        visit(plain, town, "ada")
        assert plain.get_by_role("button").count() == 0
        untouched = printed(plain)
    visit(tab, town, "ada")
    press(tab, "Body: 3 lost")
    assert printed(tab) == untouched and "My stars" not in "".join(untouched)
    assert crossed(tab) == 3
