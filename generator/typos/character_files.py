"""Typos in a character's file that would turn what is private into public text."""

import re
from collections.abc import Iterator

import yaml

from generator.base.errors import Problem
from generator.base.keys import Level, keys_of, text_fields
from generator.base.model import Model
from generator.base.text import capital, fold, slug
from generator.base.yaml_nodes import is_empty

KeyLines = dict[str, tuple[int, list[str]]]
_INDENTED_KEY = re.compile(r"""[ \t]+["']?([\w -]{1,20}?)["']?[ \t]*:(?:\s|$)""")

_COMMENTED_OUT = re.compile(
    r"""^[ \t]*#+[ \t]*["']?secrets["']?[ \t]*:.*\n(?:[ \t]*(?:#.*)?\n)*(?:[ \t]+[^\s#]|-\s)""",
    re.IGNORECASE | re.MULTILINE,
)
_ROLLED = re.compile(r"yaml-language-server|# public; Markdown")
_NO_VALUE = re.compile(r"[^:]*:\s*(?:#.*)?")
PUT_IT_BACK = 'put "secrets:" back above them; if they are public, add an empty "secrets:" line'


def lines_by_key(root: yaml.Node | None, text: str) -> KeyLines:
    """Each top-level key, empty ones too, with its first line's number and all of its lines."""
    lines = text.split("\n")
    keys = [key for key, _ in root.value] if root else []
    starts = [key.start_mark.line for key in keys]
    return {
        fold(str(key.value)): (start + 1, lines[start:end])
        for key, start, end in zip(keys, starts, [*starts[1:], len(lines)], strict=False)
    }


def was_rolled(text: str) -> bool:
    """Judged by the comments that a roll writes."""
    return _ROLLED.search(text) is not None


def lost_secrets(text: str, found: KeyLines, relpath: str) -> Iterator[Problem]:
    """Secrets that have become notes, because the line "secrets:" is deleted or commented out."""
    if match := _COMMENTED_OUT.search(text):
        message = (
            '"secrets:" is commented out, so the lines below it would be public; '
            "remove the #, or comment those out as well"
        )
        yield Problem(message, relpath, text.count("\n", 0, match.start()) + 1)
        return
    if "secrets" in found or not was_rolled(text):
        return
    # Every rolled file had the key, and in older ones it came straight after the notes.
    keys = [*found, ""]
    if "notes" not in found or keys[keys.index("notes") + 1] == "drawn":
        return
    number, (first, *below) = found["notes"]
    for offset, line in enumerate(below, 1):
        is_text = line.strip() and not line.lstrip().startswith("#")
        if line.lstrip().startswith("- ") or (is_text and _NO_VALUE.fullmatch(first)):
            message = f'this file has lost its "secrets:" line, so these are notes; {PUT_IT_BACK}'
            yield Problem(message, relpath, number + offset)
            return


def swallowed_keys(
    person: Model, level: Level | None, found: KeyLines, relpath: str
) -> Iterator[Problem]:
    """Keys that the public may not see, which an indent has put inside text that they may."""
    if level is None:
        return
    keys = keys_of(type(person))
    texts = text_fields(type(person))
    for name in texts:
        number, lines = found.get(fold(name), (0, []))
        if len(lines) < 2 or (keys[name].seen > level and name != "notes"):
            continue
        unset = [other for other in keys.keys() - person.model_fields_set if other != "notes"]
        private = {slug(other) for other in unset if keys[other].seen > level}
        # "Age: about forty" is plain English, but "Player: Sam" is private however it is typed.
        private |= {capital(o) for o in unset if o in texts and keys[o].seen > Level.FULL}
        for offset, line in enumerate(lines[1:], 1):
            if (key := _INDENTED_KEY.match(line)) and key[1] in private:
                message = (
                    f'"{key[1]}:" is indented under "{name}", which the public can read; move it '
                    "to the start of its line, or reword it"
                )
                yield Problem(message, relpath, number + offset)


def empty_secrecy(ties: yaml.Node | None, relpath: str) -> Iterator[Problem]:
    """A tie's `secret:` with nothing after it would be read as if it were not there."""
    for tie in ties.value if isinstance(ties, yaml.SequenceNode) else [ties]:
        for key, value in tie.value if isinstance(tie, yaml.MappingNode) else ():
            if fold(str(key.value)) == "secret" and is_empty(value):
                message = '"secret:" is empty; write "secret: true", or "secret: false"'
                yield Problem(message, relpath, key.start_mark.line + 1)
