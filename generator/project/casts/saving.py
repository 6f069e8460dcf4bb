"""Putting rolled and changed people into content/casts."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import yaml

from generator.base.errors import Problem, UserError
from generator.base.tables import Tables
from generator.people.models.person import Entity
from generator.project.casts.folders import scan_casts
from generator.project.casts.reading import Cast, CastFile, Member
from generator.project.journal import Content, saving_together
from generator.project.paths import Paths
from generator.project.yaml.editing import edit
from generator.project.yaml.reading import clean_text, parse_yaml, read_text
from generator.project.yaml.writing import cast_text, person_text, stored

PREVIOUS = ".previous"


class Oneshot(NamedTuple):
    """The adventure that comes with a party."""

    title: str
    cast: str
    """The id of the hidden cast that has its people."""
    folders: Mapping[str, Content]
    """That cast and the adventure's pages, by their paths in the project."""


class Rolled(NamedTuple):
    """New people who are not saved yet, and the cast that they are for."""

    cast: str
    people: Mapping[str, Entity]
    """By id."""
    file: CastFile | None = None
    """The cast.yaml of a new cast."""
    joining: Cast | None = None
    already: tuple[str, ...] = ()
    """The ids in the cast, if this very roll gave it before. Then `people` is empty."""
    private: tuple[str, ...] = ()
    """The casts that gain people who are not wholly public."""
    oneshot: Oneshot | None = None

    @property
    def ids(self) -> tuple[str, ...]:
        return self.already or tuple(self.people)


def cast_files(file: CastFile | None, people: Mapping[str, Entity]) -> dict[str, bytes]:
    files = {f"{id_}.yaml": person_text(person).encode() for id_, person in people.items()}
    if file:
        files["cast.yaml"] = cast_text(file).encode()
    return files


def save_rolled(rolled: Rolled, paths: Paths) -> Path:
    """Saves everything or nothing, and gives the cast's folder. The caller holds the lock."""
    folder = rolled.joining.folder.path if rolled.joining else paths.casts / rolled.cast
    if not rolled.people:
        return folder
    own = cast_files(rolled.file, rolled.people)
    files: dict[Path, Content]
    if cast := rolled.joining:
        files = {folder / name: data for name, data in own.items()}
        is_stale = scan_casts(paths).get(cast.id) != cast.folder
        if not is_stale and (path := cast.folder.cast_file):
            total = max(cast.file.rolled, len(cast.members)) + len(own)
            files[path] = _recounted(path.read_bytes().decode(), total).encode()
    else:
        beside = rolled.oneshot.folders if rolled.oneshot else {}
        files = {paths.root / name: data for name, data in beside.items()} | {folder: own}
        is_stale = any(path.exists() for path in files)
    if is_stale:
        raise UserError(f"the cast {rolled.cast} has changed since this roll, so nothing is saved")
    with saving_together(paths.content, files):
        return folder


def _recounted(text: str, rolled: int) -> str:
    """A cast.yaml with a new count, or as it was if it would not take that cleanly."""
    with suppress(UserError, yaml.YAMLError):
        if before := parse_yaml(clean_text(text), "").data:
            edited = edit(text, {}, {"rolled": rolled})
            if parse_yaml(clean_text(edited), "").data == before | {"rolled": str(rolled)}:
                return edited
    return text


def previous_copy(member: Member) -> Path:
    """A free place to keep the member's file as it is now."""
    names = (f"{member.id}-{number}.yaml" for number in count(1))
    copies = (member.path.parent / PREVIOUS / name for name in names)
    return next(path for path in copies if not path.exists())


def edited_text(member: Member, person: Entity, tables: Tables) -> str:
    """The member's file, changed as little as will make it read as this person."""
    if read_text(member.path, member.relpath) != member.text:
        message = "was edited while this command ran, so nothing is saved; run it again"
        raise UserError(Problem(message, member.relpath, 1))
    text = member.path.read_bytes().decode()
    wanted = stored(person)
    try:
        # Writing one key can shift what a short file leaves to the dice, so it takes a few passes.
        for _ in range(4):
            document = parse_yaml(clean_text(text), member.relpath)
            now = stored(member.reread(document))
            if not (changes := {k: v for k, v in wanted.items() if v != now[k]}):
                return text
            typed = stored(document.validate(type(person), tables, warns=True))
            # A tie's target is tidied as it is read, which is no reason to retype it.
            text = edit(text, typed | {"ties": now["ties"]}, changes)
    except (UserError, yaml.YAMLError):
        pass
    message = "could not be changed safely, and is untouched; write its *aliases out in full"
    raise UserError(Problem(message, member.relpath, 1))
