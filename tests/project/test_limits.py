"""Each limit is refused at once, and work below it is never quadratic.

Nothing here is timed: the inputs are of a size at which quadratic work would never finish.
"""

import io

import pytest
from markup_helpers import converted
from PIL import Image

ARJAN = "content/casts/one/arjan.yaml"
LAUGHS = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20)
)


@pytest.mark.parametrize(
    ("name", "text", "limit"),
    [
        (ARJAN, "name: A\n#".ljust(1_000_001), "limit of 1 MB"),
        ("content/pages/a.md", "a" * 1_000_001, "limit of 1 MB"),
        (ARJAN, "kit: " + "[" * 30 + "]" * 30, "limit of 30"),
        (ARJAN, "kit:\n" + "- " * 400_000, "limit of 30"),
        (ARJAN, "kit: &a [*a]", "limit of 30"),
        (ARJAN, LAUGHS, "remove the *aliases"),
        ("content/recipes/mine.yaml", "count: 10001", "10000 or less"),
    ],
    ids=["yaml", "markdown", "nesting", "deep nesting", "loop", "aliases", "people"],
)
def test_a_file_over_a_limit_is_refused(project, name, text, limit):
    project.write(name, text)
    result = project.attempt("roll npcs --recipe mine" if "recipes" in name else "export")
    assert result.code == 1
    assert result.err.startswith(f"{name}:")
    assert limit in result.err


def test_an_oversized_image_is_refused(project):
    Image.new("1", (11000, 11000)).save(wide := io.BytesIO(), "PNG")
    Image.new("1", (1, 1)).save(dot := io.BytesIO(), "PNG")
    for name, data in (("wide", wide.getvalue()), ("heavy", dot.getvalue().ljust(100_000_001))):
        project.write(f"content/casts/one/{name}.yaml", "name: A\n")
        project.write(f"content/casts/one/{name}.png", data)
    assert project.attempt("export").err.count("over the limit of 100 MB or 120 megapixels") == 2


def test_files_just_under_the_limits_are_read(project):
    blank = "\n" * 400_000
    project.write(
        ARJAN, f"{blank}name: &n Arjan\nsay: *n\nnotes: |\n  a{blank}  b".ljust(1_000_000)
    )
    project.write("content/pages/a.md", f"a{blank}{'-' * 400_000}")
    assert project.people()["arjan"]["notes"] == f"a{blank}b"
    project.run("play check arjan charm")


def test_a_flood_of_mistakes_is_cut_short(project):
    project.write(ARJAN, "name: A\n" + "".join(f"key{n}: 1\n" for n in range(10_000)))
    lines = project.attempt("export").err.splitlines()
    assert len(lines) == 51
    assert "9,950 more mistakes" in lines[-1]


@pytest.mark.parametrize("piece", ["[a](", "[ ", "![a]["])
def test_markdown_that_never_closes_its_brackets_is_shown_as_typed(piece):
    markup, (problem,) = converted(piece * 100_000)
    assert markup == f"<p>{piece * 100_000}</p>"
    assert "shown as typed" in problem.message
