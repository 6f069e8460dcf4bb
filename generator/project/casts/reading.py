"""Reading casts and their characters."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import Field, field_validator

from generator.base.errors import Collector, Problem
from generator.base.model import Format, Many, Model
from generator.base.tables import Tables
from generator.base.text import capital, closest, fold, label, slug
from generator.people.person import Name, Person, Text, Visibility
from generator.people.recipe import Kind, Pack, Recipe
from generator.people.systems import SYSTEMS, SystemId
from generator.project.casts.folders import CastFolder
from generator.project.paths import Paths, readable
from generator.project.pictures import Picture, open_picture, portrait_beside
from generator.project.settings import Paper
from generator.project.yaml.reading import Document, read_yaml
from generator.rules.dice import Stream


class CastFile(Model):
    format: Format = 1
    title: Name = ""
    named: Name = ""
    """The name given when rolling, where it could not serve as the folder's."""
    kind: Kind = "npcs"
    system: SystemId = "skein"
    event: Name = ""
    slot: Name = ""
    summary: Text = ""
    visibility: Visibility = "full"
    print: Many[Pack] = ["sheets"]
    paper: Paper | None = None
    seed: str = ""
    rolled: Annotated[int, Field(ge=0)] = 0
    recipe: dict[str, object] = {}
    """Checked only when it is rolled from again, so a change of tables cannot lock a cast out."""

    @field_validator("recipe")
    @classmethod
    def _nothing_private(cls, recipe: dict[str, object]) -> dict[str, object]:
        if stray := closest("visibility", recipe):
            raise ValueError(f'"{stray}" is indented under "recipe"; move it to the line\'s start')
        return recipe


class _Header(Model):
    format: Format = 1
    system: SystemId | None = None


@dataclass
class Member:
    id: str
    path: Path
    person: Person
    visibility: Visibility
    portrait: Picture | None
    shown: str
    notes_line: int = 1
    warnings: list[Problem] = field(default_factory=list)


@dataclass
class Cast:
    folder: CastFolder
    file: CastFile
    members: dict[str, Member]

    @property
    def id(self) -> str:
        return self.folder.id

    @property
    def title(self) -> str:
        name = readable(self.folder.path.name)
        return self.file.title or (label(name) if name == self.id else capital(name))

    @property
    def people(self) -> dict[str, Person]:
        return {id_: member.person for id_, member in self.members.items()}


def read_cast_file(folder: CastFolder, paths: Paths) -> CastFile:
    if folder.cast_file is None:
        return CastFile()
    return read_yaml(folder.cast_file, paths.shown(folder.cast_file)).validate(CastFile)


def read_recipe_of(folder: CastFolder, file: CastFile, paths: Paths, tables: Tables) -> Recipe:
    """The recipe that a cast was rolled from."""
    recipe = Recipe()
    if path := folder.cast_file:
        recipe = read_yaml(path, paths.shown(path)).part("recipe").validate(Recipe, tables)
    return recipe.model_copy(update={"kind": file.kind, "system": file.system})


def parse_person(document: Document, id_: str, system: str, tables: Tables) -> Person:
    """A whole person. What the file leaves out is rolled from the id, the same every time."""
    data = {key: value for key, value in document.data.items() if key in _Header.model_fields}
    header = Document(document.shown, document.root, data, []).validate(_Header)
    person = document.validate(SYSTEMS[header.system or system], tables, warns=True)
    person.complete(Stream("by hand", id_), tables)
    return person


def _portrait(
    person: Person, path: Path, folder: CastFolder, document: Document, paths: Paths
) -> tuple[Picture | None, list[Problem]]:
    if person.portrait:
        named = person.portrait.replace("\\", "/")
        places = [folder.others.get(named.lower(), folder.path / named), paths.root / named]
        return open_picture(places, paths, document.problem(named, "portrait")), []
    return portrait_beside(path.stem, folder.others, paths)


def _settle_ties(person: Person, folder: CastFolder, document: Document) -> list[Problem]:
    """A tie to someone who has gone lapses quietly; one that looks like a slip is reported."""
    slips = []
    for place, tie in enumerate(person.ties):
        if tie.to in folder.people:
            continue
        typed = tie.to.rpartition("/")[2]
        spellings = (slug(typed), slug(typed.partition(" ")[0]))
        tie.to = next((id_ for id_ in spellings if id_ in folder.people), slug(typed))
        # Rolled ties have both texts and are spelt right, so those need no search.
        if tie.to not in folder.people and "back" not in tie.model_fields_set:
            guess = closest(typed, folder.people)
            remedy = f"did you mean {guess}?" if guess else "use the name of a file in this cast"
            slips.append(document.problem(f'no one here is "{typed}"; {remedy}', "ties", place))
    return slips


def read_member(
    folder: CastFolder, id_: str, file: CastFile, paths: Paths, tables: Tables
) -> Member:
    path = folder.people[id_]
    document = read_yaml(path, paths.shown(path))
    person = parse_person(document, id_, file.system, tables)
    portrait, unused = _portrait(person, path, folder, document, paths)
    warnings = document.doubts + unused + _settle_ties(person, folder, document)
    if breaks := person.rule_breaks(tables):
        message = "; ".join(text for _, text in breaks) + " (against the rules, but used as typed)"
        warnings.append(document.problem(message, *breaks[0][0]))
    return Member(
        id_,
        path,
        person,
        person.visibility or file.visibility,
        portrait,
        document.shown,
        document.line_of("notes") if person.notes else 1,
        warnings,
    )


def read_cast(folder: CastFolder, paths: Paths, tables: Tables) -> Cast:
    """Its members are in order of name."""
    errors, file, members = Collector(), CastFile(), []
    with errors.catching():
        file = read_cast_file(folder, paths)
    for id_ in folder.people:
        with errors.catching():
            members.append(read_member(folder, id_, file, paths, tables))
    errors.raise_any()
    members.sort(key=lambda member: (fold(member.person.name), member.id))
    return Cast(folder, file, {member.id: member for member in members})
