"""Turning YAML's nodes into plain data, and noticing what would be lost on the way."""

import re
from functools import cached_property, lru_cache
from typing import Any

import yaml

from generator.base.errors import Problem, UserError
from generator.base.text import fold, slug
from generator.base.yaml_nodes import is_empty
from generator.typos.cut_text import MAY_BE_CUT, doubtful_comment, is_shielded, unshield
from generator.typos.joined_lines import lone_quote, run_together

MOST_VALUES = 200_000
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_ANCHOR = re.compile(r"&([\w-]+)")


def too_deep(relpath: str, line: int, limit: int) -> UserError:
    return UserError(
        Problem(f"nests deeper than the limit of {limit}; flatten it", relpath, line + 1)
    )


@lru_cache(maxsize=4096)
def _spellings(key: str) -> tuple[str, str]:
    """A key as it is compared, and as it is stored."""
    key = unshield(key)
    return fold(key), slug(key) or key


class Converter:
    """Keys become ids, and empty values are left out."""

    def __init__(self, relpath: str, text: str, most_depth: int) -> None:
        self.relpath, self.text, self.most_depth = relpath, text, most_depth
        # Most files have none of these, which spares each of their values the checks.
        self.has_rare_signs = bool(
            "&" in text or "!" in text or "\\" in text or MAY_BE_CUT.search(text)
        ) or is_shielded(text)
        self.problems: list[Problem] = []
        self.doubts: list[Problem] = []
        self.size = 0

    def complain(self, node: yaml.Node, message: str) -> None:
        self.problems.append(Problem(message, self.relpath, node.start_mark.line + 1))

    def doubt(self, node: yaml.Node, message: str | None) -> None:
        if message:
            self.doubts.append(Problem(message, self.relpath, node.end_mark.line + 1))

    def lost_word(self, node: yaml.Node) -> str | None:
        """YAML would take the first word of "&Sons and so on" for an anchor, and drop it."""
        anchor = _ANCHOR.match(self.text, node.start_mark.index)
        return anchor[0] if anchor and anchor[1] not in self.aliases else None

    @cached_property
    def aliases(self) -> set[str]:
        return set(re.findall(r"\*([\w-]+)", self.text))

    def check_signs(self, node: yaml.Node) -> None:
        if node.tag.startswith("!"):
            self.complain(node, 'text that starts with "!" needs "double quotes" around it')
        if not isinstance(node, yaml.ScalarNode):
            return
        if lost := self.lost_word(node):
            self.complain(node, f'text that starts with "{lost}" needs "double quotes"')
        if node.style == '"' and CONTROL.search(node.value):
            self.complain(node, "a backslash makes a control character here; use 'single quotes'")
        if not node.style:
            self.doubt(node, doubtful_comment(node.value, self.text, node.end_mark.index))

    def check_lines(self, node: yaml.ScalarNode) -> None:
        if slip := run_together(node, self.text):
            problem = Problem(slip.message, self.relpath, slip.line + 1)
            if slip.is_certain:
                # The values around it are spoilt too, so their errors would only mislead.
                raise UserError(problem)
            self.doubts.append(problem)

    def convert(self, node: yaml.Node, depth: int) -> Any:
        if self.size > MOST_VALUES:
            message = "expands to too much data; remove the *aliases, or split the file"
            raise UserError(Problem(message, self.relpath, node.start_mark.line + 1))
        if self.has_rare_signs:
            self.check_signs(node)
        if isinstance(node, yaml.ScalarNode):
            text = node.value
            self.size += 1 + len(text) // 10
            if node.end_mark.line != node.start_mark.line:
                self.check_lines(node)
            if text[-1:] == '"' and not node.style:
                self.doubt(node, lone_quote(text))
            return (unshield(text) if self.has_rare_signs else text).strip()
        self.size += 1
        if depth > self.most_depth:
            raise too_deep(self.relpath, node.start_mark.line, self.most_depth)
        if isinstance(node, yaml.MappingNode):
            return self.mapping(node, depth)
        items = [(item, self.convert(item, depth + 1)) for item in node.value]
        return [value for item, value in items if not is_empty(item)]

    def mapping(self, node: yaml.MappingNode, depth: int) -> dict[str, Any]:
        data: dict[str, Any] = {}
        seen: dict[str, yaml.Node] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self.complain(key, 'text that starts with "{" or "[" needs "double quotes"')
                continue
            folded, name = _spellings(key.value)
            converted = self.convert(value, depth + 1)  # A lone "!hidden" only looks empty.
            if converted in ("", "~", "null") and is_empty(value):
                if node.flow_style and value.start_mark.index <= key.end_mark.index:
                    typed = unshield(key.value)
                    self.complain(key, f'"{typed}" has no value; write "key: value", or quote it')
            elif folded in seen:
                line = seen[folded].start_mark.line + 1
                remedy = "keep one"
                if self.text.endswith("- ", 0, node.start_mark.index):
                    remedy += ', or start a new item with "- "'
                self.complain(
                    key, f'"{unshield(key.value)}" is already set on line {line}; {remedy}'
                )
            else:
                seen[folded], data[name] = key, converted
        return data
