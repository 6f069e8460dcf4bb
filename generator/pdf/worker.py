"""The life of a worker process: it does what the pool sends, until the pool is gone."""

import gc
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue

_LEAST_WORK = 0.02
"""Seconds of processor time. Less may be only the rounding of the clocks."""


def main(scratch: str, modules: list[str], pipes: list[int], beat: float) -> None:
    """With pairs of pipes, this forks a worker for each. With none, it is the one worker."""
    tempfile.tempdir = scratch
    if pipes:
        _preload(modules)
        _fork(list(zip(pipes[::2], pipes[1::2], strict=True)), scratch, beat)
    else:
        tasks, answers = os.dup(0), os.dup(1)
        # Nothing that a library prints may get in among the answers.
        os.dup2(2, 1)
        _preload(modules)
        _work(tasks, answers, scratch, beat)


def _preload(modules: list[str]) -> None:
    """Imports each module, and calls its `prepare` if it has one."""
    # Loading and layout make many objects and free few, so collections can be rare.
    gc.set_threshold(100_000, 5, 5)
    for name in modules:
        # The first task that needs the module fails in the same way, and can say so.
        with suppress(Exception):
            module = import_module(name)
            if hasattr(module, "prepare"):
                module.prepare()
    gc.freeze()


def _fork(pairs: list[tuple[int, int]], scratch: str, beat: float) -> None:
    assert sys.platform != "win32"
    workers = set()
    signals = {signal.SIGTERM, signal.SIGCHLD}
    signal.pthread_sigmask(signal.SIG_BLOCK, signals)
    while pairs:
        tasks, answers = pairs.pop()
        if (worker := os.fork()) == 0:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, signals)
            for pipe in (pipe for pair in pairs for pipe in pair):
                os.close(pipe)
            try:
                _work(tasks, answers, scratch, beat)
            finally:
                os._exit(1)
        workers.add(worker)
        os.close(tasks)
        os.close(answers)
    while workers and signal.sigwait(signals) == signal.SIGCHLD:
        workers = {worker for worker in workers if os.waitpid(worker, os.WNOHANG)[0] == 0}
    for worker in workers:
        os.kill(worker, signal.SIGKILL)
    for worker in workers:
        os.waitpid(worker, 0)
    os._exit(0)


def _report_work(send: Callable[[float], None], beat: float) -> None:
    """Tells the pool of the processor time that tasks use: a stopped or stuck one uses none."""
    told = time.process_time() - time.thread_time()
    with suppress(OSError):
        while True:
            time.sleep(beat)
            used = time.process_time() - time.thread_time()
            if used - told >= _LEAST_WORK:
                send(used - told)
                told = used


def _work(task_pipe: int, answer_pipe: int, scratch: str, beat: float) -> None:
    """Sends its process id; then an answer for each task, and between them reports of work."""
    tasks: SimpleQueue[bytes] = SimpleQueue()
    answers = os.fdopen(answer_pipe, "wb")
    sending = threading.Lock()

    def send(message: bytes | float) -> None:
        with sending:
            pickle.dump(message, answers)
            answers.flush()

    def leave() -> None:
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(0)

    def listen() -> None:
        """On a thread, so that the end of the main process is seen even in mid-task."""
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            pipe = os.fdopen(task_pipe, "rb")
            while True:
                tasks.put(pickle.load(pipe))
        leave()

    threading.Thread(target=listen, daemon=True).start()
    with suppress(OSError):
        send(os.getpid())
        threading.Thread(target=_report_work, args=(send, beat), daemon=True).start()
        while True:
            send(_answer(tasks.get()))
    leave()


def _answer(task: bytes) -> bytes:
    try:
        function, args = pickle.loads(task)
        return pickle.dumps((function(*args), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))
