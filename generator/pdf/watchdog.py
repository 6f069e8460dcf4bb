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
"""After these a worker is replaced. Each further try at the job is given four times as many."""
MOST_WORK = 300.0
"""Seconds of processor time for a job, and one more for each kilobyte of it: over a hundred times
what the slower engine needs."""

# With no handler, Python writes a warning to standard error as it stands.
_log = logging.getLogger(__name__)


class Watchdog:
    """Watches one try at one job. `activity` says what that is, should the user need telling."""

    def __init__(self, activity: str, size: int, attempt: int) -> None:
        self._activity = activity
        self._patience: int = SILENT_BEATS * 4**attempt
        self._work_left = MOST_WORK + size / 1000
        self._beats = 0
        self._silent_beats = 0

    @property
    def is_endless(self) -> bool:
        return self._work_left < 0

    def record_work(self, seconds: float) -> None:
        self._silent_beats = 0
        self._work_left -= seconds

    def gives_up(self) -> bool:
        """Counts a beat, and says whether the worker should be ended."""
        self._beats += 1
        self._silent_beats += 1
        if self._silent_beats > self._patience:
            _log.warning("warning: the worker that was %s stopped answering", self._activity)
            return True
        if self._beats == BEATS_UNTIL_NAMED:
            _log.warning("Still %s; Ctrl-C stops, and leaves the last build whole", self._activity)
        return self.is_endless
