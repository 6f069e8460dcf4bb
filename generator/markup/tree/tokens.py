"""Sets aside what Markdown must not take apart: [[links]], code, boxes and the GM's passages.

Each leaves a token, which holds no name, and which no table cell or emphasis can split.
"""

import re
import textwrap
from typing import Literal, NamedTuple

from generator.base.text import spliced
from generator.markup.links import DROPPED, DROPPED_END, WIKI_LINK, LinkFollower, TypedLink
from generator.markup.private import html_comments, passages, without
from generator.markup.private.passage import Passage
from generator.markup.syntax.dialects import BOX_KINDS, with_plain_dice, without_styling
from generator.markup.syntax.fences import LEAD, fenced_blocks, without_lead
from generator.markup.syntax.positions import DROPPED_LINE, LineCounter

DEEPEST_NESTING = 30
# Unicode reserves these characters for a program's own use.
BLOCK_TOKEN = re.compile("\ufdd3(\\d+)\ufdd2")
TOKEN = re.compile("[\ufdd1\ufdd3](\\d+)\ufdd2")
_RESERVED = re.compile("[\0\x02\x03\ufdd0-\ufdd5]")
_EMPTIED_LINE = re.compile(f"^[ \t>{DROPPED_LINE}]*+{DROPPED_END}\n", re.MULTILINE)
_REST_OF_LINE = re.compile(r"[ \t]*$", re.MULTILINE)
_BRACES = re.compile(
    rf"^ {{0,3}}\{{\{{(?P<kind>(?={BOX_KINDS})[^\s{{}}]++(?=\s)|[^\s{{}}]++(?=[ \t]*$))"
    r"|(?P<other>\{\{)|\}\}",
    re.MULTILINE,
)
_BREAK = re.compile(r"^ {0,3}\\(page|column)(?:break)?(?: *\{[^{}\n]*\})?[ \t]*$", re.MULTILINE)


class Aside(NamedTuple):
    """Text that a token stands for: code, the GM's words or callout, or a box of Homebrewery's."""

    kind: Literal["code", "private", "callout", "box"]
    text: str
    style: str = ""
    """A box's class. Homebrewery's \\page and \\column are boxes that hold no text."""


Item = TypedLink | Aside


def visible_text(links: LinkFollower) -> str:
    """What is left of the source for its reader."""
    text = _RESERVED.sub("", links.source.text).replace("\r\n", "\n")
    dropped = html_comments(text) if links.resolver.private else passages(text)
    counter = LineCounter(text)
    for passage in dropped:
        if passage.doubtful_label:
            links.report(
                f'"{passage.doubtful_label}" reads as a label for the GM, so the players are not '
                'shown what it heads; write "GM only" if that is right, or else put %%public%% '
                "at the end of this line",
                counter.line_at(passage.start),
            )
    return links.without_loose_references(without(text, dropped, DROPPED_LINE, DROPPED_END))


def _inside(text: str, passage: Passage, lead: str) -> str:
    """What the GM reads of a passage, less the marks around it."""
    parts = [text[part] for part in passage.inside] or [text[passage.start : passage.end]]
    if passage.kind == "comment":
        return without_lead(parts[0].strip("%"), lead)
    return "\n\n".join(textwrap.dedent(without_lead(part, lead)) for part in parts).strip("\n")


class Tokens:
    """What has been set aside from one text, by the number in its token."""

    def __init__(self) -> None:
        self.items: list[Item] = []

    def __getitem__(self, number: str) -> Item:
        return self.items[int(number)]

    def _token(self, item: Item, *, block: bool = False) -> str:
        self.items.append(item)
        return ("\ufdd3" if block else "\ufdd1") + f"{len(self.items) - 1}\ufdd2"

    def take_links(self, text: str, links: LinkFollower) -> str:
        text = with_plain_dice(text)
        counter = LineCounter(text)

        def token(found: re.Match[str]) -> str:
            return self._token(links.read(found, counter.line_at(found.start())))

        return DROPPED.sub("", _EMPTIED_LINE.sub("", WIKI_LINK.sub(token, text)))

    def take_private(self, text: str, *, is_adventure: bool) -> str:
        edits: list[tuple[int, int, str]] = []
        for passage in passages(text, with_story=not is_adventure, with_prose=not is_adventure):
            start, end, kind, mistake, *_ = passage
            typed = text[start:end]
            lead = text[edits[-1][1] if edits else 0 : start].rpartition("\n")[2]
            fills_lines = LEAD.fullmatch(lead) and _REST_OF_LINE.match(text, end)
            if kind == "public":
                token = ""
            elif kind == "callout" and not mistake:
                body = without_lead(typed, lead + "> ")
                token = self._token(Aside("callout", body), block=True)
            elif fills_lines and ("\n" in typed or kind == "labelled"):
                token = self._token(Aside("private", _inside(text, passage, lead)), block=True)
            else:
                token = self._token(Aside("private", _inside(text, passage, "")))
            edits.append((start, end, token))
        return spliced(text, edits)

    def take_blocks(self, text: str) -> str:
        edits = (
            (start, end, self._token(Aside("code", code), block=True))
            for start, end, code in fenced_blocks(text)
        )
        text = _BREAK.sub(
            lambda found: self._token(Aside("box", "", f"{found[1]}-break"), block=True),
            without_styling(spliced(text, edits)),
        )
        return self._take_boxes(text) if "{{" in text else text

    def _take_boxes(self, text: str) -> str:
        """Takes the innermost first, so that a box's text holds the tokens of those inside it."""
        pieces: list[str] = []
        opened: list[tuple[str, int]] = []
        done = 0
        for brace in _BRACES.finditer(text):
            pieces += [text[done : brace.start()], brace[0]]
            done = brace.end()
            if brace["kind"] or brace["other"]:
                opened.append((brace["kind"], len(pieces) - 1))
            elif opened:
                kind, place = opened.pop()
                if kind:
                    style = "callout" if re.search(rf"\b{BOX_KINDS}", kind) else ""
                    box = Aside("box", "".join(pieces[place + 1 : -1]).strip(), style)
                    after = "" if _REST_OF_LINE.match(text, done) else "\n"
                    pieces[place:] = [self._token(box, block=True), after]
        return "".join(pieces) + text[done:]
