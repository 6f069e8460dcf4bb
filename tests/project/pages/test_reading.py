"""Pages as an Obsidian vault holds them."""

import pytest

from generator.base.errors import UserError
from generator.markup.private import without_private
from generator.project.pages.reading import find_pages, read_page
from generator.project.paths import Paths


@pytest.fixture
def page(tmp_path):
    def written(text, name="inn"):
        path = tmp_path / f"content/pages/{name}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return read_page(path, Paths(tmp_path))

    return written


def test_pages_are_found_in_natural_order(page, tmp_path):
    for name in ("Session 10", "session 2", "Session 1", "Places/Inn", ".trash/Old"):
        page("a", name)
    own = [path for path in find_pages(Paths(tmp_path)) if path.is_relative_to(tmp_path)]
    names = [read_page(path, Paths(tmp_path)).name for path in own]
    assert names == ["Places/Inn", "Session 1", "session 2", "Session 10"]


def test_other_programs_keys_are_let_be(page):
    keys = "tags: [a]\naliases:\n- Pub\ntype: {a: b}\nmade: {{date}}\npublished: 2020-01-02"
    read = page(f"---\n{keys}\ndraft: false\ntitle: The Inn\n---\nText")
    assert (read.title, read.title_line, read.aliases) == ("The Inn", 9, ("Pub",))
    assert (read.hidden, read.visibility_given, read.text) == (False, False, "\n" * 10 + "Text")


@pytest.mark.parametrize(
    "keys",
    ["draft: true", "publish: false", "Private: yes", "hidden: true", "secret: true", "darft: true",
     "published: false", "visibility: full\ndraft: true", "meta:\n  draft: true"],
)  # fmt: skip
def test_other_programs_ways_to_hide_a_page_hide_it(page, keys):
    assert page(f"---\n{keys}\n---\n").hidden


@pytest.mark.parametrize(
    "text",
    [f"---\n{keys}\n---\n" for keys in
     ("visibilty: hidden", "visible: no", "a:\n  visibility: hidden", "a: >\n  visibility: hidden",
      "secrets: [a]", "visibility: !hidden", "draft: true\ndraft: false")] + ["a %% b"],
)  # fmt: skip
def test_a_typo_stops_a_page_that_could_be_public(page, text):
    with pytest.raises(UserError):
        page(text)
    note = page(text, "GM/plot")
    assert note.hidden
    assert note.warnings[0].file == "content/pages/GM/plot.md"


def test_a_page_in_a_subfolder_is_public_only_by_its_visibility(page):
    assert page("---\npublish: true\n---\n", "Places/Inn").hidden
    assert not page("---\nvisibility: full\n---\n", "Places/Inn").hidden
    with pytest.raises(UserError):
        page("---\nvisibility: full\n---\n%% a", "Places/Inn")


@pytest.mark.parametrize(
    ("text", "title", "line"),
    [
        ("#inn #jakalla\nText", "Inn", 1),
        ("#inn #jakalla\n\n# The **Red *Old* Inn**", "The Red Old Inn", 3),
        ("Debts of [[a_b_c]]\n===", "Debts of [[a_b_c]]", 1),
        ("%%\n# MARK\n%%\n# Open", "Open", 4),
        ("> [!secret] MARK\n===\n", "Inn", 1),
        ("# Open %%MARK\nMARK%%\nText", "Open", 1),
    ],
)
def test_titles(page, text, title, line):
    read = page(text)
    assert (read.title, read.title_line) == (title, line)
    assert "MARK" not in without_private(read.text)
    assert (read.text.count("\n"), read.text.count("MARK")) == (
        text.count("\n"),
        text.count("MARK"),
    )


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("`=this.name`", "Red inn"),
        ("`= this.file.name` at night", "Red inn at night"),
        ("<% tp.file.title %>", "Red inn"),
        ("`=this.owner`", "Red inn"),
        ("2d6*10 or *3d6*100*", "2d6*10 or 3d6*100"),
    ],
)
def test_titles_from_other_tools(page, heading, title):
    assert page(f"# {heading}\nText", "red-inn").title == title


@pytest.mark.parametrize(
    ("text", "hidden", "warnings"),
    [
        ("# GM notes\nText", True, 0),
        ("---\nvisibility: full\n---\n# The cellar (GM only)\nText", True, 0),
        ("---\ntags: [inn, gm-only]\n---\nText", True, 0),
        ("# Secrets\nText", True, 1),
        ("---\nvisibility: full\n---\n# Secrets\nText", False, 0),
        ("---\ntags: [secret-doors]\n---\n# Secret doors\nText", False, 0),
    ],
)
def test_a_page_that_is_labelled_for_the_gm_is_hidden(page, text, hidden, warnings):
    read = page(text)
    assert (read.hidden, len(read.warnings)) == (hidden, warnings)
    assert without_private(read.text).strip() == "Text"
