"""The part of another page that ![[page#heading]] shows."""

from functools import partial
from xml.etree.ElementTree import Element, SubElement

from generator.markup.links import LinkFollower, TypedLink
from generator.markup.safe_html import HEADINGS
from generator.markup.source import BrokenLink
from generator.markup.tree.linker import Linker
from generator.markup.tree.parsing import parse

_MOST_EMBEDS = 200
"""In one text, however deep. Pages that each embed the next twice would double at every step."""
_DEEPEST_EMBED = 5
Nesting = tuple[tuple[str, str], ...]
"""The file and anchor of a text, and of each that it is inside."""


def _section(siblings: list[Element], heading: Element) -> list[Element]:
    section = [heading]
    for element in siblings[siblings.index(heading) + 1 :]:
        if element.tag in HEADINGS and element.tag <= heading.tag:
            break
        section.append(element)
    return section


def _excerpt(root: Element, id_: str) -> Element:
    """A box with the section or block that has an id, or with the whole text if that is empty."""
    for footnotes in root.findall("div[@class='footnote']"):
        root.remove(footnotes)
    box = Element("div", {"class": "embed"})
    parents = {child: parent for parent in root.iter() for child in parent}
    found = next((element for element in parents if element.get("id") == id_), None)
    if found is None:
        box.extend(() if id_ else list(root))
        return box
    if found.tag in HEADINGS:
        box.extend(_section(list(parents[found]), found))
    elif found.tag == "li":
        SubElement(box, "ul").append(found)
    else:
        box.append(found)
    while found in parents:
        found = parents[found]
        if "private" in found.get("class", ""):
            box.set("class", "embed private")
    return box


def _lead_home(box: Element, href: str) -> None:
    """Points its anchors and footnotes at the page that it came from."""
    for element in box.iter():
        element.attrib.pop("id", None)
        if element.get("class") == "footnote-ref":
            element.set("href", href)
        elif (address := element.get("href", "")).startswith("#"):
            element.set("href", href + address)


class Embedder:
    """Fills in embeds. Each page is parsed afresh, so it holds only what this reader may see."""

    def __init__(self, top_heading: int) -> None:
        self._top_heading = min(6, top_heading + 1)
        self._left = _MOST_EMBEDS

    def walk(self, root: Element, linker: Linker, within: Nesting) -> None:
        """Follows the links of a tree, and fills in its embeds."""
        linker.embed = partial(self._box, links=linker.links, within=within)
        linker.walk(root)

    def _box(self, link: TypedLink, links: LinkFollower, within: Nesting) -> Element | None:
        has_room = self._left > 0 and len(within) <= _DEEPEST_EMBED
        page = links.resolver.embed(link.typed) if has_room else None
        if not page:
            return None
        try:
            href, _, id_ = links.resolver.link(link.typed).href.partition("#")
        except BrokenLink:
            return None
        if (page.source.relpath, id_) in within:
            return None
        self._left -= 1
        # Its mistakes are reported where it stands as a page.
        root, linker = parse(LinkFollower(page.source, page.resolver), self._top_heading)
        box = _excerpt(root, id_)
        if not len(box):
            return None
        self.walk(box, linker, (*within, (page.source.relpath, id_)))
        _lead_home(box, href)
        if page.is_hidden:
            box.set("class", "embed private")
        return box
