"""Workers that stop answering, and workers that are only slow. Beats are made very short."""

import logging
import os
import signal
import sys
from contextlib import closing
from queue import SimpleQueue

import pytest
from pdf_helpers import PATIENCE, Calling, freeze_once, job, page_texts, sleep_once, spin_until

from generator.base.errors import UserError
from generator.pdf import pool
from generator.pdf import watchdog as watch
from generator.pdf.printer import Printer
from generator.pdf.watchdog import Vigil

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs POSIX signals")


@pytest.fixture(params=[True, False], ids=["fork", "spawn"])
def watched(request, monkeypatch):
    monkeypatch.setattr(pool, "CAN_FORK", request.param)
    monkeypatch.setattr(watch, "BEAT", 0.02)
    monkeypatch.setattr(watch, "STARTING_BEATS", PATIENCE * 50)
    monkeypatch.setattr(watch, "BEATS_UNTIL_NAMED", PATIENCE * 50)
    # With WeasyPrint chosen, the workers for other tasks load no engine.
    with closing(Printer("weasyprint")) as printer:
        printer.workers = 1
        yield printer


@pytest.fixture
def said():
    lines = SimpleQueue()
    handler = logging.Handler()
    handler.emit = lambda record: lines.put(record.getMessage())
    logging.getLogger(watch.__name__).addHandler(handler)
    yield lines
    logging.getLogger(watch.__name__).removeHandler(handler)


@pytest.mark.parametrize("task", [freeze_once, sleep_once])
def test_a_stopped_or_deadlocked_worker_is_replaced(watched, said, tmp_path, task):
    survivor = watched.run(task, tmp_path / "mark").result(PATIENCE)
    assert survivor != int((tmp_path / "mark").read_text())
    assert said.get_nowait() == "warning: the worker that was busy stopped answering"


def test_a_worker_that_is_stopped_while_idle_is_replaced(watched):
    first = watched.run(os.getpid).result(PATIENCE)
    os.kill(first, signal.SIGSTOP)
    # More than a pipe holds, so even handing it over would never end.
    assert watched.run(len, "a" * 500_000).result(PATIENCE) == 500_000


def test_a_worker_that_never_starts_is_replaced(watched, monkeypatch, tmp_path):
    (tmp_path / "frozen.py").write_text(
        "from pathlib import Path; from pdf_helpers import freeze_once\n"
        "freeze_once(Path(__file__).with_name('mark'))"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(watch, "STARTING_BEATS", 50)
    with closing(pool.Pool(1, ["frozen"])) as workers:
        assert workers.run(abs, -1).result(PATIENCE) == 1


def test_closing_ends_stopped_workers(watched):
    worker = watched.run(os.getpid).result(PATIENCE)
    os.killpg(os.getpgid(worker), signal.SIGSTOP)
    watched.close()
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


def test_long_work_is_named_and_left_to_finish(watched, said, monkeypatch, tmp_path):
    worker = watched.run(os.getpid).result(PATIENCE)
    monkeypatch.setattr(watch, "BEATS_UNTIL_NAMED", 2 * watch.SILENT_BEATS)
    slow = watched.run(spin_until, tmp_path / "done")
    assert said.get(timeout=PATIENCE).startswith("Still busy")
    (tmp_path / "done").touch()
    assert slow.result(PATIENCE) == worker


@pytest.mark.parametrize("watched", [True], indirect=True)
def test_an_endless_job_is_named_and_the_next_is_printed(watched, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setattr(watch, "MOST_WORK", 0)
        endless = job("", title="Móra")._replace(html=Calling(spin_until, tmp_path / "never"))
        with pytest.raises(UserError, match=r"^Móra: WeasyPrint never finishes .* plutoprint$"):
            watched.submit(endless).result(PATIENCE)
    assert page_texts(watched.submit(job("b")).result(PATIENCE).pdf) == ["b"]


def test_a_slow_machine_and_a_long_document_are_given_their_time():
    def beats(vigil, work):
        for beat in range(1, 100_000):
            if vigil.gives_up(has_started=True):
                return beat
            if work:
                vigil.heard(work)
        return None

    assert [beats(Vigil("a", 0, attempt), 0) for attempt in range(3)] == [31, 121, 481]
    assert beats(Vigil("a", 0, 0), 1) == 302
    assert beats(Vigil("a", 0, 0), 1 / 64) == 300 * 64 + 2
    assert beats(Vigil("a", 2_000_000, 0), 1) == 2302
