"""Prose is never cut in silence."""

import re

import pytest

from generator.project.paths import BUILT_IN
from generator.project.yaml.editing import edit
from generator.project.yaml.reading import parse_yaml, read_yaml

ARJAN = "content/casts/one/arjan.yaml"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("want: To be #1 in the arena.", "To be #1 in the arena."),
        ("want: To be #1 in\n  the arena.", "To be #1 in the arena."),
        ("want: To beat the #2 seed.  # he will not", "To beat the #2 seed."),
        ('want: "Room #4, and 1,000 more"', "Room #4, and 1,000 more"),
        ("age: 30 # about", 30),
        ("age: 30 #31 next month", 30),
        ("name: Arjan  # sic", "Arjan"),
        ("look: Tall #todo", "Tall"),
        ("look: Tall. #secretly a spy", "Tall."),
        ("look: Someone to look up to # or so he thinks", "Someone to look up to"),
        ("look: Stands 6'2\"", "Stands 6'2\""),
        ("look: Tall\n  and thin", "Tall and thin"),
        ('look: "Tall\n  note: and thin"', "Tall note: and thin"),
        (f"look: {'Very ' * 11}tall\n  - and thin", f"{'Very ' * 11}tall - and thin"),
        (f"kit:\n  - a {'very ' * 10}long\n    rope", [f"a {'very ' * 10}long rope"]),
        ("kit: [rope, 1,000 Káitars]", ["rope", "1,000 Káitars"]),
        ("kit: [a debt of 12,500,000, rope]", ["a debt of 12,500,000", "rope"]),
        ("kit: [rope,1,500 Káitars,2 torches]", ["rope", "1,500 Káitars", "2 torches"]),
        ("kit: [1,5 kg of salt]", ["1,5 kg of salt"]),
        ("kit: [3,4]", ["3", "4"]),
        ("kit: [18,100]", ["18", "100"]),
    ],
)
def test_text_and_comments_are_read_as_meant(project, text, value):
    key = text.partition(":")[0]
    project.write(ARJAN, f"{text}\n" if key == "name" else f"name: Arjan\n{text}\n")
    assert read_yaml(project / ARJAN, ARJAN).doubts == []
    assert project.people()["arjan"][key] == value


@pytest.mark.parametrize(
    "text",
    [
        "look: Tall #1 zzq in the murder",
        "look: Tall. #2 zzq in the cult",
        "look: Wears a #zzq hat",
        "look: Says #zzq all day.",
        "want: To be # 1 zzq",
        "want: To be #1 in the arena #2 zzq",
        "want: #1 zzq",
        "kit:\n  - #1 zzq",
    ],
)
def test_what_may_be_a_comment_stays_private_and_is_named(project, text):
    project.write(ARJAN, f"name: Arjan\n{text}\n")
    line = text.count("\n") + 2
    assert re.search(f'{ARJAN}:{line}: .*"double quotes"', project.run("build --no-pdf").err)
    assert not any(b"zzq" in data for data in project.snapshot("output/site").values())


def test_a_doubt_stops_a_file_that_has_no_way_to_warn(project):
    project.write("content/recipes/mine.yaml", "count: 1\ntitle: Session #3\n")
    result = project.attempt("roll npcs --recipe mine --no-build")
    assert result.err.startswith('content/recipes/mine.yaml:2: "#3" starts a comment')
    assert not (project / "content/casts").exists()


def test_nothing_that_is_built_in_raises_a_doubt():
    paths = list((BUILT_IN / "content").rglob("*.yaml"))
    assert paths
    assert [doubt for path in paths for doubt in read_yaml(path, path.name).doubts] == []


def test_an_edit_sees_the_same_values_as_a_reading():
    text = "want: To be #1 in the arena.  # mine\nkit: [the #2 key, 1,000 Káitars]\n"
    old = parse_yaml(text, "").data
    edited = edit(text, old, {"want": "Peace", "kit": [*old["kit"], "oil"]})
    assert edited == "want: Peace  # mine\nkit: [the #2 key, 1,000 Káitars, oil]\n"


def test_a_file_with_a_doubt_can_still_be_changed(project):
    project.write(ARJAN, "name: Arjan\nlook: Tall #1 suspect\nwant: To be #1 in the arena.\n")
    project.run("reroll arjan --only chart --seed 1 --no-build")
    assert "look: Tall #1 suspect\nwant: To be #1 in the arena.\n" in project.read(ARJAN)
