"""Messages and options that several commands share. Data goes out; talk goes to standard error."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from generator.base.errors import UsageError
from generator.base.text import one_of, series
from generator.people.games.registry import SYSTEM_IDS, system_id
from generator.project.hosted import open_project
from generator.project.journal import is_half_saved
from generator.project.paths import Paths
from generator.rules.dice import Stream

PAPERS: tuple[Literal["a4", "letter"], ...] = ("a4", "letter")
ENGINES: tuple[Literal["auto", "weasyprint", "plutoprint"], ...]
ENGINES = ("auto", "weasyprint", "plutoprint")
SeedOption = Annotated[str | None, typer.Option(help="The same seed gives the same dice.")]
PaperOption = Annotated[str | None, typer.Option(help=f"{series(PAPERS, 'or')}.")]
EngineOption = Annotated[str | None, typer.Option(help=f"For PDFs: {series(ENGINES, 'or')}.")]
SystemOption = Annotated[str | None, typer.Option(help=f"{series(SYSTEM_IDS, 'or')}.")]
NoPdf = Annotated[bool, typer.Option("--no-pdf", help="Make no PDFs.")]
NoBuild = Annotated[bool, typer.Option("--no-build", help="Save, but leave output/ as it is.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def here() -> Paths:
    """The project in the current folder, with nothing in it half saved."""
    paths = open_project(Path.cwd().resolve())
    if is_half_saved(paths.content):
        from generator.project.files import locked  # Commands that only read seldom need it.

        with locked(paths, lambda: say("Waiting for another handouts command to save..."), say):
            pass
    return paths


def say(*lines: str) -> None:
    for line in lines:
        typer.echo(line, err=True)


def show(lines: list[str], data: Any, as_json: bool) -> None:
    typer.echo(json.dumps(data, ensure_ascii=False, indent=2) if as_json else "\n".join(lines))


def system_of(typed: str | None) -> str | None:
    try:
        return system_id(typed) if typed else None
    except ValueError as error:
        raise UsageError(str(error)) from None


def paper_of(typed: str | None) -> Literal["a4", "letter"] | None:
    return one_of("paper", typed, PAPERS) if typed else None


def stream_of(seed: str | None, *labels: str) -> Stream:
    return Stream(seed or os.urandom(8).hex(), *labels)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Drawn only on a terminal, and only once there is something to count."""
    with ExitStack() as stack:
        bars: list[Any] = []

        def update(done: int, total: int) -> None:
            if not bars and sys.stderr.isatty():
                from rich.console import Console
                from rich.progress import Progress

                bars.append(
                    stack.enter_context(Progress(console=Console(stderr=True), transient=True))
                )
                bars[0].add_task("Printing PDFs")
            for bar in bars:
                bar.update(bar.task_ids[0], completed=done, total=total)

        yield update
