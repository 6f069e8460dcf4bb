"""Headings' levels and anchors."""

import html
from collections import Counter
from xml.etree.ElementTree import Element

from generator.base.text import slug
from generator.markup.links import MARKDOWN_LINK, OUTSIDE, WIKI_LINK
from generator.markup.stash import TOKEN

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


def anchor(words: str) -> str:
    """The id of the heading with these words: "#The Rooms" gives "the-rooms"."""
    return slug(WIKI_LINK.sub(" ", words))


def _own_words(element: Element) -> str:
    """Without links or comments, so that an anchor is the same for all and names nobody."""
    is_link = element.tag == "a" and not OUTSIDE.match(element.get("href", ""))
    if is_link or element.tag == "sup":
        return " "
    inner = "".join(_own_words(child) + (child.tail or "") for child in element)
    return TOKEN.sub(" ", (element.text or "") + inner)


def name_headings(root: Element, top: int) -> dict[str, str]:
    """Gives each heading its id and level, and returns their words by id."""
    headings = [element for element in root.iter() if element.tag in HEADINGS]
    boxes = (box for box in root.iter("div") if "private" in box.get("class", ""))
    private = {element for box in boxes for element in box.iter()}
    shift = top - min((int(heading.tag[1]) for heading in headings), default=0)
    anchors: dict[str, str] = {}
    uses: Counter[str] = Counter()
    # The GM's headings come last, so that they change no public id.
    for heading in sorted(headings, key=private.__contains__):
        words = " ".join(html.unescape(MARKDOWN_LINK.sub(" ", _own_words(heading))).split())
        id_ = stem = slug(words) or "section"
        while id_ in anchors:
            uses[stem] += 1
            id_ = f"{stem}-{uses[stem]}"
        anchors[id_] = words
        heading.set("id", id_)
        heading.tag = f"h{min(6, int(heading.tag[1]) + shift)}"
    return anchors
