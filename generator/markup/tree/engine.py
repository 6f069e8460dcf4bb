"""Python-Markdown, set up for GMs' notes. Importing this is slow, so it is done at first need."""

import html
import re
import threading
from functools import cache
from math import inf
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import SubstituteTagInlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from generator.markup.headings import name_blocks, name_headings
from generator.markup.links import LINE_BREAK, LinkFollower, TypedLink
from generator.markup.source import BrokenLink
from generator.markup.stars import TIMES, hide_products
from generator.markup.tree import blocks
from generator.markup.tree.embeds import excerpt, lead_home
from generator.markup.tree.linker import UNWRAPPED, Linker
from generator.markup.tree.tokens import Tokens, visible_text

_EXTENSIONS: dict[str, dict[str, object]] = {
    "markdown.extensions.tables": {"use_align_attribute": True},
    "markdown.extensions.footnotes": {"USE_DEFINITION_ORDER": False, "BACKLINK_TEXT": "↑"},
    "pymdownx.tilde": {"subscript": False},
    "pymdownx.mark": {"smart_mark": True},
    "pymdownx.magiclink": {},
}
_ONE_AT_A_TIME = threading.RLock()
_MOST_EMBEDS = 200
"""In one text, however deep. Pages that each embed the next twice would double at every step."""
_DEEPEST_EMBED = 5


def _check_brackets(text: str) -> None:
    # The parser searches to the paragraph's end for each bracket that is left open.
    for brackets in (r"(\]\()|\)", r"(\[)|\]"):
        for paragraph in text.split("\n\n"):
            depth = 0
            for opens in re.findall(brackets, paragraph):
                depth = depth + 1 if opens else max(0, depth - 1)
                if depth > blocks.DEEPEST_NESTING:
                    raise RecursionError


def _order_footnotes(root: Element, *, keep_uncited: bool) -> None:
    """In the order of their numbers. What cited an uncited one may have been private."""
    citations = root.findall(".//a[@class='footnote-ref']")
    numbers = {link.get("href", "")[1:]: int(link.text or 0) for link in citations}
    for box in root.findall("div[@class='footnote']"):
        for notes in box.findall("ol"):
            kept = [note for note in notes if keep_uncited or note.get("id") in numbers]
            notes[:] = sorted(kept, key=lambda note: numbers.get(note.get("id", ""), inf))
        if not numbers and not keep_uncited:
            root.remove(box)


def _number_footnote_ids(root: Element) -> None:
    """Their labels are not shown, so a writer may have put a name in one."""
    ids: dict[str, str] = {}
    for element in root.iter():
        if element.tag in ("sup", "li") and (id_ := element.get("id", "")).startswith("fn"):
            element.set("id", ids.setdefault(id_, f"fn:{len(ids) + 1}"))
    for link in root.iter("a"):
        if link.get("class", "").startswith("footnote") and link.get("href", "").startswith("#"):
            link.set("href", "#" + ids.get(link.get("href", "")[1:], ""))


def _let_tables_scroll(root: Element) -> None:
    for number, element in enumerate(list(root.iter("table")), start=1):
        table = Element("table")
        table[:], element[:] = list(element), [table]
        element.tag = "div"
        element.attrib |= {"class": "wide", "tabindex": "0", "role": "region"}
        element.set("aria-label", f"Table {number}")


class _HideProducts(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.text and not isinstance(element.text, AtomicString):
                element.text = hide_products(element.text)
            element.tail = element.tail and hide_products(element.tail)


class _ShowProducts(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.text and TIMES in element.text:
                element.text = type(element.text)(element.text.replace(TIMES, "*"))
            element.tail = element.tail and element.tail.replace(TIMES, "*")
            element.attrib = {key: value.replace(TIMES, "*") for key, value in element.items()}


class _Keeper(Treeprocessor):
    """Takes the finished tree, so that links are followed once the parser is free again."""

    tree = Element("div")

    def run(self, root: Element) -> Element:
        self.tree = root
        return Element("div")


class _Parser:
    def __init__(self, line_breaks: bool) -> None:
        extensions = [*_EXTENSIONS, *(["markdown.extensions.nl2br"] if line_breaks else [])]
        self.markdown = markdown = Markdown(
            extensions=extensions, extension_configs=_EXTENSIONS, output_format="html"
        )
        markdown.ESCAPED_CHARS = [*markdown.ESCAPED_CHARS, "<", "&"]
        line_break = SubstituteTagInlineProcessor(rf"{LINE_BREAK.pattern} *\n?", "br")
        markdown.inlinePatterns.register(line_break, "br", 101)
        markdown.treeprocessors.register(_HideProducts(markdown), "hide-products", 21)
        markdown.treeprocessors.register(_ShowProducts(markdown), "show-products", 19)
        markdown.preprocessors.deregister("html_block")
        for name in ("html", "entity"):
            markdown.inlinePatterns.deregister(name)
        markdown.treeprocessors.deregister("footnote-reorder")  # It fails on an empty footnote.
        parser, processors = markdown.parser, markdown.parser.blockprocessors
        for name in ("indent", "olist", "ulist"):
            processors.deregister(name)
        self.stashed, self.keeper = blocks.TokenProcessor(parser), _Keeper(markdown)
        processors.register(blocks.BlockSplitter(parser), "splitter", 95)
        processors.register(self.stashed, "stashed", 94)
        processors.register(blocks.ListProcessor(parser), "list", 93)
        processors.register(blocks.QuotationProcessor(parser), "quote", 92)
        processors.register(blocks.HeadingProcessor(parser), "hashheader", 91)
        markdown.treeprocessors.register(self.keeper, "keeper", -10)

    def parse(self, text: str, stash: Tokens) -> Element:
        with _ONE_AT_A_TIME:
            self.stashed.stash, self.keeper.tree = stash, Element("div")
            self.markdown.reset().convert(text)
            return self.keeper.tree

    def format_inline(self, element: Element) -> None:
        """For labels and comments, which were set aside before parsing."""
        holder, words = Element("div"), Element("p")
        words.text = element.text
        holder.append(words)
        with _ONE_AT_A_TIME:
            for step in ("hide-products", "inline", "show-products", "unescape"):
                self.markdown.treeprocessors[step].run(holder)
        element.text, element[:] = words.text, list(words)

    def serialise(self, root: Element) -> str:
        root.tag = UNWRAPPED
        text = self.markdown.serializer(root)
        for step in self.markdown.postprocessors:
            text = step.run(text)
        return text


_parser = cache(_Parser)


def parse(links: LinkFollower, top_heading: int) -> tuple[Element, Linker]:
    """The tree of a text with its headings named, and what will follow its links."""
    stash, resolver = Tokens(), links.resolver
    parser, private = _parser(resolver.line_breaks), resolver.private
    visible = visible_text(links)
    linked = text = stash.take_links(visible, links)
    if private:
        text = stash.take_private(text, is_adventure=resolver.is_adventure)
    linker = Linker(links, stash, visible, parser.format_inline)
    try:
        marked = stash.take_blocks(text)
        _check_brackets(linked if private or "{{" in text else marked)
        root = parser.parse(marked, stash)
    except RecursionError:
        links.report("nests too deeply to format; shown as typed", 0)
        root, paragraph = Element("div"), Element("p")
        paragraph.text = html.escape(text, quote=False)
        root.append(paragraph)
        linker.format_inline = lambda element: None
    _order_footnotes(root, keep_uncited=private)
    linker.anchors = name_headings(root, top_heading) | name_blocks(root)
    return root, linker


class _Embedder:
    """Each embedded page is parsed afresh for this reader, so it holds only what they may see."""

    def __init__(self, top_heading: int) -> None:
        self._top_heading = min(6, top_heading + 1)
        self._left = _MOST_EMBEDS

    def walk(self, root: Element, linker: Linker, within: tuple[tuple[str, str], ...]) -> None:
        """`within` holds the file and anchor of this text, and of each that it is inside."""
        linker.embed = lambda mention: self._box(mention, linker.links, within)
        linker.walk(root)

    def _box(
        self, mention: TypedLink, links: LinkFollower, within: tuple[tuple[str, str], ...]
    ) -> Element | None:
        has_room = self._left > 0 and len(within) <= _DEEPEST_EMBED
        if not has_room or not (page := links.resolver.embed(mention.typed)):
            return None
        try:
            href, _, id_ = links.resolver.link(mention.typed).href.partition("#")
        except BrokenLink:
            return None
        if (page.source.relpath, id_) in within:
            return None
        self._left -= 1
        # Its mistakes are reported where it stands as a page.
        root, linker = parse(LinkFollower(page.source, page.resolver), self._top_heading)
        box = excerpt(root, id_)
        if not len(box):
            return None
        self.walk(box, linker, (*within, (page.source.relpath, id_)))
        lead_home(box, href)
        if page.is_hidden:
            box.set("class", "embed private")
        return box


def unclean_html(links: LinkFollower, top_heading: int) -> str:
    root, linker = parse(links, top_heading)
    _Embedder(top_heading).walk(root, linker, ((links.source.relpath, ""),))
    _number_footnote_ids(root)
    _let_tables_scroll(root)
    return _parser(links.resolver.line_breaks).serialise(root)
