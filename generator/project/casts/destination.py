"""The cast that new people are bound for: one that they join, or a new one that needs a name."""

import secrets
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from generator.base.errors import UsageError
from generator.base.tables import Tables
from generator.base.text import capital, closest, fold, slug
from generator.people.models.person import Entity, Person
from generator.people.models.provenance import OWN_ID, named_by_dice, record
from generator.project.casts.folders import CastFolder, scan_casts
from generator.project.casts.reading import Cast, CastFile, CastReader
from generator.project.casts.recipes import from_options
from generator.project.casts.saving import Rolled
from generator.project.ids import NOT_A_CAST, NOT_A_PERSON, Ids
from generator.project.paths import Paths, readable
from generator.project.yaml.reading import clean_text


def cast_name(typed: str | None) -> str:
    return " ".join(clean_text(typed or "").split())


class Destination:
    """The cast to join or start: the one typed, or else `usual`. With neither, it is new."""

    def __init__(self, typed: str | None, paths: Paths, tables: Tables, usual: str = "") -> None:
        self.paths = paths
        self.tables = tables
        self.name = cast_name(typed)
        from_options({"title": self.name}, tables)
        self.folders = scan_casts(paths)
        self.reader = CastReader(self.folders, paths, tables)
        self.folder = self._find(self.name or usual) if self.name or usual else None

    def _find(self, name: str) -> CastFolder | None:
        """Matches any case or spelling, as a new cast beside a hidden one would be public."""
        folders = self.folders
        files = {id_: self.reader.cast_file(id_) for id_ in folders}
        names = {id_: (id_, readable(f.path.name), files[id_].named) for id_, f in folders.items()}
        for spelling in (str, fold):
            for id_, known in names.items():
                if spelling(name) and spelling(name) in map(spelling, known):
                    return folders[id_]
        private = {id_: file for id_, file in files.items() if file.visibility != "full"}
        for id_, file in private.items():
            if fold(name) and fold(name) == fold(file.title):
                return folders[id_]
        if near := closest(name, private, 0.85):
            raise UsageError(
                f'"{name}" is very like the {private[near].visibility} cast {near}; give --cast '
                f"{near} to add to it, or make the folder content/casts/{slug(name)} for a new, "
                "public cast"
            )
        return None

    @cached_property
    def joining(self) -> Cast | None:
        return self.reader.cast(self.folder.id) if self.folder else None

    def seed(self, typed: str | None) -> str:
        own = self.joining.file.seed if self.joining else ""
        return clean_text(typed or "") or own or secrets.token_hex(8)

    def person_ids(self, fallback: str = "person") -> Ids:
        """Ids for newcomers, who must not inherit the ties or portrait of someone deleted."""
        if not (cast := self.joining):
            return Ids(fallback, NOT_A_PERSON)
        tied = (tie.to for member in cast.members.values() for tie in member.person.ties)
        named = (to for person in cast.people.values() for to in named_by_dice(person))
        pictured = (slug(path.stem) for path in cast.folder.others.values())
        return Ids(fallback, [*NOT_A_PERSON, *cast.members, *tied, *named, *pictured])

    def cast_ids(self, also_taken: Iterable[str] = ()) -> Ids:
        in_the_way = (slug(path.name) for path in self.paths.casts.glob("*"))
        return Ids("cast", [*NOT_A_CAST, *self.folders, *in_the_way, *also_taken])

    def claim_id(self, person: Person) -> str:
        """Gives an id to one person who was made without it."""
        id_ = self.person_ids().claim(person.name.split()[0])
        record(person, OWN_ID, id_)
        return id_

    def new_id(self, usual: str) -> str:
        return self.cast_ids().claim(self.name or usual)

    def start(
        self, id_: str, people: Mapping[str, Entity], usual_title: str = "", **keys: Any
    ) -> Rolled:
        """A new cast of these people, with these keys in its cast.yaml."""
        named = "" if self.name == id_ else self.name
        own_title = capital(named or self.name.replace("-", " "))
        keys["title"] = keys.get("title") or own_title or usual_title
        file = CastFile(named=named, rolled=len(people), **keys)
        return Rolled(id_, people, file, private=() if file.visibility == "full" else (id_,))
