"""The one way in for users' files: text, then YAML with line numbers, then a validated model."""

import os
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from generator.base.errors import Problem, UserError
from generator.base.model import Model
from generator.base.tables import Tables
from generator.base.text import counted, fold
from generator.base.yaml_nodes import TextLoader, events_with_depth, is_empty
from generator.project.yaml.converting import MOST_DEPTH, TOO_DEEP, Converter
from generator.project.yaml.messages import explain_value
from generator.typos.broken_syntax import explain_syntax
from generator.typos.cut_text import CONTROL, shield
from generator.typos.misplaced_keys import blame_indent

ModelT = TypeVar("ModelT", bound=Model)
MOST_BYTES = 1_000_000
TOO_LONG = "is over the limit of 1 MB; split or shorten it"
MOST_PROBLEMS = 50
_NOT_A_FILE = "is a folder or a broken link; put a file in its place"
_NOT_UTF8 = "is not UTF-8 text; save it again and choose UTF-8 as the encoding"
_LEAD = re.compile(r"^[ \xa0-]*(?:[\w\"'][^\n:#]{0,60}:[ \xa0\t]+)?(?:[{\[].*)?", re.MULTILINE)


def read_text(path: Path, relpath: str, most_bytes: int = MOST_BYTES) -> str:
    """A file's text with composed accents; `relpath` is its name in messages."""
    return decode_text(read_bytes(path, relpath, most_bytes), relpath)


def read_bytes(path: Path, relpath: str, most_bytes: int = MOST_BYTES) -> bytes:
    if not path.is_file():
        raise UserError(Problem(_NOT_A_FILE, relpath, 1))
    try:
        with path.open("rb", buffering=0) as file:
            if os.fstat(file.fileno()).st_size > most_bytes:
                raise UserError(Problem(TOO_LONG, relpath, 1))
            return file.readall()
    except OSError as error:
        raise UserError(Problem(f"{error.strerror}; let us read it", relpath, 1)) from None


def decode_text(data: bytes, relpath: str) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(Problem(_NOT_UTF8, relpath, line)) from None
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        message = f"holds the control character U+{ord(control[0]):04X}; delete it"
        raise UserError(Problem(_NOT_UTF8 if control[0] == "\0" else message, relpath, line))
    return clean_text(text)


def clean_text(text: str) -> str:
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff"))


def as_parsed(text: str) -> str:
    """The text that the parser is given. No character moves, so its marks hold for the original."""
    # Text that is pasted from the web has odd spaces around its keys.
    if "\xa0" in text or "\t" in text:
        text = _LEAD.sub(lambda lead: re.sub("[\xa0\t]", " ", lead[0]), text)
    return shield(text)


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
        node = self.root
        line = 0
        for step in path:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if fold(str(key.value)) == fold(str(step)) and not is_empty(value):
                        node = value
                        line = key.start_mark.line
                        break
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                items = [item for item in node.value if not is_empty(item)]
                if step < len(items):
                    node = items[step]
                    line = items[step].start_mark.line
        return line + 1

    def part(self, key: str) -> "Document":
        """A nested mapping, as a document of its own."""
        entries = self.root.value if self.root else ()
        node = next((value for name, value in entries if fold(name.value) == key), None)
        return Document(self.relpath, node, self.data.get(key, {}), [])

    def problem(self, message: str, *path: str | int) -> Problem:
        return Problem(message, self.relpath, self.line_of(*path))

    def _explain(self, error: ErrorDetails, model: type[Model]) -> Problem:
        """Puts an error in a value into words, and finds its line."""
        path = error["loc"]
        problem = self.problem(explain_value(error), *path)
        if not (self.root and path):
            return problem
        absent = set(map(fold, model.model_fields)) - set(map(fold, self.data))
        top_key = fold(str(path[0])), self.line_of(path[0])
        for place, (key, _) in enumerate(self.root.value):
            if (fold(str(key.value)), key.start_mark.line + 1) == top_key:
                return blame_indent(problem, error, self.root, place, absent)
        return problem

    def validate(
        self, model: type[ModelT], tables: Tables | None = None, *, warns: bool = False
    ) -> ModelT:
        """The data as a model. Doubts count as errors, unless the caller `warns` of them."""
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
        roots = [root for root in yaml.compose_all(text, TextLoader) if not is_empty(root)]
    except yaml.MarkedYAMLError as error:
        raise UserError(*explain_syntax(error, text, relpath)) from None
    if not roots:
        return Document(relpath, None, {}, [])
    line = roots[-1].start_mark.line + 1
    if len(roots) > 1:
        message = "a second document starts here; remove the --- line"
        raise UserError(Problem(message, relpath, line))
    if not isinstance(roots[0], yaml.MappingNode):
        message = 'expected lines like "key: value", with a space after the colon'
        raise UserError(Problem(message, relpath, line))
    converter = Converter(relpath, text)
    data = converter.convert(roots[0])
    return Document(relpath, roots[0], data, converter.problems, converter.doubts[:MOST_PROBLEMS])


def _check_depth(text: str, relpath: str) -> None:
    # The composer recurses in C, so a deep enough file would crash it. Each level takes either
    # a bracket or a column, so most files cannot.
    if len(text) < 4000:
        return
    if text.count("[") + text.count("{") + max(map(len, text.split("\n"))) < 2000:
        return
    for event, depth in events_with_depth(text):
        if depth > MOST_DEPTH and event.start_mark:
            raise UserError(Problem(TOO_DEEP, relpath, event.start_mark.line + 1))
