"""Lists, quotations, callouts and headings as GitHub and Obsidian read them."""

import html
import re
from xml.etree.ElementTree import Element, SubElement

from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor
from markdown.util import AtomicString

from generator.base.text import indent_of, label
from generator.markup.tree.tokens import BLOCK_TOKEN, DEEPEST_NESTING, Aside, Tokens

_ITEM = re.compile(r"( *)(?:[-*+]|(\d{1,9})[.)])(?: {1,4}|$)")
_TASK = re.compile(r"\[([ xX])\] +")
_QUOTE = re.compile(r" {0,3}> ?")
_CALLOUT = re.compile(r" *\[!([^\[\]|]+)[^\[\]]*\][-+]? *(.*)")
# One hash with no space after it starts a tag, such as #inn.
_HEADING = re.compile(r" {0,3}(#(?= )|#{2,6}(?!#)) *(\S.*)")
_RULE = re.compile(r" {0,3}([-*_])(?>(?: *\1){2,}) *$")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+$")
_FOOTNOTE = re.compile(r"\[\^[^\[\]]+\]:")


def _item(line: str) -> re.Match[str] | None:
    return None if _RULE.match(line) else _ITEM.match(line)


def _first_line(block: str) -> str:
    return block.lstrip("\n").partition("\n")[0]


def _kind(line: str, following: str, current: str) -> str:
    """The kind of block that a line is in, given the kind of the line above."""
    if current == "text" and re.fullmatch(r"(-+|=+) *", line):
        return "underline"
    if indent_of(line) >= (2 if current == "list" else 4) and current not in (
        "single",
        "underline",
    ):
        return current or "code"
    if _HEADING.match(line) or _RULE.match(line) or BLOCK_TOKEN.fullmatch(line.strip()):
        return "single"
    if _QUOTE.match(line):
        return "quote"
    # A wrapped sentence may put "2354." at the start of a line.
    if (item := _item(line)) and (current != "text" or item[2] in (None, "1")):
        return "list"
    if "|" in line and _TABLE_RULE.match(following):
        return "table"
    if _FOOTNOTE.match(line):
        return "footnote"
    return current if current in ("list", "quote", "table", "footnote") else "text"


def _split(block: str, current: str = "") -> list[str]:
    """Cuts wherever one kind of block follows another with no blank line between."""
    lines = block.lstrip("\n").split("\n")
    pieces: list[list[str]] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        kind = _kind(line, following, current)
        if not pieces or kind == "single" or kind not in (current, "underline"):
            pieces.append([])
        pieces[-1].append(line)
        current = kind
    return ["\n".join(piece) for piece in pieces]


def _parse_inside(parser: BlockParser, parent: Element, text: str, state: str) -> None:
    if len(parser.state) > DEEPEST_NESTING:
        raise RecursionError
    parser.state.set(state)
    try:
        parser.parseChunk(parent, text)
    finally:
        parser.state.reset()


def _quotation(parser: BlockParser, parent: Element, text: str) -> Element:
    first, _, rest = text.partition("\n")
    if callout := _CALLOUT.match(first):
        text = rest
        box = SubElement(parent, "div", {"class": "callout"})
        title = SubElement(box, "p", {"class": "callout-title"})
        kind = callout[1].strip().lower()
        title.text = callout[2] or {"gm": "GM", "dm": "DM"}.get(kind) or label(kind)
    else:
        box = SubElement(parent, "blockquote")
    _parse_inside(parser, box, text, "blockquote")
    return box


class BlockSplitter(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return "\n" in block

    def run(self, parent: Element, blocks: list[str]) -> bool:
        pieces = _split(blocks[0])
        if len(pieces) > 1:
            blocks[:1] = pieces
        return len(pieces) > 1


class HeadingProcessor(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return bool(_HEADING.fullmatch(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        line = blocks.pop(0).strip()
        words = line.lstrip("#")
        heading = SubElement(parent, f"h{len(line) - len(words)}")
        heading.text = (words.rstrip("#") if words.rstrip("#").endswith(" ") else words).strip()


class QuotationProcessor(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return bool(_QUOTE.match(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        _quotation(self.parser, parent, re.sub(r"(?m)^ *+>[ ]?", "", blocks.pop(0)))


class ListProcessor(BlockProcessor):
    """Reads lists, in which two spaces more than an item's own are enough to nest under it."""

    def test(self, parent: Element, block: str) -> bool:
        return indent_of(block) < 4 and bool(_item(_first_line(block)))

    def _lines(self, blocks: list[str]) -> list[str]:
        lines = blocks.pop(0).split("\n")
        while blocks:
            first = _first_line(blocks[0])
            if blocks[0].strip() and indent_of(first) < 2 and not _item(first):
                break
            blocks[:1] = _split(blocks[0], "list")
            lines += ["", *blocks.pop(0).split("\n")]
        return lines

    def run(self, parent: Element, blocks: list[str]) -> None:
        lists: list[list[tuple[re.Match[str], list[str]]]] = []
        for line in self._lines(blocks):
            marker, body = lists[-1][-1] if lists else (None, [])
            item = _item(line)
            if item and (not marker or len(item[1]) < len(marker[1]) + 2):
                if not marker or bool(item[2]) != bool(marker[2]):
                    lists.append([])
                lists[-1].append((item, [line[item.end() :]]))
            elif marker:
                body.append(line[min(indent_of(line), marker.end()) :])
        for items in lists:
            number = items[0][0][2]
            element = SubElement(parent, "ol" if number else "ul")
            if number and int(number) != 1:
                element.set("start", str(int(number)))
            texts = ["\n".join(body) for _, body in items]
            is_loose = "\n\n" in "\n-".join(texts).rstrip()
            for text in texts:
                self._fill(SubElement(element, "li"), text.rstrip(), is_loose)

    def _fill(self, item: Element, text: str, is_loose: bool) -> None:
        task = _TASK.match(text)
        words = text[task.end() :] if task else text
        _parse_inside(self.parser, item, words, "looselist" if is_loose else "list")
        if task:
            item.set("class", "task")
            box = Element("input", {"type": "checkbox", "disabled": "", "aria-label": "Done"})
            if task[1] != " ":
                item.set("class", "task done")
                box.set("checked", "")
            holder = item[0] if not item.text and len(item) and item[0].tag == "p" else item
            box.tail = f" {holder.text or ''}"
            holder.text = ""
            holder.insert(0, box)


class TokenProcessor(BlockProcessor):
    """Puts back a block that was set aside."""

    tokens: Tokens

    def test(self, parent: Element, block: str) -> bool:
        return bool(BLOCK_TOKEN.fullmatch(block.strip()))

    def run(self, parent: Element, blocks: list[str]) -> None:
        item = self.tokens[blocks.pop(0).strip()[1:-1]]
        assert isinstance(item, Aside)  # A link is never a block.
        if item.kind == "code":
            code = SubElement(SubElement(parent, "pre"), "code")
            code.text = AtomicString(html.escape(item.text, quote=False))
        elif item.kind == "box":
            box = SubElement(parent, "div", {"class": item.style} if item.style else {})
            _parse_inside(self.parser, box, item.text.expandtabs(4), "box")
        else:
            text = re.sub(r"(?m)^ +$", "", self.tokens.take_blocks(item.text).expandtabs(4))
            if item.kind == "callout":
                _quotation(self.parser, parent, text).set("class", "callout private")
            else:
                box = SubElement(parent, "div", {"class": "private"})
                _parse_inside(self.parser, box, text, "private")
