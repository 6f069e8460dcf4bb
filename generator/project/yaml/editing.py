"""Changing values in a YAML file while every other character stays as it was typed."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import yaml

from generator.base.text import fold
from generator.project.yaml.converting import is_block, is_empty
from generator.project.yaml.reading import as_parsed
from generator.project.yaml.writing import entry, inline, list_item


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def _as_mapping(item: Any) -> Any:
    """Bare text is the short form of a mapping."""
    return {"text": item} if isinstance(item, str) else item


def _gains_keys(old: Any, new: Any) -> bool:
    return isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys()


def _only_gains_keys(old: Any, new: Any) -> bool:
    """Whether a list keeps all of its items, and some of them say more."""
    if not (isinstance(old, list) and isinstance(new, list) and old and len(old) == len(new)):
        return False
    pairs = zip(old, new, strict=True)
    return all(a == b or _gains_keys(_as_mapping(a), b) for a, b in pairs)


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.newline = "\r\n" if "\r\n" in text else "\n"

    def end(self, node: yaml.Node) -> int:
        """Where a value's own text stops: the parser's mark takes in the blank lines after it."""
        if is_block(node):
            last = node.value[-1]
            return self.end(last[1] if isinstance(last, tuple) else last)
        start, end = node.start_mark.index, node.end_mark.index
        return int(start + len(self.text[start:end].rstrip()))

    def line_end(self, index: int) -> int:
        end = self.text.find("\n", index)
        return len(self.text) if end < 0 else end - (self.text[end - 1] == "\r")

    def below(self, index: int, lines: list[str], column: int) -> _Splice:
        end = self.line_end(index)
        return _Splice(end, end, "".join(self.newline + " " * column + line for line in lines))

    def append(self, node: yaml.Node, block: list[str], flow: list[str]) -> Iterator[_Splice]:
        if not block:
            return
        if is_block(node):
            start = node.start_mark.index
            line = self.text[self.text.rfind("\n", 0, start) + 1 :].lstrip("\ufeff")
            # A mapping's keys line up after the dash of the item that it is.
            margin = " -" if isinstance(node, yaml.MappingNode) else " "
            yield self.below(self.end(node), block, len(line) - len(line.lstrip(margin)))
        elif node.value:
            last = node.value[-1]
            end = self.end(last[1] if isinstance(last, tuple) else last)
            yield _Splice(end, end, "".join(f", {item}" for item in flow))
        else:
            yield _Splice(self.end(node) - 1, self.end(node) - 1, ", ".join(flow))

    def mapping(
        self, node: yaml.MappingNode, old: Mapping[str, Any], new: Mapping[str, Any], top: bool
    ) -> Iterator[_Splice]:
        # Where a key is there both empty and filled, the filled one counts.
        entries = sorted(node.value, key=lambda pair: not is_empty(pair[1]))
        found = {fold(key.value): (key, value) for key, value in entries}
        block, flow = [], []
        for name, value in new.items():
            if fold(name) in found:
                key, typed = found[fold(name)]
                if value != old.get(name) or is_empty(typed):
                    yield from self.value(key, typed, old.get(name), value, is_block(node))
            else:
                block += entry(name, value) if top else [f"{name}: {inline(value)}"]
                flow.append(f"{name}: {inline(value, nested=True)}")
        yield from self.append(node, block, flow)

    def item(
        self, node: yaml.Node, old: Mapping[str, Any], new: Mapping[str, Any]
    ) -> Iterator[_Splice]:
        if isinstance(node, yaml.MappingNode):
            added = {key: value for key, value in new.items() if old.get(key) != value}
            yield from self.mapping(node, old, added, top=False)
        else:
            yield _Splice(node.start_mark.index, self.end(node), inline(new))

    def value(
        self, key: yaml.Node, node: yaml.Node, old: Any, new: Any, in_block: bool
    ) -> Iterator[_Splice]:
        is_list = isinstance(node, yaml.SequenceNode)
        items = [item for item in node.value if not is_empty(item)] if is_list else [node]
        if isinstance(node, yaml.MappingNode) and _gains_keys(old, new):
            yield from self.mapping(node, old, new, top=False)
        elif _only_gains_keys(old, new) and len(items) == len(new):
            for item, before, after in zip(items, old, new, strict=True):
                if before != after:
                    yield from self.item(item, _as_mapping(before), after)
        elif (
            isinstance(node, yaml.SequenceNode)
            and isinstance(new, list)
            and old
            and new[: len(old)] == old
        ):
            added = new[len(old) :]
            block = [line for item in added for line in list_item(item)]
            yield from self.append(node, block, [inline(item, nested=True) for item in added])
        elif not in_block or not (is_block(node) or is_empty(node)):
            text = "" if in_block and new == "" else inline(new, nested=not in_block)
            yield _Splice(node.start_mark.index, self.end(node), " " * is_empty(node) + text)
        else:
            first, *rest = entry(fold(key.value), new)
            colon = self.text.index(":", key.end_mark.index) + 1
            yield _Splice(
                colon, colon if is_block(node) else self.end(node), first.partition(":")[2]
            )
            lines = self.below(colon, rest, key.start_mark.column)
            yield lines._replace(end=self.line_end(self.end(node)))


def edit(text: str, old: Mapping[str, Any], changes: Mapping[str, Any]) -> str:
    """Sets top-level keys, touching only the parts that differ from `old`."""
    # The pure-Python parser, because its marks count characters as Python does.
    documents = yaml.compose_all(as_parsed(text), yaml.BaseLoader)
    root = next(node for node in documents if isinstance(node, yaml.MappingNode))
    splices = list(_Editor(text).mapping(root, old, changes, top=True))
    splices.sort(key=lambda splice: splice.start)
    for splice in reversed(splices):
        text = text[: splice.start] + splice.text + text[splice.end :]
    return text
