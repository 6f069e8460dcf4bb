"""Headings' levels and anchors."""

import html
import re
from collections import Counter
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from generator.base.memo import digest
from generator.base.text import slug
from generator.markup.links import MARKDOWN_LINK, WIKI_LINK
from generator.markup.safe_html import HEADINGS, OUTSIDE
from generator.markup.tree.tokens import TOKEN

# "2 ^3" is arithmetic.
_BLOCK_ID = re.compile(r"(?:^|\s)(\^(?!\d{1,5}\s*$)[A-Za-z0-9-]{2,99})\s*$")
GIVEN_ID = re.compile(r"\{#([^\s{}]+)\}\s*$")
"""What Google Docs and Pandoc put at the end of a heading."""


def anchor(words: str) -> str:
    """The id of the heading with these words: "#The Rooms" gives "the-rooms".

    A block's id, such as "#^price", is never shown, so a writer may have put a name in it.
    """
    block = words.lstrip("#").strip()
    if block.startswith("^"):
        return f"block-{digest(block.lower())[:8]}"
    return slug(WIKI_LINK.sub(" ", words))


def _own_words(element: Element) -> str:
    """Its text less links and comments, so that an anchor is the same for all and names nobody."""
    is_link = element.tag == "a" and not OUTSIDE.match(element.get("href", ""))
    if is_link or element.tag == "sup":
        return " "
    inner = "".join(_own_words(child) + (child.tail or "") for child in element)
    return TOKEN.sub(" ", (element.text or "") + inner)


def _take_id(element: Element, pattern: re.Pattern[str]) -> str:
    """Removes a typed id from the end of its words, before any list under it, and returns it."""
    inline = [child for child in element if child.tag not in ("ul", "ol")]
    text = (inline[-1].tail if inline else element.text) or ""
    found = pattern.search(text, max(0, len(text) - 300))
    if not found:
        return ""
    if inline:
        inline[-1].tail = text[: found.start()]
    else:
        element.text = text[: found.start()]
    return anchor(found[1])


def name_blocks(root: Element) -> dict[str, str]:
    """Gives an id to each paragraph or item that ends with "^name", as Obsidian marks them."""
    anchors = {}
    for parent in list(root.iter()):
        above = None
        for element in list(parent):
            if element.tag in ("p", "li") and (id_ := _take_id(element, _BLOCK_ID)):
                # On a line of its own, it names the list, table or quotation above it.
                if above is not None and not element.text and not len(element):
                    parent.remove(element)
                    element = above
                if id_ not in anchors and not element.get("id") and element.tag not in HEADINGS:
                    element.set("id", id_)
                    anchors[id_] = "here"
            above = element
    return anchors


def name_headings(root: Element, top: int) -> dict[str, str]:
    """Gives each heading its id and level, and returns their words by id."""
    headings = [element for element in root.iter() if element.tag in HEADINGS]
    boxes = (box for box in root.iter("div") if "private" in box.get("class", ""))
    private = {element for box in boxes for element in box.iter()}
    shift = top - min((int(heading.tag[1]) for heading in headings), default=0)
    anchors: dict[str, str] = {}
    uses: Counter[str] = Counter()
    given: dict[str, str] = {}
    # The GM's headings come last, so that they change no public id.
    for heading in sorted(headings, key=private.__contains__):
        typed_id = _take_id(heading, GIVEN_ID)
        words = " ".join(html.unescape(MARKDOWN_LINK.sub(" ", _own_words(heading))).split())
        id_ = stem = slug(words) or "section"
        while id_ in anchors:
            uses[stem] += 1
            id_ = f"{stem}-{uses[stem]}"
        anchors[id_] = words
        if typed_id:
            given.setdefault(typed_id, id_)
        heading.set("id", id_)
        heading.tag = f"h{min(6, int(heading.tag[1]) + shift)}"
    # A typed id may hold a name, so its links lead to ours instead.
    for link in root.iter("a"):
        address = link.get("href", "")
        if address.startswith("#") and (ours := given.get(anchor(unquote(address)))):
            link.set("href", f"#{ours}")
    return anchors
