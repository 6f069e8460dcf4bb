"""What a writer takes to be private: <!-- comments -->, %%comments%% and secret callouts.

This works on source text, before any Markdown is read. In doubt, a passage is private.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from generator.base.errors import Problem
from generator.base.text import closest, slug
from generator.markup.fences import LEAD, OPENING, Fences
from generator.markup.source import Source

MASK = "\0"
"""Stands for each private character, newlines too, so that what is left keeps its place."""
_SECRET_KINDS = ("secret", "private", "hidden", "spoiler")
_SHORT_KINDS = {"gm", "dm", "gms", "gmonly", "gmnote", "gmnotes", "dmonly", "hide", "referee"}
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_CODE_SPAN = r"(?<![`\\])(?P<ticks>`{1,9}+)(?!`).{1,500}?(?<!`)(?P=ticks)(?!`)"
_CODE_OR_COMMENT = re.compile(rf"{OPENING}|{_CODE_SPAN}|(?P<comment>%%)", re.MULTILINE)
_COMMENT_END = re.compile(r"%%+")
_MARKER = re.compile(r"(\[ ?!|!\[|(?<!\[)\[)([^\[\]\n]{1,60})(?:\]|$)", re.MULTILINE)
_LEAD = re.compile(LEAD)
_ITEM = re.compile(r"(?:[-*+]|\d{1,9}[.)])[ \t]")
_HEADING = re.compile(r"#{1,6}[ \t]")
_STRAY_END = re.compile(r"(?:--|[\u2013\u2014])>[ \t\0]*$|<![\u2013\u2014]|<!-(?!-)", re.MULTILINE)


class Passage(NamedTuple):
    start: int
    end: int
    kind: Literal["html", "comment", "callout", "code"]
    slip: str = ""


def _masked(text: str, passages: Iterable[Passage], mask: str = MASK) -> str:
    pieces, done = [], 0
    for passage in passages:
        pieces += [text[done : passage.start], mask * (passage.end - passage.start)]
        done = passage.end
    return "".join(pieces) + text[done:]


def _code_and_comments(text: str) -> Iterator[Passage]:
    fences, done = Fences(text), 0
    while found := _CODE_OR_COMMENT.search(text, done):
        done = found.end()
        if found["ticks"]:
            yield Passage(found.start(), done, "code")
        elif found["fence"] and (closing := fences.closing(found)):
            done = closing.end()
            if "%%" in found[0]:  # Nothing shows the rest of an opening line.
                yield Passage(found.end("fence"), found.end() - 1, "html")
            yield Passage(found.end(), done, "code")
        elif found["fence"]:
            done = found.end("fence")
        elif end := _COMMENT_END.search(text, done):
            done = end.end()
            yield Passage(found.start(), done, "comment")
        else:
            slip = "this %% has no partner; put %% at both ends of each private comment"
            yield Passage(found.start(), len(text), "comment", slip)
            return


@lru_cache(maxsize=256)
def _is_secret(kind: str) -> bool:
    words = slug(kind).split("-")
    return any(word in _SHORT_KINDS or closest(word, _SECRET_KINDS, 0.8) for word in words)


def _secret_marker(line: str) -> re.Match[str] | None:
    lead = _lead(line)
    for marker in _MARKER.finditer(line):
        # "> [secret]" and "> ![secret]" are slips for a marker, unless they start a link.
        is_link = line.startswith(("(", "["), marker.end())
        is_slip = marker.start() == len(lead) and ">" in lead and " " not in marker[2]
        if (marker[1].endswith("!") or (is_slip and not is_link)) and _is_secret(marker[2]):
            return marker
    return None


def _lead(line: str) -> str:
    lead = _LEAD.match(line.replace(MASK, " "))
    return lead[0] if lead else ""


def _continues(line: str, opening: str) -> bool:
    """Whether a line belongs to the callout whose marker came after `opening`."""
    lead = _lead(line)
    if item := _ITEM.search(lead):
        outside = opening.rpartition(">")[0]
        is_in_list = _ITEM.search(outside) or outside.endswith(("  ", "\t"))
        if is_in_list and item.start() < len(outside) and lead.count(">") <= opening.count(">"):
            return lead[: item.start()].count(">") >= opening.count(">")
    if lead.count(">") >= max(1, opening.count(">")):
        return True
    return bool(line.strip(" \t>")) and not _HEADING.match(line, len(lead))


def _callouts(text: str) -> Iterator[Passage]:
    lines, number, start = text.split("\n"), 0, 0
    while number < len(lines):
        line = lines[number]
        number, end = number + 1, start + len(line)
        if "[" in line and (marker := _secret_marker(line)):
            lead, slip = _lead(line), ""
            if marker.start() != len(lead) or not lead.rstrip().endswith(">"):
                slip = f'to keep this private, start its line with "> {marker[0]}"'
            while number < len(lines) and _continues(lines[number], lead):
                number, end = number + 1, end + 1 + len(lines[number])
            first = marker.start() if slip else lead.rindex(">")
            yield Passage(start + first, end, "callout", slip)
        start = end + 1


def html_comments(text: str) -> list[Passage]:
    """Nobody sees these, even in code or when never closed."""
    return [Passage(*comment.span(), "html") for comment in _HTML_COMMENT.finditer(text)]


def _scan(text: str) -> list[Passage]:
    """Every private passage and piece of code, by where it starts. Some lie inside others."""
    found = html_comments(text)
    text = _masked(text, found)
    inner = list(_code_and_comments(text))
    text = _masked(text, (passage for passage in inner if passage.kind != "code"))
    # A marker quoted in a code span opens nothing. In a fenced block it does, to be safe.
    spans = (p for p in inner if p.kind == "code" and "\n" not in text[p.start : p.end])
    callouts = _callouts(_masked(text, spans, "`"))
    return sorted([*found, *inner, *callouts], key=lambda passage: (passage.start, -passage.end))


def passages(text: str) -> list[Passage]:
    """The outermost private passages, in order."""
    if "%%" not in text and "<!--" not in text and "[" not in text:
        return []
    outermost: list[Passage] = []
    for passage in _scan(text):
        if passage.kind != "code" and (not outermost or passage.start >= outermost[-1].end):
            outermost.append(passage)
    return outermost


def masked(text: str) -> str:
    return _masked(text, passages(text))


def without(text: str, dropped: list[Passage], newline: str = "\n", line_end: str = "") -> str:
    """Leaves `newline` for each newline dropped, and `line_end` where a passage ended a line."""
    pieces, done = [], 0
    for start, end, *_ in dropped:
        pieces += [text[done:start], newline * text.count("\n", start, end)]
        if text.startswith("\n", end):
            pieces.append(line_end)
        done = end
    return "".join(pieces) + text[done:]


def without_private(text: str) -> str:
    """Line numbers hold."""
    return without(text, passages(text))


def _with_lines(text: str, places: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    numbered, line, done = [], 0, 0
    for start, words in sorted(places):
        line, done = line + text.count("\n", done, start), start
        numbered.append((line, words))
    return numbered


def private_passages(text: str) -> list[tuple[int, str]]:
    """Each passage as typed, marks and all, with its line counted from 0."""
    return _with_lines(text, ((p.start, text[p.start : p.end]) for p in passages(text)))


def private_slips(source: Source) -> list[Problem]:
    """Mistakes that may leave something public which was meant to be private."""
    text = source.text
    if not any(mark in text for mark in ("%%", "[", ">", "<!")):
        return []
    found = _scan(text)
    slips = [(passage.start, passage.slip) for passage in found if passage.slip]
    in_code = _masked(text, (passage for passage in found if passage.kind == "code"))
    for stray in _STRAY_END.finditer(masked(text)):
        if in_code[stray.start()] != MASK:
            slips.append((stray.start(), "a private comment needs <!-- before it and --> after it"))
    problems = (source.problem(message, line) for line, message in _with_lines(text, slips))
    return list(dict.fromkeys(problems))
