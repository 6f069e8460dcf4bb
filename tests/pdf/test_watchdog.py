"""Workers that stop answering, and workers that are only slow. Beats are made very short."""

import logging
import os
import signal
import sys
from contextlib import closing
from queue import SimpleQueue

import pytest
from pdf_helpers import PATIENCE, answer, calling, freeze_once, job, sleep_once, spin_until

from generator.base.errors import UserError
from generator.pdf import watchdog as watch
from generator.pdf.printer import Printer
from generator.pdf.watchdog import Watchdog

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs POSIX signals")


@pytest.fixture
def watched(both_engines, monkeypatch):
    monkeypatch.setattr(watch, "BEAT", 0.05)
    monkeypatch.setattr(watch, "BEATS_UNTIL_NAMED", PATIENCE * 50)
    with closing(Printer("plutoprint")) as printer:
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


def worker_of(printer):
    return int(answer(printer.submit(calling(os.getpid))))


@pytest.mark.parametrize("stick", [freeze_once, sleep_once])
def test_a_stopped_or_deadlocked_worker_is_replaced(watched, said, tmp_path, stick):
    watched.submit(calling(stick, tmp_path / "mark", title="Móra")).result(PATIENCE)
    assert worker_of(watched) != int((tmp_path / "mark").read_text())
    assert said.get_nowait() == "warning: the worker that was printing Móra stopped answering"


def test_a_worker_that_is_stopped_while_idle_is_replaced(watched):
    os.kill(worker_of(watched), signal.SIGSTOP)
    # More than a pipe holds, so even handing it over would never end.
    assert answer(watched.submit(calling(len, "a" * 500_000))) == "500000"


def test_a_worker_that_never_starts_is_replaced(watched, said, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(f"""import os, signal
if not os.path.exists(mark := {str(tmp_path / "mark")!r}):
    os.mkdir(mark)
    os.kill(os.getpid(), signal.SIGSTOP)""")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert answer(watched.submit(job("a"))) == "a"
    assert said.get_nowait() == "warning: the worker that was loading PlutoPrint stopped answering"


def test_closing_ends_stopped_workers(watched):
    worker = worker_of(watched)
    os.kill(worker, signal.SIGSTOP)
    watched.close()
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


def test_long_work_is_named_and_left_to_finish(watched, said, monkeypatch, tmp_path):
    worker = worker_of(watched)
    monkeypatch.setattr(watch, "BEATS_UNTIL_NAMED", 2 * watch.SILENT_BEATS)
    slow = watched.submit(calling(spin_until, tmp_path / "done"))
    assert said.get(timeout=PATIENCE).startswith("Still printing a handout")
    (tmp_path / "done").touch()
    slow.result(PATIENCE)
    assert worker_of(watched) == worker


def test_an_endless_job_is_named_and_the_next_is_printed(watched, monkeypatch, tmp_path):
    worker_of(watched)
    with monkeypatch.context() as patch:
        patch.setattr(watch, "MOST_WORK", 0)
        endless = calling(spin_until, tmp_path / "never", title="Móra")
        with pytest.raises(UserError, match=r"^Móra: PlutoPrint never finishes .* weasyprint$"):
            watched.submit(endless).result(PATIENCE)
    assert answer(watched.submit(job("b"))) == "b"


def test_a_slow_machine_and_a_long_document_are_given_their_time():
    def beats(watchdog, work):
        for beat in range(1, 100_000):
            if watchdog.gives_up():
                return beat
            if work:
                watchdog.record_work(work)
        return None

    assert [beats(Watchdog("a", 0, attempt), 0) for attempt in range(3)] == [31, 121, 481]
    assert beats(Watchdog("a", 0, 0), 1) == 302
    assert beats(Watchdog("a", 0, 0), 1 / 64) == 300 * 64 + 2
    assert beats(Watchdog("a", 2_000_000, 0), 1) == 2302
