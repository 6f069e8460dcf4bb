"""One engine's worker processes, as the main process sees them. worker.py is the other side.

The standard library's process pool will not do: one death fails every job in it and names none,
and its workers import from the current folder.
"""

import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from generator.base.errors import UserError
from generator.pdf import engines, watchdog
from generator.pdf.job import Engine, Job, Printed
from generator.pdf.watchdog import Watchdog

TRIES = 3
_START = """
import sys
home, engine, scratch, beat, *paths = sys.argv[1:]
sys.path[:] = [home]
import generator
sys.path[:] = paths
from generator.pdf.worker import main
main(engine, scratch, float(beat))
"""


class _Worker:
    """A worker process, and the pipes to and from it."""

    def __init__(self, engine: Engine, scratch: str) -> None:
        home = str(Path(__file__).parents[2])
        # The current folder is the user's project, where a random.py may be anything.
        paths = [path for path in sys.path if Path(path).resolve() != Path.cwd().resolve()]
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, home, engine, scratch, str(watchdog.BEAT), *paths],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Ctrl-C reaches only the main process, which then stops its workers.
            process_group=None if sys.platform == "win32" else 0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.is_alive = True
        self._watchdog: Watchdog | None = None

    def ask(self, request: bytes, watchdog: Watchdog) -> bytes | None:
        """Its answer, or None if it has died, however much of that it had sent."""
        assert self.process.stdin and self.process.stdout
        self._watchdog = watchdog
        try:
            pickle.dump(request, self.process.stdin)
            self.process.stdin.flush()
            while not isinstance(message := pickle.load(self.process.stdout), bytes):
                watchdog.record_work(message)
            return message
        except (OSError, EOFError, pickle.UnpicklingError):
            self.kill()
            return None
        finally:
            self._watchdog = None

    def check(self) -> None:
        """Kills it if it is stuck, which makes `ask` return. Another thread calls this."""
        watchdog = self._watchdog
        if watchdog and self.is_alive and watchdog.gives_up():
            self.kill()

    def kill(self) -> None:
        self.is_alive = False
        self.process.kill()


class Pool:
    """Workers, and as many `threads`, each of which can wait on one of them in `print`."""

    def __init__(self, engine: Engine, size: int) -> None:
        self.engine = engine
        self._scratch = tempfile.mkdtemp(prefix="handouts-")
        self._workers: list[_Worker] = []
        self._idle: SimpleQueue[_Worker | None] = SimpleQueue()
        self._lock = threading.Lock()
        self._stopped = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()
        # The main process keeps a core, so the last worker starts only when another is ready.
        self._spare_cores = threading.Semaphore(max(1, size - 1))
        self.threads = ThreadPoolExecutor(size)
        for _ in range(size):
            self.threads.submit(self._add_worker)

    def print(self, job: Job) -> Printed:
        """Waits for a worker to print the job. One that dies or sticks is replaced."""
        request = pickle.dumps(job)
        title = job.title or "a handout"
        worker = self._idle.get()
        try:
            for attempt in range(TRIES):
                if not (worker and worker.is_alive):
                    worker = self._start_worker()
                watchdog = Watchdog(f"printing {title}", len(request), attempt)
                if answer := worker.ask(request, watchdog):
                    result: Printed | Exception = pickle.loads(answer)
                    if isinstance(result, Exception):
                        raise result
                    return result
                if watchdog.is_endless:
                    raise UserError(engines.never_finishes(self.engine, title))
            raise UserError(engines.keeps_dying(self.engine, title))
        finally:
            self._idle.put(worker)

    def stop(self) -> None:
        """Cancels every job and kills every worker, without waiting."""
        with self._lock:
            self._stopped.set()
        self.threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.kill()

    def clean_up(self) -> None:
        """Waits for all that `stop` ended, and removes the workers' files."""
        self.threads.shutdown()
        for worker in self._workers:
            with suppress(OSError), worker.process:
                pass  # Leaving the block closes its pipes, and waits for it.
            worker.process.wait()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _start_worker(self) -> _Worker:
        with self._lock:
            if self._stopped.is_set():
                raise CancelledError
            self._workers.append(_Worker(self.engine, self._scratch))
            return self._workers[-1]

    def _add_worker(self) -> None:
        """Starts a worker, which is given no job until it is ready. If that fails, `print` tries
        again and says why."""
        worker = None
        try:
            with self._spare_cores:
                worker = self._start_worker()
                # It has the patience of a second try, as a first search for fonts can be slow.
                worker.ask(b"", Watchdog(f"loading {engines.NAMES[self.engine]}", 0, attempt=1))
        finally:
            self._idle.put(worker)

    def _watch(self) -> None:
        while not self._stopped.wait(watchdog.BEAT):
            for worker in self._workers:
                worker.check()
