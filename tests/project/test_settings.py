"""The hosted address in site.yaml."""

import pytest

from generator.project.settings import Settings


@pytest.mark.parametrize(
    ("typed", "folder"),
    [
        ("example.org", "https://example.org/"),
        (" example.org/game ", "https://example.org/game/"),
        ("HTTP://Example.org/Game//", "http://example.org/Game/"),
        ("example.org:8080/our game", "https://example.org:8080/our%20game/"),
        ("https://example.org/game/index.html?q=a#top", "https://example.org/game/"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, folder):
    settings = Settings(url=typed)
    assert settings.page_address("index.html") == folder
    assert settings.page_address("town/index.html") == f"{folder}town/"
    assert settings.page_address("town/my-index.html") == f"{folder}town/my-index.html"


def test_without_an_address_no_page_has_one():
    assert Settings().page_address("town/ada.html") == ""


@pytest.mark.parametrize(
    "typed", ["ftp://example.org", "javascript:go()", "my site", "/game", "https://a:b@example.org"]
)
def test_what_is_no_web_address_is_named(project, typed):
    project.write("content/site.yaml", f"title: Ours\nurl: {typed}\n")
    result = project.attempt("build --no-pdf")
    assert result.code and "site.yaml:2:" in result.err
