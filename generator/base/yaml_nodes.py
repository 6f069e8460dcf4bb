"""Questions about the nodes of a parsed YAML file."""

import yaml


def is_empty(node: yaml.Node) -> bool:
    if not isinstance(node, yaml.ScalarNode):
        return False
    return not node.value.strip() or (not node.style and node.value in ("~", "null"))


def is_block(node: yaml.Node) -> bool:
    """Whether it is a list or a mapping written with indents, and not in brackets."""
    return isinstance(node, yaml.CollectionNode) and not node.flow_style
