"""Worker processes, as the main process sees them.

The standard library's pool will not do: one death fails every job in it and names none, its
workers import from the current folder, and it has one fork server for all that it runs.
"""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, NamedTuple, TypeVar

from generator.base.errors import UserError

T = TypeVar("T")

CAN_FORK = sys.platform == "linux"
"""Elsewhere it is not safe to import once and fork the workers from that."""
TRIES = 3
_START = """
import sys
home, scratch, modules, pipes, *paths = sys.argv[1:]
sys.path[:] = [home]
import generator
sys.path[:] = paths
from generator.pdf.worker import main
main(scratch, modules.split(), [int(pipe) for pipe in pipes.split()])
"""


class WorkerDiedError(UserError):
    pass


class _Line(NamedTuple):
    """The pipes to and from one worker."""

    tasks: IO[bytes]
    answers: IO[bytes]

    def ask(self, task: bytes) -> bytes | None:
        """None if the worker is dead, however much of its answer it had sent."""
        try:
            pickle.dump(task, self.tasks)
            self.tasks.flush()
            return bytes(pickle.load(self.answers))
        except (OSError, EOFError, pickle.UnpicklingError):
            return None

    def close(self) -> None:
        for pipe in self:
            with suppress(OSError):
                pipe.close()


class Pool:
    """Each worker has a thread here, which hands it one task at a time."""

    def __init__(self, size: int, modules: Sequence[str]) -> None:
        self._modules, self._scratch = modules, tempfile.mkdtemp(prefix="handouts-")
        self._tasks: SimpleQueue[tuple[Future[Any], bytes] | None] = SimpleQueue()
        self._processes: list[subprocess.Popen[bytes]] = []
        self._starting, self._closed = threading.Lock(), False
        lines = self._fork(size) if CAN_FORK else [self._spawn() for _ in range(size)]
        self._threads = [
            threading.Thread(target=self._attend, args=(line,), daemon=True) for line in lines
        ]
        for thread in self._threads:
            thread.start()

    def run(self, function: Callable[..., T], *args: object) -> Future[T]:
        future: Future[T] = Future()
        self._tasks.put((future, pickle.dumps((function, args))))
        return future

    def close(self) -> None:
        with self._starting:
            self._closed = True
        for process in self._processes:
            process.terminate()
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
        words = [home, self._scratch, " ".join(self._modules), " ".join(map(str, pipes)), *paths]
        with self._starting:
            if self._closed:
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

    def _spawn(self) -> _Line:
        process = self._start((), subprocess.PIPE)
        assert process.stdin and process.stdout
        return _Line(process.stdin, process.stdout)

    def _fork(self, size: int) -> list[_Line]:
        lines, theirs = [], []
        for _ in range(size):
            (read_task, write_task), (read_answer, write_answer) = os.pipe(), os.pipe()
            lines.append(_Line(os.fdopen(write_task, "wb"), os.fdopen(read_answer, "rb")))
            theirs += [read_task, write_answer]
        try:
            self._start(theirs, subprocess.DEVNULL)
        finally:
            for pipe in theirs:
                os.close(pipe)
        return lines

    def _attend(self, first: _Line) -> None:
        line: _Line | None = first

        def ask(task: bytes) -> bytes:
            nonlocal line
            for _ in range(TRIES):
                line = line or self._spawn()
                if answer := line.ask(task):
                    return answer
                line.close()
                line = None
            raise WorkerDiedError("a worker keeps stopping, perhaps for lack of memory")

        for future, task in iter(self._tasks.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    result, error = pickle.loads(ask(task))
                except Exception as failure:
                    result, error = None, failure
                if error is None:
                    future.set_result(result)
                else:
                    future.set_exception(error)
        if line:
            line.close()
