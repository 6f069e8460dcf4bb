"""Keys that a wrong indent has moved into the mapping above them, or out of it."""

import yaml
from pydantic_core import ErrorDetails

from generator.base.errors import Problem
from generator.base.model import UnknownKey
from generator.base.text import closest, fold
from generator.base.yaml_nodes import is_block, is_empty


def blame_indent(
    problem: Problem, error: ErrorDetails, root: yaml.Node, place: int, absent: set[str]
) -> Problem:
    """The problem, restated if an indent explains the error in the file's entry at `place`.

    `absent` holds the model's keys that the file lacks, folded.
    """
    key, value = root.value[place]
    is_whole_entry = len(error["loc"]) == 1
    if is_whole_entry and isinstance(error["input"], UnknownKey):
        above, its_value = root.value[place - 1]
        has_room = is_empty(its_value) or is_block(its_value)
        if place and has_room and not closest(key.value, error["input"].known):
            remedy = f'; or indent it, if it belongs under "{above.value}"'
            return problem._replace(message=problem.message + remedy)
    elif isinstance(value, yaml.MappingNode) and is_block(value):
        for inner, its_value in value.value:
            line = inner.start_mark.line + 1
            is_blamed = is_whole_entry or line == problem.line or is_empty(its_value)
            if is_blamed and fold(str(inner.value)) in absent:
                message = f'"{inner.value}" is indented under "{key.value}"; unindent it'
                return Problem(message, problem.file, line)
    elif isinstance(value, yaml.ScalarNode):
        # Lines that have lost their colons or dashes are read as one text, below its key.
        return problem._replace(line=value.start_mark.line + 1)
    return problem
