"""Putting rolled and changed people into content/casts."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import yaml

from generator.base.errors import Problem, UserError
from generator.base.tables import Tables
from generator.people.models.foe import Character
from generator.project.casts.reading import Cast, CastFile, Member
from generator.project.journal import save_together, saving_together
from generator.project.paths import Paths
from generator.project.yaml.editing import edit
from generator.project.yaml.reading import clean_text, parse_yaml, read_text
from generator.project.yaml.writing import cast_text, person_text, stored

PREVIOUS = ".previous"


def _person_files(people: Mapping[str, Character]) -> dict[str, bytes]:
    return {f"{id_}.yaml": person_text(person).encode() for id_, person in people.items()}


def cast_files(file: CastFile, people: Mapping[str, Character]) -> dict[str, bytes]:
    """What a new cast's folder holds."""
    return _person_files(people) | {"cast.yaml": cast_text(file).encode()}


def _content_above(cast_folder: Path) -> Path:
    return cast_folder.parent.parent


def save_new_cast(id_: str, file: CastFile, people: Mapping[str, Character], paths: Paths) -> Path:
    """The cast appears whole or not at all."""
    save_together(paths.content, {paths.casts / id_: cast_files(file, people)})
    return paths.casts / id_


def add_to_cast(cast: Cast, people: Mapping[str, Character]) -> None:
    """Everyone joins and is counted in cast.yaml, or nobody."""
    files = {cast.folder.path / name: data for name, data in _person_files(people).items()}
    if path := cast.folder.cast_file:
        rolled = max(cast.file.rolled, len(cast.members)) + len(people)
        files[path] = _recounted(path.read_bytes().decode(), rolled).encode()
    save_together(_content_above(cast.folder.path), files)


def _recounted(text: str, rolled: int) -> str:
    """The count is a nicety, so a file that would not take it cleanly is left as it is."""
    with suppress(UserError, yaml.YAMLError):
        if before := parse_yaml(clean_text(text), "").data:
            edited = edit(text, {}, {"rolled": rolled})
            if parse_yaml(clean_text(edited), "").data == before | {"rolled": str(rolled)}:
                return edited
    return text


def save_changed(member: Member, person: Character, tables: Tables) -> Path:
    """Edits the member's file to read as this person, and returns where the old one is kept."""
    with saving_all([(member, person)], tables) as copies:
        return copies[0]


@contextmanager
def saving_all(changes: Sequence[tuple[Member, Character]], tables: Tables) -> Iterator[list[Path]]:
    """Changes every file or none, and gives where the old ones are kept.

    It is undone unless the block runs to its end. So a command that says there what it has saved
    can never die with a change made that the user was not told of.
    """
    copies = [_previous_copy(member) for member, _ in changes]
    files = {}
    for (member, person), copy in zip(changes, copies, strict=True):
        files[copy] = member.path.read_bytes()
        files[member.path] = _edited_text(member, person, tables).encode()
    with saving_together(_content_above(changes[0][0].path.parent), files):
        yield copies


def _previous_copy(member: Member) -> Path:
    names = (f"{member.id}-{number}.yaml" for number in count(1))
    copies = (member.path.parent / PREVIOUS / name for name in names)
    return next(path for path in copies if not path.exists())


def _edited_text(member: Member, person: Character, tables: Tables) -> str:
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
