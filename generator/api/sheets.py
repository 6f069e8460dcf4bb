"""One person's sheet, as a web page that needs no other file."""

import mimetypes
import re
from base64 import b64encode

from generator.api.lookup import Lookup
from generator.api.options import paper_of
from generator.api.reading import load, see
from generator.api.workspace import Folder
from generator.audience.covers import stand_ins_of
from generator.base.errors import UsageError, UserError
from generator.base.keys import Level
from generator.base.memo import Memo
from generator.base.text import one_of
from generator.pdf import fonts
from generator.pdf.job import Job
from generator.project.loading import Project
from generator.project.privacy.guard import Guard
from generator.publish.paper.links import people_on_paper
from generator.publish.plan import Plan

_IN_CSS = re.compile(r"""(\burl\(["']?)([^"')]+)""")
_IN_HTML = re.compile(r"""(<img\b[^>]*\bsrc=")([^"]+)""")
_OPENING = re.compile(r"\s*(<!doctype[^>]*>)?\s*(<html[^>]*>)?", re.IGNORECASE)
_HEAD = '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
_ON_SCREEN = "@media screen { html { width: 186mm; margin: 12mm auto } }"


def _sheet(project: Project, ref: str, audience: str, paper: str | None) -> Job:
    seen = see(project, audience)
    member = project.members[ref]
    if member.person.kind != "person":
        raise UsageError(f"{ref} is a {member.person.kind}, which has no sheet")
    if seen.audience == "public" and (cover := stand_ins_of(project, Memo()).get(ref)):
        member = cover.member
    cast = seen.casts.get(member.cast)
    person = cast.people.get(member.id) if cast else None
    if not cast or not person or person.level < Level.FULL:
        raise UsageError(f"the public see no sheet of {ref}, who is {member.visibility}")
    own = next(one for one in project.casts if one.id == cast.id)
    plan = Plan(project, paper, Memo())
    plan.renderer.pictures |= seen.pictures
    (person,) = people_on_paper([person])
    sheet = plan.paper_plan(own).sheet("", person, cast)
    return sheet.render(plan.renderer, sheet.record)


def _standing_alone(job: Job) -> str:
    """A page for the printer, with its styles, fonts and pictures inside it."""
    files = {name: path.read_bytes() for name, path in job.style.assets}
    files |= {**job.images, **fonts.cut_faces(job.style.fonts, fonts.LATIN | frozenset(job.html))}

    def embedded(address: re.Match[str]) -> str:
        name = address[2].lstrip("/").removeprefix("../")
        if name not in files:
            return address[0]
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        return f"{address[1]}data:{kind};base64,{b64encode(files[name]).decode()}"

    css = "\n".join([fonts.FACE_RULES, _ON_SCREEN, *(text for _, text in job.style.stylesheets)])
    css = _IN_CSS.sub(embedded, css).replace("</", r"<\/")
    head = f"{_HEAD}<style>@page {{ size: {job.style.paper} }}\n{css}</style>"
    # A browser puts whatever comes straight after the doctype in the head.
    return _OPENING.sub(lambda tags: tags[0] + head, _IN_HTML.sub(embedded, job.html), count=1)


def render_sheet(
    folder: Folder | Project, who: str, audience: str = "public", *, paper: str | None = None
) -> str:
    """The sheet as the public or its own player see it. The GM's is the player's, as on paper."""
    audience = one_of("audience", audience, ("public", "player", "gm")).replace("gm", "player")
    project = folder if isinstance(folder, Project) else load(folder)
    ref = Lookup(project.paths, project.tables).find(who).ref
    if ref not in project.members:
        raise UsageError(f"{ref} was saved after this project was loaded; load it again")
    paper = paper_of(paper)
    job = _sheet(project, ref, audience, paper)
    if audience == "public":
        path = f"site/{ref}.html"
        guard = Guard(project, Memo())
        guard.inspect(path, job.html.encode())
        if leaks := guard.leaks(lambda p, _: {path: _sheet(p, ref, audience, paper).html.encode()}):
            raise UserError(*leaks)
    return _standing_alone(job)
