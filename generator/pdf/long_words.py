"""Letting a word be broken only if it is too long for a line of its own.

CSS has `overflow-wrap` for that, but under it both engines also cut an ordinary word that follows
a change of type near the end of a line. So it is overruled, whichever style sheet asks for it, and
each long word is given an element of its own. A table's cell keeps it, as it may be very narrow.
"""

import re
from html import unescape

LONG = 15
"""A shorter word fits a line of any handout."""
ENDLESS = 60
"""A longer one fits hardly any, and may have to run over a page, which an inline block cannot."""
RULES = """
:not(td, th, long-word, endless-word) { overflow-wrap: normal !important }
long-word { display: inline-block; max-width: 100%; text-indent: 0; text-decoration: inherit }
long-word, endless-word { overflow-wrap: anywhere !important }
"""
# Most of a sheet is drawings, so one with no other inside it is passed over as if it were one tag.
_DRAWING = r"<svg\s(?>(?:[^<]++|<(?!/?svg))*)</svg>"
_TAG = re.compile(
    rf"""({_DRAWING}|<!--.*?-->|<[/!a-zA-Z](?>(?:[^>"']++|"[^"]*+"|'[^']*+')*)>)""", re.DOTALL
)
_NOT_PROSE = re.compile(r"<(/?)(?:svg|style|script|title|textarea)[\s>]", re.IGNORECASE)
_WORD = re.compile(rf"[^ \t\r\n]{{{LONG},}}")
_UNBROKEN = re.compile(rf"[^-–—]{{{LONG}}}|-\d")


def _wrapped(word: re.Match[str]) -> str:
    letters = unescape(word[0])
    if len(letters) > ENDLESS:
        return f"<endless-word>{word[0]}</endless-word>"
    return f"<long-word>{word[0]}</long-word>" if _UNBROKEN.search(letters) else word[0]


def with_long_words_marked(html: str) -> str:
    pieces = _TAG.split(html)
    depth = 0
    for place, piece in enumerate(pieces):
        if place % 2:
            tag = _NOT_PROSE.match(piece)
            if tag and tag[1]:
                depth -= 1
            elif tag and not piece.endswith(("/>", "</svg>")):
                depth += 1
        elif not depth and len(piece) >= LONG:
            pieces[place] = _WORD.sub(_wrapped, piece)
    return "".join(pieces)
