"""The shape of the code."""

import ast
from collections import Counter
from graphlib import TopologicalSorter

import grimp
from app_helpers import REPO


def test_no_modules_import_one_another_in_a_circle():
    """Imports inside functions, and those for types alone, count too."""
    graph = grimp.build_graph("generator", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # A CycleError names any circle.
    assert order.index("generator.base.errors") < order.index("generator.build")


def test_no_public_class_name_is_defined_twice():
    """Each game system has its own version of the same parts, so those may share a name."""
    names = Counter(
        node.name
        for path in (REPO / "generator").rglob("*.py")
        if "ept" not in path.parts
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []
