"""Writing that either happens whole or not at all, one command at a time."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from generator.project.hosted import check_output
from generator.project.journal import recover
from generator.project.paths import Paths


def write_atomically(path: Path, data: bytes) -> None:
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.tmp")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            partial.chmod(path.stat().st_mode)
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def locked(
    paths: Paths, on_wait: Callable[[], None], on_undo: Callable[[str], None]
) -> Iterator[None]:
    """Keeps other commands out of the project. The system frees the lock if this one dies, and
    whoever takes it next settles what was half saved."""
    check_output(paths)
    paths.output.mkdir(exist_ok=True)
    lock = FileLock(paths.output / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        on_wait()
        lock.acquire()
    try:
        recover(paths.content, on_undo)
        yield
    finally:
        lock.release()
