"""A build that has something to do: load, plan, make, check, publish."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from generator.base.errors import Collector, Fatal
from generator.base.memo import Memo
from generator.base.tables import Tables
from generator.pdf.job import NoEngineError
from generator.pdf.printer import Printer
from generator.project.loading import Project, keep_rolled_numbers, load_project, remember
from generator.project.paths import Paths
from generator.project.privacy.guard import Guard
from generator.project.privacy.record import read_copy, write_record
from generator.publish.fingerprints import Fingerprints, Options, with_records
from generator.publish.manifest import Manifest
from generator.publish.news import News
from generator.publish.outputs import File, Pdf
from generator.publish.plan import Plan
from generator.publish.staging import Progress, Staging, text_of
from generator.publish.strays import in_the_way, left_behind


def _remake(project: Project, paths: Iterable[str], options: Options) -> dict[str, bytes]:
    wanted, made = set(paths), {}
    for output in Plan(project, options.paper, options.pdfs, Memo()).outputs():
        if isinstance(output, File | Pdf) and output.path in wanted:
            text = output.make() if isinstance(output, File) else text_of(output.job())
            made[output.path] = text.encode() if isinstance(text, str) else text
    return made


def run(
    paths: Paths,
    folder: Path,
    old: Manifest,
    inputs: Fingerprints,
    options: Options,
    tables: Tables,
    memo: Memo,
    printer: Printer,
    progress: Progress,
) -> Manifest:
    # After a mistake the build goes on, off to one side, so that one run names all the others.
    errors = Collector()
    project = load_project(paths, tables, errors, memo)
    ink, printer.choice = project.settings.ink, options.engine or project.settings.engine
    workers = printer if options.pdfs and not errors.problems else None
    guard = Guard(project, memo)
    staging = Staging(folder, old, inputs, ink, printer.choice, workers, progress, guard.inspect)
    remarks = []
    with errors.catching(but=NoEngineError):
        plan = Plan(project, options.paper, options.pdfs, memo)
        with errors.catching(but=NoEngineError):
            staging.make(plan.outputs(), joins=options.joins)
        remarks = plan.warnings()
        errors.problems += [remark for remark in remarks if isinstance(remark, Fatal)]
    if not errors.problems:
        errors.problems += guard.leaks(lambda other, files: _remake(other, files, options))
        errors.problems += [*left_behind(old, staging.entries), *in_the_way(old, staging.staged)]
    if errors.problems:
        remember(project)  # What is private now must stay so, however the mistakes are mended.
        errors.raise_any()

    keep_rolled_numbers(project)
    staging.commit()
    public = plan.seen_by("public")
    news = News(public, project)
    told = news.since(read_copy(paths.built_record) or project.record, old.files, staging.entries)
    write_record(paths, news.noted_in(replace(public.record, key=project.key)), is_built=True)

    warnings = list(dict.fromkeys([*map(str, remarks), *staging.complaints()]))
    everything = with_records(inputs.everything, paths)
    built = Manifest(paths.output, staging.entries, everything, inputs.tables, warnings)
    built.news = told
    built.write()
    return built
