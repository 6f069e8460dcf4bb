"""Lines are never run together in silence."""

import pytest

ARJAN = "content/casts/one/arjan.yaml"


@pytest.mark.parametrize("text", ["    oil", "   oil", "    - oil"])
def test_items_that_may_have_run_together_are_named(project, text):
    project.write(ARJAN, f"name: Arjan\nkit:\n  - rope\n{text}\n")
    assert f"{ARJAN}:4: this line is " in project.run("build --no-pdf").err
