"""Secret callouts: quotations that open with a marker such as "> [!secret]"."""

import re
from collections.abc import Iterator

from generator.base.text import slug
from generator.markup.private.labels import STORY_KINDS, is_secret_kind, title_secrecy
from generator.markup.private.passage import MASK, Passage
from generator.markup.syntax.fences import LEAD

ITEM = re.compile(r"(?:[-*+]|\d{1,9}[.)])[ \t]")
_MARKER = re.compile(r"(\[ ?\\?!|!\[|(?<!\[)\[)([^\[\]\n]{1,60})(?:\]|$)", re.MULTILINE)
_LONGEST_LEAD = 2000
_HEADING = re.compile(r"#{1,6}[ \t]")


def lead_of(line: str) -> str:
    """The marks of lists and quotations that start it."""
    lead = LEAD.match(line[:_LONGEST_LEAD].replace(MASK, " "))
    return lead[0] if lead else ""


def _secret_marker(line: str, *, with_story: bool) -> re.Match[str] | None:
    lead = lead_of(line)
    for marker in _MARKER.finditer(line):
        if marker[1].endswith("!"):
            kind = marker[2]
            title = line[marker.end() :]
            is_story = slug(kind.partition("|")[0]) in STORY_KINDS
            if is_secret_kind(kind) or (with_story if is_story else title_secrecy(title)):
                return marker
        # "> [secret]" and "> ![secret]" are typos for a marker, unless they start a link.
        is_typo = marker.start() == len(lead) and ">" in lead and " " not in marker[2]
        is_link = line.startswith(("(", "["), marker.end())
        if is_typo and not is_link and is_secret_kind(marker[2]):
            return marker
    return None


def continues(line: str, opening: str) -> bool:
    """Whether a line belongs to the callout whose marker came after `opening`."""
    lead = lead_of(line)
    if item := ITEM.search(lead):
        outside = opening.rpartition(">")[0]
        is_in_list = ITEM.search(outside) or outside.endswith(("  ", "\t"))
        if is_in_list and item.start() < len(outside) and lead.count(">") <= opening.count(">"):
            return lead[: item.start()].count(">") >= opening.count(">")
    if lead.count(">") >= max(1, opening.count(">")):
        return True
    return bool(line.strip(" \t>")) and not _HEADING.match(line, len(lead))


def callouts(text: str, *, with_story: bool) -> Iterator[Passage]:
    lines = text.split("\n")
    number = start = 0
    while number < len(lines):
        line = lines[number]
        number += 1
        end = start + len(line)
        if "[" in line and (marker := _secret_marker(line, with_story=with_story)):
            lead = lead_of(line)
            while number < len(lines) and continues(lines[number], lead):
                end += 1 + len(lines[number])
                number += 1
            if marker.start() == len(lead) and lead.rstrip().endswith(">"):
                yield Passage(start + lead.rindex(">"), end, "callout")
            else:
                mistake = (
                    "to keep this private, put it between %% marks, or in notes or a page "
                    f'start its line with "> {marker[0]}"'
                )
                yield Passage(start + marker.start(), end, "callout", mistake)
        start = end + 1
