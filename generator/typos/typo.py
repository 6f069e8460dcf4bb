"""A typo and its line, and the remedies that several modules give."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

QUOTE_IT = 'put the whole text in "double quotes"'
NEVER_CLOSED = "this quote is never closed; close it"
LOST_DASH = 'this item has lost its dash; start it with "- ", in line with the other items'
TOO_FAR_IN = "this line is indented too far; line it up with the others of its kind"
TOO_FAR_OUT = "this line is not indented enough; line it up with the others of its kind"
ORPHAN = (
    "this line belongs to no key: the key above it, such as "
    '"secrets:", is missing or commented out; put it back'
)


class Typo(NamedTuple):
    message: str
    line: int
    """Counted from 0."""
    is_certain: bool = True


def usual_indent(indents: Iterable[int]) -> int:
    """The commonest, with a lean towards two spaces."""
    counts = Counter(indents)
    return max((2, *counts), key=lambda indent: counts[indent] + (indent == 2))
