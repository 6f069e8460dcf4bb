"""A build: load, plan, render, publish."""

import shutil
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from generator.base.errors import Collector, Fatal
from generator.pdf.job import NoEngineError
from generator.pdf.printer import Printer
from generator.project.paths import Paths
from generator.publish.fingerprints import fingerprint
from generator.publish.manifest import STAGING, Manifest

if TYPE_CHECKING:
    from generator.base.tables import Tables

_NO_RECORD = (
    "output/site: holds files from builds that are not on record, and those are never removed; "
    "if you have since hidden or deleted anyone, delete the folder and build again"
)


class Options(NamedTuple):
    paper: str | None = None
    pdfs: bool = True


def build(
    paths: Paths,
    options: Options,
    printer: Printer,
    progress: Callable[[int, int], None],
    tables: "Tables | None" = None,
) -> Manifest:
    """Brings output/ up to date. The caller holds the project's lock."""
    inputs, old = fingerprint(paths, options), Manifest.read(paths.output)
    staging = paths.output / STAGING
    shutil.rmtree(staging, ignore_errors=True)
    if old.is_current(inputs.everything):
        return old
    if options.pdfs:
        printer.warm(["weasyprint"])
    # Imported only now: a build with nothing to do is over before these would have loaded.
    from generator.project.loading import load_project
    from generator.project.tables import open_tables
    from generator.publish.plan import Plan
    from generator.publish.staging import Staging

    tables = tables or open_tables(paths, checked=old.tables == inputs.tables)
    # After a mistake the build goes on, off to one side, so that one run names all the others.
    errors = Collector()
    project = load_project(paths, tables, errors)
    staging.mkdir()
    try:
        with errors.catching(but=NoEngineError):
            plan = Plan(project, options.paper, options.pdfs)
            outputs, remarks = plan.outputs(), plan.warnings()
            errors.problems += [remark for remark in remarks if isinstance(remark, Fatal)]
            workers = printer if options.pdfs and not errors.problems else None
            stage = Staging(staging, old, inputs, project.settings.ink, workers, progress)
            stage.make(outputs)
        errors.raise_any()
        warnings = [str(remark) for remark in remarks]
        if not old.files and (paths.output / "site" / "index.html").exists():
            warnings.append(_NO_RECORD)
        stage.commit()
    finally:
        shutil.rmtree(staging, ignore_errors=True)

    warnings = list(dict.fromkeys(warnings + stage.complaints()))
    built = Manifest(paths.output, stage.entries, inputs.everything, inputs.tables, warnings)
    built.write()
    return built
