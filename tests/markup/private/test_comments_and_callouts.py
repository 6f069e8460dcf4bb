"""Comments and secret callouts are the GM's only."""

import re

import pytest
from markup_helpers import converted

from generator.markup.private import mistakes_in_private_marks, private_passages, without_private
from generator.markup.source import Source

KINDS = ["secret", "SECRET", "gm", "private", "hidden", "spoiler", "secrets", "secert", "gm-only"]
PRIVATE = [
    "%%MARK%% open",
    "%%\nMARK\n\n- MARK\n%%\nopen",
    "open %%MARK\n\nMARK%%",
    "| a | b |\n|-|-|\n| %%MARK | MARK%% | open |",
    "```\nopen %%MARK%%",
    *(f"> [!{kind}]\n> MARK\n\nopen" for kind in KINDS),
    ">[!secret]- MARK\nMARK\n# open",
    "  > [!secret]+\n  > MARK\n  >\n  > - MARK\n\nopen",
    "> open\n> > [!secret]\n> > MARK\n> MARK\n>\n> open",
    "- > [!secret] MARK\n  > MARK\n- open",
    "1. a\n\t> [!secret]\n\t> - MARK\n\tMARK\n2. open",
    "> [!secret]\n- MARK\n\nopen",
    "> [!secret]\n> a <!--\n\n--> MARK\n> MARK\n\nopen",
    "> [!secret]\n> ```\n> MARK\n> ```\n> MARK\n\nopen",
    "> ![secret]\n> MARK\n\nopen",
]


@pytest.mark.parametrize("text", PRIVATE)
def test_only_the_gm_sees_a_private_passage(text):
    for public in (without_private(text), converted(text)[0]):
        assert ("MARK" in public, "open" in public) == (False, True)
    assert without_private(text).count("\n") == text.count("\n")
    assert mistakes_in_private_marks(Source(text, "a.md", 1)) == []
    seen = converted(text, private=True)[0]
    assert seen.count("MARK") == text.count("MARK")
    assert re.search('class="[a-z ]*private"', seen).start() < seen.index("MARK")


@pytest.mark.parametrize("text", ["<!-- MARK -->", "`<!-- MARK -->`", "a <!-- MARK\n\nMARK"])
def test_nobody_sees_an_html_comment(text):
    assert "MARK" not in converted(text)[0] + converted(text, private=True)[0]


@pytest.mark.parametrize(
    "text", ["`%%` a `%%`", "```\n%% a -->\n```", "`> [!secret]` a", "> [!section]\n> a", "a --> b"]
)
def test_what_only_looks_private_is_let_be(text):
    assert (without_private(text), mistakes_in_private_marks(Source(text, "a.md", 1))) == (text, [])


def test_a_footnote_to_a_private_passage_is_private():
    text = "a %%b[^1]%%\n\n[^1]: MARK"
    assert ["MARK" in converted(text, gm)[0] for gm in (False, True)] == [False, True]


@pytest.mark.parametrize("slip", ["b %% c", "b -->", "[!secret]\n> b", "b > [!gm] c", "<!- b"])
def test_a_slip_is_named_with_its_line(slip):
    (problem,) = mistakes_in_private_marks(Source(f"%%\na\n%%\n{slip}\n", "a.md", 10))
    assert (problem.file, problem.line) == ("a.md", 13)


def test_passages_come_with_their_lines():
    text = "a %%b%%\n\n> [!gm]\n> c <!-- d -->\n\n<!-- e -->"
    assert private_passages(text) == [
        (0, "%%b%%"),
        (2, "> [!gm]\n> c <!-- d -->"),
        (5, "<!-- e -->"),
    ]
