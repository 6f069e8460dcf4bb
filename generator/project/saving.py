"""Putting rolled and changed people into content/casts."""

import shutil
from collections.abc import Mapping
from itertools import count
from pathlib import Path

import yaml

from generator.base.errors import Problem, UserError
from generator.base.tables import Tables
from generator.people.person import Person
from generator.project.casts import Cast, CastFile, Member, parse_person
from generator.project.editing import edit
from generator.project.files import write_atomically
from generator.project.layers import Layers
from generator.project.reading import clean_text, parse_yaml
from generator.project.writing import cast_text, person_text, stored

PREVIOUS = ".previous"


def save_new_cast(id_: str, file: CastFile, people: Mapping[str, Person], layers: Layers) -> Path:
    """The cast appears whole or not at all."""
    draft = layers.casts / ".rolling"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    try:
        (draft / "cast.yaml").write_bytes(cast_text(file).encode())
        for person_id, person in people.items():
            (draft / f"{person_id}.yaml").write_bytes(person_text(person).encode())
        return draft.rename(layers.casts / id_)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def add_to_cast(cast: Cast, people: Mapping[str, Person]) -> None:
    # Counted first: if the roll is cut short, the next one must not draw the same people.
    if path := cast.folder.cast_file:
        rolled = {"rolled": cast.file.rolled + len(people)}
        write_atomically(path, edit(path.read_bytes().decode(), {}, rolled).encode())
    for id_, person in people.items():
        write_atomically(cast.folder.path / f"{id_}.yaml", person_text(person).encode())


def keep_previous(member: Member) -> Path:
    names = (f"{member.id}-{number}.yaml" for number in count(1))
    copies = (member.path.parent / PREVIOUS / name for name in names)
    copy = next(path for path in copies if not path.exists())
    write_atomically(copy, member.path.read_bytes())
    return copy


def edited_text(member: Member, person: Person, tables: Tables) -> str:
    """The member's file, changed as little as will make it read as this person."""
    text, wanted = member.path.read_bytes().decode(), stored(person)
    try:
        # Writing one key can shift what a short file leaves to the dice, so it takes a few passes.
        for _ in range(4):
            document = parse_yaml(clean_text(text), member.shown)
            now = stored(parse_person(document, member.id, person.system, tables))
            if not (changes := {k: v for k, v in wanted.items() if v != now[k] and k != "ties"}):
                return text
            text = edit(text, stored(document.validate(type(person), tables)), changes)
    except (UserError, yaml.YAMLError):
        pass
    message = "could not be changed safely, and is untouched; write its *aliases out in full"
    raise UserError(Problem(message, member.shown, 1))
