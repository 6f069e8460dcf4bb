"""A project's folder, opened for one call or for several that share its lock and PDF workers."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from generator.base.errors import UsageError
from generator.base.memo import Memo
from generator.project.hosted import check_output, open_project
from generator.project.journal import is_half_saved, recover
from generator.project.paths import Paths

# Every command imports this module, so whatever is slow to import waits until it is used.
if TYPE_CHECKING:
    from generator.base.tables import Tables
    from generator.pdf.job import Choice
    from generator.pdf.printer import Printer

_uses_locks = True


def disable_locks() -> None:
    """Says that no other process can reach any project, as under Pyodide."""
    global _uses_locks
    _uses_locks = False


def ignore(*_: object) -> None:
    pass


class Workspace:
    """What calls on one project share. It is for one thread at a time."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.folder = folder
        self.notify = notify
        self.memo = Memo()
        self.printer: Printer | None = None
        self.tables_read: Tables | None = None
        self.unrecorded: set[str] = set()
        """Casts with new, private people, whom no build has yet put in the privacy record."""
        self._lock: ExitStack | None = None

    @cached_property
    def paths(self) -> Paths:
        """The project, with nothing in it half saved."""
        if not self.folder.is_dir():
            raise UsageError(f"{self.folder} is not a folder")
        paths = open_project(self.folder)
        if is_half_saved(paths.content):
            self._acquire(paths, "Waiting for another handouts command to save...").close()
        return paths

    @property
    def tables(self) -> "Tables":
        from generator.project.tables import open_tables

        self.tables_read = self.tables_read or open_tables(self.paths)
        return self.tables_read

    def open_printer(self, engine: "Choice | None") -> "Printer":
        from generator.pdf.printer import Printer

        self.printer = self.printer or Printer(engine or "auto")
        return self.printer

    def _acquire(self, paths: Paths, waiting: str) -> ExitStack:
        """Takes the lock, which the system frees if a command dies, and settles any half save."""
        check_output(paths)
        paths.output.mkdir(exist_ok=True)
        with ExitStack() as held:
            if _uses_locks:
                from filelock import FileLock, Timeout

                lock = FileLock(paths.output / ".lock")
                try:
                    lock.acquire(blocking=False)
                except Timeout:
                    self.notify(waiting)
                    lock.acquire()
                held.callback(lock.release)
            recover(paths.content, self.notify)
            return held.pop_all()

    def lock(self) -> None:
        """Keeps other commands out of the project until `release`, or the workspace's end."""
        waiting = "Waiting for another handouts command in this folder..."
        self._lock = self._lock or self._acquire(self.paths, waiting)

    def release(self) -> None:
        """Lets other commands in, and forgets the tables, which may now change."""
        held = self._lock or ExitStack()
        self._lock = None
        with held:
            if self.unrecorded:
                from generator.project.loading import remember_casts

                remember_casts(self.unrecorded, self.paths, self.tables)
                self.unrecorded.clear()
        self.tables_read = None


Folder = Path | str | Workspace


@contextmanager
def open_workspace(folder: Folder, notify: Callable[[str], None] = ignore) -> Iterator[Workspace]:
    """Gives what can stand for the folder in any call. Once a call takes the lock, it is kept.

    `notify` is told of a wait for the lock, and of a half-made save that has been undone.
    """
    if isinstance(folder, Workspace):
        yield folder
        return
    workspace = Workspace(Path(folder).resolve(), notify)
    try:
        yield workspace
    except BaseException:
        workspace.unrecorded.clear()  # Ctrl-C must not wait for them to be read.
        raise
    finally:
        if workspace.printer:
            workspace.printer.close()
        workspace.release()
