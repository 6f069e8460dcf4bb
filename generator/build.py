"""Bringing output/ up to date. The steps of a build are in publish/run.py."""

import shutil
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from generator.base.memo import Memo
from generator.pdf.printer import Printer
from generator.project.paths import Paths
from generator.publish.fingerprints import Options, fingerprint, with_records
from generator.publish.manifest import STAGING, Manifest

if TYPE_CHECKING:
    from generator.base.tables import Tables


def build(
    paths: Paths,
    options: Options,
    printer: Printer,
    progress: Callable[[int, int], None],
    tables: "Tables | None" = None,
    memo: Memo | None = None,
) -> Manifest:
    """The caller holds the project's lock, and may hand the same memory to build after build."""
    inputs, old = fingerprint(paths, options), Manifest.read(paths.output)
    folder = paths.output / STAGING
    shutil.rmtree(folder, ignore_errors=True)
    if old.is_current(with_records(inputs.everything, paths)):
        return old
    if options.pdfs and printer.choice != "weasyprint":
        printer.warm(["plutoprint"])

    # Imported only now: a build with nothing to do is over before these would have loaded.
    from generator.project.tables import open_tables
    from generator.publish.run import run

    memo = memo or Memo()
    memo.begin(inputs.templates)
    read_tables = partial(open_tables, paths, checked=old.tables == inputs.tables)
    tables = tables or memo.get("tables", read_tables)
    folder.mkdir()
    try:
        return run(paths, folder, old, inputs, options, tables, memo, printer, progress)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
