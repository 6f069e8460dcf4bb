"""The pipes to and from one worker, and the means to end it."""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from typing import IO

from generator.pdf.watchdog import Vigil


class Line:
    def __init__(
        self, process: subprocess.Popen[bytes], tasks: IO[bytes], answers: IO[bytes]
    ) -> None:
        """The process is the worker, or the one that forks it."""
        self._process, self._tasks, self._answers = process, tasks, answers
        self._worker = 0
        """Its process id, once it has started."""
        self._vigil: Vigil | None = None
        self.is_alive = True

    def ask(self, task: bytes, vigil: Vigil) -> bytes | None:
        """None if the worker is dead, however much of its answer it had sent."""
        self._vigil = vigil
        try:
            self._worker = self._worker or pickle.load(self._answers)
            pickle.dump(task, self._tasks)
            self._tasks.flush()
            while not isinstance(message := pickle.load(self._answers), bytes):
                vigil.heard(message)
            return message
        except (OSError, EOFError, pickle.UnpicklingError):
            self.is_alive = False
            return None
        finally:
            self._vigil = None

    def check(self) -> None:
        """Called once a beat, from another thread. Ending the worker is what makes `ask` return."""
        vigil = self._vigil
        if vigil and self.is_alive and vigil.gives_up(has_started=bool(self._worker)):
            self.is_alive = False
            with suppress(OSError):
                self._kill()

    def _kill(self) -> None:
        if sys.platform == "win32":
            os.kill(self._worker or self._process.pid, signal.SIGTERM)
        elif self._worker:
            os.kill(self._worker, signal.SIGKILL)
        else:
            os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        for pipe in (self._tasks, self._answers):
            with suppress(OSError):
                pipe.close()
