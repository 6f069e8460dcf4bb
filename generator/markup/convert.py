"""Users' Markdown as safe HTML: tags print as typed, and every link is checked."""

import html
import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from markupsafe import Markup, escape

from generator.base.errors import Fatal, Problem, UserError
from generator.project.pages import without_comments
from generator.project.yaml.reading import MOST_DEPTH

if TYPE_CHECKING:
    from markdown import Markdown

WITHHELD = "someone"
_OUTSIDE = re.compile(r"(https?://|mailto:|#)", re.IGNORECASE)
_LINK = re.compile(
    r'<a href="([^"]*)"[^>]*>(.*?)</a>|\[\[([^\[\]<>|]+)(?:\|([^\[\]<>]+))?\]\]', re.S
)
_IMAGE = re.compile(r'<img alt="([^"]*)" src="([^"]*)"[^>]*>')
_HEADING = re.compile(r"(</?h)([1-6])>")


class Target(NamedTuple):
    href: str
    name: str
    withheld: bool = False


class BrokenLink(Exception):
    pass


class Source(NamedTuple):
    text: str
    shown: str
    first_line: int

    def problem(self, message: str, near: str) -> Problem:
        before = self.text[: max(0, self.text.find(near))]
        return Problem(message, self.shown, self.first_line + before.count("\n"))


@cache
def _converter() -> "Markdown":
    from markdown import Markdown

    converter = Markdown(extensions=["tables", "sane_lists"], output_format="html")
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    return converter


def _convert(text: str) -> str:
    # The converter searches to the paragraph's end for each bracket that is left open.
    for brackets in (r"(\]\()|\)", r"(\[)|\]"):
        for paragraph in text.split("\n\n"):
            depth = 0
            for opens in re.findall(brackets, paragraph):
                depth = depth + 1 if opens else max(0, depth - 1)
                if depth > MOST_DEPTH:
                    raise RecursionError
    return _converter().reset().convert(text)


def to_html(
    source: Source,
    find: Callable[[str], Target],
    place_image: Callable[[Problem], str],
    top_heading: int,
) -> tuple[Markup, list[Problem]]:
    """`place_image` is given the image's name as a problem's message, and returns its address."""
    import nh3

    problems = []

    def link(match: re.Match[str]) -> str:
        typed = unquote(html.unescape(match[3] or match[1] or ""))
        words = match[2] or match[4]
        if match[1] and _OUTSIDE.match(html.unescape(match[1])):
            return match[0]
        try:
            target = find(typed)
        except BrokenLink as error:
            problems.append(source.problem(f"broken link: {error}", typed))
            return words or match[3] or ""
        if target.withheld:
            message = f'"{typed}" is hidden, so the public see "{WITHHELD}" here'
            problems.append(source.problem(message, typed))
            return WITHHELD
        return f'<a href="{escape(target.href)}">{words or escape(target.name)}</a>'

    def image(match: re.Match[str]) -> str:
        # A page must not make its readers' browsers call on anyone else.
        if _OUTSIDE.match(match[2]):
            return f'<a href="{match[2]}">{match[1] or match[2]}</a>'
        name = unquote(html.unescape(match[2]))
        try:
            return f'<img alt="{match[1]}" src="{escape(place_image(source.problem(name, name)))}">'
        except UserError as error:
            problems.extend(Fatal(*problem) for problem in error.problems)
            return match[1]

    try:
        text = _convert(without_comments(source.text))
    except RecursionError:
        problems.append(source.problem("nests too deeply to format; shown as typed", ""))
        text = f"<p>{escape(without_comments(source.text))}</p>"
    text = _LINK.sub(link, _IMAGE.sub(image, text))
    shift = top_heading - min((int(level) for _, level in _HEADING.findall(text)), default=0)
    text = _HEADING.sub(lambda tag: f"{tag[1]}{min(6, int(tag[2]) + shift)}>", text)
    return Markup(nh3.clean(text, url_schemes={"http", "https", "mailto"}, link_rel=None)), problems


def plain_text(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup)).strip()
