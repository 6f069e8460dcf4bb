"""advance and reroll, which are the only commands that change a character's file."""

import difflib
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from generator.project.yaml.editing import edit
from generator.project.yaml.reading import parse_yaml
from generator.project.yaml.writing import entry

MURESH = """\ufeff# Muresh, as the player wrote him\r
Name:   Mure\u0301sh   # sic\r
attributes: {body: 10, mind: 20, passion: 10, dream: 20, spirit: 18}\r
\r
skills:\r
    Priestcraft:  4   # rusty\r
    # more to come\r
    Singing: 9\r
\r
notes: |\r
  Keeps bees.\r
"""


def changed_lines(before, after):
    differences = difflib.ndiff(before.splitlines(True), after.splitlines(True))
    return [line for line in differences if line[0] in "+-"]


def test_advance_keeps_comments_and_untouched_lines_byte_for_byte(project):
    path = project.write("content/casts/x/muresh.yaml", MURESH)
    # Nine uses beat half of 4, or of 5, whatever a sure Dream roll and the horoscope add.
    report = project.run("advance mures --months 2 --use priestcraft=9 --seed 1").out
    assert "Month 2: Priestcraft rises to 6" in report
    assert changed_lines(MURESH, project.read(path)) == [
        "-     Priestcraft:  4   # rusty\r\n",
        "+     Priestcraft:  6   # rusty\r\n",
        "+ months: 2\r\n",
    ]


def test_training_adds_a_skill_in_the_files_own_style(project):
    path = project.write("content/casts/x/muresh.yaml", MURESH)
    project.run("advance muresh --train medicine --teacher-won --seed 1")
    assert "    Singing: 9\r\n    medicine: 1\r\n" in project.read(path)
    refused = project.attempt("advance muresh --train magic,medicine,singing")
    assert (refused.code, "two skills" in refused.err) == (2, True)
    assert (
        "belongs to Empire of the Petal Throne" in project.attempt("advance muresh --levels 1").err
    )


def test_ordinary_months_raise_the_main_skills_and_the_age(project):
    project.run("roll pcs -n 1 --occupation Legionary --seed 1 --no-build")
    (before,) = project.people().values()
    project.run("advance pcs --months 24 --seed 1")
    (after,) = project.people().values()
    assert after["skills"]["weapon-attack"] > before["skills"]["weapon-attack"]
    assert after["age"] == before["age"] + 2


@pytest.mark.parametrize("rolled", [True, False])
def test_a_nakome_joins_a_clan_gains_levels_and_takes_a_lesson(project, rolled):
    if rolled:
        project.run("roll pcs -n 1 --system ept --rank nakome --seed 2 --no-build")
    else:
        project.write("content/casts/pcs/a.yaml", "name: Arjan\nsystem: ept\nrank: nakome")
    (before,) = project.people().values()
    report = project.run("advance pcs --join-clan 'sea blue' --levels 3 --seed 1").out
    project.run("advance pcs --teach Tanner --fee 7 --seed 1")
    (after,) = project.people().values()
    assert re.findall(r"Level (\d)", report) == ["2", "3", "4"]
    assert (after["level"], after["rank"], after["clan"]) == (4, "very-high", "Sea Blue")
    assert after["max_skill_level"] == before["max_skill_level"] + 3
    old = len(before["skills"])
    *gained, taught = after["skills"][old:]
    assert after["skills"][:old] == before["skills"] and taught["name"] == "Tanner"
    assert {skill["list"] for skill in gained} <= {"very-high", after["profession"]}
    assert (after["chart"], after["equipment"]) == (before["chart"], before["equipment"])


@pytest.mark.parametrize("system", ["skein", "ept"])
def test_reroll_changes_only_what_is_asked_and_keeps_the_old_version(project, system):
    project.run(f"roll party -n 3 --system {system} --seed 5 --no-build")
    *others, path = project.characters("party")
    project.set(path, "notes", "Owes me a drink.  # remember")
    untouched = [project.read(other) for other in others]
    marks = {"name": "name", "stats": "attributes", "chart": "chart", "personality": "look"}
    for part in (*marks, None):
        text, before = project.read(path), project.people()[path.stem]
        only = f"--only {part}" if part else ""
        message = project.run(f"reroll party/{path.stem} {only} --seed {part} --no-build").err
        after = project.people()[path.stem]
        different = {name for name, key in marks.items() if before[key] != after[key]}
        assert different == ({part} if part else marks.keys())
        assert project.read(re.search(r"previous version is (\S+)", message)[1]) == text
        assert "notes: Owes me a drink.  # remember\n" in project.read(path)
    assert [project.read(other) for other in others] == untouched
    assert len(project.people()) == 3


words = st.text(" abé#:,'\"[]{}*-?!&%\\1", min_size=1, max_size=8).map(str.strip).filter(bool)
keys = st.sampled_from(["a", "b", "c", "chart"])
values = words | st.lists(words, min_size=1, max_size=3) | st.dictionaries(keys, words, min_size=1)
documents = st.dictionaries(keys, values, min_size=1)


@given(documents, documents, st.sampled_from(["ours", "block", "flow"]), st.booleans())
def test_an_edit_reads_back_as_asked_in_any_style(old, changes, style, windows):
    if style == "ours":
        text = "".join(f"{line}\n" for pair in old.items() for line in entry(*pair, "hint"))
    else:
        text = yaml.safe_dump(old, default_flow_style=style == "flow", allow_unicode=True)
    text = f"# above\n{text}# below".replace("\n", "\r\n" if windows else "\n")
    edited = edit(text, old, changes)
    assert parse_yaml(edited, "x").data == old | changes
    assert edited.startswith("# above") and edited.endswith("# below")
    assert edited.count("# hint") == text.count("# hint")
