"""The one way in for users' files: text, then YAML with line numbers, then a validated model."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from generator.base.errors import Problem, UserError
from generator.base.model import Model, UnknownKey
from generator.base.tables import Tables
from generator.base.text import closest, counted, fold
from generator.base.yaml_nodes import is_block, is_empty
from generator.project.yaml.converting import CONTROL, Converter, too_deep
from generator.project.yaml.messages import explain_value
from generator.typos.cut_text import shield
from generator.typos.yaml_syntax import explain_syntax

ModelT = TypeVar("ModelT", bound=Model)
MOST_BYTES = 1_000_000
TOO_LONG = "is over the limit of 1 MB; split or shorten it"
MOST_DEPTH = 30
MOST_PROBLEMS = 50
_LEAD = re.compile(r"^[ \xa0-]*(?:[\w\"'][^\n:#]{0,60}:[ \xa0\t]+)?(?:[{\[].*)?", re.MULTILINE)


def read_text(path: Path, relpath: str, most_bytes: int = MOST_BYTES) -> str:
    """A file's text with composed accents; `relpath` is its name in messages."""
    if not path.is_file():
        raise UserError(
            Problem("is a folder or a broken link; put a file in its place", relpath, 1)
        )
    if path.stat().st_size > most_bytes:
        raise UserError(Problem(TOO_LONG, relpath, 1))
    remedy = "is not UTF-8 text; save it again and choose UTF-8 as the encoding"
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(Problem(remedy, relpath, line)) from None
    except OSError as error:
        raise UserError(Problem(f"{error.strerror}; let us read it", relpath, 1)) from None
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        message = f"holds the control character U+{ord(control[0]):04X}; delete it"
        raise UserError(Problem(remedy if control[0] == "\0" else message, relpath, line))
    return clean_text(text)


def clean_text(text: str) -> str:
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff"))


def plain_spaces(text: str) -> str:
    """Ordinary spaces around keys, for text pasted from the web. No character moves."""
    if "\xa0" not in text and "\t" not in text:
        return text
    return _LEAD.sub(lambda lead: re.sub("[\xa0\t]", " ", lead[0]), text)


def as_parsed(text: str) -> str:
    """The text that the parser is given. No character moves, so its marks hold for the original."""
    return shield(plain_spaces(text))


class _Loader(yaml.CBaseLoader):
    """Spares each node the search for a type, since every scalar stays text."""

    def resolve(self, kind: object, value: object, implicit: object) -> str:
        return ""


@dataclass
class Document:
    """A YAML mapping whose scalars are still the text that was typed: models choose the types."""

    relpath: str
    root: yaml.Node | None
    data: dict[str, Any]
    problems: list[Problem]
    doubts: list[Problem] = field(default_factory=list)
    """Lines that may not have been read as they were meant."""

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
        return Document(self.relpath, node, self.data.get(key, {}), [])

    def problem(self, message: str, *path: str | int) -> Problem:
        return Problem(message, self.relpath, self.line_of(*path))

    def _explain(self, error: ErrorDetails, model: type[Model]) -> Problem:
        """An error in a value, unless the indenting or a lost colon is its real cause."""
        path = error["loc"]
        problem = self.problem(explain_value(error), *path)
        entries = self.root.value if self.root and path else []
        key_line = self.line_of(*path[:1])
        for place, (key, value) in enumerate(entries):
            if key.start_mark.line + 1 != key_line or fold(str(key.value)) != fold(str(path[0])):
                continue
            if isinstance(error["input"], UnknownKey) and len(path) == 1:
                above, its_value = entries[place - 1]
                has_room = is_empty(its_value) or is_block(its_value)
                if place and has_room and not closest(key.value, error["input"].known):
                    remedy = f'; or indent it, if it belongs under "{above.value}"'
                    return problem._replace(message=problem.message + remedy)
            elif isinstance(value, yaml.MappingNode) and is_block(value):
                absent = set(map(fold, model.model_fields)) - set(map(fold, self.data))
                for inner, its_value in value.value:
                    line = inner.start_mark.line + 1
                    is_blamed = len(path) == 1 or line == problem.line or is_empty(its_value)
                    if is_blamed and fold(str(inner.value)) in absent:
                        message = f'"{inner.value}" is indented under "{key.value}"; unindent it'
                        return Problem(message, self.relpath, line)
            elif isinstance(value, yaml.ScalarNode):
                return problem._replace(line=value.start_mark.line + 1)
        return problem

    def validate(
        self, model: type[ModelT], tables: Tables | None = None, *, warns: bool = False
    ) -> ModelT:
        """Doubts count as errors, unless the caller `warns` of them itself."""
        problems = self.problems[:MOST_PROBLEMS]
        try:
            result = model.model_validate(self.data, context=tables)
        except ValidationError as error:
            errors = error.errors(include_url=False)
            problems += [self._explain(e, model) for e in errors[:MOST_PROBLEMS]]
            if rest := errors[MOST_PROBLEMS:]:
                more = f"and {counted(len(rest), 'more mistake')}; mend these first"
                problems.append(Problem(more, self.relpath, max(p.line for p in problems)))
        if problems or not warns:
            problems += self.doubts
        if problems:
            raise UserError(*sorted(dict.fromkeys(problems), key=lambda problem: problem.line))
        return result


def read_yaml(path: Path, relpath: str) -> Document:
    return parse_yaml(read_text(path, relpath), relpath)


def parse_yaml(text: str, relpath: str) -> Document:
    text = as_parsed(text)
    try:
        _check_depth(text, relpath)
        roots = [n for n in yaml.compose_all(text, _Loader) if not is_empty(n)]
    except yaml.MarkedYAMLError as error:
        raise UserError(*explain_syntax(error, text, relpath)) from None
    if not roots:
        return Document(relpath, None, {}, [])
    line = roots[-1].start_mark.line + 1
    if len(roots) > 1:
        raise UserError(
            Problem("a second document starts here; remove the --- line", relpath, line)
        )
    if not isinstance(roots[0], yaml.MappingNode):
        message = 'expected lines like "key: value", with a space after the colon'
        raise UserError(Problem(message, relpath, line))
    converter = Converter(relpath, text, MOST_DEPTH)
    data = converter.convert(roots[0], 1)
    return Document(relpath, roots[0], data, converter.problems, converter.doubts[:MOST_PROBLEMS])


def _check_depth(text: str, relpath: str) -> None:
    # The composer recurses in C, so a deep enough file would crash it. Each level takes either
    # a bracket or a column, so most files cannot.
    if len(text) < 4000:
        return
    if text.count("[") + text.count("{") + max(map(len, text.split("\n"))) < 2000:
        return
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MOST_DEPTH:
            raise too_deep(relpath, event.start_mark.line if event.start_mark else 0, MOST_DEPTH)
