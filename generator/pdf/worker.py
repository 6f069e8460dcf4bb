"""A worker process, which prints what pool.py sends until the pool is gone.

A request is a pickled Job, and its answer a pickled Printed or exception. An empty request gets an
empty answer, which shows that the worker is ready. Between answers come reports of processor time.
"""

import gc
import os
import pickle
import shutil
import sys
import tempfile
import threading
import time
import traceback
from contextlib import suppress
from queue import SimpleQueue

from generator.pdf import render
from generator.pdf.job import Engine

_LEAST_WORK = 0.02
"""Seconds of processor time. Less may be only the rounding of the clocks."""
_NICENESS = 5
"""Workers give way to the main process, on which they all wait for jobs."""


class _Connection:
    """The worker's ends of the pipes. When the pool's ends close, the process ends."""

    def __init__(self, scratch: str, beat: float) -> None:
        self._scratch = scratch
        self._input = os.fdopen(os.dup(0), "rb")
        self._output = os.fdopen(os.dup(1), "wb")
        # Nothing that a library prints may get in among the answers.
        os.dup2(2, 1)
        self._sending = threading.Lock()
        self.requests: SimpleQueue[bytes] = SimpleQueue()
        # On a thread, the end of the main process is seen even in the middle of a job.
        threading.Thread(target=self._listen, daemon=True).start()
        threading.Thread(target=self._report_work, args=(beat,), daemon=True).start()

    def send(self, message: bytes | float) -> None:
        try:
            with self._sending:
                pickle.dump(message, self._output)
                self._output.flush()
        except OSError:
            self._exit()

    def _listen(self) -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self.requests.put(pickle.load(self._input))
        self._exit()

    def _report_work(self, beat: float) -> None:
        """Sends the processor time that the other threads use: a stuck one uses none."""
        reported = 0.0
        while True:
            time.sleep(beat)
            used = time.process_time() - time.thread_time()
            if used - reported >= _LEAST_WORK:
                self.send(used - reported)
                reported = used

    def _exit(self) -> None:
        shutil.rmtree(self._scratch, ignore_errors=True)
        os._exit(0)


def main(engine: Engine, scratch: str, beat: float) -> None:
    tempfile.tempdir = scratch
    pool = _Connection(scratch, beat)
    # Loading and layout make many objects and free few, so collections can be rare.
    gc.set_threshold(100_000, 5, 5)
    # If this fails, the first job fails in the same way, and can say so.
    with suppress(Exception):
        render.load_engine(engine).prepare()
    gc.freeze()
    bytes(2**24)  # Once it has freed so large a block, glibc keeps memory from sheet to sheet.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    while True:
        request = pool.requests.get()
        pool.send(request and _answer(engine, request))


def _answer(engine: Engine, request: bytes) -> bytes:
    try:
        return pickle.dumps(render.print_job(engine, pickle.loads(request)))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps(error)
