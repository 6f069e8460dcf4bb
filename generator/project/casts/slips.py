"""Slips in a character's file that would turn its secrets into public text."""

import re
from collections.abc import Iterator

from generator.base.errors import Problem
from generator.base.text import fold
from generator.project.yaml.reading import Document

_COMMENTED_OUT = re.compile(
    r"""^[ \t]*#+[ \t]*["']?secrets["']?[ \t]*:.*\n(?:[ \t]*(?:#.*)?\n)*(?:[ \t]+[^\s#]|-\s)""",
    re.IGNORECASE | re.MULTILINE,
)
_ROLLED = re.compile(r"yaml-language-server|# public; Markdown")
_NO_VALUE = re.compile(r"[^:]*:\s*(?:#.*)?")
PUT_IT_BACK = 'put "secrets:" back above them; if they are public, add an empty "secrets:" line'


def blocks(document: Document, text: str) -> dict[str, tuple[int, list[str]]]:
    """Each top-level key, empty ones too, with its first line's number and all of its lines."""
    lines = text.split("\n")
    keys = [key for key, _ in document.root.value] if document.root else []
    starts = [key.start_mark.line for key in keys]
    return {
        fold(str(key.value)): (start + 1, lines[start:end])
        for key, start, end in zip(keys, starts, [*starts[1:], len(lines)], strict=False)
    }


def was_rolled(text: str) -> bool:
    """Judged by the comments that a roll writes."""
    return _ROLLED.search(text) is not None


def lost_secrets(document: Document, text: str) -> Iterator[Problem]:
    if match := _COMMENTED_OUT.search(text):
        message = (
            '"secrets:" is commented out, so the lines below it would be public; '
            "remove the #, or comment those out as well"
        )
        yield Problem(message, document.shown, text.count("\n", 0, match.start()) + 1)
        return
    if "secrets" in document.data or not was_rolled(text):
        return
    # Every rolled file had the key, and in older ones it came straight after the notes.
    found = blocks(document, text)
    keys = [*found, ""]
    if "secrets" in found or "notes" not in found or keys[keys.index("notes") + 1] == "drawn":
        return
    number, (first, *below) = found["notes"]
    for offset, line in enumerate(below, 1):
        is_text = line.strip() and not line.lstrip().startswith("#")
        if line.lstrip().startswith("- ") or (is_text and _NO_VALUE.fullmatch(first)):
            message = f'this file has lost its "secrets:" line, so these are notes; {PUT_IT_BACK}'
            yield Problem(message, document.shown, number + offset)
            return
