"""Running a build for a command, and saying what came of it."""

from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, closing, contextmanager
from typing import TYPE_CHECKING

from generator.base.errors import UserError
from generator.build import Options, build
from generator.cli.terminal import progress_bar, say
from generator.pdf.job import HOW_TO_PRINT, NoEngineError
from generator.pdf.printer import Printer
from generator.project.files import locked
from generator.project.paths import Paths
from generator.publish.manifest import Manifest

if TYPE_CHECKING:
    from generator.base.tables import Tables

MOST_CASTS_LISTED = 4


def exclusive(paths: Paths) -> AbstractContextManager[None]:
    return locked(paths, lambda: say("Waiting for another handouts command in this folder..."))


@contextmanager
def printing(*, warm: bool = False) -> Iterator[Printer]:
    with closing(Printer("weasyprint")) as printer:
        if warm:
            printer.warm(["weasyprint"])
        try:
            yield printer
        except BrokenExecutor:
            message = "a PDF worker was stopped, perhaps for lack of memory; run this again"
            raise UserError(message) from None


def run_build(
    paths: Paths, options: Options, printer: Printer, tables: "Tables | None" = None
) -> Manifest:
    """Without Pango, everything but the PDFs is still built."""
    try:
        with progress_bar() as progress:
            built = build(paths, options, printer, progress, tables)
    except NoEngineError:
        run_build(paths, options._replace(pdfs=False), printer)
        say("Everything but the PDFs is built: open output/site/index.html")
        raise
    say(*(f"warning: {warning}" for warning in built.warnings))
    return built


def say_what_next(built: Manifest, cast: str | None = None) -> None:
    files = [p.split("/") for p in built.files if p.startswith("print/") and p.endswith(".pdf")]
    packs = [(folder, name) for _, folder, name in files if cast in (None, folder)]
    say("Open   output/site/index.html, or output/gm/index.html for your own view, with secrets")
    if len({folder for folder, _ in packs}) > MOST_CASTS_LISTED:
        say("Print  output/print/<cast>/, as the how-to-print.txt in each says")
    else:
        order = [f"{kind}.pdf" for kind in HOW_TO_PRINT]
        for folder, name in sorted(packs, key=lambda pack: (pack[0], order.index(pack[1]))):
            say(f"Print  output/print/{folder}/{name}: {HOW_TO_PRINT[name.removesuffix('.pdf')]}")
    say("Host   output/site/ and nothing else: the other folders hold secrets")
