"""Worker processes, as the main process sees them.

The standard library's pool will not do: one death fails every job in it and names none, its
workers import from the current folder, and it has one fork server for all that it runs.
"""

import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from generator.base.errors import UserError
from generator.pdf import watchdog as watch
from generator.pdf.channel import Line
from generator.pdf.watchdog import Vigil

T = TypeVar("T")

CAN_FORK = sys.platform == "linux"
"""Elsewhere it is not safe to import once and fork the workers from that."""
TRIES = 3
_START = """
import sys
home, scratch, modules, pipes, beat, *paths = sys.argv[1:]
sys.path[:] = [home]
import generator
sys.path[:] = paths
from generator.pdf.worker import main
main(scratch, modules.split(), [int(pipe) for pipe in pipes.split()], float(beat))
"""


class WorkerDiedError(UserError):
    pass


class EndlessTaskError(UserError):
    pass


class _Task(NamedTuple):
    future: Future[Any]
    call: bytes
    name: str


class Pool:
    """Each worker has a thread here, which hands it one task at a time. One more thread
    watches them all."""

    def __init__(self, size: int, modules: Sequence[str]) -> None:
        self._modules, self._scratch = modules, tempfile.mkdtemp(prefix="handouts-")
        self._tasks: SimpleQueue[_Task | None] = SimpleQueue()
        self._processes: list[subprocess.Popen[bytes]] = []
        self._starting = threading.Lock()
        self._closed = threading.Event()
        lines = self._fork(size) if CAN_FORK else [self._spawn() for _ in range(size)]
        self._lines: list[Line | None] = [*lines]
        self._threads = [
            threading.Thread(target=self._attend, args=(worker,), daemon=True)
            for worker in range(size)
        ]
        self._threads.append(threading.Thread(target=self._watch, daemon=True))
        for thread in self._threads:
            thread.start()

    def run(self, function: Callable[..., T], *args: object, name: str = "busy") -> Future[T]:
        """`name` says what the worker is doing, should the user need to be told."""
        future: Future[T] = Future()
        self._tasks.put(_Task(future, pickle.dumps((function, args)), name))
        return future

    def close(self) -> None:
        with self._starting:
            self._closed.set()
        for process in self._processes:
            process.terminate()
            if sys.platform != "win32":
                # One that is stopped would otherwise never hear that.
                process.send_signal(signal.SIGCONT)
        for _ in self._threads:
            self._tasks.put(None)
        for thread in self._threads:
            thread.join()
        for process in self._processes:
            process.wait()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _start(self, pipes: Sequence[int], standard_streams: int) -> subprocess.Popen[bytes]:
        # The current folder is the user's project, where a random.py may be anything.
        paths = [path for path in sys.path if Path(path).resolve() != Path.cwd().resolve()]
        home = str(Path(__file__).parents[2])
        words = [home, self._scratch, " ".join(self._modules), " ".join(map(str, pipes))]
        words += [str(watch.BEAT), *paths]
        with self._starting:
            if self._closed.is_set():
                raise CancelledError
            process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START, *words],
                stdin=standard_streams,
                stdout=standard_streams,
                stderr=subprocess.DEVNULL,
                pass_fds=pipes,
                # Ctrl-C reaches only the main process, which then stops its workers.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            self._processes.append(process)
        return process

    def _spawn(self) -> Line:
        process = self._start((), subprocess.PIPE)
        assert process.stdin and process.stdout
        return Line(process, process.stdin, process.stdout)

    def _fork(self, size: int) -> list[Line]:
        ours, theirs = [], []
        for _ in range(size):
            (read_task, write_task), (read_answer, write_answer) = os.pipe(), os.pipe()
            ours.append((os.fdopen(write_task, "wb"), os.fdopen(read_answer, "rb")))
            theirs += [read_task, write_answer]
        try:
            process = self._start(theirs, subprocess.DEVNULL)
        finally:
            for pipe in theirs:
                os.close(pipe)
        return [Line(process, tasks, answers) for tasks, answers in ours]

    def _watch(self) -> None:
        while not self._closed.wait(watch.BEAT):
            for line in list(self._lines):
                if line:
                    line.check()

    def _ask(self, worker: int, task: _Task) -> bytes:
        for attempt in range(TRIES):
            line = self._lines[worker] = self._lines[worker] or self._spawn()
            vigil = Vigil(task.name, len(task.call), attempt)
            answer = line.ask(task.call, vigil)
            if not line.is_alive:
                line.close()
                self._lines[worker] = None
            if answer:
                return answer
            if vigil.is_endless:
                raise EndlessTaskError("a worker never finishes its task")
        raise WorkerDiedError("a worker keeps stopping, perhaps for lack of memory")

    def _attend(self, worker: int) -> None:
        for task in iter(self._tasks.get, None):
            if task.future.set_running_or_notify_cancel():
                try:
                    result, error = pickle.loads(self._ask(worker, task))
                except Exception as failure:
                    result, error = None, failure
                if error is None:
                    task.future.set_result(result)
                else:
                    task.future.set_exception(error)
        if line := self._lines[worker]:
            line.close()
