"""One PDF to order, outside any build."""

import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.audience.directory import Directory
from generator.audience.pages import pages_named
from generator.base.errors import Collector, Fatal, UsageError, UserError
from generator.base.handouts import Handout
from generator.base.memo import Memo
from generator.base.tables import Tables
from generator.base.text import capital, unknown
from generator.pdf.printer import Printer
from generator.people.games.registry import DEFAULT_SYSTEM
from generator.project.casts.folders import CastFolder, find_cast, find_people, scan_casts
from generator.project.casts.reading import Cast
from generator.project.loading import Project, keep_rolled_numbers, load_project, remember
from generator.project.nearby import load_nearby, systems_played
from generator.project.paths import Paths
from generator.project.tables import open_tables
from generator.publish.fingerprints import Options, fingerprint
from generator.publish.manifest import PARTS, Manifest
from generator.publish.outputs import Joined
from generator.publish.plan import Plan
from generator.publish.staging import Progress, Staging
from generator.rules.astrology.calendar import Date

_ORDERED = "print/ordered.pdf"


class Order(NamedTuple):
    """What `handouts print` is asked for."""

    handout: Handout
    who: list[str]
    system: str | None
    date: str | None


def _refs(who: Iterable[str], folders: dict[str, CastFolder], paths: Paths) -> list[list[str]]:
    """For each name or cast that was typed, the references that it picks out."""
    found = (find_people(words, folders, paths) for words in who)
    return [[f"{folder.id}/{id_}" for id_ in ids] for folder, ids in found]


def _chosen(groups: list[list[str]], project: Project) -> list[tuple[str, str]]:
    """Casts and ids in the order typed, and within a cast by name."""
    order = {ref: place for place, ref in enumerate(project.members)}
    refs = dict.fromkeys(ref for group in groups for ref in sorted(group, key=order.__getitem__))
    return [(project.members[ref].cast, project.members[ref].id) for ref in refs]


def _day_in_month(typed: str | None, project: Project) -> Date:
    """A day, from a date or only a month's name."""
    with suppress(UsageError):
        return project.settings.date(project.tables, f"1 {typed}")
    return project.settings.date(project.tables, typed)


def _cast(typed: str, casts: list[Cast]) -> Cast:
    folder = find_cast(typed.rstrip("/"), {cast.id: cast.folder for cast in casts})
    if not folder:
        raise UsageError(unknown("cast", typed, [cast.id for cast in casts]))
    return next(cast for cast in casts if cast.id == folder.id)


def _plan_pages(handout: Handout, names: list[str], plan: Plan) -> Joined:
    (section,) = handout.sections
    if section.about == "pages":
        directory = Directory(plan.project)
        pages = plan.paper_plan().pages
        ids = list(dict.fromkeys(id_ for name in names for id_ in pages_named(name, directory)))
        lack = "name a page or a folder of content/pages, as in: handouts print page about"
    else:
        casts = [_cast(name, plan.project.casts) for name in names]
        pages = plan.paper_plan(casts[0] if casts else None).pages
        ids = pages.of_casts(section, [cast.id for cast in casts] or None)
        page = 'a page with "prop: letter" at its top' if section.about == "props" else "a page"
        folder = f"content/pages/{casts[0].id}" if casts else "content/pages"
        lack = f"there are no {handout.id} to print; put {page} in {folder}"
    if not ids:
        raise UsageError(lack)
    parts = pages.parts(f"{PARTS}/{handout.id}", ids, section)
    title = parts[0].bookmark if len(parts) == 1 else capital(handout.title)
    return Joined(_ORDERED, title, parts, handout.sides)


def _plan(order: Order, groups: list[list[str]], plan: Plan) -> Joined:
    project = plan.project
    handout = order.handout
    if handout.about == "pages":
        return _plan_pages(handout, order.who, plan)
    if handout.about == "people":
        chosen = _chosen(groups, project)
        if not chosen:
            raise UsageError("there is nobody to print; roll a cast first")
        first = next(cast for cast in project.casts if cast.id == chosen[0][0])
        joined = plan.paper_plan(first).about_people(_ORDERED, handout, chosen)
        if not joined.parts and handout.id == "encounter":
            raise UsageError("an encounter needs a foe; name one, or run `handouts roll foes`")
        if not joined.parts and handout.id == "adventure":
            raise UsageError("there is no adventure to print; run `handouts roll oneshot`")
        if not joined.parts:
            kind = project.members["/".join(chosen[0])].person.kind
            remedy = "; print their cards, or an encounter" if kind == "foe" else ""
            raise UsageError(f"{kind}s have no {handout.id}{remedy}")
        return joined
    systems = {project.members[ref].person.system for group in groups for ref in group}
    if not order.system and not groups:
        systems = systems_played(project.casts)
    system = order.system or (systems.pop() if len(systems) == 1 else DEFAULT_SYSTEM)
    typed = order.date or (" ".join(order.who) if handout.about == "month" else None)
    return plan.paper_plan().about_a_game(_ORDERED, handout, system, _day_in_month(typed, project))


def _load(order: Order, paths: Paths, tables: Tables) -> tuple[Project, list[list[str]]]:
    """As much of the project as the handout needs, and the references of those who are named."""
    handout = order.handout
    if handout.about == "pages":
        return load_project(paths, tables), []
    folders = scan_casts(paths)
    who = {"people": order.who or folders, "system": order.who}.get(handout.about, ())
    groups = _refs(who, folders, paths)
    if any(section.about != "people" for section in handout.sections):
        return load_project(paths, tables), groups  # A page may name anyone.
    errors = Collector()
    refs = {ref for group in groups for ref in group}
    project = load_nearby(refs, paths, tables, errors, folders)
    errors.raise_any()
    return project, groups


def print_one(
    order: Order, paths: Paths, options: Options, printer: Printer, progress: Progress
) -> tuple[bytes, list[str]]:
    """The PDF, and any warnings. Whatever the last build printed is used again if still right."""
    inputs = fingerprint(paths)
    built = Manifest.read(paths.output)
    project, groups = _load(order, paths, open_tables(paths, checked=built.tables == inputs.tables))
    plan = Plan(project, options.paper, Memo())
    joined = _plan(order, groups, plan)
    remember(project)
    if typos := [problem for problem in plan.warnings() if isinstance(problem, Fatal)]:
        raise UserError(*typos)
    printer.choice = options.engine or project.settings.engine
    with tempfile.TemporaryDirectory(prefix="handouts-") as folder:
        staging = Staging(
            Path(folder), built, inputs, plan.renderer, printer.choice, printer, progress
        )
        staging.make([*joined.parts, joined])
        keep_rolled_numbers(project)
        warnings = [*map(str, plan.warnings()), *staging.complaints()]
        return staging.read(_ORDERED), list(dict.fromkeys(warnings))
