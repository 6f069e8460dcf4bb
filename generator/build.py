"""Bringing output/ up to date. The steps of a build are in publish/run.py."""

import shutil
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from generator.base.memo import Memo
from generator.project.paths import Paths
from generator.publish.fingerprints import Options, fingerprint, whole_fingerprint, with_records
from generator.publish.manifest import STAGING, Manifest

if TYPE_CHECKING:
    from generator.base.tables import Tables
    from generator.pdf.printer import Printer


def build(
    paths: Paths,
    options: Options,
    printer: "Printer | None",
    progress: Callable[[int, int], None],
    tables: "Tables | None" = None,
    memo: Memo | None = None,
) -> Manifest:
    """Builds what has changed. The caller holds the lock, and may reuse a memo between builds."""
    inputs = fingerprint(paths)
    everything = whole_fingerprint(paths, inputs, options)
    old = Manifest.read(paths.output)
    folder = paths.output / STAGING
    shutil.rmtree(folder, ignore_errors=True)
    if old.is_current(with_records(everything, paths)):
        return old
    if printer and options.pdfs and not printer.is_warm and printer.choice != "weasyprint":
        printer.warm(["plutoprint"])

    # Imported only now: a build with nothing to do is over before these would have loaded.
    from generator.project.tables import open_tables
    from generator.publish.run import run
    from generator.publish.saved_memo import read_memo, save_memo

    memo = memo or Memo()
    memo.begin(inputs.templates)
    is_first = not memo.earlier
    if is_first:
        memo.earlier = read_memo(paths, inputs.tables)
    read_tables = partial(open_tables, paths, checked=old.tables == inputs.tables)
    tables = tables or memo.get("tables", read_tables)
    folder.mkdir()
    try:
        built = run(paths, old, inputs, options, tables, memo, printer, progress)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    built.inputs = with_records(everything, paths)
    built.write()
    if is_first:
        save_memo(paths, inputs.tables, memo)
    return built
