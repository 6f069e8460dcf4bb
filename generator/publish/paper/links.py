"""Where a link leads on paper: to a place in the same PDF, to the hosted site, or nowhere."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial

from generator.audience.directory import fixed_pages
from generator.audience.seen import Seen, SeenPage, SeenPerson
from generator.base.handouts import Audience
from generator.markup.safe_html import OUTSIDE, Html, HtmlNode
from generator.pdf.join import link_to
from generator.project.settings import Settings


def _on_paper(html: Html, anchors: Collection[str], lead: Callable[[str], str] | None) -> Html:
    """`anchors` are the document's, and `lead` gives a new address for each one in the site."""

    def style(node: HtmlNode) -> HtmlNode:
        if node.tag == "img" and not node.get("alt"):  # A tagged PDF must have words for each.
            return node.with_attribute("alt", "A picture")
        address = node.get("href")
        if not address or OUTSIDE.match(address):
            return node
        if not address.startswith("#"):
            address = lead(address) if lead else ""
        is_dead = address.startswith("#") and address[1:] not in anchors
        return node.with_attribute("href", "" if is_dead else address)

    return html.restyled(style)


def people_on_paper(people: Sequence[SeenPerson]) -> list[SeenPerson]:
    """For one document, in which their notes and secrets link to nothing in the site."""
    texts = [text for one in people for text in (one.notes, *(s.html for s in one.secrets))]
    # Two people's footnotes may share an id, and then it names no one place.
    uses = Counter(anchor for text in texts for anchor in text.anchors)
    printed = partial(_on_paper, anchors={id_ for id_ in uses if uses[id_] == 1}, lead=None)
    return [
        replace(
            one,
            notes=printed(one.notes),
            secrets=[s._replace(html=printed(s.html), told=printed(s.told)) for s in one.secrets],
        )
        for one in people
    ]


class PaperLinks:
    def __init__(self, settings: Settings, seen_by: Callable[[Audience], Seen]) -> None:
        self._settings = settings
        self._seen_by = seen_by

    @cached_property
    def _hosted(self) -> dict[str, list[str]]:
        """The anchors of each page of the public site, by path.

        Only the public's own view is asked, so nothing hidden or covered can be among them.
        """
        if not self._settings.url:
            return {}
        public = self._seen_by("public")
        # The same id can mean a clan to the public, and a hidden page to the GM.
        groups = dict(public.groups.items() & self._seen_by("gm").groups.items())
        ids = [*fixed_pages(), *groups.values(), *(f"{cast}/index" for cast in public.casts)]
        ids += [person.known.ref for person in public.everyone]
        pages = {f"{page.id}.html": page.body.anchors for page in public.pages}
        return {f"{id_}.html": [] for id_ in ids} | pages

    def _lead(self, page: SeenPage, beside: Collection[str], address: str) -> str:
        path, _, heading = address.partition("#")
        if path == f"{page.id}.html":
            return f"#{heading}"
        if path in beside:
            return link_to(path)
        if path not in self._hosted:
            return ""
        hosted = self._settings.page_address(path)
        return f"{hosted}#{heading}" if heading in self._hosted[path] else hosted

    def page_on_paper(self, page: SeenPage, beside: Collection[str]) -> SeenPage:
        """`beside` has the paths of whatever is printed in the same file."""
        # A link on a prop would tell those who hold it whom its words stand for.
        lead = None if page.is_prop else partial(self._lead, page, beside)
        return page._replace(body=_on_paper(page.body, page.body.anchors, lead))
