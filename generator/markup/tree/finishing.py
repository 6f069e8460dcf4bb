"""The last steps, from a tree whose links have been followed to nodes that cannot change."""

import html
import re
from xml.etree.ElementTree import Element

from generator.markup.safe_html import HtmlNode, Nodes

UNWRAPPED = "unwrapped"
"""The tag of an element that is to give way to what it holds."""
_ENTITY = re.compile(r"&#?\w+;")


def decoded(text: str) -> str:
    """The text with its whole entities as characters. "&region=" is no "&reg;"."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _number_footnote_ids(root: Element) -> None:
    """Replaces their labels, which are not shown, so that a writer may have put a name in one."""
    ids: dict[str, str] = {}
    for element in root.iter():
        if element.tag in ("sup", "li") and element.get("id", "").startswith("fn"):
            element.set("id", ids.setdefault(element.attrib["id"], f"fn:{len(ids) + 1}"))
    for link in root.iter("a"):
        if link.get("class", "").startswith("footnote") and link.get("href", "").startswith("#"):
            link.set("href", "#" + ids.get(link.attrib["href"][1:], ""))


def _let_tables_scroll(root: Element) -> None:
    for number, element in enumerate(list(root.iter("table")), start=1):
        table = Element("table")
        table[:] = element
        element[:] = [table]
        element.tag = "div"
        element.attrib |= {"class": "wide", "tabindex": "0", "role": "region"}
        element.set("aria-label", f"Table {number}")


def _contents(element: Element) -> Nodes:
    """The nodes inside an element, with no two strings side by side."""
    pieces: list[HtmlNode | str] = [decoded(element.text or "")]
    for child in element:
        if child.tag == UNWRAPPED:
            pieces += _contents(child)
        else:
            attributes = tuple((name, decoded(value)) for name, value in sorted(child.items()))
            pieces.append(HtmlNode(child.tag, _contents(child), attributes))
        pieces.append(decoded(child.tail or ""))
    nodes: list[HtmlNode | str] = []
    for piece in filter(None, pieces):
        if nodes and isinstance(piece, str) and isinstance(nodes[-1], str):
            nodes[-1] += piece
        else:
            nodes.append(piece)
    return tuple(nodes)


def finished(root: Element) -> Nodes:
    _number_footnote_ids(root)
    _let_tables_scroll(root)
    return _contents(root)
