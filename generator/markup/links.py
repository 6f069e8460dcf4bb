"""Links as they are typed, and what each reader may see of them."""

import html
import re
from typing import NamedTuple
from urllib.parse import unquote

from generator.base.errors import Fatal, Problem, UserError
from generator.base.text import capital
from generator.markup.safe_html import OUTSIDE
from generator.markup.source import BrokenLink, PlacedPicture, Resolver, Source
from generator.markup.syntax.positions import DROPPED_LINE, LineCounter, lines_in

UNNAMED = "(unnamed)"
"""What the public see of a broken link, which may have been to a person, a place or a page."""
NO_PICTURE = "(no picture)"
"""What they see of a picture that cannot be shown, whose caption may have been a link's label."""
DROPPED_END = "\ufdd4"
"""Left where a private passage ended a line, to tell an emptied line from a blank one."""
DROPPED = re.compile(f"[{DROPPED_LINE}{DROPPED_END}]")
LINE_BREAK = re.compile(r"<[bB][rR] ?/?>")
PICTURE = re.compile(r"\.(png|jpe?g|jfif|gif|webp|avif|bmp|tiff?|hei[cf]|svg)$", re.IGNORECASE)
PAGE = re.compile(r"\.(md|markdown|html|ya?ml)(#|$)", re.IGNORECASE)
_OPEN = r"(?:\\?\[|&\#0*91;|&\#x0*5[bB];|&lbrack;|&lsqb;)"
_CLOSE = r"(?:\\?\]|&\#0*93;|&\#x0*5[dD];|&rbrack;|&rsqb;)"
WIKI_LINK = re.compile(
    rf"""(?P<embed>!)?{_OPEN}{_OPEN}(?!{_OPEN})
    (?![^\[\]\n|]{{0,300}}+\]\]?\(<?(?:https?://|mailto:))  # [[1]](https://...)
    (?: (?P<closed>(?:[^\[\]\n]|\n(?!\s*\n)|\[[^\[\]\n]{{0,99}}\]){{1,500}}?){_CLOSE}{_CLOSE}
      | (?P<open>[^\[\]\n]{{1,500}}(?=\])|(?:(?![.,;:!?](?:\s|$)|[ ]\||%%)[^\[\]\n])+)\]? )
    (?:\((?P<address>[^()\n]{{1,300}}\.(?:md|markdown|html|ya?ml)(?:\#[^()\n]{{0,99}})?)\))?""",
    re.VERBOSE,
)
MARKDOWN_LINK = re.compile(
    r"""!?\[([^\[\]]{0,500})\](?:\(\s?<?([^()<>"\n]{1,300}?)>?(?:\ "[^"\n]{0,300}")?\)
    |:\ +([^\s\[\]]{1,300}))""",
    re.VERBOSE,
)
_SENTENCE_START = re.compile(r"(?:\A|[.!?][\"'”’)]*\s)[\s\"'“‘(]*\Z")
_REFERENCE_LINK = re.compile(
    r"(?<![\w\]\[\\])(?P<picture>!)?\[(?!/)(?=[^\[\]]{0,500}?[^\W\d_]{2})(?P<label>[^\[\]]{2,500})\]"
    r"\[(?![/^])(?P<name>[^\[\]\n]{0,99})\](?![(\]])"
)
_DEFINITION = re.compile(r"^[ \t>*+-]*+\[([^\[\]\n]{1,500})\]:", re.MULTILINE)
_SUBSCRIPT = re.compile(r"\w\[[\W\d]*\]\([^/.]*\)")
_LONGEST_QUOTE = 60


class TypedLink(NamedTuple):
    typed: str
    label: str
    line: int
    embed: bool = False


class ShownLink(NamedTuple):
    href: str
    words: str
    """Empty where the label stands."""


def single_brackets(text: str) -> str:
    return re.sub(r"\[{2,}", "[", text)


def quoted(typed: str) -> str:
    """In quotation marks for a message, and cut short, as an address may be a whole picture."""
    return f'"{typed}"' if len(typed) <= _LONGEST_QUOTE else f'"{typed[:_LONGEST_QUOTE]}…"'


def _reference_name(typed: str) -> str:
    return " ".join(typed.lower().split())


class LinkFollower:
    """Follows the links of one text for one reader, and gathers what is wrong with them."""

    def __init__(self, source: Source, resolver: Resolver) -> None:
        self.source = source
        self.resolver = resolver
        self.problems: list[Problem] = []

    def report(self, message: str, line: int) -> None:
        self.problems.append(self.source.problem(message, line))

    def problems_in_order(self) -> list[Problem]:
        return sorted(dict.fromkeys(self.problems), key=lambda problem: problem.line)

    def read(self, found: re.Match[str], line: int) -> TypedLink:
        """The link in a match of WIKI_LINK."""
        if found["address"]:  # [[1]](inn.md) leads to the inn.
            return TypedLink(unquote(found["address"]), "", line)
        body = " ".join(DROPPED.sub("", found["closed"] or found["open"]).split())
        typed, _, label = body.partition("|")
        typed = html.unescape(typed).rstrip("\\ ")
        if found["open"]:
            self.report(f"the link to {quoted(typed)} is never closed; end it with ]]", line)
        return TypedLink(typed, label.strip(), line, bool(found["embed"]))

    def follow(self, link: TypedLink, before: str) -> ShownLink:
        """What the reader sees of a link. `before` leads up to it, and decides on a capital."""
        try:
            target = self.resolver.link(link.typed)
        except BrokenLink as error:
            return self.broken(link, str(error))
        if target.doubt and link.label and not self.resolver.private:
            if not (target.withheld or target.is_cover):
                return self.broken(link, target.doubt)
            self.problems.append(Fatal(*self.source.problem(target.doubt, link.line)))
        if not target.withheld:
            return ShownLink(target.href, "" if link.label and not target.is_cover else target.name)
        message = f'{quoted(link.typed)} is hidden, so the public see "{target.stand_in}" here'
        if not target.expected:
            self.report(message, link.line)
        starts_sentence = _SENTENCE_START.search(before[-20:])
        return ShownLink("", capital(target.stand_in) if starts_sentence else target.stand_in)

    def broken(self, link: TypedLink, cause: str) -> ShownLink:
        """Reports it. The public see neither label nor address, which it may have withheld."""
        self.report(f"broken link: {cause}", link.line)
        if self.resolver.private:
            return ShownLink("", "" if link.label else link.typed)
        return ShownLink("", UNNAMED)

    def without_loose_references(self, text: str) -> str:
        """For the public, a [label][name] is a broken link if no line gives its address."""
        if self.resolver.private or "][" not in text:
            return text
        defined = set(map(_reference_name, _DEFINITION.findall(text)))
        counter = LineCounter(text)

        def checked(found: re.Match[str]) -> str:
            name = found["name"] or found["label"]
            if _reference_name(name) in defined:
                return found[0]
            cause = f'{quoted(name)} has no address; add a line such as "[name]: page.md"'
            self.report(f"broken link: {cause}", counter.line_at(found.start()))
            return UNNAMED + DROPPED_LINE * lines_in(found[0])

        return _REFERENCE_LINK.sub(checked, text)

    def picture(self, link: TypedLink) -> PlacedPicture | None:
        try:
            return self.resolver.picture(self.source.problem(link.typed, link.line))
        except UserError as error:
            self.problems += error.problems
            return None

    def words(self, link: TypedLink, before: str) -> str:
        """What a link reads as, where there can only be text."""
        if PICTURE.search(link.typed):
            return link.label or link.typed
        return self.follow(link, before).words or link.label

    def unformatted(self, text: str, line: int) -> str:
        """Text that shows [such](links.md) as typed, less any that would give a name away."""

        def checked(found: re.Match[str]) -> str:
            typed = unquote(found[2] or found[3])
            if OUTSIDE.match(typed) or PICTURE.search(typed) or typed.startswith("#"):
                return found[0]
            try:
                target = self.resolver.link(typed)
                is_safe = not (target.withheld or target.is_cover or target.doubt)
            except BrokenLink:
                # "damage[2](edged)" is no link.
                is_safe = bool(_SUBSCRIPT.fullmatch(text, max(0, found.start() - 1), found.end()))
            if is_safe or (found[3] and not PAGE.search(typed)):
                return found[0]
            before = text[max(0, found.start() - 20) : found.start()]
            return self.words(TypedLink(typed, found[1], line), before)

        return text if self.resolver.private else MARKDOWN_LINK.sub(checked, text)
