"""Running a build for a command, and saying what came of it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import TYPE_CHECKING

from generator.base.handouts import HANDOUTS
from generator.base.memo import Memo
from generator.base.text import one_of
from generator.build import build
from generator.cli.terminal import ENGINES, paper_of, progress_bar, say
from generator.pdf.job import NoEngineError
from generator.pdf.printer import Printer
from generator.project.files import locked
from generator.project.paths import Paths
from generator.publish.fingerprints import Options
from generator.publish.manifest import Manifest

if TYPE_CHECKING:
    from generator.base.tables import Tables

MOST_CASTS_LISTED = 4


def options_of(paper: str | None, no_pdf: bool, engine: str | None) -> Options:
    choice = one_of("engine", engine, ENGINES) if engine else None
    return Options(paper_of(paper), not no_pdf, choice)


def exclusive(paths: Paths) -> AbstractContextManager[None]:
    return locked(paths, lambda: say("Waiting for another handouts command in this folder..."), say)


@contextmanager
def printing(options: Options) -> Iterator[Printer]:
    with closing(Printer(options.engine or "auto")) as printer:
        yield printer


def say_warnings(warnings: list[str], printer: Printer) -> None:
    say(*(f"warning: {warning}" for warning in warnings))
    if note := printer.fallback_note():
        say(note)


def run_build(
    paths: Paths,
    options: Options,
    printer: Printer,
    tables: "Tables | None" = None,
    memo: Memo | None = None,
) -> Manifest:
    """With no engine, everything but the PDFs is still built."""
    try:
        with progress_bar() as progress:
            built = build(paths, options, printer, progress, tables, memo)
    except NoEngineError:
        run_build(paths, options._replace(pdfs=False), printer)
        say("Everything but the PDFs is built: open output/site/index.html")
        raise
    say_warnings(built.warnings, printer)
    say(*built.news)
    return built


def say_what_next(built: Manifest, cast: str | None = None) -> None:
    files = (path.split("/") for path in built.files if path.startswith("print/"))
    packs = [
        (folder, name.removesuffix(".pdf"))
        for _, folder, name in files
        if name.endswith(".pdf") and cast in (None, folder)
    ]
    say("Open   output/site/index.html, or output/gm/index.html for your own view, with secrets")
    if len({folder for folder, _ in packs}) > MOST_CASTS_LISTED:
        say("Print  output/print/<cast>/, as the how-to-print.txt in each says")
    else:
        for folder, id_ in sorted(packs, key=lambda pack: (pack[0], [*HANDOUTS].index(pack[1]))):
            say(f"Print  output/print/{folder}/{id_}.pdf: {HANDOUTS[id_].advice}")
    say("Host   output/site/ and nothing else: the other folders hold secrets")
