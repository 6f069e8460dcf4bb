"""Finding the person that a call is about."""

from functools import cached_property

from generator.base.errors import UsageError
from generator.base.tables import Tables
from generator.people.models.person import Person
from generator.project.casts.folders import find_people, scan_casts
from generator.project.casts.reading import CastReader, Member
from generator.project.paths import Paths
from generator.project.settings import Settings, read_settings


class Lookup:
    """Finds people, and reads only their files, so that a mistake elsewhere stops no play."""

    def __init__(self, paths: Paths, tables: Tables) -> None:
        self.paths = paths
        self.tables = tables
        self.folders = scan_casts(paths)
        self.reader = CastReader(self.folders, paths, tables)
        self._found: dict[str, Member] = {}

    @cached_property
    def settings(self) -> Settings:
        return read_settings(self.paths, self.tables)

    def find(self, who: str) -> Member:
        if who not in self._found:
            folder, ids = find_people(who, self.folders, self.paths)
            if len(ids) != 1:
                example = f", such as {folder.id}/{ids[0]}" if ids else ""
                raise UsageError(f"{folder.id} is a whole cast; name one person{example}")
            self._found[who] = self.reader.member(folder.id, ids[0])
        return self._found[who]

    def person(self, who: str, deed: str) -> tuple[Member, Person]:
        """Finds a person, and refuses any other kind, which cannot do this deed."""
        member = self.find(who)
        if not isinstance(member.person, Person):
            remedy = f"change its numbers in {member.relpath}"
            if member.person.kind == "foe":
                remedy += ", or run `handouts roll foes` for another"
            what = f"{member.person.name} is a {member.person.kind}"
            raise UsageError(f"{what}, which cannot {deed}; {remedy}")
        return member, member.person

    def several(self, who: str) -> list[Member]:
        """Everyone in some casts and names, joined by commas."""
        parts = [part.strip() for part in who.split(",") if part.strip()]
        try:
            found = [find_people(part, self.folders, self.paths) for part in parts or [who]]
        except UsageError as error:
            try:  # One name may have a comma in it.
                return [self.find(who)]
            except UsageError:
                raise error from None
        refs = dict.fromkeys((folder.id, id_) for folder, ids in found for id_ in ids)
        if not refs:
            raise UsageError(f"there is nobody in {who}")
        return [self.reader.member(*ref) for ref in refs]
