"""Rolling people, and saving them."""

from collections.abc import Sequence
from pathlib import Path

from generator.api.options import check_plain, paper_of, system_of, thing_to_roll
from generator.api.workspace import Folder, open_workspace
from generator.base.text import fold
from generator.people.models.recipe import KindId
from generator.people.tables.world import Cities
from generator.project.casts.destination import Destination, cast_name
from generator.project.casts.rolling import Request, roll_cast, roll_foe_cast
from generator.project.casts.saving import Rolled, save_rolled

RESERVE_CAST = "met-in-play"
_CAST_KINDS: dict[str, KindId] = {"pcs": "pcs", "party": "party", "oneshot": "party"}


def roll(
    folder: Folder,
    kind: str = "npcs",
    *,
    seed: str | int | None = None,
    cast: str | None = None,
    recipe: str | None = None,
    paper: str | None = None,
    foe: str | Sequence[str] | None = None,
    **wishes: object,
) -> Rolled:
    """Rolls people without saving them. `wishes` are a recipe's keys, such as count and clan."""
    check_plain(seed, cast, *wishes.values())
    thing = thing_to_roll(kind, wishes.get("adventure"), foe)
    kind_id = _CAST_KINDS.get(thing, "npcs")
    seed = None if seed is None else str(seed).strip()
    request = Request(kind_id, wishes, recipe, cast, seed, paper_of(paper), thing == "oneshot")
    with open_workspace(folder) as workspace:
        if thing == "foes":
            kinds = [foe] if isinstance(foe, str) else foe or []
            return roll_foe_cast(request, kinds, workspace.paths, workspace.tables)
        return roll_cast(request, workspace.paths, workspace.tables)


def save(folder: Folder, rolled: Rolled) -> Path:
    """Saves what `roll` or `new` gave, whole or not at all, and gives the cast's folder."""
    with open_workspace(folder) as workspace:
        workspace.lock()
        path = save_rolled(rolled, workspace.paths)
        workspace.unrecorded.update(rolled.private)
        return path


def keep(
    folder: Folder,
    name: str,
    *,
    system: str | None = None,
    city: str | None = None,
    card: str | None = None,
    cast: str = RESERVE_CAST,
) -> Rolled:
    """Saves someone from the reserve in the GM's pocket."""
    # Imported only now: a roll need not load the project.
    from generator.project.casts.reserve import from_reserve, reserve_spec_of
    from generator.project.loading import load_project

    check_plain(cast)
    with open_workspace(folder) as workspace:
        workspace.lock()
        tables = workspace.tables
        project = load_project(workspace.paths, tables)
        spec = reserve_spec_of(project)
        spec = spec._replace(system=system_of(system) or spec.system)
        if city:
            spec = spec._replace(city=None if fold(city) == "none" else tables[Cities][city].name)
        destination = Destination(cast_name(cast) or RESERVE_CAST, project.paths, tables)
        kept = from_reserve(name, card, spec, destination, project)
        save(workspace, kept)
        return kept
