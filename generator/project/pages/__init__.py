"""The GM's own Markdown pages."""

import re
from dataclasses import dataclass
from pathlib import Path

from generator.base.errors import Problem, UserError
from generator.base.text import label, slug
from generator.markup.private import MASK, masked, private_slips
from generator.markup.source import Source
from generator.project.pages.front_matter import FrontMatter, read_front_matter, split_front_matter
from generator.project.pages.papers import Papers, Typed
from generator.project.paths import Paths, files_under, readable
from generator.project.yaml.reading import read_text

PAGES = "content/pages"
PAGE_SUFFIXES = (".md", ".markdown")
_TAG_LINES = r"(?:(?:#[^\s#]++[ \t]*+)++\n[\s\0]*+)*+"
_TITLE = re.compile(
    rf"\A[\s\0]*+{_TAG_LINES}(?P<whole>#[ \t]++(?P<hashed>.+)|(?P<underlined>.+)\n=+[ \t]*$)", re.M
)
_EMPHASIS = re.compile(r"(\*{1,3}|~~|==|(?<!\w)_{1,3})(?=[^\s*_])(.{1,200}?)(?<=\S)\1")
_FOR_PLAYERS = re.compile(r"^visibility *: *[\"']?full|^prop *:", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class Page:
    path: Path
    shown: str
    name: str
    """Its path under pages/ without the suffix, such as "Places/Inn"."""
    title: str
    """As typed, so it may hold links and private comments."""
    title_line: int
    aliases: tuple[str, ...]
    hidden: bool
    visibility_given: bool
    text: str
    """With blank lines in place of the front matter and title, so that line numbers hold."""
    papers: Papers
    heading: Typed
    """The one that opens the text. A prop shows this, since its title may give the game away."""
    warnings: tuple[Problem, ...] = ()

    @property
    def is_private_note(self) -> bool:
        """In a sub-folder and not for players: no mistake in it need stop a build."""
        return self.hidden and "/" in self.name and not self.papers.prop


def _name(path: Path, paths: Paths) -> str:
    folder = next(f / PAGES for f in paths.folders if path.is_relative_to(f / PAGES))
    return readable(path.relative_to(folder).with_suffix("").as_posix())


def _natural_order(name: str) -> list[list[str | int]]:
    steps = (re.split(r"(\d+)", slug(step)) for step in name.split("/"))
    return [[int(part) if part.isdigit() else part for part in step] for step in steps]


def find_pages(paths: Paths) -> list[Path]:
    """Every page in force, with "Session 2" before "Session 10"."""
    folder = paths.root / PAGES
    found = list(paths.in_force(PAGES, PAGE_SUFFIXES).values())
    found += [
        path
        for path in files_under(folder)
        if path.parent != folder and path.suffix.lower() in PAGE_SUFFIXES
    ]
    return sorted(found, key=lambda path: _natural_order(_name(path, paths)))


def _take_title(text: str) -> tuple[str, int, str]:
    """The heading that opens the public text, its line, and the text without it."""
    public = masked(text)
    heading = _TITLE.match(public)
    if not heading:
        return "", 1, text
    start, end = heading.span("whole")
    words = (heading["hashed"] or heading["underlined"]).replace(MASK, "").strip()
    if words.rstrip("#").endswith(" "):
        words = words.rstrip("#")
    # A comment on the title's line stays in the text, since it may run on below.
    pairs = zip(text[start:end], public[start:end], strict=True)
    kept = "".join(typed for typed, seen in pairs if seen in (MASK, "\n"))
    return " ".join(words.split()), text.count("\n", 0, start) + 1, text[:start] + kept + text[end:]


def _without_emphasis(title: str) -> str:
    return _EMPHASIS.sub(lambda marked: _without_emphasis(marked[2]), title)


def read_page(path: Path, paths: Paths) -> Page:
    shown, name = paths.shown(path), _name(path, paths)
    in_subfolder = "/" in name
    front, title_line, settings, text, warnings = FrontMatter(), 1, "", "", []
    papers, heading = Papers(), Typed()
    try:
        settings, text = split_front_matter(read_text(path, shown))
        front, title_line, papers = read_front_matter(settings, text, shown)
    except UserError as error:
        if not in_subfolder or _FOR_PLAYERS.search(settings):
            raise
        warnings = error.problems
    given = "visibility" in front.model_fields_set
    hidden = front.visibility == "hidden" or (not given and (in_subfolder or bool(papers.prop)))
    slips = private_slips(Source(text, shown, 1))
    slips += private_slips(Source(front.title, shown, title_line))
    if slips and (papers.prop or not hidden):
        raise UserError(*slips)
    if papers.prop or not front.title:
        words, line, text = _take_title(text)
        heading = Typed(_without_emphasis(words), line)
    title, title_line = (front.title, title_line) if front.title else heading
    return Page(
        path=path,
        shown=shown,
        name=name,
        title=_without_emphasis(title) or label(readable(path.stem)),
        title_line=title_line,
        aliases=tuple(front.aliases),
        hidden=hidden,
        visibility_given=given,
        text=text,
        warnings=(*warnings, *slips),
        papers=papers,
        heading=heading,
    )
