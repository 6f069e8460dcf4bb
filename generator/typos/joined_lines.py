"""Typos that leave a file valid YAML, but run its lines together."""

import re
from functools import lru_cache

import yaml

from generator.base.text import indent_of
from generator.typos import typo
from generator.typos.typo import Typo, usual_indent

_JOINED = 'this line is read as part of the item above; start it with "- ", or join the two'
_KEY = re.compile(r" *(?:- +)?[a-z][\w-]*:(?: |$)")
_FIRST_ITEM = re.compile(r"^( *)[\w-]+: *(?:#.*)?\n( *)- ", re.MULTILINE)
# Nobody wraps a line that would have been shorter than this.
_NARROWEST_WRAP = 50


@lru_cache(maxsize=1)
def _usual_list_indent(text: str) -> int:
    return usual_indent(len(item) - len(key) for key, item in _FIRST_ITEM.findall(text))


def _takes_in_entries(lead: str, below: list[str]) -> bool:
    """Whether a quoted text has taken in the keys or items that follow it."""
    column = len(lead) - len(lead.lstrip(" -"))
    # The text of a key may not reach as far left as that key; the text of an item, as its dash.
    least = column + 1 if ":" in lead else column
    return any(
        indent_of(line) < (least if _KEY.match(line) else column)
        for line in below
        if _KEY.match(line) or line.lstrip().startswith("- ")
    )


def _stray_item(node: yaml.Node, lead: str, line: str, number: int, text: str) -> Typo:
    """Which line is at fault, where an item has become part of the text above it."""
    first = node.start_mark.line
    if not lead.strip():
        return Typo(f"{typo.LOST_DASH}; or, for text of several lines, put | after the key", first)
    if not lead.rstrip().endswith("-"):
        return Typo(f"{typo.ORPHAN}, or start a text of several lines with |", number)
    # Under a list that is not indented, it could be a secret that has lost its key.
    is_certain = not indent_of(lead)
    end = max(0, node.start_mark.index - len(lead) - 1)
    above = text[text.rfind("\n", 0, end) + 1 : end]
    is_first_item = _KEY.match(above) and above.partition(" #")[0].rstrip().endswith(":")
    if is_first_item and indent_of(line) == indent_of(above) + _usual_list_indent(text):
        return Typo(typo.TOO_FAR_OUT, first, is_certain)
    return Typo(typo.TOO_FAR_IN, number, is_certain)


def run_together(node: yaml.ScalarNode, text: str) -> Typo | None:
    """The typo, if any, in a text that takes up several lines."""
    start = node.start_mark.index
    lead = text[start - node.start_mark.column : start]
    above, *below = (lead + text[start : node.end_mark.index]).split("\n")
    if node.style:
        is_open = node.style in "\"'" and _takes_in_entries(lead, below)
        return Typo(typo.NEVER_CLOSED, node.start_mark.line) if is_open else None
    for number, line in enumerate(below, node.start_mark.line + 1):
        if not (words := line.split()):
            continue
        is_full = len(above) + 1 + len(words[0]) >= _NARROWEST_WRAP
        if words[0] == "-":
            is_mid_sentence = above.rstrip()[-1] not in ".!?" and line.strip()[2:3].islower()
            if not (is_full and is_mid_sentence):
                return _stray_item(node, lead, line, number, text)
        elif lead.rstrip().endswith("-") and (indent_of(line) < len(lead) or not is_full):
            return Typo(_JOINED, number, is_certain=False)
        above = line
    return None
