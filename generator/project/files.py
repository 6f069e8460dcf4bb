"""Writing a file so that it is there whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_to_disk(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    """Makes an OSError name the user's file, and not our draft of it."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def write_atomically(path: Path, data: bytes) -> None:
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with errors_naming(path):
            write_to_disk(draft, data)
            with suppress(OSError):
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
