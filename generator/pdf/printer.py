"""Printing in worker processes, each job by the engine that it prefers if that can be had."""

import os
import sys
import threading
from collections.abc import Iterable
from importlib.util import find_spec
from typing import TYPE_CHECKING

from generator.pdf import engines
from generator.pdf.job import CannotLoadError, Choice, Engine, Job, NoEngineError, Printed

if TYPE_CHECKING:
    from concurrent.futures import Future

    from generator.pdf.pool import Pool

MOST_WORKERS = 8


class Printer:
    """Turns jobs into PDFs. It starts nothing until it is warmed or used.

    Each engine has workers of its own, so nothing waits for WeasyPrint that does not need it.
    """

    def __init__(self, choice: Choice = "auto") -> None:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
        self.workers = min(cores or 1, MOST_WORKERS)
        self.choice = choice
        self._pools: dict[Engine, Pool] = {}
        self._lock = threading.Lock()
        self._closing = False
        self._missing: dict[Engine, str] = {
            engine: "it is not installed" for engine in engines.NAMES if not find_spec(engine)
        }
        """Why each cannot be used. Only a worker finds that an installed one does not load."""
        self._replaced: set[Engine] = set()

    @property
    def is_warm(self) -> bool:
        return bool(self._pools)

    def warm(self, preferred: Iterable[Engine]) -> None:
        """Has workers start and load their engines while the caller does something else."""
        for engine in map(self._engine_for, preferred):
            if engine not in self._missing:
                self._pool(engine)

    def submit(self, job: Job) -> "Future[Printed]":
        """Queues a job. This, or else its result, raises NoEngineError if no engine loads."""
        engine = self._engine_for(job.engine)
        if engine in self._missing:
            tried = engines.NAMES if self.choice == "auto" else [engine]
            raise NoEngineError(engines.advice({name: self._missing[name] for name in tried}))
        pool = self._pool(engine)
        return pool.threads.submit(self._print, pool, job)

    def fallback_note(self) -> str:
        """One line if an engine has printed in another's place, and that can be put right."""
        for engine in self._replaced:
            if engines.can_be_had(engine):
                return engines.fallback_note(engine, self._missing[engine])
        return ""

    def close(self) -> None:
        """Cancels unfinished jobs, and leaves no process behind. The printer can be used again."""
        with self._lock:
            self._closing = True
        try:
            # Both stop before either is waited for, as a job may have passed from one to the other.
            for pool in self._pools.values():
                pool.stop()
            while self._pools:
                self._pools.popitem()[1].clean_up()
        finally:
            self._closing = False

    def _engine_for(self, preferred: Engine) -> Engine:
        if self.choice != "auto":
            return self.choice
        return engines.OTHER[preferred] if preferred in self._missing else preferred

    def _pool(self, engine: Engine) -> "Pool":
        # Imported only now, as a build without PDFs needs no processes.
        from concurrent.futures import CancelledError

        from generator.pdf.pool import Pool

        with self._lock:
            if self._closing:
                raise CancelledError
            if engine not in self._pools:
                self._pools[engine] = Pool(engine, self.workers)
            return self._pools[engine]

    def _print(self, pool: "Pool", job: Job) -> Printed:
        try:
            printed = pool.print(job)
        except CannotLoadError as error:
            self._missing[pool.engine] = str(error)
            return self.submit(job).result()
        if self.choice == "auto" and pool.engine != job.engine:
            self._replaced.add(job.engine)
        return printed
