"""Copying built-in tables and templates into a project, to be edited."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator.api.workspace import Folder, open_workspace
from generator.base.errors import UsageError
from generator.base.text import slug, unknown
from generator.project.files import write_atomically
from generator.project.paths import (
    BUILT_IN,
    FRAME_FOLDER,
    TABLE_FOLDERS,
    TEMPLATES,
    Paths,
    files_under,
)

_FOLDERS = (*TABLE_FOLDERS, "content/recipes", FRAME_FOLDER, "content/pages", TEMPLATES)


class OwnCopy(NamedTuple):
    file: str
    is_new: bool


def _sources() -> dict[str, Path]:
    """The files that come with the program and its game systems, by their path in a project."""
    sources = {"content/site.yaml": BUILT_IN / "content/site.yaml"}
    for layer in Paths(BUILT_IN).folders:
        for path in (path for name in _FOLDERS for path in files_under(layer / name)):
            sources.setdefault(path.relative_to(layer).as_posix(), path)
    return sources


def built_in_files(folder: Folder) -> dict[str, bool]:
    """Everything that a project can have its own copy of, and whether it has."""
    with open_workspace(folder) as workspace:
        root = workspace.paths.root
    return {file: root != BUILT_IN and (root / file).exists() for file in _sources()}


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
    write_atomically(target, _sources()[file].read_bytes())
    return OwnCopy(file, is_new=True)
