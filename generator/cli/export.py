"""handouts export"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from generator import api
from generator.base.text import counted
from generator.cli.terminal import here, say, say_warnings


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
    with here() as workspace:
        export = api.export(workspace, format=format_, cast=cast, gm=gm, output=output)
    say_warnings(export.warnings)
    if output:
        say(f"Wrote {counted(export.people, 'person', 'people')} to {output}")
    else:
        sys.stdout.buffer.write(export.data)
