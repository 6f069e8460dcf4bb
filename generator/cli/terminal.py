"""Messages and options that several commands share. Data goes out; talk goes to standard error."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from generator.base.errors import UsageError
from generator.base.text import choose
from generator.project.paths import Paths
from generator.rules.dice import Stream

Who = Annotated[str, typer.Argument(metavar="WHO", help="cast/id, or part of a name.")]
SeedOption = Annotated[str | None, typer.Option(help="The same seed gives the same dice.")]
PaperOption = Annotated[str | None, typer.Option(help="a4 or letter.")]
SystemOption = Annotated[str | None, typer.Option(help="skein or ept.")]
NoPdf = Annotated[bool, typer.Option("--no-pdf", help="Make no PDFs.")]
NoBuild = Annotated[bool, typer.Option("--no-build", help="Save, but leave output/ as it is.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
PAPERS, SYSTEM_IDS = ("a4", "letter"), ("skein", "ept")


def here() -> Paths:
    return Paths(Path.cwd().resolve())


def say(*lines: str) -> None:
    for line in lines:
        typer.echo(line, err=True)


def show(lines: list[str], data: Any, as_json: bool) -> None:
    typer.echo(json.dumps(data, ensure_ascii=False, indent=2) if as_json else "\n".join(lines))


def one_of(what: str, text: str, options: tuple[Any, ...]) -> Any:
    """An option's value in any case or spacing."""
    try:
        return choose(what, text, options)
    except ValueError as error:
        raise UsageError(str(error)) from None


def paper_of(text: str | None) -> Any:
    return one_of("paper", text, PAPERS) if text else None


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
