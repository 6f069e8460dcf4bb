"""handouts build, and the build that ends other commands."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from generator import api
from generator.api.building import Built
from generator.api.options import engine_of, paper_of
from generator.api.workspace import Workspace
from generator.base.handouts import HANDOUTS
from generator.cli.terminal import EngineOption, NoPdf, PaperOption, here, say, say_warnings
from generator.pdf.job import NoEngineError
from generator.publish.fingerprints import Options

MOST_CASTS_LISTED = 4


def options_of(paper: str | None, no_pdf: bool, engine: str | None) -> Options:
    """Checks a build's options, which a command does before it saves anything."""
    return Options(engine=engine_of(engine), paper=paper_of(paper), pdfs=not no_pdf)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """A bar that is drawn only on a terminal, and only once there is something to count."""
    with ExitStack() as stack:
        bar: Any = None

        def update(done: int, total: int) -> None:
            nonlocal bar
            if bar is None and sys.stderr.isatty():
                from rich.console import Console  # Slow to import.
                from rich.progress import Progress

                bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
                bar.add_task("Printing PDFs")
            if bar is not None:
                bar.update(bar.task_ids[0], completed=done, total=total)

        yield update


def report(built: Built) -> None:
    say_warnings(built.warnings)
    say(*filter(None, [built.engine_note]), *built.news)


def run_build(workspace: Workspace, options: Options) -> Built:
    """Builds and reports. With no engine, everything but the PDFs is still built."""
    try:
        with progress_bar() as progress:
            built = api.build(workspace, progress=progress, **options._asdict())
    except NoEngineError:
        run_build(workspace, options._replace(pdfs=False))
        say("Everything but the PDFs is built: open output/site/index.html")
        raise
    report(built)
    return built


def build_and_advise(workspace: Workspace, options: Options, cast: str | None = None) -> None:
    """Builds, and says what to open, print and host: for one cast, or for all."""
    files = run_build(workspace, options).files
    printed = (path.split("/")[2:] for path in files if path.startswith("output/print/"))
    packs = [
        (folder, name.removesuffix(".pdf"))
        for folder, name in printed
        if name.endswith(".pdf") and cast in (None, folder)
    ]
    say("Open   output/site/index.html, or output/gm/index.html for your own view, with secrets")
    if len({folder for folder, _ in packs}) > MOST_CASTS_LISTED:
        say("Print  output/print/<cast>/, as the how-to-print.txt in each says")
    else:
        for folder, id_ in sorted(packs, key=lambda pack: (pack[0], [*HANDOUTS].index(pack[1]))):
            say(f"Print  output/print/{folder}/{id_}.pdf: {HANDOUTS[id_].advice}")
    say("Host   output/site/ and nothing else: the other folders hold secrets")


def command(paper: PaperOption = None, no_pdf: NoPdf = False, engine: EngineOption = None) -> None:
    with here() as workspace:
        build_and_advise(workspace, options_of(paper, no_pdf, engine))
