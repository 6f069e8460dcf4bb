"""Typos that would make private text public."""

import pytest

from generator.project.yaml.reading import parse_yaml
from generator.typos.exposed_secrets import KeyLines

ARJAN = "content/casts/one/arjan.yaml"


def test_each_key_has_its_own_lines():
    text = "# mine\nName: Arjan\nkit:\n  - rope\n\nsecrets:"
    assert dict(KeyLines(parse_yaml(text, "").root, text)) == {
        "name": (2, ["Name: Arjan"]),
        "kit": (3, ["kit:", "  - rope", ""]),
        "secrets": (6, ["secrets:"]),
    }


@pytest.mark.parametrize(
    ("above", "line", "is_refused"),
    [
        ("visibility: full", "player: Sam", True),
        ("visibility: full", "'Player' : Sam", True),
        ("player: Jo", "player: Sam", False),
        ("visibility: brief", "age: 40", True),
        ("visibility: brief", "Age: about forty", False),
        ("visibility: full", "age: 40", False),
    ],
)
def test_a_private_key_indented_into_public_text_is_refused(project, above, line, is_refused):
    project.write(ARJAN, f"name: Arjan\n{above}\nnotes: |\n  A scribe.\n  {line}\n")
    error = project.attempt("export").err
    assert (f"{ARJAN}:5: " in error and 'is indented under "notes"' in error) == is_refused
