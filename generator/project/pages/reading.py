"""Finding and reading the GM's own Markdown pages."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from generator.base.errors import Problem, UserError
from generator.base.memo import digest
from generator.base.text import label, slug
from generator.markup.private import mistakes_in_private_marks, passages
from generator.markup.private.escapes import unescaped
from generator.markup.private.labels import Secrecy, title_secrecy
from generator.markup.private.passage import MASK, mask
from generator.markup.source import Source
from generator.markup.syntax.multiplication import TIMES, hide_products
from generator.markup.tree.headings import GIVEN_ID
from generator.project.pages.front_matter import FrontMatter, read_front_matter, split_front_matter
from generator.project.pages.print_settings import LocatedText, PrintSettings
from generator.project.paths import Paths, files_under, readable
from generator.project.pictures import MOST_IMAGE_BYTES, PASTED
from generator.project.yaml.reading import MOST_BYTES, TOO_LONG, read_text

PAGES = "content/pages"
PAGE_SUFFIXES = (".md", ".markdown")
_TAG_LINES = r"(?>(?:(?>(?:#[^\s#]++[ \t]*+)+)\n[\s\0]*+)*)"
_TITLE = re.compile(
    rf"\A[\s\0]*+{_TAG_LINES}(?P<whole>#[ \t]++(?P<hashed>.+)|(?P<underlined>.+)\n=+[ \t]*$)", re.M
)
_EMPHASIS = re.compile(r"(\*{1,3}|~~|==|(?<!\w)_{1,3})(?=[^\s*_])(.{1,200}?)(?<=\S)\1")
# How Dataview, Templater and Obsidian's own templates write a note's name.
_OWN_NAME = re.compile(
    r"`\$?= *(?:this|dv\.current\(\))\.(?:file\.)?(?:name|title|link) *`"
    r"|<%[-_]? *tp\.file\.title *[-_]?%>|\{\{ *title *\}\}"
)
_QUERY = re.compile(r"`\$?=[^`]*`")
_PUBLISHED = re.compile(r"^(draft *: *(false|no)|publish *: *(true|yes))\b", re.MULTILINE | re.I)
_FOR_PLAYERS = re.compile(r"^visibility *: *[\"']?full|^prop *:", re.MULTILINE | re.IGNORECASE)
_HIDDEN_BY_TITLE = (
    "this title reads as a label for the GM, so the page is hidden; say which is right with "
    '"visibility: hidden" or "visibility: full" at the top, between two --- lines'
)


@dataclass(frozen=True)
class Page:
    path: Path
    relpath: str
    name: str
    """Its path under pages/ without the suffix, such as "Places/Inn"."""
    title: str
    """As typed, so it may hold links and private comments."""
    title_line: int
    aliases: tuple[str, ...]
    hidden: bool
    visibility_given: bool
    is_said_public: bool
    """By `visibility:`, or by another program's word for it."""
    text: str
    """With blank lines in place of the front matter and title, so that line numbers hold."""
    print_settings: PrintSettings
    heading: LocatedText
    """The one that opens the text. A prop shows this, since its title may give the game away."""
    warnings: tuple[Problem, ...] = ()
    pasted: dict[str, str] = field(default_factory=dict, repr=False)
    """The pictures that were written out in the text, by the names that stand in their place."""


def _name(path: Path, paths: Paths) -> str:
    folder = next(f / PAGES for f in paths.folders if path.is_relative_to(f / PAGES))
    return readable(path.relative_to(folder).with_suffix("").as_posix())


def _natural_order(name: str) -> list[list[str | int]]:
    steps = (re.split(r"(\d+)", slug(step)) for step in name.split("/"))
    return [[int(part) if part.isdigit() else part for part in step] for step in steps]


def find_pages(paths: Paths) -> list[Path]:
    """Every page in force, with "Session 2" before "Session 10"."""
    folder = paths.root / PAGES
    nested = (path for path in files_under(folder) if path.parent != folder)
    found = list(paths.in_force(PAGES, PAGE_SUFFIXES).values())
    found += [path for path in nested if path.suffix.lower() in PAGE_SUFFIXES]
    return sorted(found, key=lambda path: _natural_order(_name(path, paths)))


def _take_title(text: str) -> tuple[str, int, str]:
    """The heading that opens the public text, its line, and the text without it."""
    public = mask(text, passages(text, with_prose=False))
    heading = _TITLE.match(public)
    if not heading:
        return "", 1, text
    start, end = heading.span("whole")
    words = _QUERY.sub("", heading["hashed"] or heading["underlined"]).replace(MASK, "").strip()
    if words.rstrip("#").endswith(" "):
        words = words.rstrip("#")
    # A comment on the title's line stays in the text, since it may run on below.
    pairs = zip(text[start:end], public[start:end], strict=True)
    kept = "".join(typed for typed, seen in pairs if seen in (MASK, "\n"))
    rest = text[:start] + kept + text[end:]
    if given := GIVEN_ID.search(words):
        words = words[: given.start()]
        rest = rest.replace(f"](#{given[1]})", "](#)")
    return " ".join(words.split()), text.count("\n", 0, start) + 1, rest


def _without_emphasis(title: str) -> str:
    def plain(words: str) -> str:
        return _EMPHASIS.sub(lambda marked: plain(marked[2]), words)

    return unescaped(plain(hide_products(title).replace(r"\*", TIMES))).replace(TIMES, "*")


def _read_with_pictures(path: Path, relpath: str) -> tuple[str, dict[str, str]]:
    """The text, and the pictures pasted into it, which do not count towards its length."""
    pasted = {}

    def name(picture: re.Match[str]) -> str:
        key = f"pasted-{digest(picture[1])}.png"
        pasted[key] = picture[1]
        return key

    text = PASTED.sub(name, read_text(path, relpath, MOST_IMAGE_BYTES))
    if len(text.encode()) > MOST_BYTES:
        raise UserError(Problem(TOO_LONG, relpath, 1))
    return text, pasted


def read_page(path: Path, paths: Paths) -> Page:
    relpath = paths.relpath(path)
    name = _name(path, paths)
    file_name = label(readable(path.stem))
    settings = text = ""
    pasted: dict[str, str] = {}
    front = FrontMatter()
    warnings = []
    try:
        whole, pasted = _read_with_pictures(path, relpath)
        settings, text = split_front_matter(whole)
        text = _OWN_NAME.sub(lambda _: file_name, text)
        front = read_front_matter(settings, text, relpath)
    except UserError as error:
        # A page in a subfolder is hidden anyway, so its mistakes need not stop a build.
        if "/" not in name or _FOR_PLAYERS.search(settings):
            raise
        warnings = error.problems
    prop = front.print_settings.prop
    hidden = front.visibility == "hidden" if front.visibility else "/" in name or bool(prop)
    typos = mistakes_in_private_marks(Source(text, relpath, 1))
    typos += mistakes_in_private_marks(Source(front.title.text, relpath, front.title.line))
    heading = LocatedText()
    if prop or not front.title.text:
        words, line, rest = _take_title(text)
        # Left in a prop's text, such a heading keeps what is under it from the players.
        if not prop or title_secrecy(words) < Secrecy.CERTAIN:
            heading = LocatedText(_without_emphasis(words), line)
            text = rest
    title, title_line = front.title if front.title.text else heading
    title = _OWN_NAME.sub(lambda _: file_name, title)
    least_to_hide = Secrecy.CERTAIN if front.visibility else Secrecy.POSSIBLE
    if not hidden and title_secrecy(title) >= least_to_hide:
        hidden = True
        if title_secrecy(title) < Secrecy.CERTAIN:
            warnings = [Problem(_HIDDEN_BY_TITLE, relpath, title_line)]
    if typos and (prop or not hidden):
        raise UserError(*typos)
    return Page(
        path=path,
        relpath=relpath,
        name=name,
        title=_without_emphasis(title) or file_name,
        title_line=title_line,
        aliases=front.aliases,
        hidden=hidden,
        visibility_given=bool(front.visibility),
        is_said_public=not hidden and bool(front.visibility or _PUBLISHED.search(settings)),
        text=text,
        warnings=(*warnings, *typos),
        print_settings=front.print_settings,
        heading=heading,
        pasted=pasted,
    )
