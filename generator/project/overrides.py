"""A project's own copies of the built-in files."""

from pathlib import Path

from generator.base.errors import Problem
from generator.base.text import closest
from generator.project.paths import (
    BUILT_IN,
    TABLE_FOLDERS,
    TEMPLATES,
    YAML_SUFFIXES,
    Paths,
    files_under,
)

_CUSTOMIZABLE = (*TABLE_FOLDERS, "content/recipes", "content/pages", TEMPLATES)


def _under(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in files_under(folder)}


def built_in_files() -> list[str]:
    """Everything that a project can have its own copy of."""
    found = [f"{folder}/{name}" for folder in _CUSTOMIZABLE for name in _under(BUILT_IN / folder)]
    return ["content/site.yaml", *found]


def templates_in_use(paths: Paths, roots: set[str]) -> tuple[dict[str, Path], list[Problem]]:
    """The files of templates/ that the roots lead to by name, and a warning for each other."""
    files = _under(BUILT_IN / TEMPLATES) | _under(paths.root / TEMPLATES)
    used: dict[str, Path] = {}
    waiting = sorted(roots & files.keys())
    while waiting:
        name = waiting.pop()
        used[name] = files[name]
        if name.endswith((".html", ".svg", ".css")):
            copies = [layer / TEMPLATES / name for layer in paths.folders]
            text = b"".join(path.read_bytes() for path in copies if path.is_file())
            fresh = files.keys() - used.keys() - set(waiting)
            waiting += [other for other in fresh if other.encode() in text]
    unused = [
        _unused(path, closest(name, used), paths)
        for name, path in files.items()
        if name not in used and path.is_relative_to(paths.root / TEMPLATES)
    ]
    return dict(sorted(used.items())), unused


def unused_content(paths: Paths, table_paths: list[str]) -> list[Problem]:
    content = paths.root / "content"
    known = ["site", *table_paths]
    problems = []
    for path in files_under(content, skip=paths.casts):
        name = path.relative_to(content)
        stem, folder = name.with_suffix("").as_posix().lower(), name.parent.as_posix()
        is_yaml = path.suffix.lower() in YAML_SUFFIXES
        if name.parts[0] == "pages":
            is_used = path.suffix.lower() != ".txt"
        else:
            is_used = is_yaml and (stem in known or folder == "recipes")
        if not is_used:
            guess = closest(stem, known)
            problems.append(_unused(path, guess and f"content/{guess}.yaml", paths))
    return problems


def _unused(path: Path, guess: str | None, paths: Paths) -> Problem:
    remedy = f"did you mean {guess}?" if guess else "`handouts customize` lists the files we read"
    return Problem(f"nothing uses this file; {remedy}", paths.shown(path))
