"""Which Markdown pages and props a handout prints, one document for each."""

from collections.abc import Callable, Collection, Sequence
from functools import cache

from generator.audience.seen import Seen, SeenPage
from generator.base.handouts import PROPS, Audience, Section
from generator.publish.outputs import Pdf
from generator.publish.paper.documents import PageDocument, render_markdown
from generator.publish.paper.links import PaperLinks
from generator.publish.renderer import Renderer


class PageHandoutPlan:
    def __init__(self, renderer: Renderer, seen_by: Callable[[Audience], Seen], paper: str) -> None:
        self._seen_by = seen_by
        self._paper = paper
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

        document = PageDocument(section, page, self._paper, opens_file)
        return Pdf(path, render_markdown, document, page.title, (f"{id_}.html",))
