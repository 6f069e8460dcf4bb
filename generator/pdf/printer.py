"""The pool of PDF workers."""

import gc
import logging
import multiprocessing
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any, cast

from generator.base.errors import UserError
from generator.base.interrupts import uninterrupted
from generator.base.stack import with_room
from generator.pdf.job import Job, Printed

MOST_WORKERS = 8


def _start_worker(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    gc.freeze()
    # A layout makes many objects and frees none until it ends, so collections can be rare.
    gc.set_threshold(100_000, 5, 5)
    threading.Thread(target=_die_with_parent, args=(scratch,), daemon=True).start()


def _die_with_parent(scratch: str) -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)


class _Parcel:
    """A result that travels as a file, and arrives as itself. If a worker died half-way through
    sending a long message, the pool would wait for the rest of it for ever."""

    def __init__(self, printed: Printed) -> None:
        handle, self._path = tempfile.mkstemp()
        with os.fdopen(handle, "wb") as file:
            pickle.dump(printed, file)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack, (self._path,)


def _unpack(path: str) -> Any:
    data = Path(path).read_bytes()
    Path(path).unlink()
    return pickle.loads(data)


def _render(job: Job) -> Printed:
    from generator.pdf.weasy import render

    try:
        printed = with_room(lambda: render(job))
    except (UserError, OSError):
        raise
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"[:200]
        message = f"a page could not be laid out ({cause}); undo your last change in templates/"
        raise UserError(message) from None
    return cast(Printed, _Parcel(printed))


class Printer:
    """Starts nothing until it is warmed or used, and leaves no process behind."""

    def __init__(self) -> None:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
        self.workers = min(cores or 1, MOST_WORKERS)
        self._pool: ProcessPoolExecutor | None = None
        self._scratch = ""

    def warm(self) -> ProcessPoolExecutor:
        """WeasyPrint is slow to import, so that goes on while the caller does something else."""
        if self._pool is None:
            # Only on Linux is it safe to import once and fork the workers from that.
            context = multiprocessing.get_context(
                "forkserver" if sys.platform == "linux" else "spawn"
            )
            if sys.platform == "linux":
                from multiprocessing import forkserver

                context.set_forkserver_preload(["generator.pdf.weasy"])
                # The server inherits this, so Ctrl-C does not make it print a traceback.
                usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
                forkserver.ensure_running()
                signal.signal(signal.SIGINT, usual)
            self._scratch = tempfile.mkdtemp(prefix="handouts-")
            self._pool = ProcessPoolExecutor(self.workers, context, _start_worker, (self._scratch,))
        return self._pool

    def submit(self, job: Job) -> Future[Printed]:
        try:
            pool = self.warm()
            # A worker that was abandoned as it started would print a traceback.
            with uninterrupted():
                return pool.submit(_render, job)
        except (EOFError, ConnectionError) as error:
            raise BrokenExecutor("a PDF worker was stopped as it started") from error

    def close(self) -> None:
        if self._pool is not None:
            for worker in multiprocessing.active_children():
                worker.kill()
            self._pool.shutdown(cancel_futures=True)
            shutil.rmtree(self._scratch, ignore_errors=True)
            self._pool = None
