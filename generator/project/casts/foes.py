"""Rolling foes into the project: a new, hidden cast, or more for one that is there."""

import secrets
from collections.abc import Sequence

from generator.base.errors import UsageError
from generator.base.tables import Tables
from generator.base.text import capital, series, slug
from generator.people.foes.bestiary import roll_foes
from generator.people.games.registry import DEFAULT_SYSTEM
from generator.people.models.foe import Foe
from generator.project.casts.folders import CastFolder, scan_casts
from generator.project.casts.reading import CastFile, CastReader, read_cast_file
from generator.project.casts.recipes import from_options
from generator.project.casts.rolling import Request, Rolled, named_cast, taken_ids
from generator.project.casts.saving import add_to_cast, save_new_cast
from generator.project.ids import NOT_A_CAST, Ids
from generator.project.paths import Paths
from generator.project.tables import check_tables
from generator.project.yaml.reading import clean_text
from generator.rules.dice import Stream

USUAL_NUMBER = 6
_OPTIONS = ("count", "system")


def _by_id(foes: Sequence[Foe], taken: set[str]) -> dict[str, Foe]:
    ids = Ids("foe", taken)
    return {ids.claim(foe.name): foe for foe in foes}


def _is_the_same(folder: CastFolder, file: CastFile, ids: Sequence[str], paths: Paths) -> bool:
    there = read_cast_file(folder, paths)
    same_dice = (there.seed, there.system, there.rolled) == (file.seed, file.system, file.rolled)
    return same_dice and set(ids) == set(folder.people)


def roll_foe_cast(request: Request, kinds: Sequence[str], paths: Paths, tables: Tables) -> Rolled:
    """The caller holds the project's lock."""
    asked = {**request.options, "recipe": request.recipe}
    if stray := [f"--{key}" for key, value in asked.items() if value and key not in _OPTIONS]:
        raise UsageError(f"foes are chosen with --foe; drop {series(stray)}")
    check_tables(tables)
    name, folders = " ".join(clean_text(request.cast or "").split()), scan_casts(paths)
    given = from_options({**request.options, "title": name or None}, tables)
    folder = named_cast(name, folders, paths) if name else None
    joining = CastReader(folders, paths, tables).cast(folder.id) if folder else None
    file = joining.file if joining else CastFile(system=DEFAULT_SYSTEM)
    members = joining.members if joining else {}
    seed = clean_text(request.seed or "") or file.seed or secrets.token_hex(8)
    system = given.get("system", file.system)
    rolled = roll_foes(
        kinds,
        given.get("count") or max(USUAL_NUMBER, len(kinds)),
        system,
        Stream(seed, "foes", max(file.rolled, len(members))),
        tables,
        [member.person.name for member in members.values()],
    )
    foes = _by_id(rolled, taken_ids(joining))
    if joining:
        add_to_cast(joining, foes)
        return Rolled(joining.id, len(foes), is_new=False)
    in_the_way = [slug(path.name) for path in paths.casts.glob("*")]
    id_ = Ids("cast", [*NOT_A_CAST, *folders, *in_the_way]).claim(name or "foes")
    file = CastFile(
        title=capital(name if name not in ("", id_) else id_.replace("-", " ")),
        named=name if name != id_ else "",
        system=system,
        visibility="hidden",
        print=["gm"],
        paper=request.paper,
        seed=seed,
        rolled=len(foes),
    )
    for folder in folders.values() if request.seed and not name else ():
        if _is_the_same(folder, file, list(foes), paths):
            return Rolled(folder.id, 0, is_new=False)
    save_new_cast(id_, file, foes, paths)
    return Rolled(id_, len(foes), is_new=True, private=(id_,))
