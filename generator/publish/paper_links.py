"""Where a link leads on paper: to a place in the same PDF, to the hosted site, or nowhere."""

import html
import re
from collections.abc import Callable, Collection, Mapping
from functools import cached_property

from generator.audience.directory import OWN_PAGES
from generator.audience.seen import Seen, SeenPage
from generator.base.handouts import Audience
from generator.pdf.join import link_to
from generator.project.settings import Settings

_VALUE = r"""(?:"[^"]*"|'[^']*'|[^\s>]+)"""
_LINK = re.compile(rf"(<a(?:\s+[\w:-]+(?:={_VALUE})?)*?)\s+href=({_VALUE})", re.IGNORECASE)
_OUTSIDE = re.compile(r"https?://|mailto:|tel:", re.IGNORECASE)


def _address(link: re.Match[str]) -> str:
    return html.unescape(link[2].strip("\"'"))


def _has_place(markup: str, id_: str) -> bool:
    """Two people's footnotes may share an id, and then it names no one place."""
    return markup.count(f' id="{html.escape(id_)}"') == 1


def relinked(markup: str, targets: Mapping[str, str]) -> str:
    """A link into the site takes its address from `targets`, or else becomes plain words."""

    def replaced(link: re.Match[str]) -> str:
        address = _address(link)
        target = address if address.startswith("#") else targets.get(address, address)
        if target.startswith("#"):
            leads_somewhere = _has_place(markup, target[1:])
        else:
            leads_somewhere = address in targets or bool(_OUTSIDE.match(address))
        return f'{link[1]} href="{html.escape(target)}"' if leads_somewhere else link[1]

    return _LINK.sub(replaced, markup)


class PaperLinks:
    def __init__(self, settings: Settings, seen_by: Callable[[Audience], Seen]) -> None:
        self._settings, self._seen_by = settings, seen_by

    @cached_property
    def _hosted(self) -> dict[str, str]:
        """The public site's pages, by path, with the text of those that have headings to link to.
        Only the public's own view is asked, so nothing hidden or covered can be among them."""
        if not self._settings.url:
            return {}
        public, everything = self._seen_by("public"), self._seen_by("gm")
        # The same id can mean a clan to the public, and a hidden page to the GM.
        groups = [id_ for key, id_ in public.groups.items() if everything.groups.get(key) == id_]
        casts = public.casts.values()
        ids = [*OWN_PAGES, *groups, *(f"{cast.id}/index" for cast in casts)]
        ids += [person.known.ref for cast in casts for person in cast.people.values()]
        return {f"{id_}.html": "" for id_ in ids} | {f"{p.id}.html": p.body for p in public.pages}

    def _target(self, address: str, page: SeenPage, beside: Collection[str]) -> str:
        path, _, heading = address.partition("#")
        if path == f"{page.id}.html":
            return f"#{heading}"
        if path in beside:
            return link_to(path)
        if path not in self._hosted:
            return ""
        is_public_heading = _has_place(self._hosted[path], heading)
        return self._settings.page_address(path) + (f"#{heading}" if is_public_heading else "")

    def of(self, page: SeenPage, beside: Collection[str]) -> dict[str, str]:
        """For `relinked`. `beside` has the paths of whatever is printed in the same file."""
        if page.is_prop:
            # A link would tell those who hold it whom its words stand for.
            return {}
        addresses = map(_address, _LINK.finditer(page.body))
        targets = {address: self._target(address, page, beside) for address in addresses}
        return {address: target for address, target in targets.items() if target}
