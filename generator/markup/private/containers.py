"""Other tools' containers. Whatever its marks, one with a secret label is private to its end.

They come in three shapes: a pair of named tags, a fence, and double braces.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from generator.markup.private.labels import is_secret_kind, secrecy, title_secrecy
from generator.markup.private.passage import Passage
from generator.markup.syntax.dialects import ROLL
from generator.markup.syntax.fences import LEAD

_NAME = r"(?P<name>[a-z][\w-]{0,40}+)"
_TAGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # <div class="a">, [a=b], {% a %} or {{#a}}, and \begin{a} or #+begin_a
        rf"\\?<(?P<end>/)?{_NAME}(?P<rest>[\s:][^<>]{{0,2000}}+|/|\\|)>",
        rf"\\?\[(?<!\[\[)(?P<end>/)?{_NAME}(?P<rest>[ =:|][^\[\]\n]{{0,200}}+|\\|)\]",
        rf"\{{(?:%-?|\{{[<%#]|\{{(?=/)) *(?P<end>/|end)?{_NAME}(?P<rest>[^{{}}\n]{{0,99}}+)\}}+",
        rf"(?:\\|#\+)(?:begin|(?P<end>end))[{{_]{_NAME}(?P<rest>)\}}?",
    )
]
_ATTRIBUTE = re.compile(r"""([\w:-]*+)\s*+[=:|]\s*+("[^"]*"|'[^']*'|[^\s"']+)""")
_NOT_LABELS = {"href", "src", "alt", "url", "style", "aria-hidden"}
_UNSEEN_STYLE = re.compile(r"display *: *none|visibility *: *hidden", re.IGNORECASE)
_SUMMARY = re.compile(
    r"\s*+<(summary|legend|h[1-6])[^<>]*+>((?s:.{0,300}?)(?=</\1>)|[^<\n]{0,300}+)(?:</\1>)?",
    re.IGNORECASE,
)
_HOLD_NOTHING = {"img", "br", "hr", "input", "summary", "legend"}
_HOLD_TEXT = {"div", "section", "span", "p", "details", "aside", "blockquote"}
_FENCE = re.compile(
    r"(?<![^\s>])(?P<marks>([`~:/!?])(?>\2{2,}))\+?[ \t]*+"
    r"""(?=(?P<label>(?P<kind>\{[^{}\n]{0,99}\}|[\w.,-]{0,99}+)[ "|\[]*+"""
    r"""(?P<title>[^\n"\]]{0,300}+).{0,300}+))"""
)
_BRACES = re.compile(r"""\{\{ ?(?P<label>(?>(?:"[^"\n]{0,99}"|[^\s{}|"]){0,200}))\|?|\}\}""")
_TITLE_BELOW = re.compile(r"[ \t]*\n[ \t>]*+(?:title:|#{1,6} )(.*)")
_DIRECTLY_INSIDE = re.compile(r"(?>(?:[ \t]*\n)*)([ \t]*+)(?=\S)")


def _closed(start: int, end: int, *inside: tuple[int, int]) -> Passage:
    return Passage(start, end, "labelled", inside=tuple(slice(*span) for span in inside))


def _unclosed(text: str, start: int, opening: str, closing: str) -> Passage:
    mistake = (
        f'"{opening.strip()[:40]}" starts something private that never ends; '
        f"end it with {closing}, or put the private part between %% marks"
    )
    return Passage(start, len(text), "labelled", mistake)


def _has_secret_title(text: str, position: int) -> bool:
    title = _TITLE_BELOW.match(text, position)
    return bool(title and title_secrecy(title[1]))


def _is_secret_tag(tag: re.Match[str], *, is_closed: bool) -> bool:
    name = tag["name"]
    rest = tag["rest"].rstrip("\\")
    given = [pair for pair in _ATTRIBUTE.findall(rest) if pair[0].lower() not in _NOT_LABELS]
    bare = _ATTRIBUTE.sub(" ", rest)
    summary = _SUMMARY.match(tag.string, tag.end())
    says_secret = title_secrecy if summary and summary[1][-1].isdigit() else is_secret_kind
    if _UNSEEN_STYLE.search(rest) or (summary and says_secret(summary[2])):
        return True
    label = " ".join([name, bare, *(word for pair in given for word in pair)])
    if is_closed or name.lower() in _HOLD_TEXT:
        return is_secret_kind(label)
    # With no partner, "<the Hidden One>" and "[secret door]" are prose.
    if tag[0].endswith("]"):
        is_link = tag.string.startswith(("(", "[", "]"), tag.end())
        return bool(re.fullmatch(r"[=:][^ :].*", rest)) and not is_link and is_secret_kind(label)
    return bool(secrecy(label)) if re.search(r"\w", bare) else is_secret_kind(label)


def _tagged(text: str, pattern: re.Pattern[str]) -> Iterator[Passage]:
    opened: dict[str, list[re.Match[str]]] = defaultdict(list)
    for tag in pattern.finditer(text):
        name = tag["name"].lower()
        if name in _HOLD_NOTHING:
            if not tag["end"] and _is_secret_tag(tag, is_closed=False):
                yield Passage(*tag.span(), "labelled")
        elif not tag["end"]:
            opened[name].append(tag)
        elif opened[name]:
            opening = opened[name].pop()
            if _is_secret_tag(opening, is_closed=True):
                summary = _SUMMARY.match(text, opening.end(), tag.start())
                title = [summary.span(2)] if summary else []
                body = (summary or opening).end(), tag.start()
                yield _closed(opening.start(), tag.end(), *title, body)
        elif is_secret_kind(name):
            mistake = "ends something private that never starts; add its opening tag"
            yield Passage(0, tag.end(), "labelled", f'"{tag[0][:40]}" {mistake}')
    for tags in opened.values():
        for tag in tags:
            if _is_secret_tag(tag, is_closed=False):
                yield _unclosed(text, tag.start(), tag[0], "its closing tag")


def _is_secret_fence(fence: re.Match[str]) -> bool:
    has_title = bool(fence["kind"]) and _has_secret_title(fence.string, fence.end("label"))
    is_secret = is_secret_kind(fence["kind"]) or fence["kind"] == "metadata"
    return is_secret or bool(title_secrecy(fence["title"])) or has_title


def _fenced_passage(opening: re.Match[str], body_end: int, end: int) -> Passage:
    is_whole = not opening.string[opening.end("title") : opening.end("label")].strip('"] ')
    if not is_whole:
        return _closed(opening.start(), end, (opening.end("kind"), body_end))
    return _closed(opening.start(), end, opening.span("title"), (opening.end("label"), body_end))


def _indented_end(text: str, position: int, indent: int) -> int:
    """Where the lines that are indented under this one stop, with any that run on from them."""
    first = _DIRECTLY_INSIDE.match(text, position)
    if not first or len(first[1].expandtabs(4)) <= indent:
        return 0
    outside = re.compile(rf"\n[ \t]*\n {{0,{indent}}}\S|\n {{0,{indent}}}#{{1,6}} |\Z")
    found = outside.search(text, first.end())
    return found.start() if found else len(text)


def _fenced(text: str) -> Iterator[Passage]:
    opened: dict[str, list[re.Match[str]]] = defaultdict(list)
    line_start = searched = done = 0
    for fence in _FENCE.finditer(text):
        line_start = text.rfind("\n", searched, fence.start()) + 1 or line_start
        searched = fence.start()
        marks = fence["marks"]
        alike = opened[marks[0]]
        if fence.start() < done:
            continue
        if fence.start() - line_start > 200 or not LEAD.fullmatch(text, line_start, fence.start()):
            # A one-line field has had its newlines turned into spaces.
            if _is_secret_fence(fence):
                mistake = "to keep this private in the middle of a line, put it between %% marks"
                yield Passage(fence.start(), len(text), "labelled", mistake)
                return
        elif not fence["label"].strip() and alike and len(marks) >= len(alike[-1]["marks"]):
            if _is_secret_fence(opening := alike.pop()):
                yield _fenced_passage(opening, fence.start(), fence.end())
        elif marks[0] in "!?" and _is_secret_fence(fence):
            if done := _indented_end(text, fence.end("label"), fence.start() - line_start):
                yield _fenced_passage(fence, done, done)
            else:
                alike.append(fence)
        else:
            alike.append(fence)
    for fences in opened.values():
        for fence in filter(_is_secret_fence, fences):
            closing = f"a line of {fence['marks'][:9]}"
            yield _unclosed(text, fence.start(), fence[0] + fence["kind"], closing)


def _is_secret_brace(opening: re.Match[str]) -> bool:
    if re.match(r"[<%/]|#[\w-]+$", opening["label"]):  # One of a pair of tags.
        return False
    return is_secret_kind(opening["label"]) or _has_secret_title(opening.string, opening.end())


def _braced(text: str) -> Iterator[Passage]:
    opened = []
    for brace in _BRACES.finditer(text):
        if brace["label"] is not None:
            opened.append(brace)
        elif opened and _is_secret_brace(opening := opened.pop()):
            if re.compile(r"\S").search(text, opening.end(), brace.start()):
                yield _closed(opening.start(), brace.end(), (opening.end(), brace.start()))
            else:
                yield _unclosed(text, opening.start(), opening[0], "}} after the private words")
    for opening in filter(_is_secret_brace, opened):
        yield _unclosed(text, opening.start(), opening[0], "}}")


def containers(text: str) -> list[Passage]:
    """The secret containers, in order of their starts. Some lie inside others."""
    tagged = (passage for pattern in _TAGS for passage in _tagged(text, pattern))
    rolls = (_closed(*roll.span()) for roll in ROLL.finditer(text) if roll["private"])
    return sorted([*tagged, *_fenced(text), *_braced(text), *rolls], key=lambda one: one.start)
