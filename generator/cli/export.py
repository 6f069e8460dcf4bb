"""handouts export"""

import sys
from typing import Annotated

from typer import Option

from generator.base.errors import UsageError
from generator.base.text import unknown
from generator.cli.terminal import here, one_of, show
from generator.project.casts.folders import find_cast
from generator.project.loading import load_project
from generator.project.tables import open_tables
from generator.render.directory import Directory
from generator.render.export import as_csv, records


def command(
    format_: Annotated[str, Option("--format", help="json or csv.")] = "json",
    cast: Annotated[str | None, Option(help="Only this cast.")] = None,
    gm: Annotated[bool, Option("--gm", help="Include secrets and hidden people.")] = False,
) -> None:
    """It goes to standard output, and holds only what the public site does unless you add --gm."""
    paths, format_ = here(), one_of("format", format_, ("json", "csv"))
    project = load_project(paths, open_tables(paths))
    casts = project.casts
    if cast is not None:
        folders = {one.id: one.folder for one in casts}
        if (folder := find_cast(cast, folders)) is None:
            raise UsageError(unknown("cast", cast, folders))
        casts = [one for one in casts if one.folder is folder]
    directory = Directory(project, public=not gm)
    people = [record for one in casts for record in records(one, directory, project.tables)]
    if format_ == "csv":
        sys.stdout.buffer.write(as_csv(people))
    else:
        show([], people, as_json=True)
