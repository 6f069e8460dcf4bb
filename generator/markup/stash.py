"""Sets aside what Markdown must not take apart: [[links]], fenced code and the GM's passages.

Each leaves a token, which holds no name, and which no table cell or emphasis can split.
"""

import re
from typing import NamedTuple

from generator.markup.fences import fenced_blocks, without_lead
from generator.markup.links import (
    DROPPED,
    DROPPED_END,
    DROPPED_LINE,
    WIKI_LINK,
    Links,
    Mention,
    lines_in,
)
from generator.markup.private import html_comments, passages, without

# Unicode reserves these characters for a program's own use.
BLOCK_TOKEN = re.compile("\ufdd3(\\d+)\ufdd2")
TOKEN = re.compile("[\ufdd1\ufdd3](\\d+)\ufdd2")
_RESERVED = re.compile("[\0\x02\x03\ufdd0-\ufdd4]")
_EMPTIED_LINE = re.compile(f"^[ \t>{DROPPED_LINE}]*+{DROPPED_END}\n", re.MULTILINE)
_REST_OF_LINE = re.compile(r"[ \t]*$", re.MULTILINE)


class Code(NamedTuple):
    text: str


class Private(NamedTuple):
    text: str
    is_callout: bool = False


def visible_text(text: str, *, private: bool) -> str:
    text = _RESERVED.sub("", text).replace("\r\n", "\n")
    dropped = html_comments(text) if private else passages(text)
    return without(text, dropped, DROPPED_LINE, DROPPED_END)


class Stash:
    def __init__(self) -> None:
        self.items: list[Mention | Code | Private] = []

    def __getitem__(self, number: str) -> Mention | Code | Private:
        return self.items[int(number)]

    def _token(self, item: Mention | Code | Private, *, block: bool = False) -> str:
        self.items.append(item)
        return ("\ufdd3" if block else "\ufdd1") + f"{len(self.items) - 1}\ufdd2"

    def take_links(self, text: str, links: Links) -> str:
        line, done = 0, 0

        def token(link: re.Match[str]) -> str:
            nonlocal line, done
            line, done = line + lines_in(text[done : link.start()]), link.start()
            return self._token(links.mention(link, line))

        return DROPPED.sub("", _EMPTIED_LINE.sub("", WIKI_LINK.sub(token, text)))

    def take_private(self, text: str) -> str:
        pieces, done = [], 0
        for start, end, kind, slip in passages(text):
            gap, typed = text[done:start], text[start:end]
            lead = gap.rpartition("\n")[2]
            if kind == "callout" and not slip:
                body = without_lead(typed, lead + "> ")
                token = self._token(Private(body, is_callout=True), block=True)
            elif "\n" in typed and not lead.strip(" \t>") and _REST_OF_LINE.match(text, end):
                token = self._token(Private(without_lead(typed.strip("%"), lead)), block=True)
            else:
                token = self._token(Private(typed.strip("%")))
            pieces += [gap, token]
            done = end
        return "".join(pieces) + text[done:]

    def take_code(self, text: str) -> str:
        pieces, done = [], 0
        for block in fenced_blocks(text):
            pieces += [text[done : block.start], self._token(Code(block.code), block=True)]
            done = block.end
        return "".join(pieces) + text[done:]
