"""Putting rolled and changed people into content/casts."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

import yaml

from generator.base.errors import Problem, UserError
from generator.base.tables import Tables
from generator.people.foes import Character
from generator.project.casts.reading import Cast, CastFile, Member
from generator.project.files import write_atomically
from generator.project.paths import Paths
from generator.project.yaml.editing import edit
from generator.project.yaml.reading import clean_text, parse_yaml
from generator.project.yaml.writing import cast_text, person_text, stored

PREVIOUS = ".previous"


@contextmanager
def _draft(beside: Path, people: Mapping[str, Character]) -> Iterator[Path]:
    draft = beside / ".rolling"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    try:
        for id_, person in people.items():
            (draft / f"{id_}.yaml").write_bytes(person_text(person).encode())
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def save_new_cast(id_: str, file: CastFile, people: Mapping[str, Character], paths: Paths) -> Path:
    """The cast appears whole or not at all."""
    with _draft(paths.casts, people) as draft:
        (draft / "cast.yaml").write_bytes(cast_text(file).encode())
        return draft.rename(paths.casts / id_)


def add_to_cast(cast: Cast, people: Mapping[str, Character]) -> None:
    """Everyone is written before anyone joins, so a full disk adds nobody."""
    with _draft(cast.folder.path, people) as draft:
        # Counted first: if the roll is cut short, the next one must not draw the same people.
        if path := cast.folder.cast_file:
            rolled = max(cast.file.rolled, len(cast.members)) + len(people)
            write_atomically(path, _recounted(path.read_bytes().decode(), rolled).encode())
        for id_ in people:
            (draft / f"{id_}.yaml").rename(cast.folder.path / f"{id_}.yaml")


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
    return save_all([(member, person)], tables)[0]


def save_all(changes: Sequence[tuple[Member, Character]], tables: Tables) -> list[Path]:
    """Changes every file or none, and returns where the old ones are kept."""
    texts = [_edited_text(member, person, tables) for member, person in changes]
    with ExitStack() as undo:
        copies = []
        for (member, _), text in zip(changes, texts, strict=True):
            copies.append(copy := _keep_previous(member))
            # Moving the copy back needs no room on the disk.
            undo.callback(copy.replace, member.path)
            write_atomically(member.path, text.encode())
        undo.pop_all()
    return copies


def _keep_previous(member: Member) -> Path:
    names = (f"{member.id}-{number}.yaml" for number in count(1))
    copies = (member.path.parent / PREVIOUS / name for name in names)
    copy = next(path for path in copies if not path.exists())
    write_atomically(copy, member.path.read_bytes())
    return copy


def _edited_text(member: Member, person: Character, tables: Tables) -> str:
    """The member's file, changed as little as will make it read as this person."""
    text, wanted = member.path.read_bytes().decode(), stored(person)
    try:
        # Writing one key can shift what a short file leaves to the dice, so it takes a few passes.
        for _ in range(4):
            document = parse_yaml(clean_text(text), member.shown)
            now = stored(member.reread(document))
            if not (changes := {k: v for k, v in wanted.items() if v != now[k]}):
                return text
            typed = stored(document.validate(type(person), tables, warns=True))
            # A tie's target is tidied as it is read, which is no reason to retype it.
            text = edit(text, typed | {"ties": now["ties"]}, changes)
    except (UserError, yaml.YAMLError):
        pass
    message = "could not be changed safely, and is untouched; write its *aliases out in full"
    raise UserError(Problem(message, member.shown, 1))
