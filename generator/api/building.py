"""Making and removing what is in output/."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator.api.options import engine_of, paper_of, system_of
from generator.api.workspace import Folder, ignore, open_workspace
from generator.base.errors import UsageError
from generator.base.handouts import HANDOUTS
from generator.base.text import one_of
from generator.build import build as build_output
from generator.project.files import write_atomically
from generator.project.hosted import refuse_if_hosted
from generator.publish.fingerprints import Options
from generator.publish.manifest import MANIFEST, SAVED_MEMO, STAGING, WITNESS, Manifest


class Built(NamedTuple):
    """What `build` or `print_handout` has made."""

    files: list[str]
    """By their paths in the project."""
    warnings: list[str]
    engine_note: str
    """That one PDF engine has printed in the other's place, if so."""
    news: list[str]
    """What has just become public."""


def build(
    folder: Folder,
    *,
    paper: str | None = None,
    pdfs: bool = True,
    engine: str | None = None,
    joins: bool = True,
    progress: Callable[[int, int], None] = ignore,
) -> Built:
    """Brings output/ up to date. Without `joins`, PDFs of several parts wait for a later build."""
    options = Options(paper_of(paper), pdfs, engine_of(engine), joins)
    with open_workspace(folder) as workspace:
        workspace.lock()
        printer = workspace.open_printer(options.engine) if pdfs else None
        tables = workspace.tables_read
        built = build_output(workspace.paths, options, printer, progress, tables, workspace.memo)
        workspace.unrecorded.clear()
    files = [f"output/{path}" for path in built.files]
    return Built(files, built.warnings, printer.fallback_note() if printer else "", built.news)


def print_handout(
    folder: Folder,
    kind: str,
    *who: str,
    output: Path | str | None = None,
    system: str | None = None,
    date: str | None = None,
    paper: str | None = None,
    engine: str | None = None,
    progress: Callable[[int, int], None] = ignore,
) -> Built:
    """Makes one PDF, about casts, people or pages; by default, about everyone."""
    handout = HANDOUTS[one_of("thing to print", kind, tuple(HANDOUTS))]
    system = system_of(system)
    options = Options(paper_of(paper), True, engine_of(engine))
    target = Path(output or f"output/print/{handout.id}.pdf")
    if target.suffix.lower() != ".pdf":
        raise UsageError(f"-o needs a file name that ends in .pdf, not {target.name or target}")
    with open_workspace(folder) as workspace:
        paths = workspace.paths
        if handout.is_private:
            refuse_if_hosted(paths.root / target, f"a file of {handout.id}", paths)
        workspace.lock()
        printer = workspace.open_printer(options.engine)
        printer.warm(["plutoprint" if handout.sections[0].bulk else "weasyprint"])
        # Imported now, while the printer starts up.
        from generator.publish.single_pdf import Order, print_one

        order = Order(handout, list(who), system, date)
        pdf, warnings = print_one(order, paths, options, printer, progress)
        write_atomically(paths.root / target, pdf)
    return Built([target.as_posix()], warnings, printer.fallback_note(), [])


def clean(folder: Folder) -> int:
    """Removes what builds wrote and nothing else, and gives the number of files."""
    with open_workspace(folder) as workspace:
        workspace.lock()
        output = workspace.paths.output
        built = Manifest.read(output)
        built.delete([*built.files, SAVED_MEMO])
        shutil.rmtree(output / STAGING, ignore_errors=True)
        for record in (output / MANIFEST, workspace.paths.built_record, output / WITNESS):
            record.unlink(missing_ok=True)
    return len(built.files)
