"""Prose that YAML would cut or alter: at a "#", "&", "!" or quote, or the comma of "1,000"."""

import re
from collections.abc import Iterator
from functools import lru_cache

import yaml

CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
# Unicode sets these two aside for a program's own use. Each takes one character's place.
_HASH = "\ufdd0"
_COMMA = "\ufdd1"
_NUMBERED = re.compile(r"#\d")
_NUMBER_FOLLOWS = re.compile(
    r"(?<![\w'’-])(?:a|an|(?i:the|their|your|our|my|to be|to become|to stay|ranked|number)) \Z"
)
_UNFINISHED = re.compile(
    r"(?:^| )(?:a|an|the|be|is|was|are|at|to|of|in|for|as|and|or|his|her|their|with|from|by)\Z"
)
_COMMA_IN_NUMBER = re.compile(r",(?<=\d,)\d")
_NUMBER = re.compile(r"(?<![\w.])(?<!\d,)\d++(?>(?:,\d++)+)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
_WORD_BEFORE = re.compile(r"(?:[^\W\d],? |[$£€])\Z")
_WORD_AFTER = re.compile(r",? [^\W\d]|[^\W\d]+\b")
_UNIT_AFTER = re.compile(r" [^\W\d]")
_COMMENT = re.compile(r"( +|\n +)#(.*)")
_COMMENT_CLOSE_BY = re.compile(r"#(?:(?<=\S #)|\d)")
_ANCHOR = re.compile(r"&([\w-]+)")


def _before(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - 12) : match.start()]


def _shield_hash(match: re.Match[str]) -> str:
    # A comment is private, so it becomes text only after words that cannot end a sentence.
    return _HASH + match[0][1:] if _NUMBER_FOLLOWS.search(_before(match)) else match[0]


def _shield_commas(match: re.Match[str]) -> str:
    # Among words, "1,500" is one number. Among numbers, as in [18,100], it is two.
    text = match.string
    end = match.end()
    before = _before(match)
    if _THOUSANDS.fullmatch(match[0]):
        is_one = _WORD_BEFORE.search(before) or _WORD_AFTER.match(text, end) or ",0" in match[0]
    else:
        is_one = before.endswith(("[", ", ")) and bool(_UNIT_AFTER.match(text, end))
    return match[0].replace(",", _COMMA) if is_one else match[0]


def shield(text: str) -> str:
    """Hides from the parser the signs that are plainly part of the prose. No character moves."""
    text = _NUMBERED.sub(_shield_hash, text)
    return _NUMBER.sub(_shield_commas, text) if _COMMA_IN_NUMBER.search(text) else text


def unshield(value: str) -> str:
    return value.replace(_HASH, "#").replace(_COMMA, ",")


def has_rare_signs(text: str) -> bool:
    """Whether a file needs `unshield`, `misread_signs` and `doubtful_comment`. Few do."""
    signs = ("&", "!", "\\", _HASH, _COMMA)
    return any(sign in text for sign in signs) or bool(_COMMENT_CLOSE_BY.search(text))


@lru_cache(maxsize=1)
def _aliases(text: str) -> set[str]:
    return set(re.findall(r"\*([\w-]+)", text))


def misread_signs(node: yaml.Node, text: str) -> Iterator[str]:
    """A message for each sign that YAML has taken for a tag, an anchor or an escape."""
    if node.tag.startswith("!"):
        yield 'text that starts with "!" needs "double quotes" around it'
    if isinstance(node, yaml.ScalarNode):
        anchor = _ANCHOR.match(text, node.start_mark.index)
        if anchor and anchor[1] not in _aliases(text):
            yield f'text that starts with "{anchor[0]}" needs "double quotes"'
        if node.style == '"' and CONTROL.search(node.value):
            yield "a backslash makes a control character here; use 'single quotes'"


def lone_quote(value: str) -> str | None:
    """A message, if nothing opened the quote that ends an unquoted value."""
    is_inches = value[-2:-1].isdigit() and (" " in value or "'" in value)
    if value.count('"') % 2 and not is_inches:
        return "this text ends with a quote that was never opened; open it, or delete it"
    return None


def doubtful_comment(value: str, text: str, end: int) -> str | None:
    """A message, if the comment after an unquoted value may well be the rest of it."""
    match = _COMMENT.match(text, end)
    if not match or not match[2].strip() or value.isdigit():
        return None
    comment = match[2].rstrip()
    is_unfinished = bool(_UNFINISHED.search(value[-12:]))
    if match[1] != " ":
        is_cut = comment[0].isdigit() and is_unfinished
    elif comment[0] == " ":
        is_cut = is_unfinished and (comment[1].isdigit() or value.endswith((" a", " the")))
    else:
        is_prose = (value[:1].isupper() or " " in value) and value[-1] not in ".!?"
        is_numbered = any(letter.isdigit() for letter in comment.split()[0])
        is_cut = is_numbered or is_unfinished or (is_prose and comment[-1] in ".!?")
    if not is_cut:
        return None
    return (
        f'"#{unshield(comment)[:20].rstrip()}" starts a comment, so the text stops there; put the '
        'whole text in "double quotes", or give a comment two spaces before its # and one after'
    )
