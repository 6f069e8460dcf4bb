"""The one way in for users' files: text, then YAML with line numbers, then a validated model."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from generator.base.errors import Problem, UserError
from generator.base.model import Model
from generator.base.tables import Tables
from generator.base.text import counted, fold, slug
from generator.project.yaml.messages import explain_syntax, explain_value

ModelT = TypeVar("ModelT", bound=Model)
MOST_BYTES = 1_000_000
MOST_DEPTH = 30
MOST_VALUES = 200_000
MOST_PROBLEMS = 50
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_ANCHOR = re.compile(r"&([\w-]+)")
_LEAD = re.compile(r"^[ \xa0-]*(?:[\w\"'][^\n:#]{0,60}:[ \xa0\t]+)?(?:[{\[].*)?", re.MULTILINE)


def read_text(path: Path, shown: str) -> str:
    """A file's text with composed accents; `shown` is its name in messages."""
    if not path.is_file():
        raise UserError(Problem("is a folder or a broken link; put a file in its place", shown, 1))
    if path.stat().st_size > MOST_BYTES:
        raise UserError(Problem("is over the limit of 1 MB; split or shorten it", shown, 1))
    remedy = "is not UTF-8 text; save it again and choose UTF-8 as the encoding"
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(Problem(remedy, shown, line)) from None
    except OSError as error:
        raise UserError(Problem(f"{error.strerror}; let us read it", shown, 1)) from None
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        message = f"holds the control character U+{ord(control[0]):04X}; delete it"
        raise UserError(Problem(remedy if control[0] == "\0" else message, shown, line))
    return clean_text(text)


def clean_text(text: str) -> str:
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff"))


def plain_spaces(text: str) -> str:
    """Ordinary spaces around keys, for text pasted from the web. No character moves."""
    if "\xa0" not in text and "\t" not in text:
        return text
    return _LEAD.sub(lambda lead: re.sub("[\xa0\t]", " ", lead[0]), text)


def is_empty(node: yaml.Node) -> bool:
    if not isinstance(node, yaml.ScalarNode):
        return False
    return not node.value.strip() or (not node.style and node.value in ("~", "null"))


@dataclass
class Document:
    """A YAML mapping whose scalars are still the text that was typed: models choose the types."""

    shown: str
    root: yaml.Node | None
    data: dict[str, Any]
    problems: list[Problem]

    def line_of(self, *path: str | int) -> int:
        """The line of the deepest part of the path that the file has."""
        node, line = self.root, 0
        for step in path:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if fold(str(key.value)) == fold(str(step)) and not is_empty(value):
                        node, line = value, key.start_mark.line
                        break
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                items = [item for item in node.value if not is_empty(item)]
                if step < len(items):
                    node, line = items[step], items[step].start_mark.line
        return line + 1

    def part(self, key: str) -> "Document":
        """A nested mapping, as a document of its own."""
        entries = self.root.value if self.root else ()
        node = next((value for name, value in entries if fold(name.value) == key), None)
        return Document(self.shown, node, self.data.get(key, {}), [])

    def problem(self, message: str, *path: str | int) -> Problem:
        return Problem(message, self.shown, self.line_of(*path))

    def validate(self, model: type[ModelT], tables: Tables | None = None) -> ModelT:
        problems = self.problems[:MOST_PROBLEMS]
        try:
            result = model.model_validate(self.data, context=tables)
        except ValidationError as error:
            errors = error.errors(include_url=False)
            problems += [self.problem(explain_value(e), *e["loc"]) for e in errors[:MOST_PROBLEMS]]
            if rest := errors[MOST_PROBLEMS:]:
                more = f"and {counted(len(rest), 'more mistake')}; mend these first"
                problems.append(Problem(more, self.shown, max(p.line for p in problems)))
        if problems:
            raise UserError(*sorted(problems, key=lambda problem: problem.line))
        return result


def read_yaml(path: Path, shown: str) -> Document:
    return parse_yaml(read_text(path, shown), shown)


def parse_yaml(text: str, shown: str) -> Document:
    text = plain_spaces(text)
    try:
        _check_depth(text, shown)
        roots = [n for n in yaml.compose_all(text, yaml.CBaseLoader) if not is_empty(n)]
    except yaml.MarkedYAMLError as error:
        raise UserError(explain_syntax(error, text, shown)) from None
    if not roots:
        return Document(shown, None, {}, [])
    line = roots[-1].start_mark.line + 1
    if len(roots) > 1:
        raise UserError(Problem("a second document starts here; remove the --- line", shown, line))
    if not isinstance(roots[0], yaml.MappingNode):
        message = 'expected lines like "key: value", with a space after the colon'
        raise UserError(Problem(message, shown, line))
    converter = _Converter(shown, text)
    return Document(shown, roots[0], converter.convert(roots[0], 1), converter.problems)


def _too_deep(shown: str, line: int) -> UserError:
    message = f"nests deeper than the limit of {MOST_DEPTH}; flatten it"
    return UserError(Problem(message, shown, line + 1))


def _check_depth(text: str, shown: str) -> None:
    # The composer recurses in C, so a deep enough file would crash it. Short files cannot.
    if len(text) < 4000:
        return
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MOST_DEPTH:
            raise _too_deep(shown, event.start_mark.line if event.start_mark else 0)


class _Converter:
    """Turns nodes into plain data: keys become ids, and empty values are left out."""

    def __init__(self, shown: str, text: str) -> None:
        self.shown, self.text, self.has_anchors = shown, text, "&" in text
        self.problems: list[Problem] = []
        self.size = 0

    def complain(self, node: yaml.Node, message: str) -> None:
        self.problems.append(Problem(message, self.shown, node.start_mark.line + 1))

    def lost_word(self, node: yaml.Node) -> str | None:
        """YAML would take the first word of "&Sons and so on" for an anchor, and drop it."""
        anchor = _ANCHOR.match(self.text, node.start_mark.index)
        return anchor[0] if anchor and anchor[1] not in self.aliases else None

    @cached_property
    def aliases(self) -> set[str]:
        return set(re.findall(r"\*([\w-]+)", self.text))

    def convert(self, node: yaml.Node, depth: int) -> Any:
        self.size += 1 + (len(node.value) // 10 if isinstance(node.value, str) else 0)
        if self.size > MOST_VALUES:
            message = "expands to too much data; remove the *aliases, or split the file"
            raise UserError(Problem(message, self.shown, node.start_mark.line + 1))
        if node.tag and node.tag.startswith("!"):
            self.complain(node, 'text that starts with "!" needs "double quotes" around it')
        if isinstance(node, yaml.ScalarNode):
            if self.has_anchors and (lost := self.lost_word(node)):
                self.complain(node, f'text that starts with "{lost}" needs "double quotes"')
            if node.style == '"' and _CONTROL.search(node.value):
                self.complain(
                    node, "a backslash makes a control character here; use 'single quotes'"
                )
            return node.value.strip()
        if depth > MOST_DEPTH:
            raise _too_deep(self.shown, node.start_mark.line)
        if isinstance(node, yaml.MappingNode):
            return self.mapping(node, depth)
        return [self.convert(item, depth + 1) for item in node.value if not is_empty(item)]

    def mapping(self, node: yaml.MappingNode, depth: int) -> dict[str, Any]:
        data: dict[str, Any] = {}
        lines: dict[str, int] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self.complain(key, 'text that starts with "{" or "[" needs "double quotes"')
            elif is_empty(value):
                self.convert(value, depth)  # A lone "!hidden" or "&hidden" only looks empty.
                if node.flow_style and value.start_mark.index <= key.end_mark.index:
                    self.complain(
                        key, f'"{key.value}" has no value; write "key: value", or quote it'
                    )
            elif (earlier := lines.get(fold(key.value))) is not None:
                self.complain(key, f'"{key.value}" is already set on line {earlier}; keep one')
            else:
                lines[fold(key.value)] = key.start_mark.line + 1
                data[slug(key.value) or key.value] = self.convert(value, depth + 1)
        return data
