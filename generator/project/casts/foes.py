"""Rolling foes, for a new, hidden cast or for one that is there."""

from collections.abc import Sequence

from generator.base.errors import UsageError
from generator.base.tables import Tables
from generator.base.text import label, series
from generator.people.foes.bestiary import roll_foes
from generator.project.casts.destination import Destination, cast_name
from generator.project.casts.reading import CastFile, read_cast_file
from generator.project.casts.recipes import from_options
from generator.project.casts.rolling import Request
from generator.project.casts.saving import Rolled
from generator.project.paths import Paths
from generator.project.tables import check_tables
from generator.rules.dice import Stream

USUAL_NUMBER = 6
_OPTIONS = ("count", "system")


def roll_foe_cast(request: Request, kinds: Sequence[str], paths: Paths, tables: Tables) -> Rolled:
    asked = {**request.options, "recipe": request.recipe}
    if stray := [f"--{key}" for key, value in asked.items() if value and key not in _OPTIONS]:
        raise UsageError(f"foes are chosen with --foe; drop {series(stray)}")
    check_tables(tables)
    given = from_options({**request.options, "title": cast_name(request.cast)}, tables)
    destination = Destination(request.cast, paths, tables)
    joining = destination.joining
    seed = destination.seed(request.seed)
    system = given.get("system", (joining.file if joining else CastFile()).system)
    count = given.get("count") or max(USUAL_NUMBER, len(kinds))
    names = [member.person.name for member in joining.members.values()] if joining else []
    stream = Stream(seed, "foes", max(joining.file.rolled, len(names)) if joining else 0)
    ids = destination.person_ids("foe")
    rolled = roll_foes(kinds, count, system, stream, tables, names)
    foes = {ids.claim(foe.name): foe for foe in rolled}
    if joining:
        return Rolled(joining.id, foes, joining=joining)
    if request.seed and not destination.name:
        for folder in destination.folders.values():
            file = read_cast_file(folder, paths)
            same_dice = (file.seed, file.system, file.rolled) == (seed, system, len(foes))
            if same_dice and foes.keys() == folder.people.keys():
                return Rolled(folder.id, {}, already=tuple(foes))
    id_ = destination.new_id("foes")
    keys = {"system": system, "visibility": "hidden", "print": ["gm"], "paper": request.paper}
    return destination.start(id_, foes, label(id_), seed=seed, **keys)
