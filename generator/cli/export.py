"""handouts export"""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from generator.audience.seeing import see
from generator.base.errors import Fatal, UsageError, UserError
from generator.base.text import counted, one_of, unknown
from generator.cli.building import exclusive
from generator.cli.terminal import here, say
from generator.project.casts.folders import find_cast
from generator.project.files import write_atomically
from generator.project.hosted import refuse_if_hosted
from generator.project.loading import load_project, remember
from generator.project.tables import open_tables
from generator.views.people.export import as_csv, records


def command(
    format_: Annotated[
        str | None, Option("--format", help="json or csv; by default json, or as -o is named.")
    ] = None,
    cast: Annotated[str | None, Option(help="Only this cast.")] = None,
    gm: Annotated[bool, Option("--gm", help="Include secrets and hidden people.")] = False,
    output: Annotated[
        Path | None, Option("-o", "--output", help="A file, in place of standard output.")
    ] = None,
) -> None:
    """It holds only what the public site does, unless you add --gm."""
    paths, is_named_csv = here(), output and output.suffix.lower() == ".csv"
    format_ = one_of("format", format_ or ("csv" if is_named_csv else "json"), ("json", "csv"))
    if output:
        refuse_if_hosted(output, "an export", paths)
        if output.suffix.lower() not in (".json", ".csv"):
            raise UsageError(f"-o needs a file name that ends in .json or .csv, not {output.name}")
    with exclusive(paths):
        project = load_project(paths, open_tables(paths))
        remember(project)
    seen = see(project, "gm" if gm else "public")
    slips = [one for one in (*project.warnings, *seen.problems) if isinstance(one, Fatal)]
    if slips and not gm:
        raise UserError(*slips)
    casts = list(seen.casts.values())
    if cast is not None:
        folders = {one.id: one.folder for one in project.casts}
        if (folder := find_cast(cast, folders)) is None:
            raise UsageError(unknown("cast", cast, folders))
        casts = [one for one in casts if one.id == folder.id]
    people = [record for one in casts for record in records(one, project.tables)]
    if format_ == "csv":
        data = as_csv(people)
    else:
        data = f"{json.dumps(people, ensure_ascii=False, indent=2)}\n".encode()
    say(*(f"warning: {warning}" for warning in project.warnings))
    if output:
        write_atomically(output, data)
        say(f"Wrote {counted(len(people), 'person', 'people')} to {output}")
    else:
        sys.stdout.buffer.write(data)
