"""What a writer takes to be private: <!-- comments -->, %%comments%%, and whatever has a label
that says it is secret or for the GM.

This works on source text, before any Markdown is read. In doubt, a passage is private.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

from generator.base.errors import Problem
from generator.base.text import spliced
from generator.markup.private.callouts import callouts
from generator.markup.private.containers import containers
from generator.markup.private.escapes import ESCAPE, through_escapes
from generator.markup.private.labels import TELLING_WORDS
from generator.markup.private.passage import MASK, Passage, mask
from generator.markup.private.prose import labelled_prose
from generator.markup.source import Source
from generator.markup.syntax.fences import CODE_SPAN, OPENING, Fences
from generator.markup.syntax.positions import LineCounter

PRIVATE_MARKS = re.compile(
    rf"%%|<|\[ ?\\?!|\[/|>[ \t\xa0]*!?\[|\{{[{{%]|```|~~~|:::|!!!|\?\?\?|{TELLING_WORDS}"
    rf"|\|\||{ESCAPE.pattern}"
)
"""Text with none of these has no private passage."""
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_CODE_OR_COMMENT = re.compile(rf"{OPENING}|{CODE_SPAN}|(?P<comment>%%)", re.MULTILINE)
_ONE_LINE_SPAN = re.compile(r"(?!```).*")
_COMMENT_END = re.compile(r"%%+")
_STRAY_END = re.compile(r"(?:--|[\u2013\u2014])>[ \t\0]*$|<![\u2013\u2014]|<!-(?!-)", re.MULTILINE)


def _code_and_comments(text: str) -> Iterator[Passage]:
    fences = Fences(text)
    done = 0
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
            is_public = text[found.end() : end.start()].strip().lower() == "public"
            yield Passage(found.start(), done, "public" if is_public else "comment")
        else:
            mistake = "this %% has no partner; put %% at both ends of each private comment"
            yield Passage(found.start(), len(text), "comment", mistake)
            return


def html_comments(text: str) -> list[Passage]:
    """Each <!-- comment -->. Nobody sees these, even in code or when never closed."""
    return [Passage(*comment.span(), "html") for comment in _HTML_COMMENT.finditer(text)]


def _in_order(found: Iterable[Passage]) -> list[Passage]:
    return sorted(found, key=lambda passage: (passage.start, -passage.end))


def _scan(text: str, *, with_story: bool, with_prose: bool) -> list[Passage]:
    """Every private passage and piece of code. Some overlap.

    Each kind is masked before the next is looked for, so that nothing inside one ends another.
    """
    found = html_comments(text)
    text = mask(text, found)
    inner = list(_code_and_comments(text))
    code = [passage for passage in inner if passage.kind == "code"]
    text = mask(text, (passage for passage in inner if passage.kind != "code"))
    # A marker quoted in a code span opens nothing. In a fenced block it does, to be safe, and
    # so it does in what is left of one in a one-line field.
    spans = (span for span in code if _ONE_LINE_SPAN.fullmatch(text, span.start, span.end))
    unquoted = mask(text, spans, "'")
    boxes = containers(unquoted)
    boxes = _in_order([*boxes, *callouts(mask(unquoted, boxes), with_story=with_story)])
    text = mask(unquoted, boxes)
    public = [passage.start for passage in inner if passage.kind == "public"]
    prose = labelled_prose(text, mask(text, code), public) if with_prose else []
    return [*found, *inner, *boxes, *prose]


@lru_cache(maxsize=1024)
def _all_found(text: str, with_story: bool, with_prose: bool) -> tuple[Passage, ...]:
    """What `_scan` finds, with escapes and without. Each audience asks, and so does the guard."""
    scan = partial(_scan, with_story=with_story, with_prose=with_prose)
    return tuple(_in_order(through_escapes(scan, text)))


def passages(text: str, *, with_story: bool = True, with_prose: bool = True) -> list[Passage]:
    """The outermost private passages, in order.

    `with_story` counts an adventure's boxes, and `with_prose` labels such as "## Secrets".
    """
    if not PRIVATE_MARKS.search(text):
        return []
    outermost: list[Passage] = []
    for passage in _all_found(text, with_story, with_prose):
        if passage.kind == "code":
            continue
        if not outermost or passage.start >= outermost[-1].end:
            outermost.append(passage)
        elif passage.end > outermost[-1].end:
            outermost[-1] = Passage(outermost[-1].start, passage.end, "labelled")
    return outermost


def without(text: str, dropped: list[Passage], newline: str = "\n", line_end: str = "") -> str:
    """Drops passages, leaving `newline` for each newline and `line_end` if one ended a line."""

    def remains(start: int, end: int) -> str:
        ending = line_end if text.startswith("\n", end) else ""
        return newline * text.count("\n", start, end) + ending

    return spliced(text, ((start, end, remains(start, end)) for start, end, *_ in dropped))


def without_private(text: str) -> str:
    """The public part of a text, with each line keeping its number."""
    return without(text, passages(text))


def private_passages(text: str) -> list[tuple[int, str]]:
    """Each passage as typed, marks and all, with its line counted from 0."""
    found = (passage for passage in passages(text) if passage.kind != "public")
    counter = LineCounter(text)
    return [(counter.line_at(start), text[start:end]) for start, end, *_ in found]


def _stray_marks(text: str) -> list[Passage]:
    mistake = "a private comment needs <!-- before it and --> after it"
    return [Passage(*stray.span(), "html", mistake) for stray in _STRAY_END.finditer(text)]


def mistakes_in_private_marks(source: Source) -> list[Problem]:
    """Mistakes that may leave something public which was meant to be private."""
    text = source.text
    if ">" not in text and not PRIVATE_MARKS.search(text):
        return []
    found = _all_found(text, True, True)
    mistakes = [(passage.start, passage.mistake) for passage in found if passage.mistake]
    in_code = mask(text, (passage for passage in found if passage.kind == "code"))
    for stray in through_escapes(_stray_marks, mask(text, passages(text))):
        if in_code[stray.start] != MASK:
            mistakes.append((stray.start, stray.mistake))
    counter = LineCounter(text)
    problems = (source.problem(words, counter.line_at(start)) for start, words in sorted(mistakes))
    return list(dict.fromkeys(problems))
