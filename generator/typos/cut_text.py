"""Prose that YAML would cut at a "#", or split at the comma of "1,000"."""

import re

# Unicode sets these two aside for a program's own use. Each takes one character's place.
_HASH, _COMMA = "\ufdd0", "\ufdd1"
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
MAY_BE_CUT = re.compile(r"#(?:(?<=\S #)|\d)")
"""Finds nothing in a file whose comments all stand well clear of its text."""


def _before(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - 12) : match.start()]


def _hash(match: re.Match[str]) -> str:
    # A comment is private, so it becomes text only after words that cannot end a sentence.
    return _HASH + match[0][1:] if _NUMBER_FOLLOWS.search(_before(match)) else match[0]


def _number(match: re.Match[str]) -> str:
    """Among words, "1,500" is one number. Among numbers, as in [18,100], it is two."""
    text, end = match.string, match.end()
    follows_word = _WORD_BEFORE.search(_before(match))
    if _THOUSANDS.fullmatch(match[0]):
        is_one = follows_word or _WORD_AFTER.match(text, end) or ",0" in match[0]
    else:
        is_one = _before(match).endswith(("[", ", ")) and bool(_UNIT_AFTER.match(text, end))
    return match[0].replace(",", _COMMA) if is_one else match[0]


def shield(text: str) -> str:
    """Hides from the parser the signs that are plainly part of the prose. No character moves."""
    text = _NUMBERED.sub(_hash, text)
    return _NUMBER.sub(_number, text) if _COMMA_IN_NUMBER.search(text) else text


def unshield(value: str) -> str:
    return value.replace(_HASH, "#").replace(_COMMA, ",")


def is_shielded(text: str) -> bool:
    return _HASH in text or _COMMA in text


def doubtful_comment(value: str, text: str, end: int) -> str | None:
    """A message, if the comment after an unquoted value may well be the rest of it."""
    match = _COMMENT.match(text, end)
    if not match or not match[2].strip() or value.isdigit():
        return None
    gap, comment = match[1], match[2].rstrip()
    is_unfinished = bool(_UNFINISHED.search(value[-12:]))
    if gap != " ":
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
