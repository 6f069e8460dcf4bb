"""Positions in source text."""

DROPPED_LINE = "\ufdd0"
"""Left where a private passage held a newline. It counts as a line, but breaks none."""


def lines_in(text: str) -> int:
    return text.count("\n") + text.count(DROPPED_LINE)


class LineCounter:
    def __init__(self, text: str) -> None:
        self._text = text
        self._line = self._position = 0

    def line_at(self, position: int) -> int:
        """The line of a position, counted from 0. Positions must be asked about in order."""
        self._line += lines_in(self._text[self._position : position])
        self._position = position
        return self._line
