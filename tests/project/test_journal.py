"""A command that changes several files is killed at each step of its saving."""

import json
import shutil
import signal
import subprocess
import sys
from itertools import count

import pytest
from app_helpers import Folder

from generator.project.journal import DRAFTS, MOVING

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and SIGKILL")

# For each line that it reads, this forks a child that runs a command, which spares the imports.
# The child dies just before its nth change to content/, or as it is about to say "Saved".
KILLER = """
import json, os, signal, sys
from generator.cli import advance, reveal, roll, run, show
from generator.api import advancing, building, reading, rolling

def die_at(steps):
    def step():
        steps.pop() if steps else os.kill(os.getpid(), signal.SIGKILL)

    def hook(event, details):
        writes = event == "open" and details[2] & os.O_WRONLY
        changes = writes or event in ("os.rename", "os.remove", "os.rmdir")
        if changes and "/content/" in str(details[0]):
            step()

    def say(*lines, say=advance.say):
        step()
        say(*lines)

    sys.addaudithook(hook)
    advance.say = say

for line in sys.stdin:
    folder, words, steps, log = json.loads(line)
    if not os.fork():
        os.chdir(folder)
        os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
        os.dup2(1, 2)
        die_at([None] * steps)
        os._exit(run(words.split()))
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""
CASTS = "content/casts"
ADVANCE = "advance party --months 1 --seed 1"
UNDONE = "An earlier command was stopped as it saved content/casts/party; that is now undone"


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    """Runs a command for so many steps. Gives what it had said, or None if it ran to its end."""
    log = tmp_path_factory.mktemp("killer") / "log"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", KILLER], **pipes) as killer:

        def run(project, words, steps):
            print(json.dumps([str(project.root), words, steps, str(log)]), file=killer.stdin)
            killer.stdin.flush()
            code = int(killer.stdout.readline())
            assert code in (0, -signal.SIGKILL), log.read_text()
            return log.read_text() if code else None

        yield run


@pytest.fixture(scope="module")
def party(tmp_path_factory):
    party = Folder(tmp_path_factory.mktemp("party"))
    party.write("content/casts/party/cast.yaml", "title: Party\nrolled: 2\n")
    for name in ("Ana", "Bel"):
        party.write(f"content/casts/party/{name.lower()}.yaml", f"name: {name}\n")
    party.run("show party")  # Settles their numbers, for every copy of the project.
    return party


def afresh(project, party):
    shutil.rmtree(project.root)
    shutil.copytree(party.root, project.root)


def months(project):
    return ["months: 1\n" in project.read(path) for path in project.characters("party")]


@pytest.fixture(scope="module")
def half_advanced(tmp_path_factory, party, killed):
    """Ana is advanced, and Bel is not."""
    project = Folder(tmp_path_factory.mktemp("half"))
    steps = count()
    while months(project) != [True, False]:
        afresh(project, party)
        assert killed(project, ADVANCE, next(steps)) is not None
    return project


@pytest.mark.parametrize(
    "words",
    [ADVANCE, "roll foes -n 2 --cast party --seed 1 --no-build"],
)
def test_killed_at_any_step_it_has_saved_everything_or_nothing(project, party, killed, words):
    afresh(project, party)
    before = project.snapshot(CASTS)
    project.run(words)
    after = project.snapshot(CASTS)
    outcomes = set()
    for steps in count():
        afresh(project, party)
        if (said := killed(project, words, steps)) is None:
            break
        seen = {name: data for name, data in project.snapshot(CASTS).items() if "/." not in name}
        told = project.run("customize").err
        project.run("clean")
        now = project.snapshot(CASTS)
        assert now in (before, after), steps
        assert not any((project / "content" / name).exists() for name in (DRAFTS, MOVING))
        if now == before and seen != before:
            assert told.startswith("An earlier command was stopped") and told.count("\n") == 1
        if now == after and words == ADVANCE:
            assert "Saved 2 people" in said
        outcomes.add((now == after, bool(told)))
    assert outcomes == {(False, False), (False, True), (True, False)}


def test_a_second_run_advances_everyone_once(project, half_advanced):
    afresh(project, half_advanced)
    assert project.run(ADVANCE).err.startswith(UNDONE)
    assert months(project) == [True, True]
    copies = (project / "content/casts/party/.previous").iterdir()
    assert sorted(path.name for path in copies) == ["ana-1.yaml", "bel-1.yaml"]


@pytest.mark.parametrize("words", ["show party", "export", "play check ana body", "sky ana"])
def test_commands_that_only_read_see_nobody_advanced(project, party, half_advanced, words):
    afresh(project, half_advanced)
    shutil.rmtree(project / "output")
    assert project.run(words).err.startswith(UNDONE)
    assert project.snapshot(CASTS) == party.snapshot(CASTS)


def test_the_undoing_can_itself_be_killed(project, party, half_advanced, killed):
    for steps in count():
        afresh(project, half_advanced)
        if killed(project, "customize", steps) is None:
            break
        project.run("clean")
        assert project.snapshot(CASTS) == party.snapshot(CASTS)
    assert steps > 3


@pytest.mark.parametrize(
    ("edited", "code", "advanced", "told"),
    [
        (["bel"], 0, [True, True], "that is now undone"),
        (
            ["ana"],
            1,
            [True, True],
            "changed content/casts/party/ana.yaml, so the rest is now saved",
        ),
        (["ana", "bel"], 1, [True, False], "but for content/casts/party/ana.yaml"),
    ],
)
def test_an_edit_made_since_is_never_overwritten(
    project, half_advanced, edited, code, advanced, told
):
    afresh(project, half_advanced)
    for id_ in edited:
        project.set(f"content/casts/party/{id_}.yaml", "notes", "Mine.")
    result = project.attempt(ADVANCE)
    assert (result.code, months(project)) == (code, advanced)
    assert told in result.err
    for id_ in edited:
        assert "notes: Mine.\n" in project.read(f"content/casts/party/{id_}.yaml")
    assert b"name: Ana\n" in project.snapshot(CASTS).values()
    assert project.run("show ana").err == ""


@pytest.mark.parametrize("text", ["<<<<<<< HEAD", "7", '[["../mine.txt", null, "0"]]'])
def test_a_damaged_journal_is_named_and_changes_nothing(project, text):
    project.write("content/.saving.json", text)
    result = project.attempt("show ana")
    assert result.code == 1
    assert result.err.startswith("content/.saving.json:1: is the damaged record")
    assert project.snapshot(".") == {"content/.saving.json": text.encode()}
