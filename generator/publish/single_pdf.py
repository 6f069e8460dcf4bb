"""One PDF to order, outside any build."""

import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.base.errors import Fatal, UsageError, UserError
from generator.base.handouts import Handout
from generator.base.memo import Memo
from generator.pdf.printer import Printer
from generator.people.games.registry import DEFAULT_SYSTEM
from generator.project.casts.folders import find_people
from generator.project.loading import Project, keep_rolled_numbers, load_project, remember
from generator.project.paths import Paths
from generator.project.tables import open_tables
from generator.publish.fingerprints import Options, fingerprint
from generator.publish.manifest import Manifest
from generator.publish.outputs import Joined
from generator.publish.page_orders import ordered_pages
from generator.publish.plan import Plan
from generator.publish.staging import Progress, Staging
from generator.rules.astrology.calendar import Date

_ORDERED = "print/ordered.pdf"


class Order(NamedTuple):
    handout: Handout
    who: list[str]
    system: str | None
    date: str | None


def _chosen(who: list[str], project: Project) -> list[tuple[str, str]]:
    casts = {cast.id: cast for cast in project.casts}
    folders = {id_: cast.folder for id_, cast in casts.items()}
    chosen = []
    for words in who or casts:
        folder, ids = find_people(words, folders, project.paths)
        wanted = set(ids)
        chosen += [(folder.id, id_) for id_ in casts[folder.id].members if id_ in wanted]
    return list(dict.fromkeys(chosen))


def _day_in_month(typed: str | None, project: Project) -> Date:
    """A month's name will do as well as a date."""
    with suppress(UsageError):
        return project.settings.date(project.tables, f"1 {typed}")
    return project.settings.date(project.tables, typed)


def _plan(order: Order, plan: Plan) -> Joined:
    project, handout = plan.project, order.handout
    who, date = order.who, order.date
    if handout.about == "pages":
        return ordered_pages(_ORDERED, handout, who, plan)
    if handout.about == "month":
        who, date = [], date or " ".join(who)
    chosen = _chosen(who, project)
    if handout.about == "people":
        if not chosen:
            raise UsageError("there is nobody to print; roll a cast first")
        first = next(cast for cast in project.casts if cast.id == chosen[0][0])
        joined = plan.printing(first).about_people(_ORDERED, handout, chosen)
        if not joined.parts and handout.id == "encounter":
            raise UsageError("an encounter needs a foe; name one, or run `handouts roll foes`")
        if not joined.parts and handout.id == "adventure":
            raise UsageError("there is no adventure to print; run `handouts roll oneshot`")
        if not joined.parts:
            raise UsageError(f"foes have no {handout.id}; print their cards, or an encounter")
        return joined
    systems = {project.members[f"{cast}/{id_}"].person.system for cast, id_ in chosen}
    system = order.system or (systems.pop() if len(systems) == 1 else DEFAULT_SYSTEM)
    return plan.printing().about_a_game(_ORDERED, handout, system, _day_in_month(date, project))


def print_one(
    order: Order, paths: Paths, options: Options, printer: Printer, progress: Progress
) -> tuple[bytes, list[str]]:
    """Whatever the last build printed and is still true is used again."""
    inputs, built = fingerprint(paths, None), Manifest.read(paths.output)
    project = load_project(paths, open_tables(paths, checked=built.tables == inputs.tables))
    plan = Plan(project, options.paper, True, Memo())
    joined = _plan(order, plan)
    remember(project)
    if slips := [problem for problem in plan.warnings() if isinstance(problem, Fatal)]:
        raise UserError(*slips)
    ink, printer.choice = project.settings.ink, options.engine or project.settings.engine
    with tempfile.TemporaryDirectory(prefix="handouts-") as folder:
        staging = Staging(Path(folder), built, inputs, ink, printer.choice, printer, progress)
        staging.make([*joined.parts, joined])
        keep_rolled_numbers(project)
        warnings = [*map(str, plan.warnings()), *staging.complaints()]
        return staging.place(_ORDERED).read_bytes(), list(dict.fromkeys(warnings))
