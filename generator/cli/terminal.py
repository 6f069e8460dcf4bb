"""Messages and options that several commands share. Data goes out; talk goes to standard error."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from generator.api.options import ENGINES, PAPERS
from generator.api.workspace import Workspace, open_workspace
from generator.base.text import series
from generator.people.games.registry import SYSTEM_IDS

Who = Annotated[str, typer.Argument(metavar="WHO", help="cast/id, or part of a name.")]
SeedOption = Annotated[str | None, typer.Option(help="The same seed gives the same dice.")]
PaperOption = Annotated[str | None, typer.Option(help=f"{series(PAPERS, 'or')}.")]
EngineOption = Annotated[str | None, typer.Option(help=f"For PDFs: {series(ENGINES, 'or')}.")]
SystemOption = Annotated[str | None, typer.Option(help=f"{series(SYSTEM_IDS, 'or')}.")]
NoPdf = Annotated[bool, typer.Option("--no-pdf", help="Make no PDFs.")]
NoBuild = Annotated[bool, typer.Option("--no-build", help="Save, but leave output/ as it is.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


@contextmanager
def here() -> Iterator[Workspace]:
    """The project in the current folder."""
    with open_workspace(Path.cwd(), say) as workspace:
        _ = workspace.paths  # Whatever is half saved is settled before anything else is said.
        yield workspace


def say(*lines: str) -> None:
    for line in lines:
        typer.echo(line, err=True)


def say_warnings(warnings: Iterable[str]) -> None:
    say(*(f"warning: {warning}" for warning in warnings))


def show(lines: list[str], data: Any, as_json: bool) -> None:
    typer.echo(json.dumps(data, ensure_ascii=False, indent=2) if as_json else "\n".join(lines))
