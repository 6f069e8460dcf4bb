"""The API as a whole: its page, its names, and how little it needs."""

import re
import subprocess
import sys

from app_helpers import REPO

from generator import api

PAGE = (REPO / "docs/api.md").read_text("utf-8")
ALONE = """
import _thread, sys, threading

BARRED = {
    "multiprocessing", "concurrent", "subprocess", "filelock", "watchfiles", "typer", "click",
    "rich", "prompt_toolkit", "weasyprint", "plutoprint", "pikepdf",
}

def refuse(*_):
    raise RuntimeError("can't start new thread")

threading.Thread.start = _thread.start_new_thread = refuse
for name in [*BARRED, *sys.modules]:
    if name.partition(".")[0] in BARRED:
        sys.modules[name] = None

from generator import api

api.disable_locks()
folder = sys.argv[1]
for kind in ("npcs", "oneshot", "foes"):
    api.save(folder, api.roll(folder, kind, count=2, seed="1"))
api.save(folder, api.new(folder, name="Arjan", seed="1"))
api.advance(folder, "arjan", months=1, seed="1")
api.reveal(folder, "foes/" + next(iter(api.see(folder, "gm").casts["foes"].people)))
assert "Arjan" in api.render_sheet(api.load(folder), "arjan")
api.build(folder, pdfs=False)
for name in api.__all__:
    getattr(api, name)
"""


def test_the_examples_run_and_print_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"(?ms)^```python\n(.*?)^```", PAGE)), {})
    assert capsys.readouterr() == ("", "")
    assert {path.name for path in tmp_path.iterdir()} == {"my-game", "sheet.html"}


def test_every_name_loads_and_is_on_the_page():
    assert {name for names in api._MODULES.values() for name in names} < set(api.__all__)
    for name in api.__all__:
        assert getattr(api, name).__name__ == name
        assert re.search(rf"[`.]{name}\b", PAGE), name


def test_all_but_pdfs_needs_no_threads_processes_locks_or_terminal(project):
    project.give_key()
    command = [sys.executable, "-c", ALONE, str(project.root)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert "Arjan" in project.read("output/site/pcs/arjan.html")
    assert not (project / "output/.lock").exists()
