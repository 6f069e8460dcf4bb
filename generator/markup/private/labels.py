"""Whether a label says that what it labels is secret, or for the GM.

A program's name for a box, such as "ad-secret", need only hold such a word. Words written for a
reader must say nothing else, so that "Secret doors" is prose.
"""

import re
from enum import IntEnum
from functools import lru_cache

from generator.base.text import closest, slug

STORY_KINDS = ("truth", "fight", "complication", "choice")
"""The callouts in which our own adventures speak to the GM."""
# Each starts with a plain letter, which lets a search skip quickly through other text.
TELLING_WORDS = "|".join(
    form
    for word in (
        *("secret", "spoiler", "private", "hid[de]", "truth", "players", "party", "pc"),
        *("gm", "dm", r"g\.m", "referee", "master", "note", "screen"),
        *("share", "eyes", "reveal"),
    )
    for form in (word, word.capitalize(), word.upper())
)
"""A pattern. No label is secret without one of these words, unless it is misspelt."""
TELLING = re.compile(TELLING_WORDS, re.IGNORECASE)
_LONGEST = 300
_GM = re.compile(r"\b(?:g m|[gd]m|referee|(?:game|games|dungeon) ?master)s?(?=\b|only|note|secret)")
_NOT_PLAYERS = re.compile(
    r"\b(?:(?:not for|no|(?:hidden|hide|secret|keep) from) (?:the )?players|players keep out"
    r"|notes? to (?:my)?self|my eyes only"
    r"|(?:do not|dont|never|not to) (?:share|reveal|(?:show|tell|read)(?= .*players))"
    r"(?: this)?(?: with| to)?(?: the)?(?: players)?(?: yet)?$)\b"
)
_FOR_THE_GM = re.compile(r"\bgm (?:only|eyes|notes?|secrets?|info)|\b(?:only|notes?) for (the )?gm")
_KINDS = ("secret", "private", "hidden", "spoiler")
_LIKELY = {"secret", "secrets", "spoiler", "spoilers"}
_POSSIBLE = {"gm", "hidden", "private", "truth"}
_FILLERS = {
    *("a", "the", "for", "to", "and", "only", "eyes", "top", "ahead", "alert", "warning"),
    *("note", "notes", "info", "information", "section", "stuff", "background", "knowledge"),
    *("details", "text", "content", "start", "begin", "below", "use", "aside", "briefing"),
    *("tip", "tips", "hint", "hints", "advice", "reminder", "comment", "comments", "guidance"),
    *("goal", "goals", "agenda", "motive", "motives", "identity", "summary", "overview", "prep"),
}
_SUGGESTIVE = re.compile(
    r"""(?:the\ (?=\w+'s))?(?:[gd]m|g\.m|referee|(?:game|games|dungeon)\ ?master)s?\b\S*
      (?:\ \S+){0,5}
    | (?:.*\ (?:and|&)\ )?(?:secrets|spoilers)(?:,?\ (?:and|&)\ .*)?
    | (?:his|her|its|their|(?:\S+\ ){0,3}(?!(?:it|that|t?here)'s)\S+(?:'s|s'))\ (?:\w+\ )?secrets?
    | (?:what|things)\ (?:the\ )?(?:players|party|pcs)\ \w+(?:n't|\ ?not)\ (?:yet\ )?know.*
    | behind\ the\ screen""",
    re.VERBOSE,
)
"""Such as "GM tactics", "Secrets & clues", "His secret" or "What the players don't know"."""
_TRIMMINGS = re.compile(r"[*_=\0]|^[\W\d_]+(?= )|^\W+|\W+$")
_ASIDE = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]|(?<!\S)#([\w/-]+)")
_LINK = re.compile(r"\[\[[^\[\]]*\]\]|\[[^\[\]]*\]\([^()]*\)")
_DIVIDER = re.compile(r"[:|\u2013\u2014]| -+ ")


class Secrecy(IntEnum):
    """How surely some words are a label that keeps the players out."""

    NONE = 0
    POSSIBLE = 1
    """Such as "Hidden" or "GM"."""
    LIKELY = 2
    """Such as "Secrets"."""
    CERTAIN = 3
    """Such as "GM only"."""


def _spelt_out(label: str) -> str:
    """Lower-case words, with every name for the GM as "gm"."""
    label = re.sub(r"[^\w'’]+", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label))
    words = _NOT_PLAYERS.sub("gm only", slug(label).replace("-", " "))
    return " ".join(_GM.sub("gm ", words).split())


@lru_cache(maxsize=256)
def is_secret_kind(kind: str) -> bool:
    """Whether the name of a box, a tag or a class says so. A typo is forgiven."""
    words = _spelt_out(kind).split()
    return any(word in ("gm", "hide") or closest(word, _KINDS, 0.8) for word in words)


@lru_cache(maxsize=1024)
def secrecy(label: str) -> Secrecy:
    """Judges words that stand by themselves."""
    words = {word for word in _spelt_out(label[:_LONGEST]).split() if not word.isdigit()}
    if not words <= _LIKELY | _POSSIBLE | _FILLERS:
        return Secrecy.NONE
    if "gm" in words and words - {"gm", "the", "a"}:
        return Secrecy.CERTAIN
    if words & _LIKELY:
        return Secrecy.LIKELY
    return Secrecy.POSSIBLE if words & _POSSIBLE else Secrecy.NONE


def lead_secrecy(label: str) -> Secrecy:
    """Judges words that head something, and so may say more than a label in brackets could."""
    words = " ".join(_TRIMMINGS.sub("", label[:_LONGEST]).lower().replace("’", "'").split())
    return max(secrecy(label), Secrecy.LIKELY if _SUGGESTIVE.fullmatch(words) else Secrecy.NONE)


def title_secrecy(title: str) -> Secrecy:
    """Judges a heading, whose label may be only a part of it, as in "The cellar (secret)"."""
    if not TELLING.search(title, 0, _LONGEST):
        return Secrecy.NONE
    title = _LINK.sub("link", title[:_LONGEST])
    if _FOR_THE_GM.search(_spelt_out(title)):
        return Secrecy.CERTAIN
    first, *later = _DIVIDER.split(_ASIDE.sub(" ", title))
    # "Part 3: The secret" names a chapter.
    parts = [first, *(part for part in later if not re.match(r"\W*(the|a) ", part, re.IGNORECASE))]
    asides = [bracketed or tag for bracketed, tag in _ASIDE.findall(title)]
    return max([*map(lead_secrecy, parts), *map(secrecy, asides)])
