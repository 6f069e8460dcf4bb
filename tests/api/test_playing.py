import subprocess
import sys

import pytest

from generator.api.playing import play
from generator.base.errors import UsageError

ARJAN = "name: Arjan\nstatus: missing\nattributes: {body: 12}\n"


def test_a_rule_gives_its_outcome_and_notes(project):
    project.write("content/casts/c/arjan.yaml", ARJAN)
    outcome = play(project.root, "check", who="arjan", ability=["body"], dice=[6, 2, 4])
    assert outcome.lines == ["Arjan, Body 12: rolled 6 + 2 = 8, success, degree 2 (lower die 2)"]
    assert outcome.data["degree"] == 2
    assert (outcome.notes, outcome.dice_notes) == (["Arjan is missing"], ["Not needed: 4"])
    assert play(project.root, "check", who="arjan", ability="body", dice=[6, 2, 4]) == outcome


def test_bare_numbers_choose_the_system(project):
    assert play(project.root, "check", level=3, dice=[50]).data["chance"] == 50
    assert play(project.root, "check", score=13, dice=[6, 2]).data["degree"] == 6


@pytest.mark.parametrize(
    ("rule", "options", "reason"),
    [
        ("chek", {}, "did you mean check"),
        ("check", {"scor": 3}, "did you mean score"),
        ("check", {"score": 100}, "--score must be 99 or less"),
        ("check", {"level": 0, "system": "ept"}, "--level must be 1 or more"),
        ("check", {"score": "3"}, "whole number"),
        ("check", {"score": 3, "system": "ept"}, "--score belongs to Skein"),
        ("check", {"score": 3, "system": "chess"}, "no system"),
        ("buy", {}, '"who" is missing'),
    ],
)
def test_what_a_command_line_would_refuse_is_refused(project, rule, options, reason):
    with pytest.raises(UsageError, match=reason):
        play(project.root, rule, **options)


def test_no_command_of_any_system_needs_typer():
    code = """
import sys
from generator.api.playing import play
from generator.play.commands import versions_of
play(".", "check", score=13, seed="1")
assert "pydantic" not in sys.modules
for name in "new advance contest fight spell insult buy recover read".split():
    assert versions_of(name)
assert not {"typer", "click"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
