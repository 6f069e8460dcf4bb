"""Workers that are forked or spawned, that die, and whose engines will not load."""

import os
import select
import signal
import sys
import tomllib
from concurrent.futures import CancelledError
from contextlib import closing, suppress
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from pdf_helpers import PATIENCE, Deadly, die_once, job, loaded, output, page_texts, start

from generator.base.errors import Problem, UserError
from generator.pdf import engines, pool
from generator.pdf.fonts import cut
from generator.pdf.printer import Printer
from tools.machine import without_plutoprint, without_weasyprint

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs POSIX signals and /proc")


@pytest.fixture(
    params=[pytest.param(True, id="fork", marks=on_linux), pytest.param(False, id="spawn")]
)
def forks(request, monkeypatch):
    monkeypatch.setattr(pool, "CAN_FORK", request.param)
    return f"from generator.pdf import pool; pool.CAN_FORK = {request.param}\n"


@pytest.fixture
def fresh(forks):
    with closing(Printer(preload=["colorsys"])) as printer:
        printer.workers = 2
        yield printer


def test_a_dead_worker_is_survived_and_a_deadly_job_is_named(fresh, printer, engine, tmp_path):
    def deadly(lives):
        for life in range(lives):
            (tmp_path / str(life)).touch()
        one = job("a", engine=engine, title="Móra")
        html = Deadly(one.html)
        html.lives = tmp_path
        return one._replace(html=html)

    usual = printer.submit(deadly(0)).result(PATIENCE)
    assert fresh.submit(deadly(1)).result(PATIENCE) == usual
    doomed, other = fresh.submit(deadly(9)), fresh.submit(job("b", engine=engine))
    with pytest.raises(UserError, match=f"^Móra: {engines.NAMES[engine]} stopped each time"):
        doomed.result(PATIENCE)
    assert page_texts(other.result(PATIENCE).pdf) == ["b"]


def test_other_work_runs_on_the_same_workers(fresh, tmp_path):
    assert fresh.run(loaded, "colorsys").result(PATIENCE)
    survivor = fresh.run(die_once, tmp_path / "mark").result(PATIENCE)
    assert survivor not in (os.getpid(), int((tmp_path / "mark").read_text()))
    with pytest.raises(UserError) as caught:
        fresh.run(cut, "bold", tmp_path / "mark", "a").result(PATIENCE)
    assert [type(problem) for problem in caught.value.problems] == [Problem]
    with pytest.raises(UserError, match="a worker keeps stopping"):
        fresh.run(os._exit, 1).result(PATIENCE)


def test_closing_cancels_what_is_left_and_the_printer_can_be_used_again(fresh):
    waiting = [fresh.submit(job("a")) for _ in range(20)]
    fresh.close()
    assert all(future.done() for future in waiting)
    with pytest.raises(CancelledError):
        waiting[-1].result()
    assert fresh.run(abs, -1).result(PATIENCE) == 1


def test_nothing_loads_an_engine_that_it_does_not_need(both_engines, tmp_path):
    script = """printer = Printer()
printer.warm(["weasyprint", "plutoprint"])
printer.submit(job("a", engine="plutoprint")).result()
names = ("weasyprint", "plutoprint", "pikepdf", "tinycss2")
print([name for name in names if loaded(name)], printer.run(loaded, "weasyprint").result())
printer.close()"""
    assert output(script, tmp_path) == "[] False\n"


@on_linux
def test_forked_workers_share_one_import(engine, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(f"""import sys
def hook(event, args):
    if event == "import" and args[0] == {engine!r}:
        with open("imports", "a") as file:
            file.write("once")
sys.addaudithook(hook)""")
    script = f"""printer = Printer({engine!r})
printer.workers = 3
for future in [printer.submit(job("a")) for _ in range(9)]: future.result()
printer.close()"""
    output(script, tmp_path, os.environ | {"PYTHONPATH": str(tmp_path)})
    assert (tmp_path / "imports").read_text() == "once"


def test_a_users_own_programs_are_never_imported(forks, engine, tmp_path):
    for name in ("random", "generator", "pickle", "html", "sitecustomize", "zlib", engine):
        (tmp_path / f"{name}.py").write_text("open('imported', 'w'); raise SystemExit")
    script = f"""{forks}printer = Printer({engine!r})
sys.path.insert(0, "")
print(printer.submit(job("a")).result().pages)
printer.close()"""
    assert output(script, tmp_path) == "1\n"
    assert not (tmp_path / "imported").exists()


def descendants(pid):
    threads = Path(f"/proc/{pid}/task").iterdir()
    children = [int(child) for t in threads for child in (t / "children").read_text().split()]
    return children + [below for child in children for below in descendants(child)]


@on_linux
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_ctrl_c_and_kill_leave_no_process_and_no_files(forks, engine, tmp_path, stop):
    os.mkfifo(tmp_path / "pipe")
    (scratch := tmp_path / "scratch").mkdir()
    script = f"""{forks}printer = Printer({engine!r})
printer.workers = 2
try:
    printer.submit(job("a")).result()
    printer.run(for_ever, "pipe").result()
except KeyboardInterrupt:
    printer.close()"""
    env = os.environ | {"TMPDIR": str(scratch)}
    with start(script, tmp_path, env, start_new_session=True) as process:
        assert (tmp_path / "pipe").read_text() == "busy"
        workers = []
        for pid in descendants(process.pid):
            # Loading a library may run a small tool, which ends by itself.
            with suppress(ProcessLookupError):
                workers.append(os.pidfd_open(pid))
        os.killpg(process.pid, stop)
        assert process.communicate(timeout=PATIENCE) == ("", "")
    assert len(workers) >= 2
    for worker in workers:
        assert select.select([worker], [], [], PATIENCE)[0]
        os.close(worker)
    assert list(scratch.iterdir()) == []


TRY_BOTH = """from generator.pdf.job import NoEngineError
printer = Printer({choice!r})
printer.warm({wanted!r})
try:
    print(*[f.result().engine for f in [printer.submit(job("a", engine=e)) for e in {wanted!r}]])
    print(*map(printer.engine_for, {wanted!r}))
    print(printer.fallback_note())
except NoEngineError as error:
    print(error)
printer.close()"""
BOTH = list(engines.NAMES)


@pytest.mark.parametrize(
    ("hide", "left", "cause"),
    [
        (without_weasyprint, "plutoprint", "WeasyPrint did not load (OSError: cannot load library"),
        (without_plutoprint, "weasyprint", "PlutoPrint did not load (it is not installed)"),
    ],
)
def test_either_engine_stands_in_for_the_other(forks, both_engines, tmp_path, hide, left, cause):
    env = hide(tmp_path / "hide")
    said = output(forks + TRY_BOTH.format(choice="auto", wanted=BOTH), tmp_path, env)
    used, foreseen, note = said.splitlines()
    assert used == foreseen == f"{left} {left}" and cause in note
    unmissed = output(TRY_BOTH.format(choice="auto", wanted=[left]), tmp_path, env)
    assert unmissed.split() == [left, left]


def test_a_named_engine_prints_everything(engine, tmp_path):
    assert output(TRY_BOTH.format(choice=engine, wanted=BOTH), tmp_path).split() == [engine] * 4


def test_nothing_is_said_of_plutoprint_where_it_cannot_be_had(tmp_path):
    script = "import platform; platform.machine = lambda: 'riscv64'\n"
    script += TRY_BOTH.format(choice="auto", wanted=["plutoprint"])
    assert (
        output(script, tmp_path, without_plutoprint(tmp_path / "a")).split() == ["weasyprint"] * 2
    )


def test_with_no_engine_the_error_gives_the_cause_and_the_remedy(tmp_path):
    env = without_weasyprint(tmp_path / "hide")
    named = output(TRY_BOTH.format(choice="weasyprint", wanted=BOTH), tmp_path, env)
    env = without_plutoprint(tmp_path / "hide")
    neither = output(TRY_BOTH.format(choice="auto", wanted=BOTH), tmp_path, env)
    for words in ("libpango-1.0-0'", "apt install", "brew install", "ucrt-x86_64-pango"):
        assert words in named and words in neither
    assert "engine auto" in named and "PlutoPrint" not in named
    assert "PlutoPrint cannot make PDFs here: it is not installed" in neither


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.parametrize("machine", ["x86_64", "AMD64", "arm64", "ARM64", "aarch64"])
def test_plutoprint_is_expected_just_where_it_is_installed(system, machine):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    where = {"sys_platform": system, "platform_machine": machine}
    needs = map(Requirement, project["project"]["dependencies"])
    installed = [need.name for need in needs if not need.marker or need.marker.evaluate(where)]
    assert installed.count("plutoprint") == ((system, machine) in engines.PLUTOPRINT_WHEELS)
    assert "pikepdf" in installed
