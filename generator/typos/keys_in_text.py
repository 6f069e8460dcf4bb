"""A private key that a typo has left inside public text."""

import re

from generator.base.text import closest, fold

# Without its colon, a key is known by what follows: a list, or one of its values.
_KEY = re.compile(
    r"^[^\w\n]{0,40}(\w{5,12})(?:[^\w\n]{0,2}:|;|\s{1,40}- )"
    r"|\b(v\w{6,11})[^\w\n]{1,6}(?:hidden|brief|known)\b[^\w\n]{0,6}$",
    re.IGNORECASE | re.MULTILINE,
)
# Most text has none of these signs, without which neither `_KEY` nor `_COVER` can match.
_SIGN_OF_KEY = re.compile(r":|;|- |v\w{6}|V\w{6}")
_NEAR_WORDS = ("secrecy", "secretly", "secreted", "secretary", "sects", "streets", "visibly")

# "Cover:" alone is plain English, so the key is known by the keys inside it.
_COVER = re.compile(r"\bcover ?:\s*\{?\s*(?:name|occupation|clan|deity|city|look) ?:", re.I)


def stray_cover(text: str) -> bool:
    return _COVER.search(text) is not None


def stray_key(text: str) -> str | None:
    """The word in a text that seems to be a private key, however it is spelt."""
    text = text.replace("\N{FULLWIDTH COLON}", ":")
    if not _SIGN_OF_KEY.search(text):
        return None
    if stray_cover(text):
        return "cover"
    for match in _KEY.finditer(text):
        word = match[1] or match[2]
        keys = ("secrets", "secret", "visibility") if ":" in match[0] else ("secrets", "visibility")
        if word[0] in "sSvV" and fold(word) not in _NEAR_WORDS and closest(word, keys, 0.82):
            return word
    return None
