"""Which casts and character files there are, without reading them."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.base.errors import Collector, Fatal, Problem, UsageError, UserError
from generator.base.text import closest, fold, series, slug, unknown
from generator.project.ids import NOT_A_CAST, NOT_A_PERSON, Ids
from generator.project.paths import YAML_SUFFIXES, Paths, is_litter, readable
from generator.project.pictures import IMAGE_SUFFIXES
from generator.project.privacy.copy_names import CONFLICT_REMEDY, is_conflict
from generator.project.references import match_names
from generator.project.yaml.reading import MOST_BYTES, clean_text

MOST_SUGGESTED = 20
_HIDES = re.compile(
    rb"^(visibility *: *\W?(hidden|brief|known)|cover *:)", re.IGNORECASE | re.MULTILINE
)
_NAME_LINE = re.compile(r"""^ *["']?name["']? *:(.*?)(?: #.*)?$""", re.IGNORECASE | re.MULTILINE)
_COVER_NAME = re.compile(
    r"^cover *:(?:.|\n(?=\s))*?\bname *:([^,}#\n]*)", re.IGNORECASE | re.MULTILINE
)


@dataclass(frozen=True)
class CastFolder:
    """The files of one cast."""

    id: str
    path: Path
    relpath: str
    cast_file: Path | None
    people: dict[str, Path]
    others: dict[str, Path]
    """Portraits and the like, by lower-case name."""


def _entries(folder: Path) -> list[Path]:
    names = sorted(os.listdir(folder)) if folder.is_dir() else []  # noqa: PTH208
    return [folder / name for name in names if not is_litter(name) and not is_conflict(name)]


def conflicted_copies(paths: Paths) -> Iterator[Problem]:
    """A warning for each. Either may be the newer, so one that hides more stops the build."""
    for parent, folders, files in os.walk(paths.root / "content"):
        folders[:] = sorted(name for name in folders if not is_litter(name))
        for name in filter(is_conflict, sorted([*folders, *files])):
            path = Path(parent, name)
            kind = Fatal if _hides_more(path) else Problem
            yield kind(CONFLICT_REMEDY, paths.relpath(path))


def _hides_more(copy: Path) -> bool:
    def hides(path: Path) -> bool:
        return path.is_file() and _HIDES.search(path.read_bytes()) is not None

    if not hides(copy):
        return False
    others = (path for path in copy.parent.iterdir() if path != copy)
    originals = [p for p in others if p.suffix == copy.suffix and copy.stem.startswith(p.stem)]
    return bool(originals) and not hides(max(originals, key=lambda path: len(path.stem)))


def _misplaced(path: Path, has_cast_file: bool) -> str | None:
    """Why a file that seems meant for us would go unread. A cast.yaml could be hiding its cast."""
    if path.is_dir():
        inner = any(p.suffix.lower() in YAML_SUFFIXES for p in _entries(path))
        return "casts cannot nest; move this folder up into content/casts" if inner else None
    stem = Path(path.stem)
    suffix = path.suffix.lower()
    if suffix == ".txt" and stem.suffix.lower() in YAML_SUFFIXES:
        return f"rename this to {stem}"  # Notepad does this.
    if suffix.startswith(".y") and closest(suffix, YAML_SUFFIXES, 0.6):
        return f"rename this to {stem}.yaml"
    is_cast_file = fold(path.name.partition(".")[0]) in ("cast", "castyaml")
    if is_cast_file and not has_cast_file and suffix not in IMAGE_SUFFIXES:
        return "rename this to cast.yaml, or move it away"
    return None


def _scan(id_: str, folder: Path, paths: Paths) -> CastFolder:
    files: dict[str, Path] = {}
    others = {}
    problems = []
    for path in _entries(folder):
        stem, suffix = os.path.splitext(path.name)  # noqa: PTH122
        stem = "cast" if stem.lower() == "cast" else readable(stem)
        if suffix.lower() not in YAML_SUFFIXES:
            others[readable(path.name).lower()] = path
        elif twin := files.get(stem):
            message = f"has the same name as {twin.name}; rename or remove one"
            problems.append(Problem(message, paths.relpath(path), 1))
        else:
            files[stem] = path
    for path in others.values():
        if remedy := _misplaced(path, "cast" in files):
            problems.append(Problem(remedy, paths.relpath(path), 1))
    if problems:
        raise UserError(*problems)
    cast_file = files.pop("cast", None)
    ids = Ids("person", NOT_A_PERSON).claim_all(files)
    people = dict(sorted((ids[stem], path) for stem, path in files.items()))
    return CastFolder(id_, folder, paths.relpath(folder), cast_file, people, others)


def scan_casts(paths: Paths, collector: Collector | None = None) -> dict[str, CastFolder]:
    """Every cast's folder, by id. Given a collector, it leaves out any that has a mistake."""
    entries = _entries(paths.casts)
    errors = collector or Collector()
    folders: dict[str, Path] = {}
    for path in filter(Path.is_dir, entries):
        name = readable(path.name)
        while name in folders:
            name += "_"
        folders[name] = path
    errors.problems += [
        Problem("is in no cast; move it into a folder in content/casts", paths.relpath(path), 1)
        for path in entries
        if path.suffix.lower() in YAML_SUFFIXES and path.is_file()
    ]
    casts = {}
    for name, id_ in Ids("cast", NOT_A_CAST).claim_all(folders).items():
        with errors.catching():
            casts[id_] = _scan(id_, folders[name], paths)
    if collector is None:
        errors.raise_any()
    return dict(sorted(casts.items()))


def find_cast(name: str, casts: dict[str, CastFolder]) -> CastFolder | None:
    by_folder = {readable(cast.path.name): cast for cast in casts.values()}
    return by_folder.get(clean_text(name)) or casts.get(slug(name))


def raw_texts(casts: Iterable[CastFolder]) -> Iterator[tuple[str, str]]:
    """Each file's text by reference, unchecked: a mistake in one should not stop play."""
    for cast in casts:
        for id_, path in cast.people.items():
            try:
                with path.open("rb", buffering=0) as file:
                    data = file.read(min(os.fstat(file.fileno()).st_size, MOST_BYTES))
            except OSError:
                data = b""
            yield f"{cast.id}/{id_}", data.decode("utf-8-sig", "replace").replace("\r\n", "\n")


def _names(casts: Iterable[CastFolder], line: re.Pattern[str]) -> dict[str, str]:
    """The name that one line of each file gives, or else its id."""
    names = {}
    for ref, text in raw_texts(casts):
        found = line.search(text)
        names[ref] = clean_text(found[1]).strip(" \"'") if found else ref.partition("/")[2]
    return names


def find_people(
    who: str, casts: dict[str, CastFolder], paths: Paths
) -> tuple[CastFolder, list[str]]:
    """A whole cast, or one person by cast/id or by part of a name."""
    if cast := find_cast(who.rstrip("/"), casts):
        return cast, list(cast.people)
    cast_id, _, id_ = who.partition("/")
    if cast_id in casts and id_ in casts[cast_id].people:
        return casts[cast_id], [id_]
    names = _names(casts.values(), _NAME_LINE)
    if not (found := match_names(who, names)):
        covers = _names(casts.values(), _COVER_NAME)
        found = match_names(who, covers) or match_names(who, names, any_part=True)
    if not found:
        given = [name.split()[0] for name in names.values() if name.split()]
        if len(given) > MOST_SUGGESTED and not closest(who, [*casts, *given]):
            raise UsageError(f'no person or cast "{who}"; the casts are {series(casts)}')
        raise UsageError(unknown("person or cast", who, [*casts, *given]))
    if len(found) > 1:
        choices = [f"{key} ({names[key]})" for key in found[:8]]
        if len(found) > len(choices):
            choices.append("more")
        raise UsageError(f'"{who}" could be {series(choices, "or")}; give one as cast/id')
    cast_id, _, id_ = found[0].partition("/")
    return casts[cast_id], [id_]
