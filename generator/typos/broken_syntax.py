"""Where a file that does not parse went wrong.

The parser stops where it can go no further, which may be well past the mistake. So the common
typos are undone one at a time, and the one whose undoing helps most is named.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

import yaml

from generator.base.errors import Problem
from generator.base.text import indent_of
from generator.base.yaml_nodes import TextLoader, events_with_depth
from generator.typos import typo
from generator.typos.typo import QUOTE_IT, Typo, usual_indent

_START = r"^\s*(?:- +|[\w -]+: +)"
_NEVER_YAML = (
    (r"^ *\t|^\s*-\t", "YAML does not allow tabs for indenting; use spaces"),
    (r"^\s*```", "a Markdown fence is not YAML; delete the ``` lines"),
    (r"^(<{7}|={7}|>{7})", "this is left from a merge; keep one version and delete the markers"),
)
# For a line that does not parse even by itself.
_BAD_LINES = (
    (_START + r"[*&!%@`]", f"text cannot start with this symbol; {QUOTE_IT}"),
    (r"^\s*(?:- +)?[\w -]+: +[^\"'{\[#\s][^#]*:(\s|$)", f"this text holds a colon; {QUOTE_IT}"),
    (_START + r"([\"']).*\1\s*[^\s#]", "text follows a closing quote; quote all of it or none"),
    (_START + r"\".*\\.*\"", "a backslash is special in double quotes; use 'single quotes'"),
    (_START + r"[{\[][^#]*\s#.*[}\]]", 'a # starts a comment; put that item in "double quotes"'),
    (_START + r"[{\[].*[}\]]\s*[^\s#,}\]]", f"text cannot start with a bracket; {QUOTE_IT}"),
    (_START + r"\{.*:.*[}\]]", 'a comma, colon or quote is amiss; write {key: value, key: "a, b"}'),
)
_NO_COLON = 'this line has no colon; write "key: value", or indent it to continue the line above'
_NO_SPACE = 'write "key: value", with a space after the colon'
_OPEN_IN_BRACKETS = "a quote inside these brackets is never closed; close it"
_OPENING = re.compile(r"( *(?:- +)*)((?:[\w][^:#]{0,60}: +)?)([\"'{\[])")
_QUOTED = re.compile(r""""(?>(?:[^"\\]|\\.)*)"|'(?>(?:[^']|'')*)'""", re.DOTALL)
_HAS_KEY = re.compile(r"[^#{\[\"]*?:(?: |$)")
_FIRST_WORD = re.compile(r" *(?:- +)?\w[\w-]*")
_BARE_KEY = re.compile(r" *[\w-]+:\s*$")
_COMMENTED_KEY = re.compile(r" *#+ *[\w-]+ *:\s*(?:#.*)?$")
_ITEM_WITH_KEYS = re.compile(r" *- +(?:\{|[a-z-]+: )")
_TOP_ENTRY = re.compile(r"[\w-]+: +[^\s#]")
_LINES_BACK = 6
# Each trial parses the whole file, so a huge one gets only the parser's own account.
_LONGEST_TRIED = 150_000
_DEEPEST_TRIED = 100


class _Repair(NamedTuple):
    cause: str
    line: int
    lines: list[str]
    """What takes the place of as many lines, from that one on."""


def _is_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def _progress(text: str) -> tuple[float, int]:
    """The line that the parser reaches, and how many unquoted texts run over several lines."""
    joined = 0
    try:
        for event, depth in events_with_depth(text):
            if depth > _DEEPEST_TRIED:
                return 0, 0
            if isinstance(event, yaml.ScalarEvent) and event.start_mark and event.end_mark:
                joined += not event.style and event.end_mark.line > event.start_mark.line
    except yaml.MarkedYAMLError as error:
        return error.problem_mark.line if error.problem_mark else 0, joined
    return float("inf"), joined


def _untidiness(lines: list[str]) -> int:
    """A count of the indents of an unusual size, and keys left with nothing beneath them."""
    inward = []
    bare_keys = 0
    for above, line in pairwise(filter(_is_content, lines)):
        if (step := indent_of(line) - indent_of(above)) > 0:
            inward.append(step)
        elif _BARE_KEY.match(above):
            bare_keys += 1
    return len(inward) - inward.count(usual_indent(inward)) + bare_keys


def _likeliest(repairs: Iterable[_Repair], lines: list[str], stop: int) -> list[Typo]:
    """The typo whose repair gets the parser furthest, and leaves the likeliest file.

    Two are named where the layout alone cannot tell which of them has moved.
    """
    scored = []
    for repair in repairs:
        mended = [*lines[: repair.line], *repair.lines, *lines[repair.line + len(repair.lines) :]]
        reached, joined = _progress("\n".join(mended))
        if reached > stop:
            scored.append(((-reached, joined, _untidiness(mended)), repair))
    if not scored:
        return []
    top, best = min(scored, key=lambda pair: pair[0])
    equals = {(repair.cause, repair.line) for score, repair in scored if score == top}
    above = best.line - 1
    is_tie = best.cause == typo.TOO_FAR_IN and (typo.TOO_FAR_OUT, above) in equals
    if is_tie and above and _is_content(lines[above - 1]):
        return [
            Typo("either this line is not indented enough,", above),
            Typo("or this one is indented too far; line the two up", best.line),
        ]
    return [Typo(best.cause, best.line)]


def _beneath(lines: list[str], number: int, column: int) -> list[str]:
    below = islice(lines, number + 1, None)
    return list(takewhile(lambda line: indent_of(line) > column or not line.strip(), below))


def _unclosed_repairs(lines: list[str], stop: int) -> Iterator[_Repair]:
    """Takes out each value that opens a quote or a bracket, and does not close it."""
    for number, line in enumerate(lines[: stop + 1]):
        if not (match := _OPENING.match(line)):
            continue
        column = len(match[1]) if match[2] else indent_of(line)
        rest = _beneath(lines, number, column)
        value = "\n".join([line[match.start(3) :], *rest])
        without = [f"{match[1]}{match[2]}x", *[""] * len(rest)]
        if match[3] in "\"'":
            if not _QUOTED.match(value):
                yield _Repair(typo.NEVER_CLOSED, number, without)
        elif re.sub(r'"[^"\n]*"', "", value).count('"'):
            yield _Repair(_OPEN_IN_BRACKETS, number, without)
        elif value.count("[") > value.count("]") or value.count("{") > value.count("}"):
            yield _Repair("this bracket is never closed; close it", number, without)


def _layout_repairs(lines: list[str], suspects: list[int]) -> Iterator[_Repair]:
    """Puts back a colon or a dash, or moves a line to each indent in use around it."""
    for number in suspects:
        line = lines[number]
        if (word := _FIRST_WORD.match(line)) and not _HAS_KEY.match(line):
            rest = line[word.end() :]
            cause = _NO_SPACE if rest.startswith(":") else _NO_COLON
            value = " x" if rest.split("#")[0].strip() else ""
            yield _Repair(cause, number, [f"{word[0]}:{value}"])
    near = [line for line in lines[max(0, min(suspects) - 20) : max(suspects) + 5] if line.strip()]
    columns = sorted({0, 2, *map(indent_of, near), *(indent_of(line) + 2 for line in near)})[:8]
    for number in suspects:
        words = lines[number].lstrip(" ")
        indent = indent_of(lines[number])
        for column in columns:
            cause = typo.TOO_FAR_IN if column < indent else typo.TOO_FAR_OUT
            if column != indent:
                yield _Repair(cause, number, [" " * column + words])
        if words.startswith("-"):
            spaced = " " * indent + "- " + words[1:]
            yield _Repair("an item needs a space after its dash; add one", number, [spaced])
        elif indent:
            for column in range(max(0, indent - 2), indent + 1):
                yield _Repair(typo.LOST_DASH, number, [" " * column + "- " + words])


def _fails_alone(line: str) -> bool:
    try:
        yaml.compose(line.strip(), TextLoader)
    except yaml.YAMLError:
        return True
    return False


def _cause_within(line: str) -> str | None:
    causes = _NEVER_YAML + _BAD_LINES if _fails_alone(line) else _NEVER_YAML
    return next((cause for pattern, cause in causes if re.search(pattern, line)), None)


def _is_orphan(lines: list[str], number: int) -> bool:
    """Whether the line follows a key that is commented out, or one that already has its value."""
    line = lines[number]
    is_item = line.lstrip().startswith("- ")
    for above in reversed(lines[:number]):
        if _COMMENTED_KEY.match(above):
            return is_item or indent_of(line) > 0
        if _is_content(above):
            # Between two items that hold keys, a line is more likely to have lost its indent.
            return is_item and not _ITEM_WITH_KEYS.match(line) and bool(_TOP_ENTRY.match(above))
    return False


def _diagnose(lines: list[str], marks: list[int], can_try: bool) -> list[Typo]:
    stop = marks[0]
    unclosed = islice(_unclosed_repairs(lines, stop), 30)
    if can_try and (found := _likeliest(unclosed, lines, stop)):
        return found
    for number in marks:
        if cause := _cause_within(lines[number][:2000]):
            return [Typo(cause, number)]
    if _is_orphan(lines, stop):
        return [Typo(typo.ORPHAN, stop)]
    above = (number for number in range(stop, -1, -1) if _is_content(lines[number]))
    suspects = list(dict.fromkeys([*islice(above, _LINES_BACK), *marks]))
    if can_try and (found := _likeliest(_layout_repairs(lines, suspects), lines, stop + 1)):
        return found
    is_beneath = len(suspects) > 1 and _TOP_ENTRY.match(lines[suspects[1]])
    return [Typo(typo.ORPHAN, stop)] if is_beneath and lines[stop][:1] in (" ", "-") else []


def explain_syntax(error: yaml.MarkedYAMLError, text: str, relpath: str) -> list[Problem]:
    lines = text.split("\n")
    marks = [min(m.line, len(lines) - 1) for m in (error.problem_mark, error.context_mark) if m]
    marks = marks or [0]
    message = f"this is not valid YAML ({error.problem}); check the indenting, colons and quotes"
    found = _diagnose(lines, marks, len(text) < _LONGEST_TRIED) or [Typo(message, marks[0])]
    return [Problem(message, relpath, line + 1) for message, line, _ in found]
