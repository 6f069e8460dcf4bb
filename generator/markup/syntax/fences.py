"""Fenced code blocks in source text, at any depth of list or quotation."""

import re
from collections.abc import Iterator

LEAD = re.compile(r"(?>(?:[ \t\xa0>]|[-*+][ \t]|\d{1,9}[.)][ \t])*)")
"""The marks of lists and quotations that start a line."""
OPENING = rf"^(?P<lead>{LEAD.pattern})(?P<fence>`{{3,12}}+(?=[^`\n]*$)|~{{3,12}}+).*\n"
CODE_SPAN = r"(?<![`\\])(?P<ticks>`{1,9}+)(?!`).{1,500}?(?<!`)(?P=ticks)(?!`)"
_CLOSING = re.compile(r"^([ \t>]*+)(`{3,}+|~{3,}+)[ \t]*$", re.MULTILINE)


class Fences:
    def __init__(self, text: str) -> None:
        self.text = text
        self._unclosed: set[str] = set()

    def closing(self, opening: re.Match[str]) -> re.Match[str] | None:
        """The line that ends a block. Openings must be asked about in order."""
        fence = opening["fence"]
        if fence in self._unclosed:
            return None
        for line in _CLOSING.finditer(self.text, opening.end()):
            if line[2].startswith(fence):
                return line if line[1].count(">") == opening["lead"].count(">") else None
        self._unclosed.add(fence)
        return None


def fenced_blocks(text: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and code of each."""
    fences = Fences(text)
    done = 0
    for opening in re.finditer(OPENING, text, re.MULTILINE):
        if opening.start() >= done and (closing := fences.closing(opening)):
            code = without_lead(text[opening.end() : closing.start()], opening["lead"])
            done = closing.end()
            yield opening.start("fence"), done, code


def without_lead(lines: str, lead: str) -> str:
    """Takes a block's later lines out of the lists and quotations that its first line is in."""
    quotes = lead.count(">")
    indent = len(lead.rpartition("> ")[2].lstrip(">"))
    return re.sub(rf"(?m)^(?:[ \t\xa0]*+> ?){{0,{quotes}}}[ \t]{{0,{indent}}}", "", lines)
