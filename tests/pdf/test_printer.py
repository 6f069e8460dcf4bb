"""Workers that die, that are closed or interrupted, and whose engines will not load."""

import os
import select
import signal
import subprocess
import sys
import tomllib
from concurrent.futures import CancelledError
from contextlib import closing, suppress
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from pdf_helpers import PATIENCE, Deadly, answer, calling, job, loaded, output, page_texts, start

from generator.base.errors import Problem, UserError
from generator.pdf import engines
from generator.pdf.printer import Printer
from tools.machine import without_plutoprint, without_weasyprint

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs POSIX signals and /proc")


@pytest.fixture
def fresh():
    with closing(Printer()) as printer:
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


def test_a_workers_error_keeps_its_problems(printer, engine, tmp_path):
    (tmp_path / "bad.ttf").write_text("not a font")
    with pytest.raises(UserError) as caught:
        printer.submit(job("a", engine=engine, fonts={"bold": tmp_path / "bad.ttf"})).result()
    assert [type(problem) for problem in caught.value.problems] == [Problem]


def test_closing_cancels_what_is_left_and_the_printer_can_be_used_again(fresh):
    waiting = [fresh.submit(job("a")) for _ in range(20)]
    fresh.close()
    assert all(future.done() for future in waiting)
    with pytest.raises(CancelledError):
        waiting[-1].result()
    assert answer(fresh.submit(job("b"))) == "b"


def test_the_main_process_loads_no_engine(both_engines, tmp_path):
    script = """printer = Printer()
printer.warm(["weasyprint", "plutoprint"])
printer.submit(job("a", engine="plutoprint")).result()
print(loaded("weasyprint", "plutoprint", "pikepdf", "tinycss2"))
printer.close()"""
    assert output(script, tmp_path) == "[]\n"


def test_plutoprint_needs_no_other_library_for_a_page_without_links(both_engines, fresh):
    fresh.workers = 1
    fresh.submit(job("a", engine="plutoprint"))
    asking = calling(loaded, "weasyprint", "plutoprint", "pikepdf", engine="plutoprint")
    assert answer(fresh.submit(asking)) == "['plutoprint']"


def test_an_unused_printer_needs_no_processes():
    script = """import sys
from generator.pdf import engines, fonts, job, join, printer
printer.Printer().close()
print({"multiprocessing", "subprocess", "concurrent.futures"} & set(sys.modules))"""
    said = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2])
    assert said.strip() == b"set()"


def test_a_users_own_programs_are_never_imported(engine, tmp_path):
    for name in ("random", "generator", "pickle", "html", "sitecustomize", "zlib", engine):
        (tmp_path / f"{name}.py").write_text("open('imported', 'w'); raise SystemExit")
    script = f"""import generator.pdf.pool
printer = Printer({engine!r})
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
def test_ctrl_c_and_kill_leave_no_process_and_no_files(engine, tmp_path, stop):
    pipes = [tmp_path / "one", tmp_path / "other"]
    for pipe in pipes:
        os.mkfifo(pipe)
    (scratch := tmp_path / "scratch").mkdir()
    script = f"""printer = Printer({engine!r})
printer.workers = 2
try:
    both = [printer.submit(calling(for_ever, pipe)) for pipe in ("one", "other")]
    both[0].result()
except KeyboardInterrupt:
    printer.close()"""
    env = os.environ | {"TMPDIR": str(scratch)}
    with start(script, tmp_path, env, start_new_session=True) as process:
        assert [pipe.read_text() for pipe in pipes] == ["busy", "busy"]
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
def test_either_engine_stands_in_for_the_other(both_engines, tmp_path, hide, left, cause):
    env = hide(tmp_path / "hide")
    said = output(TRY_BOTH.format(choice="auto", wanted=BOTH), tmp_path, env)
    used, note = said.splitlines()
    assert used == f"{left} {left}" and cause in note
    unmissed = output(TRY_BOTH.format(choice="auto", wanted=[left]), tmp_path, env)
    assert unmissed.split() == [left]


def test_a_named_engine_prints_everything(engine, tmp_path):
    assert output(TRY_BOTH.format(choice=engine, wanted=BOTH), tmp_path).split() == [engine] * 2


def test_nothing_is_said_of_plutoprint_where_it_cannot_be_had(tmp_path):
    script = "import platform; platform.machine = lambda: 'riscv64'\n"
    script += TRY_BOTH.format(choice="auto", wanted=["plutoprint"])
    assert output(script, tmp_path, without_plutoprint(tmp_path / "a")).split() == ["weasyprint"]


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
