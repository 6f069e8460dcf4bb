"""Python-Markdown, set up for GMs' notes. Importing this is slow, so it is done at first need."""

import html
import re
import threading
from functools import cache
from math import inf
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from generator.markup import blocks
from generator.markup.headings import name_headings
from generator.markup.linking import UNWRAPPED, Linker
from generator.markup.links import Links
from generator.markup.stash import Stash, visible_text

_EXTENSIONS: dict[str, dict[str, object]] = {
    "markdown.extensions.tables": {"use_align_attribute": True},
    "markdown.extensions.footnotes": {"USE_DEFINITION_ORDER": False, "BACKLINK_TEXT": "↑"},
    "pymdownx.tilde": {"subscript": False},
    "pymdownx.mark": {},
    "pymdownx.magiclink": {},
}
_ONE_AT_A_TIME = threading.RLock()


def _check_brackets(text: str) -> None:
    # The parser searches to the paragraph's end for each bracket that is left open.
    for brackets in (r"(\]\()|\)", r"(\[)|\]"):
        for paragraph in text.split("\n\n"):
            depth = 0
            for opens in re.findall(brackets, paragraph):
                depth = depth + 1 if opens else max(0, depth - 1)
                if depth > blocks.MOST_DEPTH:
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
        if element.tag in ("sup", "li") and (id_ := element.get("id")):
            element.set("id", ids.setdefault(id_, f"fn:{len(ids) + 1}"))
    for link in root.iter("a"):
        if link.get("class", "").startswith("footnote"):
            link.set("href", "#" + ids.get(link.get("href", "")[1:], ""))


def _let_tables_scroll(root: Element) -> None:
    for number, element in enumerate(list(root.iter("table")), start=1):
        table = Element("table")
        table[:], element[:] = list(element), [table]
        element.tag = "div"
        element.attrib = {"class": "wide", "tabindex": "0", "role": "region"}
        element.set("aria-label", f"Table {number}")


class _Keeper(Treeprocessor):
    """Takes the finished tree, so that links are followed once the parser is free again."""

    tree = Element("div")

    def run(self, root: Element) -> Element:
        self.tree = root
        return Element("div")


class _Parser:
    def __init__(self) -> None:
        self.markdown = markdown = Markdown(
            extensions=list(_EXTENSIONS), extension_configs=_EXTENSIONS, output_format="html"
        )
        markdown.preprocessors.deregister("html_block")
        for name in ("html", "entity"):
            markdown.inlinePatterns.deregister(name)
        markdown.treeprocessors.deregister("footnote-reorder")  # It fails on an empty footnote.
        parser, processors = markdown.parser, markdown.parser.blockprocessors
        for name in ("indent", "olist", "ulist"):
            processors.deregister(name)
        self.stashed, self.keeper = blocks.Stashed(parser), _Keeper(markdown)
        processors.register(blocks.Splitter(parser), "splitter", 95)
        processors.register(self.stashed, "stashed", 94)
        processors.register(blocks.List(parser), "list", 93)
        processors.register(blocks.Quotation(parser), "quote", 92)
        processors.register(blocks.Heading(parser), "hashheader", 91)
        markdown.treeprocessors.register(self.keeper, "keeper", -10)

    def parse(self, text: str, stash: Stash) -> Element:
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
            for step in ("inline", "unescape"):
                self.markdown.treeprocessors[step].run(holder)
        element.text, element[:] = words.text, list(words)

    def serialise(self, root: Element) -> str:
        root.tag = UNWRAPPED
        text = self.markdown.serializer(root)
        for step in self.markdown.postprocessors:
            text = step.run(text)
        return text


_parser = cache(_Parser)


def parse(links: Links, top_heading: int) -> tuple[Element, Linker]:
    """The tree of a text with its headings named, and what will follow its links."""
    stash, parser, private = Stash(), _parser(), links.resolver.private
    visible = visible_text(links.source.text, private=private)
    text = stash.take_links(visible, links)
    linker = Linker(links, stash, visible, parser.format_inline)
    try:
        marked = stash.take_code(stash.take_private(text) if private else text)
        _check_brackets(text if private else marked)
        root = parser.parse(marked, stash)
    except RecursionError:
        links.report("nests too deeply to format; shown as typed", 0)
        root, paragraph = Element("div"), Element("p")
        paragraph.text = html.escape(stash.take_private(text) if private else text, quote=False)
        root.append(paragraph)
        linker.format_inline = lambda element: None
    _order_footnotes(root, keep_uncited=private)
    linker.anchors = name_headings(root, top_heading)
    return root, linker


def unclean_html(links: Links, top_heading: int) -> str:
    root, linker = parse(links, top_heading)
    linker.walk(root)
    _number_footnote_ids(root)
    _let_tables_scroll(root)
    return _parser().serialise(root)
