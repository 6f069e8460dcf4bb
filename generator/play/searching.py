"""Finding a question's answer from the few letters that a player types."""

from typing import Any, NamedTuple

from generator.base.text import closest, fold, slug
from generator.rules.choosing import Choice, Question


class Matches(NamedTuple):
    places: list[int]
    """The indexes of the choices to list, the likeliest first."""
    is_sure: bool
    """Whether the first is plainly the one that is meant."""
    note: str = ""
    """Why it is not."""


def _starts_a_word(typed: str, text: str) -> bool:
    words = slug(text).split("-")
    return any("".join(words[start:]).startswith(typed) for start in range(len(words)))


_WHOLE_NAME, _NAMES_START, _LATER_WORD, _INSIDE_NAME, _DESCRIPTION = range(5)


def _distance(typed: str, choice: Choice[Any]) -> int | None:
    name = fold(choice.name)
    if name.startswith(typed):
        return _WHOLE_NAME if name == typed else _NAMES_START
    if typed in name:
        return _LATER_WORD if _starts_a_word(typed, choice.name) else _INSIDE_NAME
    return _DESCRIPTION if _starts_a_word(typed, choice.about) else None


def search(typed: str, question: Question[Any]) -> Matches:
    """Matches names, then descriptions, ignoring case, accents, spacing and punctuation."""
    folded = fold(typed)
    distances = {place: _distance(folded, choice) for place, choice in enumerate(question.choices)}
    matches = {place: far for place, far in distances.items() if folded and far is not None}
    places = sorted(matches, key=matches.__getitem__)
    best = [far for far in matches.values() if far == matches[places[0]]]
    if _WHOLE_NAME in best:
        return Matches(places, is_sure=True)
    # The whole name of something that the rules shut out must not pass for part of another's.
    if folded and (rule := question.why_not(typed)):
        return Matches(places, is_sure=False, note=f"Not open to you: {rule}")
    if best in ([_NAMES_START], [_LATER_WORD]):
        return Matches(places, is_sure=True)
    if places:
        return Matches(places, is_sure=False, note="Type more of a name, or choose with the arrows")
    names = [choice.name for choice in question.choices]
    by_word = {word: name for name in names for word in (name, *name.split())}
    guess = closest(typed, by_word)
    remedy = f"did you mean {by_word[guess]}?" if guess else "Backspace brings the list back"
    return Matches([], is_sure=False, note=f"No match; {remedy}")
