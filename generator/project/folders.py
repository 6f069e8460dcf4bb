"""Which casts and character files there are, without reading them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.base.errors import Collector, Problem, UsageError, UserError
from generator.base.text import fold, listing, slug, unknown
from generator.project.ids import NOT_A_CAST, NOT_A_PERSON, Ids
from generator.project.layers import YAML_SUFFIXES, Layers, is_litter
from generator.project.reading import read_text

_NAME_LINE = re.compile(r"""^\s*["']?name["']?\s*:(.*?)(?: #.*)?$""", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class CastFolder:
    id: str
    path: Path
    cast_file: Path | None
    people: dict[str, Path]
    others: dict[str, Path]
    """Portraits and the like, by lower-case name."""


def _entries(folder: Path) -> list[Path]:
    return sorted(p for p in folder.iterdir() if not is_litter(p.name)) if folder.is_dir() else []


def _scan(id_: str, folder: Path, layers: Layers) -> CastFolder:
    files: dict[str, Path] = {}
    others, problems = {}, []
    for path in _entries(folder):
        stem = "cast" if path.stem.lower() == "cast" else path.stem
        if path.suffix.lower() not in YAML_SUFFIXES:
            others[path.name.lower()] = path
            # Notepad does this, and a cast.yaml that went unread could publish a hidden cast.
            if path.suffix.lower() == ".txt" and Path(path.stem).suffix.lower() in YAML_SUFFIXES:
                problems.append(Problem(f"rename this to {path.stem}", layers.shown(path), 1))
        elif twin := files.get(stem):
            message = f"has the same name as {twin.name}; rename or remove one"
            problems.append(Problem(message, layers.shown(path), 1))
        else:
            files[stem] = path
    if problems:
        raise UserError(*problems)
    cast_file = files.pop("cast", None)
    ids = Ids("person", NOT_A_PERSON).claim_all(files)
    people = dict(sorted((ids[stem], path) for stem, path in files.items()))
    return CastFolder(id_, folder, cast_file, people, others)


def scan_casts(layers: Layers) -> dict[str, CastFolder]:
    entries, errors = _entries(layers.casts), Collector()
    folders = {path.name: path for path in entries if path.is_dir()}
    errors.problems += [
        Problem("is in no cast; move it into a folder in content/casts", layers.shown(path), 1)
        for path in entries
        if path.suffix.lower() in YAML_SUFFIXES and path.is_file()
    ]
    casts = {}
    for name, id_ in Ids("cast", NOT_A_CAST).claim_all(folders).items():
        with errors.catching():
            casts[id_] = _scan(id_, folders[name], layers)
    errors.raise_any()
    return dict(sorted(casts.items()))


def find_cast(name: str, casts: dict[str, CastFolder]) -> CastFolder | None:
    by_folder = {cast.path.name: cast for cast in casts.values()}
    return by_folder.get(name) or casts.get(slug(name))


def match_names(who: str, names: dict[str, str]) -> list[str]:
    """The "cast/id" keys that a user's words pick out, by the closest kind of match there is."""
    cast, _, part = who.replace("\\", "/").rpartition("/")
    part = re.sub(r"\.(ya?ml|html)$", "", part)
    within = {k: n for k, n in names.items() if k.startswith(f"{slug(cast.rpartition('/')[2])}/")}
    pool, wanted = (within, part) if within else (names, who)
    if not fold(wanted):
        return [key for key, name in pool.items() if name == wanted]
    if within and (exact := [key for key in pool if key.partition("/")[2] == slug(wanted)]):
        return exact
    whole_words = [key for key, name in pool.items() if f"-{slug(wanted)}-" in f"-{slug(name)}-"]
    return (
        [key for key, name in pool.items() if fold(name) == fold(wanted)]
        or whole_words
        or [key for key, name in pool.items() if fold(wanted) in fold(name)]
        or [key for key in pool if key.partition("/")[2] == slug(wanted)]
    )


def _names(casts: Sequence[CastFolder], layers: Layers) -> dict[str, str]:
    """A glance at each file's name line: a mistake elsewhere should not stop play."""
    names = {}
    for cast in casts:
        for id_, path in cast.people.items():
            try:
                line = _NAME_LINE.search(read_text(path, layers.shown(path)))
            except UserError:
                line = None
            names[f"{cast.id}/{id_}"] = line[1].strip(" \"'") if line else id_
    return names


def find_people(
    who: str, casts: dict[str, CastFolder], layers: Layers
) -> tuple[CastFolder, list[str]]:
    """A whole cast, or one person by cast/id or by part of a name."""
    if cast := find_cast(who.rstrip("/"), casts):
        return cast, list(cast.people)
    cast_id, _, id_ = who.partition("/")
    if cast_id in casts and id_ in casts[cast_id].people:
        return casts[cast_id], [id_]
    names = _names(list(casts.values()), layers)
    found = match_names(who, names)
    if not found:
        given = [name.split()[0] for name in names.values() if name.split()]
        raise UsageError(unknown("person or cast", who, [*casts, *given]))
    if len(found) > 1:
        choices = [f"{key} ({names[key]})" for key in found[:8]] + ["more"] * (len(found) > 8)
        raise UsageError(f'"{who}" could be {listing(choices, "or")}; give one as cast/id')
    cast_id, _, id_ = found[0].partition("/")
    return casts[cast_id], [id_]
