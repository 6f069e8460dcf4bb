"""The manual's examples work, and its links lead somewhere."""

import os
import random
import re
import secrets
import shlex

import pytest
from app_helpers import REPO

from generator.base.text import slug
from generator.templating.templates import FAN_NOTICE

PAGES = [REPO / "README.md", REPO / "CHANGELOG.md", *sorted((REPO / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```(sh|yaml|markdown|html)\n(.*?)^```", re.MULTILINE | re.DOTALL)
TARGETS = {
    "npcs": "roll npcs",
    "pcs": "roll pcs",
    "pregens": "roll party",
    "oneshot": "roll oneshot",
    "site": "build",
}


def as_handouts(words):
    """What the Makefile runs for a target; PDFs are left to the tests that read them."""
    target, *variables = words
    options = [f"--{re.sub('^n=', 'count=', variable.lower())}" for variable in variables]
    return [*TARGETS[target].split(), *options, "--no-pdf"]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```sh" in page.read_text("utf-8")], ids=lambda p: p.name
)
def test_the_examples_run(project, page, monkeypatch):
    # The examples give no seed, and one horoscope happens to speak of "fair warnings".
    dice = random.Random(page.name)
    monkeypatch.setattr(secrets, "token_hex", lambda size: dice.randbytes(size).hex())
    monkeypatch.setattr(os, "urandom", dice.randbytes)
    for language, text in EXAMPLE.findall(page.read_text("utf-8")):
        if language != "sh":
            project.write(re.search(r"(content|templates)/\S+", text)[0], text)
            continue
        for line in text.splitlines():
            program, *words = shlex.split(line, comments=True)
            if words != ["test"]:
                result = project.run(as_handouts(words) if program == "make" else words)
                assert "warning" not in result.err, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.is_file(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in map(slug, headings)


def test_the_readme_has_the_fan_notice():
    assert FAN_NOTICE in PAGES[0].read_text("utf-8")
