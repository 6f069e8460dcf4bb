"""Finding the person that a command is about."""

from typing import NamedTuple, TypeVar

from generator.base.errors import UsageError
from generator.base.tables import Tables
from generator.cli.terminal import here
from generator.people.person import Person
from generator.project.casts.folders import CastFolder, find_people, scan_casts
from generator.project.casts.reading import Member, read_cast_file, read_member
from generator.project.tables import open_tables

PersonT = TypeVar("PersonT", bound=Person)


class Found(NamedTuple):
    folder: CastFolder
    member: Member


class Lookup:
    def __init__(self) -> None:
        self.paths = here()
        self.tables: Tables = open_tables(self.paths)
        self._casts = scan_casts(self.paths)

    def find(self, who: str) -> Found:
        folder, ids = find_people(who, self._casts, self.paths)
        if len(ids) != 1:
            example = f", such as {folder.id}/{ids[0]}" if ids else ""
            raise UsageError(f"{folder.id} is a whole cast; name one person{example}")
        file = read_cast_file(folder, self.paths)
        return Found(folder, read_member(folder, ids[0], file, self.paths, self.tables))

    def person(self, who: str) -> Person:
        return self.find(who).member.person


def of_system(person: Person, system: type[PersonT], rule: str) -> PersonT:
    if not isinstance(person, system):
        raise UsageError(f"{rule} belongs to {system.game}, but {person.name} plays {person.game}")
    return person
