"""Finding a players' cast, and putting a player's own character in it."""

from pathlib import Path

from generator.base.tables import Tables
from generator.base.text import slug
from generator.people.models.person import Person
from generator.people.models.provenance import OWN_ID, record
from generator.people.models.recipe import Recipe
from generator.project.casts.folders import scan_casts
from generator.project.casts.reading import Cast, CastReader
from generator.project.casts.rolling import Request, cast_file, named_cast, taken_ids
from generator.project.casts.saving import add_to_cast, save_new_cast
from generator.project.ids import NOT_A_CAST, Ids
from generator.project.paths import Paths

PLAYERS_CAST = "pcs"


def cast_to_join(name: str | None, paths: Paths, tables: Tables) -> Cast | None:
    folders = scan_casts(paths)
    folder = named_cast(name or PLAYERS_CAST, folders, paths)
    return CastReader(folders, paths, tables).cast(folder.id) if folder else None


def enrol(
    person: Person, recipe: Recipe, request: Request, paths: Paths, tables: Tables
) -> tuple[str, Path]:
    """Returns the cast's id and the person's file. The caller holds the project's lock."""
    joining = cast_to_join(request.cast, paths, tables)
    id_ = Ids("person", taken_ids(joining)).claim(person.name.split()[0])
    record(person, OWN_ID, id_)
    if joining:
        add_to_cast(joining, {id_: person})
        return joining.id, joining.folder.path / f"{id_}.yaml"
    in_the_way = [*scan_casts(paths), *(slug(path.name) for path in paths.casts.glob("*"))]
    cast = Ids("cast", [*NOT_A_CAST, *in_the_way]).claim(request.cast or PLAYERS_CAST)
    # With no seed, since no seed alone would give this character again.
    file = cast_file(request, cast, recipe, "", person, tables)
    return cast, save_new_cast(cast, file, {id_: person}, paths) / f"{id_}.yaml"
