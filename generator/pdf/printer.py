"""Printing in worker processes, each job by the engine that it prefers if that can be had."""

import os
import sys
import threading
import weakref
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeVar

from generator.base.errors import UserError
from generator.pdf import engines
from generator.pdf.job import CannotLoadError, Choice, Engine, Job, NoEngineError, Printed

if TYPE_CHECKING:
    from concurrent.futures import Future

    from generator.pdf.pool import Pool

T = TypeVar("T")

MOST_WORKERS = 8


def _print_job(engine: Engine, job: Job) -> Printed:
    """Only a worker pays for this import."""
    from generator.pdf.render import print_job

    return print_job(engine, job)


class Printer:
    """Starts nothing until it is warmed or used, and leaves no process behind.

    Each engine has workers of its own, so nothing waits for WeasyPrint that does not need it.
    Workers import the modules in `preload` as they start, for `run`.
    """

    def __init__(self, choice: Choice = "auto", preload: Iterable[str] = ()) -> None:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
        self.workers = min(cores or 1, MOST_WORKERS)
        self.choice = choice
        self._preload = list(preload)
        self._pools: dict[Engine, Pool] = {}
        self._lock, self._closing = threading.Lock(), False
        self._causes: dict[Engine, str] = {
            engine: engines.NOT_INSTALLED for engine in engines.NAMES if not find_spec(engine)
        }
        self._replaced: set[Engine] = set()

    def engine_for(self, preferred: Engine) -> Engine:
        """As far as is known: only a worker finds that an installed engine does not load.
        `Printed.engine` has the last word."""
        if self.choice != "auto":
            return self.choice
        return engines.OTHER[preferred] if preferred in self._causes else preferred

    def warm(self, preferred: Iterable[Engine]) -> None:
        """Workers start and load their engines while the caller does something else."""
        for engine in map(self.engine_for, preferred):
            if engine not in self._causes:
                self._pool(engine)

    def submit(self, job: Job) -> "Future[Printed]":
        from concurrent.futures import Future

        printed: Future[Printed] = Future()
        self._send(job, printed)
        return printed

    def run(self, function: Callable[..., T], *args: object) -> "Future[T]":
        """Any function that can be imported by name. It runs again if its worker dies."""
        return self._pool("plutoprint").run(function, *args)

    def fallback_note(self) -> str:
        """One line if an engine has printed in another's place, and that can be put right."""
        for engine in self._replaced:
            if engines.can_be_had(engine):
                return engines.fallback_note(engine, self._causes[engine])
        return ""

    def close(self) -> None:
        """Unfinished jobs are cancelled. The printer can be used again."""
        with self._lock:
            self._closing = True
        try:
            while self._pools:
                self._pools.popitem()[1].close()
        finally:
            self._closing = False

    def _pool(self, engine: Engine) -> "Pool":
        from concurrent.futures import CancelledError

        from generator.pdf.pool import Pool

        with self._lock:
            if self._closing:
                raise CancelledError
            if engine not in self._pools:
                modules = [engines.MODULES[engine]] if self.choice in ("auto", engine) else []
                if engine == "plutoprint":
                    modules += self._preload
                self._pools[engine] = Pool(self.workers, modules)
            return self._pools[engine]

    def _send(self, job: Job, printed: "Future[Printed]") -> None:
        from concurrent.futures import InvalidStateError

        from generator.pdf.pool import EndlessTaskError, WorkerDiedError

        engine = self.engine_for(job.engine)
        if engine in self._causes:
            tried = engines.NAMES if self.choice == "auto" else [engine]
            advice = engines.advice({name: self._causes[name] for name in tried})
            printed.set_exception(NoEngineError(advice))
            return

        def finish(attempt: "Future[Printed]") -> None:
            try:
                result = attempt.result()
            except CannotLoadError as error:
                self._causes[engine] = str(error)
                self._send(job, printed)
            except WorkerDiedError:
                raise UserError(engines.keeps_dying(engine, job.title)) from None
            except EndlessTaskError:
                raise UserError(engines.never_finishes(engine, job.title)) from None
            else:
                if self.choice == "auto" and engine != job.engine:
                    self._replaced.add(job.engine)
                printed.set_result(result)

        def finish_or_fail(attempt: "Future[Printed]") -> None:
            try:
                finish(attempt)
            except Exception as error:
                # The caller may have cancelled it meanwhile.
                with suppress(InvalidStateError):
                    printed.set_exception(error)

        name = f"printing {job.title or 'a handout'}"
        attempt = self._pool(engine).run(_print_job, engine, job, name=name)
        attempt.add_done_callback(finish_or_fail)
        # Held weakly, or the two would keep each other, and the job's HTML, long after it is done.
        pending = weakref.ref(attempt)
        printed.add_done_callback(lambda _: (still := pending()) and still.cancel())
