"""Reading a project, and seeing it as an audience may."""

import json
from pathlib import Path
from typing import NamedTuple, get_args

from generator.api.lookup import Lookup
from generator.api.workspace import Folder, open_workspace
from generator.audience import seeing
from generator.audience.seen import Seen
from generator.base.errors import Collector, Fatal, UsageError, UserError
from generator.base.handouts import Audience
from generator.base.memo import Memo
from generator.base.text import one_of, unknown
from generator.project.casts.folders import find_cast
from generator.project.files import write_atomically
from generator.project.hosted import refuse_if_hosted
from generator.project.loading import Project, load_project, remember
from generator.project.nearby import load_nearby
from generator.views.people.briefing import Briefing, briefing_of
from generator.views.people.export import as_csv, records
from generator.views.people.viewer import Viewer
from generator.views.sky.almanac import view_day


class Export(NamedTuple):
    data: bytes
    people: int
    warnings: list[str]


def load(folder: Folder) -> Project:
    """Reads and checks the whole project. It has every secret, so show only what `see` gives."""
    with open_workspace(folder) as workspace:
        return load_project(workspace.paths, workspace.tables)


def see(folder: Folder | Project, audience: str = "public") -> Seen:
    """The project as the public, a player or the gm may see it."""
    viewer: Audience = one_of("audience", audience, get_args(Audience))
    project = folder if isinstance(folder, Project) else load(folder)
    seen = seeing.see(project, viewer)
    # These are mistakes that might let something private out.
    fatal = [one for one in (*project.warnings, *seen.problems) if isinstance(one, Fatal)]
    if fatal and viewer != "gm":
        raise UserError(*fatal)
    return seen


def show(folder: Folder, *who: str) -> list[Briefing]:
    """The GM's cards, with secrets, of people and casts. A mistake in anyone else is let be."""
    with open_workspace(folder) as workspace:
        tables = workspace.tables
        lookup = Lookup(workspace.paths, tables)
        members = {member.ref: member for one in who for member in lookup.several(one)}
        errors = Collector()
        project = load_nearby(members.keys(), workspace.paths, tables, errors, lookup.folders)
    if not project.members.keys() >= members.keys():
        errors.raise_any()
    casts = seeing.see(project, "gm").casts
    viewer = Viewer(tables, Memo(), mono=False)
    today = view_day(project.settings.date(tables), project.settings.sky, tables)
    return [briefing_of(casts[m.cast].people[m.id], viewer, today) for m in members.values()]


def export(
    folder: Folder,
    *,
    format: str | None = None,
    cast: str | None = None,
    gm: bool = False,
    output: Path | str | None = None,
) -> Export:
    """The characters as JSON or CSV: only what the public see, unless `gm`."""
    suffix = Path(output or "").suffix.lower()
    format = one_of("format", format or ("csv" if suffix == ".csv" else "json"), ("json", "csv"))
    with open_workspace(folder) as workspace:
        paths = workspace.paths
        if output:
            refuse_if_hosted(paths.root / output, "an export", paths)
            if suffix not in (".json", ".csv"):
                name = Path(output).name
                raise UsageError(f"-o needs a file name that ends in .json or .csv, not {name}")
        workspace.lock()
        project = load(workspace)
        remember(project)
    casts = list(see(project, "gm" if gm else "public").casts.values())
    if cast is not None:
        folders = {one.id: one.folder for one in project.casts}
        if (found := find_cast(cast, folders)) is None:
            raise UsageError(unknown("cast", cast, folders))
        casts = [one for one in casts if one.id == found.id]
    people = [record for one in casts for record in records(one, project.tables)]
    if format == "csv":
        data = as_csv(people)
    else:
        data = f"{json.dumps(people, ensure_ascii=False, indent=2)}\n".encode()
    if output:
        write_atomically(paths.root / output, data)
    return Export(data, len(people), list(map(str, project.warnings)))
