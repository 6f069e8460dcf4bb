"""Python-Markdown, set up for GMs' notes."""

import re
import threading
from functools import cache
from math import inf
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.extensions.footnotes import FN_BACKLINK_TEXT, NBSP_PLACEHOLDER
from markdown.inlinepatterns import SubstituteTagInlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AMP_SUBSTITUTE, AtomicString

from generator.markup.links import LINE_BREAK
from generator.markup.syntax.multiplication import TIMES, hide_products
from generator.markup.tree import blocks
from generator.markup.tree.tokens import Tokens

_EXTENSIONS: dict[str, dict[str, object]] = {
    "markdown.extensions.tables": {"use_align_attribute": True},
    "markdown.extensions.footnotes": {"USE_DEFINITION_ORDER": False},
    "pymdownx.tilde": {"subscript": False},
    "pymdownx.mark": {"smart_mark": True},
    "pymdownx.magiclink": {},
}
_STANDS_FOR = {TIMES: "*", AMP_SUBSTITUTE: "&", FN_BACKLINK_TEXT: "↑", NBSP_PLACEHOLDER: "\xa0"}
_PLACEHOLDER = re.compile("|".join(_STANDS_FOR))
_ONE_AT_A_TIME = threading.RLock()


def _order_footnotes(root: Element, *, keep_uncited: bool) -> None:
    """Sorts them by their numbers. What cited an uncited one may have been private."""
    citations = root.findall(".//a[@class='footnote-ref']")
    numbers = {link.get("href", "")[1:]: int(link.text or 0) for link in citations}
    for box in root.findall("div[@class='footnote']"):
        for notes in box.findall("ol"):
            kept = [note for note in notes if keep_uncited or note.get("id") in numbers]
            notes[:] = sorted(kept, key=lambda note: numbers.get(note.get("id", ""), inf))
        if not numbers and not keep_uncited:
            root.remove(box)


def _restored(text: str) -> str:
    return _PLACEHOLDER.sub(lambda found: _STANDS_FOR[found[0]], text)


class _HideProducts(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.text and not isinstance(element.text, AtomicString):
                element.text = hide_products(element.text)
            element.tail = element.tail and hide_products(element.tail)


class _RestorePlaceholders(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in root.iter():
            element.text = element.text and _restored(element.text)
            element.tail = element.tail and _restored(element.tail)
            element.attrib = {name: _restored(value) for name, value in element.items()}


class MarkdownEngine:
    def __init__(self, line_breaks: bool) -> None:
        extensions = [*_EXTENSIONS, *(["markdown.extensions.nl2br"] if line_breaks else [])]
        self._markdown = markdown = Markdown(extensions=extensions, extension_configs=_EXTENSIONS)
        markdown.ESCAPED_CHARS = [*markdown.ESCAPED_CHARS, "<", "&"]
        markdown.preprocessors.deregister("html_block")
        for name in ("html", "entity"):
            markdown.inlinePatterns.deregister(name)
        line_break = SubstituteTagInlineProcessor(rf"{LINE_BREAK.pattern} *\n?", "br")
        markdown.inlinePatterns.register(line_break, "br", 101)

        markdown.treeprocessors.register(_HideProducts(markdown), "hide-products", 21)
        markdown.treeprocessors.register(_RestorePlaceholders(markdown), "restore", 19)
        markdown.treeprocessors.deregister("footnote-reorder")  # It fails on an empty footnote.

        parser = markdown.parser
        self._token_processor = blocks.TokenProcessor(parser)
        for name in ("indent", "olist", "ulist"):
            parser.blockprocessors.deregister(name)
        parser.blockprocessors.register(blocks.BlockSplitter(parser), "splitter", 95)
        parser.blockprocessors.register(self._token_processor, "token", 94)
        parser.blockprocessors.register(blocks.ListProcessor(parser), "list", 93)
        parser.blockprocessors.register(blocks.QuotationProcessor(parser), "quote", 92)
        parser.blockprocessors.register(blocks.HeadingProcessor(parser), "hashheader", 91)

    def parse(self, text: str, tokens: Tokens, *, is_gm: bool) -> Element:
        """The tree that `Markdown.convert` would write out."""
        lines = text.split("\n") if text.strip() else []
        with _ONE_AT_A_TIME:
            self._token_processor.tokens = tokens
            for preprocessor in self._markdown.reset().preprocessors:
                lines = preprocessor.run(lines)
            root = self._markdown.parser.parseDocument(lines).getroot()
            assert root is not None
            for step in self._markdown.treeprocessors:
                step.run(root)
        _order_footnotes(root, keep_uncited=is_gm)
        return root

    def format_inline(self, element: Element) -> None:
        """Formats the text of a label or a comment, which was set aside before parsing."""
        holder = Element("div")
        words = SubElement(holder, "p")
        words.text = element.text
        with _ONE_AT_A_TIME:
            for step in ("hide-products", "inline", "restore", "unescape"):
                self._markdown.treeprocessors[step].run(holder)
        element.text = words.text
        element[:] = words


engine = cache(MarkdownEngine)
