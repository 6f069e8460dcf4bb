"""The memo on disk, so that a build of a large project need not read every file again."""

import pickle
from collections.abc import Hashable
from contextlib import suppress
from pathlib import PurePath
from typing import Any

from generator.base.keys import Level
from generator.base.memo import Memo, digest
from generator.base.model import Model
from generator.markup.safe_html import Html
from generator.project.casts.reading import Member
from generator.project.files import write_atomically
from generator.project.paths import Paths
from generator.publish.manifest import SAVED_MEMO
from generator.typos.exposed_secrets import KeyLines

FEWEST_RESULTS = 2000
"""A memo with fewer, as from some 300 people, is not worth saving."""
_SAVED = {"member", "cut down", "settled", "converted", "marks", "private", "clues", "facets"}
"""The first part of the key of each sort of result that is saved."""


class _DataOnly(pickle.Unpickler):
    """Makes only records and models, so that the file can run nothing."""

    def find_class(self, module: str, name: str) -> Any:
        is_ours = module.startswith(("generator.", "pathlib")) and name.isidentifier()
        found = super().find_class(module, name) if is_ours else None
        if not isinstance(found, type) or not issubclass(found, _DATA):
            raise pickle.UnpicklingError(name)
        return found


_DATA = (tuple, Html, Level, PurePath, Model, Member, KeyLines)


def read_memo(paths: Paths, basis: str) -> dict[Hashable, Any]:
    """The results that were saved, if they were for this folder and these tables and program."""
    # Any fault in the file only costs the time that it would have saved.
    with suppress(Exception), (paths.output / SAVED_MEMO).open("rb") as file:
        if file.readline() == f"{digest(basis, paths.root)}\n".encode():
            results: dict[Hashable, Any] = _DataOnly(file).load()
            return results
    return {}


def save_memo(paths: Paths, basis: str, memo: Memo) -> None:
    """Saves it, unless nearly all of it came from the last one."""
    results = {
        key: result
        for key, result in memo.results.items()
        if isinstance(key, tuple) and key[0] in _SAVED
        # Numbers that are rolled for a hand-written person depend on more than their own file.
        if not getattr(result, "rolled_numbers", None)
    }
    if len(results) < FEWEST_RESULTS:
        (paths.output / SAVED_MEMO).unlink(missing_ok=True)
    elif len(results.keys() - memo.earlier.keys()) > len(results) // 10:
        data = f"{digest(basis, paths.root)}\n".encode() + pickle.dumps(results)
        write_atomically(paths.output / SAVED_MEMO, data)
