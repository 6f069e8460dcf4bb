"""From source text to a tree, whose links have still to be followed."""

import html
import re
from functools import partial
from xml.etree.ElementTree import Element, SubElement

from generator.markup.links import LinkFollower
from generator.markup.tree.headings import name_blocks, name_headings
from generator.markup.tree.linker import Linker
from generator.markup.tree.tokens import DEEPEST_NESTING, Tokens, visible_text

_PLAIN_PROSE = re.compile(
    r"""(?!.*(?:_|www\.))(?:[^\W\d]|\ufdd1)[\w ,;:'"‘’“”?!.()–—\ufdd1\ufdd2-]*+(?<! )\n?""",
    re.IGNORECASE,
)
"""One line of words, punctuation and tokens. Markdown would change nothing in it, so such text,
which is nearly all, is spared the engine. That is slow to import, and so is imported at need."""


def _check_brackets(text: str) -> None:
    # The engine searches to the paragraph's end for each bracket that is left open.
    for brackets in (r"(\]\()|\)", r"(\[)|\]"):
        for paragraph in text.split("\n\n"):
            depth = 0
            for opens in re.findall(brackets, paragraph):
                depth = depth + 1 if opens else max(0, depth - 1)
                if depth > DEEPEST_NESTING:
                    raise RecursionError


def _one_paragraph(text: str) -> Element:
    root = Element("div")
    paragraph = SubElement(root, "p")
    paragraph.text = text
    paragraph.tail = "\n"
    return root


def _format_inline(element: Element, *, line_breaks: bool) -> None:
    text = element.text or ""
    if text.endswith("\n") or not _PLAIN_PROSE.fullmatch(text):
        from generator.markup.tree.engine import engine

        engine(line_breaks).format_inline(element)


def parse(links: LinkFollower, top_heading: int) -> tuple[Element, Linker]:
    """The tree of a text with its headings named, and what will follow its links."""
    resolver = links.resolver
    tokens = Tokens()
    visible = visible_text(links)
    with_private = text = tokens.take_links(visible, links)
    if resolver.private:
        text = tokens.take_private(text, is_adventure=resolver.is_adventure)
    format_inline = partial(_format_inline, line_breaks=resolver.line_breaks)
    try:
        marked = tokens.take_blocks(text)
        _check_brackets(with_private if resolver.private or "{{" in text else marked)
        if _PLAIN_PROSE.fullmatch(marked):
            root = _one_paragraph(marked.rstrip())
            return root, Linker(links, tokens, visible, {}, format_inline)
        from generator.markup.tree.engine import engine

        root = engine(resolver.line_breaks).parse(marked, tokens, is_gm=resolver.private)
    except RecursionError:
        links.report("nests too deeply to format; shown as typed", 0)
        root = _one_paragraph(html.escape(text, quote=False))
        return root, Linker(links, tokens, visible, name_blocks(root), lambda element: None)
    anchors = name_headings(root, top_heading) | name_blocks(root)
    return root, Linker(links, tokens, visible, anchors, format_inline)
