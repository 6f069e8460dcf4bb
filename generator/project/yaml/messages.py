"""What to tell someone whose YAML does not parse or validate: the cause, and the remedy."""

import re

import yaml
from pydantic_core import ErrorDetails

from generator.base.errors import Problem
from generator.base.model import UnknownKey
from generator.base.text import unknown

_QUOTE_IT = 'put the whole text in "double quotes"'
_START = r"^\s*(?:- +|[\w -]+: +)"
# The parser's own wording means little to a GM, so the line itself is examined.
_SYNTAX_CAUSES = (
    (r"^ *\t|^\s*-\t", "YAML does not allow tabs for indenting; use spaces"),
    (r"^\s*```", "a Markdown fence is not YAML; delete the ``` lines"),
    (r"^(<{7}|={7}|>{7})", "this is left from a merge; keep one version and delete the markers"),
    (_START + r"[*&!%@`]", f"text cannot start with this symbol; {_QUOTE_IT}"),
    (r"^\s*(?:- +)?[\w -]+: +[^\"'{\[#\s][^#]*:(\s|$)", f"this text holds a colon; {_QUOTE_IT}"),
    (_START + r"([\"']).*\1\s*[^\s#]", "text follows a closing quote; quote all of it or none"),
    (_START + r"([\"'])(?!.*\1)", "this quote is never closed; close it"),
    (_START + r"\".*\\", "a backslash is special in double quotes; use 'single quotes'"),
    (_START + r"(\{[^}]*|\[[^\]]*)$", "this bracket is never closed; close it"),
    (r"^\s*[\w-]+:[^\s]", 'write "key: value", with a space after the colon'),
    (_START + r"[{\[].*[}\]]\s*[^\s#]", f"text cannot start with a bracket; {_QUOTE_IT}"),
)

_VALUE_CAUSES = {
    "missing": "is missing; add it",
    "int_parsing": "must be a whole number, not {input}",
    "int_parsing_size": "is too large a number",
    "int_type": "must be one whole number",
    "float_parsing": "must be a number, not {input}",
    "float_type": "must be one number",
    "finite_number": "must be a number, not {input}",
    "bool_parsing": "must be yes or no, not {input}",
    "bool_type": "must be yes or no",
    "greater_than": "must be more than {gt}, not {input}",
    "greater_than_equal": "must be {ge} or more, not {input}",
    "less_than_equal": "must be {le} or less, not {input}",
    "too_short": "needs at least {min_length} entries",
    "too_long": "takes at most {max_length} entries",
    "string_too_long": "takes at most {max_length} characters; shorten it",
    "string_type": f"must be text; if it holds a colon or starts with a bracket, {_QUOTE_IT}",
    "string_pattern_mismatch": 'must be a colour in quotes, like "#7a3e12"',
    "list_type": 'must be a list: one "- item" to a line',
    "dict_type": 'must be entries like "key: value"',
    "model_type": 'must be entries like "key: value"',
    "literal_error": "must be {expected}",
}


def explain_syntax(error: yaml.MarkedYAMLError, text: str, shown: str) -> Problem:
    lines = text.split("\n")
    marks = [min(m.line, len(lines) - 1) for m in (error.problem_mark, error.context_mark) if m]
    # A missing space after a colon only confuses the parser on the line after it.
    for number in (*marks, *(mark - 1 for mark in marks if mark)):
        for pattern, cause in _SYNTAX_CAUSES:
            if re.search(pattern, lines[number][:2000]):
                return Problem(cause, shown, number + 1)
    message = f"this is not valid YAML ({error.problem}); check the indenting, colons and quotes"
    return Problem(message, shown, marks[0] + 1 if marks else 1)


def explain_value(error: ErrorDetails) -> str:
    keys = (step for step in reversed(error["loc"]) if isinstance(step, str) and step != "[key]")
    key = next(keys, "the file")
    value, context = error["input"], error.get("ctx", {})
    if isinstance(value, UnknownKey):
        return unknown("key", key, value.known)
    if error["type"] == "value_error":
        return str(context["error"])
    if cause := _VALUE_CAUSES.get(error["type"]):
        return f'"{key}" ' + cause.format(input=f'"{str(value)[:40]}"', **context)
    return f'"{key}": {error["msg"]}'
