"""Users' text as safe HTML or plain words: tags print as typed, and every link is checked."""

from dataclasses import dataclass
from functools import cache
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from markupsafe import Markup

from generator.base.errors import Problem
from generator.markup.headings import HEADINGS, anchor
from generator.markup.links import LINE_BREAK, LinkFollower, TypedLink, single_brackets
from generator.markup.private import PRIVATE_MARKS
from generator.markup.source import EmbeddedPage, PlacedPicture, Resolver, Source, Target
from generator.markup.tree.tokens import TOKEN, Tokens, visible_text

if TYPE_CHECKING:
    from nh3 import Cleaner

__all__ = ["anchor", "anchors", "plain_text", "to_html", "to_text"]


@cache
def _cleaner() -> "Cleaner":
    import nh3

    alignments = {"align": {"left", "center", "right"}}
    return nh3.Cleaner(
        tags=nh3.ALLOWED_TAGS | {"input"},
        attributes={
            "*": {"class", "aria-label"},
            "a": {"href", "title"},
            "img": {"src", "alt", "title", "width", "style"},
            "ol": {"start", "id"},
            "input": {"checked", "disabled"},
            **{tag: {"id"} for tag in (*HEADINGS, "sup", "li", "p", "div", "ul", "blockquote")},
        },
        tag_attribute_values={
            "th": alignments,
            "td": alignments,
            "input": {"type": {"checkbox"}},
            "div": {"tabindex": {"0"}, "role": {"region"}},
        },
        url_schemes={"http", "https", "mailto"},
        link_rel=None,
    )


def _problems(links: LinkFollower) -> list[Problem]:
    return sorted(dict.fromkeys(links.problems), key=lambda problem: problem.line)


def to_html(
    source: Source, resolver: Resolver, *, top_heading: int = 2
) -> tuple[Markup, list[Problem]]:
    if not source.text.strip():
        return Markup(), []
    from generator.markup.tree.engine import unclean_html

    links = LinkFollower(source, resolver)
    return Markup(_cleaner().clean(unclean_html(links, top_heading)).strip()), _problems(links)


def to_text(source: Source, resolver: Resolver) -> tuple[str, list[Problem]]:
    """For text that is not Markdown: links become names, and the public lose the comments."""
    text = source.text
    if "[" not in text and not PRIVATE_MARKS.search(text):
        return text, []
    links, stash = LinkFollower(source, resolver), Tokens()
    visible = LINE_BREAK.sub(" ", visible_text(links))
    pieces, before = TOKEN.split(stash.take_links(visible, links)), ""
    for index, piece in enumerate(pieces):
        if index % 2 and isinstance(mention := stash[piece], TypedLink):
            piece = links.words(mention, before)
        pieces[index] = links.unformatted(piece, 0)
        before = (before + pieces[index])[-20:]
    words = single_brackets("".join(pieces))
    if visible != text:  # A dropped comment leaves the spaces that were around it.
        words = "\n".join(" ".join(line.split()) for line in words.strip().split("\n"))
    return words, _problems(links)


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)


def plain_text(markup: str) -> str:
    words = _Words()
    words.feed(markup)
    words.close()
    return "".join(words.pieces).strip()


@dataclass
class _Unasked:
    """Anchors are settled before any link is followed."""

    private: bool
    line_breaks = False
    is_adventure = False

    def embed(self, typed: str) -> EmbeddedPage | None:
        return None

    def link(self, typed: str) -> Target:
        return Target("", "")

    def picture(self, mention: Problem) -> PlacedPicture:
        return PlacedPicture("", "")


def anchors(text: str, *, private: bool = False) -> dict[str, str]:
    """The words of each heading, less its links, by id. `private` adds those only the GM sees."""
    from generator.markup.tree.engine import parse

    return parse(LinkFollower(Source(text, "", 1), _Unasked(private)), 2)[1].anchors
