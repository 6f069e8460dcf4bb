"""Copying built-in tables and templates into a project, to be edited."""

from collections.abc import Callable
from pathlib import PurePosixPath
from typing import NamedTuple

from generator.api.workspace import Folder, open_workspace
from generator.base.errors import UsageError
from generator.base.text import slug, unknown
from generator.project.files import write_atomically
from generator.project.paths import BUILT_IN, FRAME_FOLDER, TABLE_FOLDERS, TEMPLATES, files_under

_FOLDERS = (*TABLE_FOLDERS, "content/recipes", FRAME_FOLDER, "content/pages", TEMPLATES)


class OwnCopy(NamedTuple):
    file: str
    is_new: bool


def built_in_files(folder: Folder) -> dict[str, bool]:
    """Everything that a project can have its own copy of, and whether it has."""
    found = (path for name in _FOLDERS for path in files_under(BUILT_IN / name))
    files = ["content/site.yaml", *(path.relative_to(BUILT_IN).as_posix() for path in found)]
    with open_workspace(folder) as workspace:
        root = workspace.paths.root
    return {file: root != BUILT_IN and (root / file).exists() for file in files}


def _ends_in(file: str, steps: list[str]) -> bool:
    path = PurePosixPath(file)
    spellings = ([*path.parent.parts, last] for last in (path.name, path.stem))
    return any(list(map(slug, parts[-len(steps) :])) == steps for parts in spellings)


def customize(
    folder: Folder, name: str, *, choose: Callable[[list[str]], str] | None = None
) -> OwnCopy:
    """Copies the file whose path ends in `name`, unless the project has its own already.

    If several files match, `choose` says which.
    """
    with open_workspace(folder) as workspace:
        paths = workspace.paths
        files = built_in_files(workspace)
    steps = [slug(step) for step in name.replace("\\", "/").split("/")]
    found = [file for file in files if _ends_in(file, steps)]
    if not found:
        raise UsageError(unknown("built-in file", name, (PurePosixPath(f).name for f in files)))
    if len(found) > 1 and not choose:
        listed = (f"  handouts customize {file}" for file in found)
        raise UsageError(f'"{name}" matches {len(found)} files; say which:', *listed)
    file = choose(found) if choose and len(found) > 1 else found[0]
    target = paths.root / file
    for own in (target, target.with_suffix(".yml")):
        if own.exists():
            return OwnCopy(paths.relpath(own), is_new=False)
    write_atomically(target, (BUILT_IN / file).read_bytes())
    return OwnCopy(file, is_new=True)
