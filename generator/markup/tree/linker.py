"""Turns the links and pictures of a parsed text into what its reader may see.

Text in the tree is as Markdown leaves it: an entity in it stands for its character.
"""

import html
import re
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from generator.base.text import unknown
from generator.markup.links import (
    NO_PICTURE,
    PAGE,
    PICTURE,
    LinkFollower,
    ShownLink,
    TypedLink,
    single_brackets,
)
from generator.markup.safe_html import HEADINGS, OUTSIDE
from generator.markup.syntax.positions import DROPPED_LINE
from generator.markup.tree.finishing import UNWRAPPED, decoded
from generator.markup.tree.headings import anchor
from generator.markup.tree.tokens import TOKEN, Item, Tokens

_STARTS_AFRESH = {"p", "li", "td", "th", "pre", *HEADINGS}
_HOLD_BOXES = {"p", "li", "td"}
_ADDRESS = re.compile(r"\](?:\(|:)[ \t]*<?([^\s()<>]+)")
_SIZE = re.compile(r"(?:^|\|) *(\d{1,4})(?:x\d{1,4})? *$")


def _escaped(text: str) -> str:
    return html.escape(text, quote=False)


class Linker:
    def __init__(
        self,
        links: LinkFollower,
        tokens: Tokens,
        text: str,
        anchors: dict[str, str],
        format_inline: Callable[[Element], None],
    ) -> None:
        self.links = links
        self.anchors = anchors
        self.embed: Callable[[TypedLink], Element | None] = lambda link: None
        """Gives the text that an embed shows. Without any, it is a link."""
        self._tokens = tokens
        self._format_inline = format_inline
        self._before = ""
        self._line = 0
        self._wiki_links: dict[Element, TypedLink] = {}
        # Markdown keeps no line numbers, so each address is looked up in the order typed.
        self._lines: dict[str, deque[int]] = defaultdict(deque)
        for number, line in enumerate(re.split(f"[\n{DROPPED_LINE}]", text)):
            for address in _ADDRESS.findall(line):
                self._lines[unquote(html.unescape(address))].append(number)

    def walk(self, element: Element, *, in_link: bool = False, in_code: bool = False) -> None:
        if element.tag in _STARTS_AFRESH:
            self._before = ""
        if element.tag == "img":
            self._picture(element, in_link)
            return
        if element.tag == "a":
            has_label = element.get("class", "").startswith("footnote") or self._link(element)
            if in_link:
                element.tag = UNWRAPPED
            if not has_label:
                return
        in_link |= element.tag == "a"
        in_code |= element.tag == "code"
        children = list(element)
        expand = partial(
            self._expand, in_link=in_link, in_code=in_code, can_embed=element.tag in _HOLD_BOXES
        )
        element.text, element[:] = expand(element.text)
        for child in children:
            self.walk(child, in_link=in_link, in_code=in_code)
            child.tail, made = expand(child.tail)
            element.extend([child, *made])
        if element.tag == "p" and element.find("div") is not None:
            element.tag = "div"

    def _expand(
        self, text: str | None, *, in_link: bool, in_code: bool, can_embed: bool
    ) -> tuple[str, list[Element]]:
        """The text up to the first token, and an element for each token."""
        first, *rest = TOKEN.split(text or "")
        first = self._text(first)
        made = []
        for number, tail in zip(rest[::2], rest[1::2], strict=True):
            item = self._tokens[number]
            element = None
            if can_embed and isinstance(item, TypedLink) and item.embed:
                element = self.embed(item)
            if element is None:
                element = self._element(item, in_code)
                self.walk(element, in_link=in_link, in_code=in_code)
            made.append(element)
            element.tail = self._text(tail)
        return first, made

    def _text(self, text: str) -> str:
        if "[" in text:
            text = single_brackets(self.links.unformatted(text, self._line))
        self._before = (self._before + text)[-20:]
        return text

    def _element(self, item: Item, in_code: bool) -> Element:
        """What a token stands for."""
        element = Element(UNWRAPPED)
        if not isinstance(item, TypedLink):
            words = item.text
            if item.kind == "code":
                element.tag = "code"
                in_code = True
            elif item.kind in ("private", "callout"):
                element = Element("span", {"class": "private"})
        elif PICTURE.search(item.typed) and in_code:
            words = item.typed
        else:
            is_picture = item.embed and PICTURE.search(item.typed)
            element = Element("img", alt=item.label) if is_picture else Element("a")
            words = "" if is_picture else item.label
            self._wiki_links[element] = item
        element.text = _escaped(words) if in_code else words
        if words and not in_code:
            self._format_inline(element)
        return element

    def _plain(self, text: str) -> str:
        """The text with its tokens as words, for an attribute."""

        def words(token: re.Match[str]) -> str:
            item = self._tokens[token[1]]
            if isinstance(item, TypedLink):
                before = text[max(0, token.start() - 20) : token.start()]
                return _escaped(self.links.words(item, before))
            return self._plain(item.text)

        return single_brackets(self.links.unformatted(TOKEN.sub(words, text), self._line))

    def _typed_link(self, element: Element, address: str, label: str) -> TypedLink:
        link = self._wiki_links.get(element)
        if not link:
            typed = unquote(address)
            if lines := self._lines.get(re.split(r"[\s()]", typed)[0]) or self._lines.get(typed):
                self._line = lines.popleft() if len(lines) > 1 else lines[0]
            link = TypedLink(typed, label, self._line)
        self._line = link.line
        return link

    def _address(self, element: Element, attribute: str) -> str:
        address = element.attrib.pop(attribute, "")
        token = TOKEN.fullmatch(address)
        if token and isinstance(item := self._tokens[token[1]], TypedLink):
            return item.typed
        return decoded(self._plain(address))

    def _follow(self, link: TypedLink) -> ShownLink:
        if PICTURE.search(link.typed):
            placed = self.links.picture(link)
            if not placed and not self.links.resolver.private:
                return ShownLink("", NO_PICTURE)
            return ShownLink(placed.full if placed else "", "" if link.label else link.typed)
        if not link.typed.startswith("#"):
            return self.links.follow(link, self._before)
        id_ = anchor(link.typed)
        if id_ and id_ not in self.anchors:
            return self.links.broken(link, unknown("heading", link.typed[1:], self.anchors))
        return ShownLink(f"#{id_}", "" if link.label else self.anchors.get(id_, "Top"))

    def _link(self, element: Element) -> bool:
        """Gives a link its address and words, and returns whether its label was kept."""
        address = self._address(element, "href")
        title = element.attrib.pop("title", "")
        label = "".join([*element.itertext(), *(f" {e.get('alt')}" for e in element.iter("img"))])
        if OUTSIDE.match(address):
            shown = ShownLink(address, "")
        elif address.lower().startswith(("ftp://", "ftps://")):
            shown = ShownLink("", "")
        else:
            shown = self._follow(self._typed_link(element, address, label))
        if not shown.href:
            element.tag = UNWRAPPED
        else:
            element.set("href", _escaped(shown.href))
            if title and not shown.words:  # It may say what the label did.
                element.set("title", self._plain(title))
        if shown.words:
            element.text = _escaped(single_brackets(shown.words))
            del element[:]
            self._before = shown.words
        return not shown.words

    def _picture(self, element: Element, in_link: bool) -> None:
        address = self._address(element, "src")
        title = element.attrib.pop("title", "")
        alt = element.attrib.pop("alt", "")
        size = _SIZE.search(alt) if "|" in alt or element in self._wiki_links else None
        alt = alt[: size.start()].rstrip("\\ ") if size else alt
        # A page must not make its readers' browsers call on anyone else.
        if OUTSIDE.match(address) or PAGE.search(address):
            element.tag = "a"
            element.text = alt or (address if OUTSIDE.match(address) else "")
            element.set("href", _escaped(address))
            self.walk(element, in_link=in_link)
            return
        placed = self.links.picture(self._typed_link(element, address, alt))
        element.tag = UNWRAPPED
        alt = self._plain(alt)
        if not placed:
            element.text = (self.links.resolver.private and alt) or NO_PICTURE
            return
        picture = SubElement(element, "img", alt=alt, src=_escaped(placed.src))
        if size:
            picture.set("width", size[1])
            picture.set("style", f"width:{size[1]}px")  # WeasyPrint ignores the attribute.
        if title:
            picture.set("title", self._plain(title))
        if placed.full and not in_link:
            element.tag = "a"
            element.attrib = {"href": _escaped(placed.full), "class": "picture"}
            if not alt:
                element.set("aria-label", "The picture at full size")
