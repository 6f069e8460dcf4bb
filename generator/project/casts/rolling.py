"""Rolling a cast into the project: a new one, or more people for one that is there."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from generator.base.errors import Problem, UsageError, UserError
from generator.base.tables import Tables
from generator.base.text import capital, closest, fold, slug
from generator.people.models.person import Person
from generator.people.models.provenance import named_by_dice
from generator.people.models.recipe import KindId, Recipe
from generator.people.rolling.party import choose_bond, roll_party
from generator.people.rolling.roller import CastRoller, World
from generator.people.society.phrasebook import Phrasebook
from generator.people.tables.prose import Bonds
from generator.project.casts.folders import CastFolder, scan_casts
from generator.project.casts.frames import choose_frame
from generator.project.casts.oneshot import free_ids, save_oneshot
from generator.project.casts.other_casts import glance_at_others
from generator.project.casts.reading import (
    Cast,
    CastFile,
    CastReader,
    read_cast_file,
    read_recipe_of,
)
from generator.project.casts.recipes import find_recipe, from_options, read_recipe
from generator.project.casts.saving import add_to_cast, save_new_cast
from generator.project.ids import NOT_A_CAST, NOT_A_PERSON, Ids
from generator.project.paths import Paths, readable
from generator.project.settings import PaperId, Settings, read_settings
from generator.project.tables import check_tables
from generator.project.yaml.reading import clean_text
from generator.rules.dice import Stream

_DEFAULTS: dict[KindId, tuple[int, str, list[str]]] = {
    "npcs": (20, "mixed", ["sheets"]),
    "pcs": (6, "novice", ["sheets"]),
    "party": (6, "seasoned", ["sheets", "table", "gm"]),
}
_TITLES = {"npcs": "NPCs", "pcs": "Player characters", "party": "The party"}
_KEPT_BY_THE_CAST = {"format", "title", "event", "slot", "kind", "system", "visibility", "print"}


class Request(NamedTuple):
    kind: KindId
    options: Mapping[str, Any]
    """Recipe keys, as typed."""
    recipe: str | None = None
    cast: str | None = None
    seed: str | None = None
    paper: PaperId | None = None
    is_oneshot: bool = False
    """A party that comes with an adventure."""


class Rolled(NamedTuple):
    cast: str
    added: int
    """0 where the same cast had been rolled before."""
    is_new: bool
    also: str = ""
    """What else was saved, as a line for the terminal."""
    ids: tuple[str, ...] = ()
    """Of the people whom the dice gave."""
    private: tuple[str, ...] = ()
    """The casts that have gained people who are not wholly public."""


def open_world(settings: Settings, tables: Tables) -> World:
    return World(tables, settings.date(tables).year if settings.sky == "orbits" else None)


def named_cast(name: str, folders: dict[str, CastFolder], paths: Paths) -> CastFolder | None:
    """In any case or spelling: a new cast beside a hidden one would be public."""
    files = {id_: read_cast_file(folder, paths) for id_, folder in folders.items()}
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
            f'"{name}" is very like the {private[near].visibility} cast {near}; give --cast {near} '
            f"to add to it, or make the folder content/casts/{slug(name)} for a new, public cast"
        )
    return None


def _recipe(
    request: Request, joining: Cast | None, seed: str, paths: Paths, tables: Tables
) -> Recipe:
    """The options, over the recipe, over the cast being joined, over the defaults."""
    kind, given = request.kind, from_options(request.options, tables)
    count, experience, _ = _DEFAULTS[kind]
    settled: dict[str, Any] = {"count": count, "experience": experience}
    if joining:
        if (joining.file.kind == "party") != (kind == "party"):
            raise UsageError(
                f"{joining.id} was rolled as {joining.file.kind}; roll that to add to it"
            )
        settled["system"] = joining.file.system
        if kind == "party":
            settled |= dict(read_recipe_of(joining.folder, joining.file, paths, tables)) | {
                "count": 1
            }
        elif joining.file.recipe.get("circle") and not request.recipe:
            settled |= dict(read_recipe_of(joining.folder, joining.file, paths, tables))
    if request.recipe:
        path = find_recipe(request.recipe, paths)
        named = read_recipe(path, given.get("system"), paths, tables)
        if named.kind and (named.kind == "party") != (kind == "party"):
            target = "pregens" if named.kind == "party" else named.kind
            raise UsageError(f"{path.stem} is a recipe for `roll {named.kind}` (make {target})")
        settled |= {key: getattr(named, key) for key in named.model_fields_set}
    recipe = Recipe().model_copy(update=settled | given | {"kind": kind})
    if kind == "party":
        if joining and recipe.system != joining.file.system:
            raise UsageError(f"the party {joining.id} plays {joining.file.system}; drop --system")
        if request.is_oneshot:
            recipe.adventure, recipe.bond = choose_frame(recipe, seed, paths, tables)
        else:
            recipe.adventure = ""
        recipe.bond = recipe.bond or choose_bond(recipe, Stream(seed, "bond"), tables)
    return recipe


def _record(recipe: Recipe) -> dict[str, Any]:
    return recipe.model_dump(exclude=_KEPT_BY_THE_CAST, exclude_defaults=True)


def _was_rolled(
    folder: CastFolder, recipe: Recipe, seed: str, paths: Paths, tables: Tables
) -> bool:
    with suppress(UserError):
        file = read_cast_file(folder, paths)
        wishes = ("kind", "system", "event", "slot", "visibility")
        if file.seed == seed and all(
            getattr(recipe, k) in ("", None, getattr(file, k)) for k in wishes
        ):
            return _record(read_recipe_of(folder, file, paths, tables)) == _record(recipe)
    return False


def taken_ids(joining: Cast | None) -> set[str]:
    """A newcomer must not inherit the ties or the portrait of someone who was deleted."""
    if joining is None:
        return set(NOT_A_PERSON)
    tied = (tie.to for member in joining.members.values() for tie in member.person.ties)
    named = (to for person in joining.people.values() for to in named_by_dice(person))
    pictured = (slug(path.stem) for path in joining.folder.others.values())
    return {*NOT_A_PERSON, *joining.members, *tied, *named, *pictured}


def _roll_people(
    recipe: Recipe, joining: Cast | None, seed: str, world: World
) -> dict[str, Person]:
    cast = joining.people if joining else {}
    first = max(joining.file.rolled, len(cast)) if joining else 0
    taken = taken_ids(joining)

    def new_ids() -> Callable[[str], str]:
        ids = Ids("person", taken)
        return lambda name: ids.claim(name.split()[0])

    if recipe.kind == "party":
        return roll_party(
            recipe, world, cast, recipe.count or 1, Stream(seed, "party", first), new_ids
        )
    roller, id_for = CastRoller(recipe, world, cast), new_ids()
    numbers = range(first, first + (recipe.count or 1))
    ids = [roller.add(Stream(seed, recipe.kind, number), id_for) for number in numbers]
    return {id_: roller.cast[id_] for id_ in ids}


def cast_file(
    request: Request, id_: str, recipe: Recipe, seed: str, first: Person, tables: Tables
) -> CastFile:
    name, bond = request.cast or "", tables[Bonds].get(recipe.bond)
    number = id_.removeprefix(request.kind).replace("-", " ")
    own_title = capital(name.replace("-", " ") if name == id_ else name)
    return CastFile(
        title=recipe.title or own_title or (bond.name if bond else _TITLES[request.kind] + number),
        named=name if name != id_ else "",
        kind=request.kind,
        system=recipe.system,
        event=recipe.event,
        slot=recipe.slot,
        summary=Phrasebook(tables).fill(bond.summary, first, Stream(seed)) if bond else "",
        visibility=recipe.visibility or "full",
        print=recipe.print or _DEFAULTS[request.kind][2],
        paper=request.paper,
        seed=seed,
        rolled=recipe.count or 0,
        recipe=_record(recipe),
    )


def roll_cast(request: Request, paths: Paths, tables: Tables) -> Rolled:
    """The caller holds the project's lock."""
    check_tables(tables)
    world, folders = open_world(read_settings(paths, tables), tables), scan_casts(paths)
    if request.seed:
        request = request._replace(seed=clean_text(request.seed))
    if request.cast is not None:
        request = request._replace(cast=" ".join(clean_text(request.cast).split()))
        from_options({"title": request.cast}, tables)
    folder = named_cast(request.cast, folders, paths) if request.cast else None
    if folder and request.is_oneshot:
        raise UsageError(
            f"the cast {folder.id} is already there, and is left as it is; give a one-shot a new "
            "name, or add a player with `handouts roll party --cast`"
        )
    joining = CastReader(folders, paths, tables).cast(folder.id) if folder else None
    seed = request.seed or (joining and joining.file.seed) or secrets.token_hex(8)
    recipe = _recipe(request, joining, seed, paths, tables)
    if request.seed and not request.cast:
        for folder in folders.values():
            if _was_rolled(folder, recipe, seed, paths, tables):
                return Rolled(folder.id, 0, is_new=False, ids=tuple(folder.people))
    others = glance_at_others(folders, joining.id if joining else None, seed, paths, tables)
    visibility = recipe.visibility or (joining.file.visibility if joining else "full")
    world = replace(world, others=replace(others, are_open=visibility == "full"))
    try:
        people = _roll_people(recipe, joining, seed, world)
    except UserError as error:
        if not request.recipe or isinstance(error, UsageError) or error.problems[0].file:
            raise
        raise UserError(
            Problem(str(error), paths.relpath(find_recipe(request.recipe, paths)))
        ) from None
    if joining:
        for person in people.values():
            person.visibility = recipe.visibility
        add_to_cast(joining, people)
        private = (joining.id,) if visibility != "full" else ()
        return Rolled(joining.id, len(people), is_new=False, ids=tuple(people), private=private)
    if request.is_oneshot:
        casts = free_ids(request.cast or "oneshot", paths)
        file = cast_file(request, casts.party, recipe, seed, next(iter(people.values())), tables)
        title = save_oneshot(casts, file, people, recipe, world, paths).frame.title
        where = f"content/pages/{casts.party}/, and its people in content/casts/{casts.others}/"
        also = f"Wrote {title} in {where}"
        return Rolled(casts.party, len(people), is_new=True, also=also, private=tuple(casts))
    in_the_way = [slug(path.name) for path in paths.casts.glob("*")]
    id_ = Ids("cast", [*NOT_A_CAST, *folders, *in_the_way]).claim(request.cast or request.kind)
    file = cast_file(request, id_, recipe, seed, next(iter(people.values())), tables)
    save_new_cast(id_, file, people, paths)
    private = (id_,) if visibility != "full" else ()
    return Rolled(id_, len(people), is_new=True, ids=tuple(people), private=private)
