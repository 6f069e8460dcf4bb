"""handouts customize"""

from pathlib import PurePosixPath
from typing import Annotated

import typer

from generator.base.errors import UsageError
from generator.base.text import slug, unknown
from generator.cli.asking import is_terminal
from generator.cli.terminal import here, say
from generator.project.files import write_atomically
from generator.project.paths import BUILT_IN, FRAME_FOLDER, TABLE_FOLDERS, TEMPLATES, files_under
from generator.rules.choosing import Choice, Question

_FOLDERS = (*TABLE_FOLDERS, "content/recipes", FRAME_FOLDER, "content/pages", TEMPLATES)


def built_in_files() -> list[str]:
    """Everything that a project can have its own copy of."""
    found = (path for folder in _FOLDERS for path in files_under(BUILT_IN / folder))
    return ["content/site.yaml", *(path.relative_to(BUILT_IN).as_posix() for path in found)]


def _ask_which(name: str, files: list[str]) -> str:
    if not is_terminal():
        listed = (f"  handouts customize {file}" for file in files)
        raise UsageError(f'"{name}" matches {len(files)} files; say which:', *listed)
    from generator.cli.prompts import pick  # Slow to import, and seldom wanted.

    return files[pick(Question("name", "Which file", [Choice(file, file) for file in files]))]


def _find(name: str, files: list[str]) -> str:
    """By its whole path or any ending of it, with or without the extension."""
    steps = [slug(step) for step in name.replace("\\", "/").split("/")]

    def spellings(file: str) -> list[list[str]]:
        path = PurePosixPath(file)
        return [[*map(slug, path.parent.parts), slug(last)] for last in (path.name, path.stem)]

    found = [file for file in files if any(s[-len(steps) :] == steps for s in spellings(file))]
    if found:
        return found[0] if len(found) == 1 else _ask_which(name, found)
    raise UsageError(unknown("built-in file", name, (PurePosixPath(f).name for f in files)))


def command(
    name: Annotated[str | None, typer.Argument(help="Such as clans or custom.css.")] = None,
) -> None:
    paths, files = here(), built_in_files()
    if name is None:
        for file in files:
            is_own = paths.root != BUILT_IN and (paths.root / file).exists()
            typer.echo(f"{file}  (you have a copy)" if is_own else file)
        return
    file = _find(name, files)
    target = paths.root / file
    if own := next((p for p in (target, target.with_suffix(".yml")) if p.exists()), None):
        say(f"{paths.relpath(own)} is already in this project, and is left as it is: edit it there")
    else:
        write_atomically(target, (BUILT_IN / file).read_bytes())
        say(f"Copied to {file}. Edit it, and build; delete it to go back to the built-in one")
