"""The YAML parser, and questions about the nodes that it gives."""

from collections.abc import Iterator

import yaml

# PyYAML has no C parser under Pyodide.
_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
EMPTY_VALUES = ("", "~", "null")


class TextLoader(_Parser):  # type: ignore[misc, valid-type]
    """Leaves every scalar as text."""

    # These find a node's type, and are called for each. A built-in gives "" far sooner than a def.
    resolve = descend_resolver = ascend_resolver = "".format


def events_with_depth(text: str) -> Iterator[tuple[yaml.Event, int]]:
    """The parser's events, each with how deep it lies. Unlike composing, this never recurses."""
    depth = 0
    for event in yaml.parse(text, TextLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        yield event, depth


def is_empty(node: yaml.Node) -> bool:
    if not isinstance(node, yaml.ScalarNode):
        return False
    return not node.value.strip() or (not node.style and node.value in EMPTY_VALUES)


def is_block(node: yaml.Node) -> bool:
    """Whether it is a list or a mapping written with indents, and not in brackets."""
    return isinstance(node, yaml.CollectionNode) and not node.flow_style
