"""Files in content/ that nothing reads, which are nearly always misnamed."""

from pathlib import Path

from generator.base.errors import Problem
from generator.base.text import closest
from generator.project.paths import RECORD_COPIES, YAML_SUFFIXES, Paths, files_under
from generator.project.privacy.copy_names import is_conflict
from generator.project.tables import all_tables


def unused_content(paths: Paths) -> list[Problem]:
    known = ["site", *(table.path for table in all_tables())]
    problems = []
    for path in files_under(paths.content, skip=paths.casts):
        name = path.relative_to(paths.content)
        stem = name.with_suffix("").as_posix().lower()
        folder = name.parent.as_posix()
        if name.parts[0] == "pages":
            is_used = path.suffix.lower() != ".txt"
        elif name.as_posix() in RECORD_COPIES:
            is_used = True
        else:
            is_yaml = path.suffix.lower() in YAML_SUFFIXES
            is_used = is_yaml and (stem in known or folder in ("recipes", "adventures"))
        if not is_used and not is_conflict(path.name):
            guess = closest(stem, known)
            problems.append(unused(path, guess and f"content/{guess}.yaml", paths))
    return problems


def unused(path: Path, guess: str | None, paths: Paths) -> Problem:
    remedy = f"did you mean {guess}?" if guess else "`handouts customize` lists the files we read"
    return Problem(f"nothing uses this file; {remedy}", paths.relpath(path))
