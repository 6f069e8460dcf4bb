"""Telling a worker that is stuck from one that is only slow.

Time on the clock cannot do that. A worker reports the processor time that it uses, so one that is
stopped or deadlocked falls silent, while one on a slow machine does not. Waiting is counted in
beats, of which none pass while the computer sleeps.
"""

import logging

BEAT = 1.0
"""Seconds between a worker's reports, and between looks at it."""
BEATS_UNTIL_NAMED = 20
SILENT_BEATS = 30
"""After these a worker is replaced. Each further try at the task is given four times as many."""
STARTING_BEATS = 120
"""A worker says nothing until it has loaded its engine."""
MOST_WORK = 300.0
"""Seconds of processor time, and one more for each kilobyte: over a hundred times what the
slower engine needs."""

# With no handler, Python writes a warning to standard error as it stands.
_log = logging.getLogger(__name__)


class Vigil:
    """The wait for one try at one task."""

    def __init__(self, name: str, size: int, attempt: int) -> None:
        self._name = name
        self._patience: int = 4**attempt
        self._work_left = MOST_WORK + size / 1000
        self._beats = 0
        self._silent_beats = 0

    @property
    def is_endless(self) -> bool:
        return self._work_left < 0

    def heard(self, work: float) -> None:
        self._silent_beats = 0
        self._work_left -= work

    def gives_up(self, *, has_started: bool) -> bool:
        """Asked once a beat."""
        self._beats += 1
        self._silent_beats += 1
        if self._silent_beats > (SILENT_BEATS if has_started else STARTING_BEATS) * self._patience:
            _log.warning("warning: the worker that was %s stopped answering", self._name)
            return True
        if self._beats == BEATS_UNTIL_NAMED:
            _log.warning("Still %s; Ctrl-C stops, and leaves the last build whole", self._name)
        return self.is_endless
