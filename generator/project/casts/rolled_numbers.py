"""The numbers that were rolled for hand-written people, kept so that they never change."""

import json
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from generator.base.errors import Problem, UserError
from generator.base.memo import digest
from generator.base.tables import Tables
from generator.people.games.protocols import system_of
from generator.people.models.person import Person
from generator.people.rolling.completing import complete
from generator.project.casts.folders import CastFolder
from generator.project.files import write_atomically
from generator.project.paths import ROLLED_NUMBERS, Paths
from generator.project.privacy.record import private_key, read_record
from generator.project.yaml.messages import explain_value
from generator.project.yaml.reading import read_text
from generator.rules.dice import Stream

_ROLLED_BY_ENTRY = ("attributes", "chart")
_DAMAGED = "is damaged; put back an earlier copy, or delete it to roll these numbers again"


class RolledNumbers(NamedTuple):
    """What was rolled for one person."""

    name: str
    """Lets a renamed file keep its numbers."""
    dice: str
    """What the dice were seeded with."""
    basis: str
    """A digest of the typed keys that they follow from. If it changes, they are rolled again."""
    values: dict[str, Any]


def write_rolled_numbers(folder: Path, rolled_numbers: Mapping[str, RolledNumbers]) -> None:
    entries = {id_: rolled_numbers[id_]._asdict() for id_ in sorted(rolled_numbers)}
    text = json.dumps(entries, ensure_ascii=False, indent=1)
    write_atomically(folder / ROLLED_NUMBERS, f"{text}\n".encode())


class RolledNumberFiles:
    """Every cast's rolled numbers, so that someone's follow their file wherever it goes."""

    def __init__(self, folders: Mapping[str, CastFolder], paths: Paths) -> None:
        self._folders = folders
        self._paths = paths
        self.of_cast = cache(self._read_cast)

    def _read_cast(self, cast: str) -> dict[str, RolledNumbers]:
        folder = self._folders[cast]
        if (path := folder.others.get(ROLLED_NUMBERS)) is None:
            return {}
        relpath = self._paths.relpath(folder.path / ROLLED_NUMBERS)
        try:
            entries = json.loads(read_text(path, relpath))
            return {id_: RolledNumbers(**entry) for id_, entry in entries.items()}
        except (ValueError, TypeError, AttributeError) as error:
            raise UserError(Problem(_DAMAGED, relpath, getattr(error, "lineno", 1))) from None

    @cached_property
    def _all(self) -> dict[str, RolledNumbers]:
        """Everyone's, by reference. The record has only the dice, but outlasts a cast's folder."""
        remembered = read_record(self._paths).dice
        found = {ref: RolledNumbers(name, dice, "", {}) for ref, (name, dice) in remembered.items()}
        for cast in self._folders:
            found |= {f"{cast}/{id_}": one for id_, one in self.of_cast(cast).items()}
        return found

    def _has_file(self, ref: str) -> bool:
        cast, _, id_ = ref.partition("/")
        return cast in self._folders and id_ in self._folders[cast].people

    @cached_property
    def _key(self) -> str:
        return private_key(self._paths)

    def find(self, cast: str, id_: str, name: str) -> RolledNumbers:
        """Someone's own, or one that a file of their name has left behind, or else new dice."""
        own = self.of_cast(cast).get(id_) or self._all.get(f"{cast}/{id_}")
        if own and own.name == name:
            return own
        left = [r for r, one in self._all.items() if one.name == name and not self._has_file(r)]
        if left:
            return self._all[min(left, key=lambda ref: not ref.startswith(f"{cast}/"))]
        if own:
            return own
        dice = digest(self._key, id_)
        if any(one.dice == dice and self._has_file(ref) for ref, one in self._all.items()):
            dice = digest(self._key, cast, id_)
        return RolledNumbers(name, dice, "", {})


def _restore(person: Person, kept: RolledNumbers, tables: Tables, where: Problem) -> None:
    """Puts stored numbers back. What is typed always wins, key by key and entry by entry."""
    given = {key for key in person.model_fields_set if getattr(person, key) not in ([], {})}
    values = {k: v for k, v in kept.values.items() if k not in given or k in _ROLLED_BY_ENTRY}
    try:
        stored = type(person).model_validate({"name": person.name, **values}, context=tables)
    except ValidationError as error:
        cause = explain_value(error.errors()[0])
        remedy = f"put it back in the table, or edit {ROLLED_NUMBERS}"
        message = f"{cause}. It was rolled for them: {remedy}"
        raise UserError(where._replace(message=message)) from None
    for key in values.keys() & type(person).model_fields.keys():
        value = getattr(stored, key)
        setattr(person, key, value | getattr(person, key) if key in given else value)


def complete_from(
    person: Person, kept: RolledNumbers, tables: Tables, where: Problem
) -> RolledNumbers | None:
    """Completes the person, and returns what must be kept for them to stay so."""
    typed = dict(vars(person))
    system = system_of(person)
    typed_keys = set(person.model_fields_set)
    basis = digest(person.system, [(k, typed[k]) for k in system.completed_from if k in typed_keys])
    if kept.basis == basis:
        _restore(person, kept, tables, where)
    complete(person, Stream("by hand", kept.dice), tables)
    rolled = {key for key, value in vars(person).items() if value != typed[key]}
    values = person.model_dump(include=rolled, exclude_defaults=True) if rolled else {}
    if values:
        # What came out as the default could come out otherwise from another table.
        settled = (person.model_fields_set | {"rank"}) - typed_keys - values.keys()
        values |= person.model_dump(include=settled)
    if kept.basis == basis:
        # A key that is typed for a while gets its old value back when it is taken out again.
        values |= kept.values
    return RolledNumbers(person.name, kept.dice, basis, values) if values else None
