"""The pages that `handouts print` is asked for, as one PDF."""

from generator.audience.directory import Directory
from generator.audience.pages import pages_named
from generator.base.errors import UsageError
from generator.base.handouts import Handout
from generator.base.text import capital, unknown
from generator.project.casts.folders import find_cast
from generator.project.casts.reading import Cast
from generator.publish.manifest import PARTS
from generator.publish.outputs import Joined
from generator.publish.plan import Plan


def _cast(typed: str, casts: list[Cast]) -> Cast:
    folder = find_cast(typed.rstrip("/"), {cast.id: cast.folder for cast in casts})
    if not folder:
        raise UsageError(unknown("cast", typed, [cast.id for cast in casts]))
    return next(cast for cast in casts if cast.id == folder.id)


def ordered_pages(path: str, handout: Handout, names: list[str], plan: Plan) -> Joined:
    (section,) = handout.sections
    if section.about == "pages":
        directory, pages = Directory(plan.project), plan.paper_plan().pages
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
    return Joined(path, title, parts, handout.sides)
