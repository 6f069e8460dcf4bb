"""Saving several files as one, so that a command that dies leaves all of them changed or none.

A journal in content/ lists the changes before any is made. Each is drafted beside its place and
then moved there. The journal's name tells the next command how far this one got.
"""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from generator.base.errors import Problem, UserError
from generator.base.text import series
from generator.project.files import errors_naming, write_to_disk

DRAFTS = ".drafts.json"
"""The journal's name before the first move and after the last, when only litter is at stake."""
MOVING = ".saving.json"
"""Its name while some files may have changed and others not."""
Content = bytes | Mapping[str, bytes]
"""A file, or a new folder's files by name."""


def _digest(content: Content) -> str:
    if not isinstance(content, bytes):
        content = json.dumps({name: _digest(content[name]) for name in sorted(content)}).encode()
    return hashlib.sha256(content).hexdigest()


def _digest_at(path: Path) -> str | None:
    if path.is_dir():
        return _digest({p.name: p.read_bytes() if p.is_file() else b"" for p in path.iterdir()})
    return _digest(path.read_bytes()) if path.exists() else None


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


class _Change:
    """One file or folder, with the digests of what it held before and will hold after."""

    def __init__(self, content: Path, name: str, before: str | None, after: str) -> None:
        if PurePath(name).anchor or ".." in PurePath(name).parts or not PurePath(name).name:
            raise ValueError(f"{name} is not inside {content}")
        self.name = name
        self.before = before
        self.after = after
        self.path = (content / name).resolve()
        self.draft = self.path.with_name(f".{self.path.name}.new")
        self.backup = self.path.with_name(f".{self.path.name}.old")

    def write_draft(self, content: Content) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.tidy()
        if not isinstance(content, bytes):
            self.draft.mkdir()
            for name, data in content.items():
                (self.draft / name).write_bytes(data)
        elif self.before is None:
            self.draft.write_bytes(content)
        else:
            for copy, data in ((self.backup, self.path.read_bytes()), (self.draft, content)):
                write_to_disk(copy, data)
                with suppress(OSError):
                    shutil.copymode(self.path, copy)

    def undo(self) -> None:
        """Puts back what was there, only by moving, which needs no room on the disk."""
        if self.draft.exists() or _digest_at(self.path) != self.after:
            return
        if self.before is None:
            self.path.replace(self.draft)
        elif self.backup.exists():
            self.backup.replace(self.path)

    def cannot_be_undone(self) -> bool:
        """Whether it was moved into place, and the user has changed it since."""
        undoable = [self.before]
        if self.before is None or self.backup.exists():
            undoable.append(self.after)
        return not self.draft.exists() and _digest_at(self.path) not in undoable

    def can_be_finished(self) -> bool:
        if self.draft.exists():
            return _digest_at(self.path) == self.before
        return (self.path if self.before is None else self.backup).exists()

    def tidy(self) -> None:
        _remove(self.draft)
        _remove(self.backup)


def _read(journal: Path) -> list[_Change]:
    return [_Change(journal.parent, *entry) for entry in json.loads(journal.read_bytes())]


def _close(content: Path, changes: list[_Change]) -> None:
    """Removes the journal, with the drafts and backups of these changes."""
    with suppress(FileNotFoundError):
        (content / MOVING).replace(content / DRAFTS)
    # What is left is only litter, which a later command clears if this one cannot.
    with suppress(OSError):
        for change in changes:
            change.tidy()
        (content / DRAFTS).unlink()


@contextmanager
def saving_together(content: Path, files: Mapping[Path, Content]) -> Iterator[None]:
    """Puts the files in place, and undoes that unless the block runs to its end.

    The caller holds the project's lock, and `content` is the project's folder of that name.
    """
    entries = [
        (path.relative_to(content).as_posix(), _digest_at(path), _digest(data))
        for path, data in files.items()
    ]
    changes = [_Change(content, *entry) for entry in entries]
    content.mkdir(exist_ok=True)
    try:
        with errors_naming(content):
            write_to_disk(content / DRAFTS, json.dumps(entries).encode())
        for change, data in zip(changes, files.values(), strict=True):
            with errors_naming(change.path):
                change.write_draft(data)
        (content / DRAFTS).replace(content / MOVING)
        for change in changes:
            with errors_naming(change.path):
                change.draft.replace(change.path)
        yield
    except BaseException:
        if is_half_saved(content):
            for change in changes:
                change.undo()
        _close(content, changes)
        raise
    _close(content, changes)


def is_half_saved(content: Path) -> bool:
    return (content / MOVING).exists()


def recover(content: Path, tell: Callable[[str], None]) -> None:
    """Settles what a dead command left. The caller holds the project's lock."""
    if is_half_saved(content):
        _settle(content, tell)
    elif (content / DRAFTS).exists():
        try:
            _close(content, _read(content / DRAFTS))
        except (ValueError, TypeError):
            # The journal itself was cut short, so nothing had been drafted.
            (content / DRAFTS).unlink()


def _settle(content: Path, tell: Callable[[str], None]) -> None:
    """Undoes a stopped save, or finishes it if the user has since edited a file that it saved."""
    try:
        changes = _read(content / MOVING)
    except (ValueError, TypeError):
        message = (
            "is the damaged record of a command that was stopped as it saved; compare your "
            "casts with the copies in their .previous folders, then delete it"
        )
        raise UserError(Problem(message, f"content/{MOVING}", 1)) from None
    places = dict.fromkeys("/".join(["content", *c.name.split("/")[:2]]) for c in changes)
    stopped = f"An earlier command was stopped as it saved {series(places)}"
    edited = [change for change in changes if change.cannot_be_undone()]
    names = series(f"content/{change.name}" for change in edited)
    if edited and all(change.can_be_finished() for change in changes):
        for change in changes:
            if change.draft.exists():
                change.draft.replace(change.path)
        _close(content, changes)
        outcome = f"You have since changed {names}, so the rest is now saved too: do not repeat it"
    else:
        for change in changes:
            change.undo()
        if not edited:
            tell(f"{stopped}; that is now undone, as if it had never run")
        _close(content, [change for change in changes if change not in edited])
        outcome = (
            f"That is now undone, but for {names}, which you have since changed and must put "
            "right by hand; a file's earlier text is beside it, with a name that ends in .old"
        )
    if edited:
        # The command in hand may be the stopped one over again, which would now count twice.
        raise UserError(f"{stopped}. {outcome}", "Nothing else was done; the next command will run")
