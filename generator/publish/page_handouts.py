"""Markdown pages and props as documents, one for each."""

from collections.abc import Callable, Collection, Sequence
from functools import cache

from generator.audience.seen import Seen, SeenPage, SeenPerson
from generator.base.handouts import PROPS, Audience, Section
from generator.base.memo import digest
from generator.pdf.job import Job
from generator.publish.outputs import Pdf
from generator.publish.paper_links import PaperLinks
from generator.publish.renderer import Renderer
from generator.templating.templates import FAN_NOTICE
from generator.views.pages.props import view_prop

SMALLER = (*(f"size-{step}" for step in range(2, 9)), "flowing")
"""A prop is set as large as will fit its page. These are its body's classes, one more each try."""
MakeJob = Callable[[Section, str, Sequence[SeenPerson], Seen], Job]


class PageHandoutPlan:
    def __init__(
        self, renderer: Renderer, seen_by: Callable[[Audience], Seen], paper: str, job: MakeJob
    ) -> None:
        self._renderer = renderer
        self._seen_by = seen_by
        self._paper = paper
        self._job = job
        self._pages = cache(lambda audience: {page.id: page for page in seen_by(audience).pages})
        self._links = PaperLinks(renderer.settings, seen_by)

    def of_casts(self, section: Section, casts: Collection[str] | None) -> list[str]:
        """The ids of the pages that a section is about; with no casts, whoever's they are."""
        return [
            page.id
            for page in self._seen_by(section.audience).pages
            if page.is_prop == (section.about == "props")
            and (page.is_adventure or section.about != "adventure")
            and (casts is None or any(cast in casts for cast in page.casts))
        ]

    def page(self, id_: str) -> SeenPage:
        """The page as the GM sees it."""
        return self._pages("gm")[id_]

    def parts(self, stem: str, ids: Sequence[str], section: Section) -> list[Pdf]:
        """The parts of a file that holds only these pages."""
        beside = {f"{id_}.html" for id_ in ids}
        return [
            self.part(f"{stem}-{number}.pdf", id_, section, beside, opens_file=not number)
            for number, id_ in enumerate(ids)
        ]

    def part(
        self, path: str, id_: str, section: Section, beside: Collection[str], *, opens_file: bool
    ) -> Pdf:
        """One page. `beside` has the `places` of the file's parts."""
        # A page that a command names is printed as its own readers see it.
        if section.about == "pages" and self.page(id_).is_prop:
            section = PROPS
        elif section.about == "pages" and not self.page(id_).hidden:
            section = section._replace(audience="public")
        page = self._links.page_on_paper(self._pages(section.audience)[id_], beside)

        def job() -> Job:
            made = self._document(page, section)
            return made._replace(title=page.title, notice=FAN_NOTICE if opens_file else "")

        # Whoever sealed it is keyed by their own key.
        prop = page.prop and page.prop._replace(sealed_by=None)
        seal = page.prop and page.prop.sealed_by and page.prop.sealed_by.key
        key = digest(self._paper, section, page._replace(prop=prop), seal, opens_file)
        return Pdf(path, key, job, page.title, (f"{id_}.html",))

    def _document(self, page: SeenPage, section: Section) -> Job:
        is_private = section.audience == "gm"
        context: dict[str, object] = {"page": page, "private": is_private}
        if page.prop:
            context = {"prop": view_prop(page.prop, page.body, self._paper, self._renderer.viewer)}
        name = f"print/{section.template}.html"
        html = self._renderer.templates.render(name, paper=self._paper, **context)
        job = self._job(section, html, (), self._seen_by(section.audience))._replace(tagged=True)
        if page.prop:
            return job._replace(tighter=SMALLER, flows=True)
        return job._replace(footer=f"{page.title} · For the GM" if is_private else page.title)
