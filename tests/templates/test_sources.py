"""The built-in templates stay fit for a GM to edit."""

import re

import jinja2
import pytest
from jinja2 import meta, nodes

from generator.project.paths import BUILT_IN
from generator.templating.filters import FILTERS

FOLDER = BUILT_IN / "templates"
NAMES = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.html"))
ARITHMETIC = (nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod, nodes.Pow)
JINJA = jinja2.Environment()
JINJA.filters.update(FILTERS)


def listed(source):
    """The names in the opening comment, which has a line `name: what it is` for each."""
    comment = re.match(r"\{#(.*?)#\}", source, re.DOTALL)
    assert comment, "a template opens with a comment"
    return set(re.findall(r"(?m)^ *([a-z_]+): \S", comment[1].partition("\n")[2]))


def used(source):
    """Jinja counts as undeclared what a template sets outside the block or branch that reads it."""
    tree = JINJA.parse(source)
    own = {macro.name for macro in tree.find_all(nodes.Macro)}
    own |= {use.target for use in tree.find_all(nodes.Import)}
    own |= {name for use in tree.find_all(nodes.FromImport) for name in use.names}
    for assignment in tree.find_all((nodes.Assign, nodes.AssignBlock)):
        own |= {name.name for name in assignment.find_all(nodes.Name) if name.ctx == "store"}
    return meta.find_undeclared_variables(tree) - own


def arithmetic(source):
    return [node.lineno for node in JINJA.parse(source).find_all(ARITHMETIC)]


def test_the_checks_see_what_they_look_for():
    source = "{# A page: of sorts.\n a: one\n#}{% set c = a %}\n{{ b * c }}"
    assert (listed(source), used(source), arithmetic(source)) == ({"a"}, {"a", "b"}, [4])
    assert "sheet.html" in NAMES


@pytest.mark.parametrize("name", NAMES)
def test_a_template_lists_exactly_the_variables_that_it_uses(name):
    source = (FOLDER / name).read_text("utf-8")
    assert listed(source) == used(source)


@pytest.mark.parametrize("name", NAMES)
def test_a_template_holds_no_arithmetic(name):
    assert arithmetic((FOLDER / name).read_text("utf-8")) == []
