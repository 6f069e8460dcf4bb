"""Asterisks that multiply, as in 2d6*10, which Markdown would take for emphasis."""

import re

TIMES = "\ufdd5"
"""Stands for such an asterisk while emphasis is looked for."""
_STARS = re.compile(r"\\.|`[^`]{1,500}`|https?://[^\s*]*+(?>(?:\*+\w[^\s*]*+)*)|(\*+)")
_ITALIC_SYLLABLE = re.compile(r"\*[^\W\d_A-Z]{2,}\*[^\W\d_A-Z]")


def _is_operand(letter: str, brackets: str) -> bool:
    return letter.isalnum() or letter in brackets


def _products(text: str) -> list[int]:
    """The places of asterisks between two numbers, or with no partner for emphasis."""
    products: list[int] = []
    inner: list[int] = []
    opened: list[int] = []
    padded = f" {text} "
    has_triple = "***" in text  # Its stars may close at different places.
    syllable_end = 0
    for run in _STARS.finditer(text):
        start, end = run.span()
        before = padded[start]
        after = padded[end + 1]
        if not run[1] or start < syllable_end:
            continue
        is_inner = _is_operand(before, ")]%") and _is_operand(after, "([")
        if is_inner and not before.isalpha() and after.isdigit() and len(run[1]) == 1:
            products.append(start)
        elif len(run[1]) > 1:
            is_power = before.isdigit() and after.isdigit() and len(run[1]) == 2
            products += [start, start + 1] if is_power else []
        elif is_inner and before.isalpha() and (syllable := _ITALIC_SYLLABLE.match(text, start)):
            syllable_end = syllable.end()
        elif is_inner:
            inner.append(start)
        elif opened and not before.isspace():
            opened.pop()
        elif (
            inner and not before.isspace() and not after.isalnum() and text[inner[-1] + 1].isalpha()
        ):
            inner.pop()  # hi*Tlakán*
        elif not after.isspace() and not before.isalnum():
            opened.append(start)
        elif not has_triple:
            products.append(start)
    for start in opened:
        # *Body*12 ends its italics inside a word.
        partner = next((place for place in inner[:50] if place > start), None)
        if partner and " " not in text[start:partner]:
            inner.remove(partner)
        elif not has_triple:
            products.append(start)
    return products + inner


def hide_products(text: str) -> str:
    """One paragraph's text, with TIMES for each asterisk that multiplies."""
    if "*" not in text:
        return text
    letters = list(text)
    for place in _products(text):
        letters[place] = TIMES
    return "".join(letters)
