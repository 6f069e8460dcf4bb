"""Stamps: parts of drawings that recur from sheet to sheet, which PlutoPrint need draw only once.

A drawing marks such a part with comments (see `stamp` in drawings/svg/elements.py). PlutoPrint is
given a marker in its place, whose colour says which stamp it stands for. Where the marker's
corners land in the PDF says how to move and scale the stamp, which then replaces it.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from generator.pdf.css import words_in
from generator.pdf.job import Job

_STAMP = re.compile(r"<!--stamp ([^>]*)-->((?:[^<]++|<(?!!))*+)<!--/stamp-->")
_FIRST_COLOUR = 0x01A7C3
"""Any that no design is likely to use. `_MARKER` looks for its red, which is 1/255."""
_POINT = rb"(\S+)\s+(\S+)\s+[ml]\s+"
_MARKER = re.compile(rb"0\.00392157 (\S+) (\S+) rg\s+(?:/a\d+ gs\s+)?%b[^f]*f\s" % (_POINT * 3))
# A style sheet with one of these words might repaint a stamp, so under it none is used.
_REPAINTS = re.compile(r"\b(fill|stroke|paint-order|path|rect|g|ink|paper|plate)\b")
_OWN_STYLES = re.compile(r"<(?:style|link)\b", re.IGNORECASE)


def _marker(view: str, number: int) -> str:
    """An hourglass that fills a view box. Cairo would write a rectangle in several ways."""
    x, y, width, height = view.split()
    return (
        f'<path fill="#{_FIRST_COLOUR + number:06x}" fill-rule="nonzero"'
        f' d="M{x} {y}h{width}l-{width} {height}h{width}z"/>'
    )


@lru_cache(maxsize=512)
def _drawn(view: str, markup: str, draw: Callable[[str], bytes]) -> bytes:
    """PDF operators that paint a stamp in the unit square, or none if Cairo compresses them."""
    width, height = view.split()[2:]
    pdf = draw(
        f"<style>@page {{size: {width}pt {height}pt; margin: 0}}</style>"
        f'<svg style="position: absolute; top: 0; left: 0" width="{width}pt" height="{height}pt"'
        f' viewBox="{view}" fill-rule="evenodd">{markup}</svg>'
    )
    if not (page := re.search(rb"(?s)stream\n1 0 0 -1 0 \S+ cm\n(.*?)endstream", pdf)):
        return b""
    # The marker has already made the ink opaque, under whatever name its page has for that.
    operators = page[1].replace(b"/a0 gs", b"")
    return b"%.9f 0 0 %.9f 0 0 cm\n%b" % (1 / float(width), 1 / float(height), operators)


class Stamps:
    """One job's stamps. `draw` makes an uncompressed PDF of some HTML."""

    def __init__(self, job: Job, draw: Callable[[str], bytes]) -> None:
        self._draw = draw
        self._operators: dict[int, bytes] = {}
        """By the colour of the marker."""
        words = " ".join(words_in(text, "ident") for _, text in job.style.stylesheets)
        may_repaint = _REPAINTS.search(words) or _OWN_STYLES.search(job.html)
        self.html = job.html if may_repaint else _STAMP.sub(self._take_out, job.html)
        """With markers in place of stamps."""

    def put_back(self, content: bytes) -> bytes:
        """A page's operators, with stamps in place of markers."""
        return _MARKER.sub(self._put_back, content)

    def _take_out(self, stamp: re.Match[str]) -> str:
        if not (operators := _drawn(stamp[1], stamp[2], self._draw)):
            return stamp[0]
        number = len(self._operators)
        self._operators[_FIRST_COLOUR + number] = operators
        return _marker(stamp[1], number)

    def _put_back(self, marker: re.Match[bytes]) -> bytes:
        green, blue, x, y, right_x, right_y, low_x, low_y = map(float, marker.groups())
        colour = int.from_bytes([1, round(green * 255), round(blue * 255)])
        if colour not in self._operators:
            return marker[0]
        # Cairo counts on the colour that it set, until it sets another.
        paint = marker.string[marker.start() : marker.start(3)]
        matrix = (right_x - x, right_y - y, low_x - x, low_y - y, x, y)
        place = b"%.3f %.3f %.3f %.3f %.3f %.3f cm" % matrix
        return b"%bq %b %bQ\n" % (paint, place, self._operators[colour])
