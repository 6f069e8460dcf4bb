"""One PDF to order, outside any build."""

import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, get_args

from generator.base.errors import UsageError
from generator.pdf.printer import Printer
from generator.people.recipe import PackId
from generator.project.casts.folders import find_people
from generator.project.loading import Project, load_project
from generator.project.paths import Paths
from generator.project.tables import open_tables
from generator.publish.fingerprints import fingerprint
from generator.publish.manifest import Manifest
from generator.publish.outputs import Joined, Pdf
from generator.publish.packs import plan_pack
from generator.publish.plan import Plan
from generator.publish.staging import Progress, Staging
from generator.render.handouts import Party, merged
from generator.rules.astrology.calendar import Date

_ORDERED = "print/ordered.pdf"


class Order(NamedTuple):
    kind: str
    who: list[str]
    system: str | None
    date: str | None
    paper: str | None


def _parties(who: list[str], plan: Plan) -> dict[str, Party]:
    project = plan.project
    casts = {cast.id: cast for cast in project.casts}
    chosen: dict[str, list[str]] = {}
    for words in who or casts:
        folder, ids = find_people(words, {i: c.folder for i, c in casts.items()}, project.paths)
        wanted = set(ids)
        chosen.setdefault(folder.id, []).extend(i for i in casts[folder.id].members if i in wanted)
    parties = {
        c: plan.party(casts[c], list(dict.fromkeys(ids))) for c, ids in chosen.items() if ids
    }
    if not parties:
        raise UsageError("there is nobody to print; roll a cast first")
    return parties


def _day_in_month(typed: str | None, project: Project) -> Date:
    """A month's name will do as well as a date."""
    with suppress(UsageError):
        return project.settings.date(project.tables, f"1 {typed}")
    return project.settings.date(project.tables, typed)


def _plan(order: Order, plan: Plan) -> Joined:
    project = plan.project
    if order.kind in get_args(PackId):
        parties = _parties(order.who, plan)
        cast = next(cast for cast in project.casts if cast.id in parties)
        party = merged(list(parties.values()), project.settings.title)
        return plan_pack(order.kind, cast.id, party, plan.handouts(cast))._replace(path=_ORDERED)
    systems = {member.person.system for cast in project.casts for member in cast.members.values()}
    words, typed = order.who, order.date
    if order.kind == "almanac":
        words, typed = [], typed or " ".join(words)
    if words:
        systems = {
            sheet.person.system for p in _parties(words, plan).values() for sheet in p.sheets
        }
    system = order.system or (systems.pop() if len(systems) == 1 else "skein")
    document = plan.handouts().reference(order.kind, system, _day_in_month(typed, project))
    return Joined(_ORDERED, document.bookmark, [Pdf("print/part.pdf", document)], duplex=False)


def print_one(
    order: Order, paths: Paths, printer: Printer, progress: Progress
) -> tuple[bytes, list[str]]:
    """Whatever the last build printed and is still true is used again."""
    inputs, built = fingerprint(paths, None), Manifest.read(paths.output)
    project = load_project(paths, open_tables(paths, checked=built.tables == inputs.tables))
    plan = Plan(project, order.paper, pdfs=True)
    joined = _plan(order, plan)
    with tempfile.TemporaryDirectory(prefix="handouts-") as folder:
        stage = Staging(Path(folder), built, inputs, project.settings.ink, printer, progress)
        stage.make([*joined.parts, joined])
        warnings = [*map(str, plan.warnings()), *stage.complaints()]
        return stage.place(_ORDERED).read_bytes(), list(dict.fromkeys(warnings))
