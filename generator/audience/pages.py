"""Whom a page links to, whose packet it joins, and which pages a name picks out."""

import re

from generator.audience.links import Directory, Links
from generator.base.errors import Problem, UsageError
from generator.base.handouts import Audience
from generator.base.text import closest, label, slug, unknown
from generator.markup.source import Target
from generator.project.loading import Project
from generator.project.pages import PAGES, Page

_SUFFIX = re.compile(r"\.(html|md|markdown)$", re.IGNORECASE)


class PageLinks(Links):
    """A prop in a player's hand names hidden people, but holds none of the GM's passages."""

    def __init__(self, directory: Directory, page: Page, audience: Audience) -> None:
        sees_hidden, private = audience != "public", audience == "gm"
        super().__init__(directory, page.shown, "", sees_hidden=sees_hidden, private=private)
        self._is_handed_over = audience == "player"
        self.people: list[str] = []

    def _person(self, ref: str) -> Target:
        target = super()._person(ref)
        if not target.withheld:
            self.people.append(self._directory.as_seen(ref).ref)
        return target

    def link(self, typed: str) -> Target:
        target = super().link(typed)
        page = self._directory.pages.get(target.href.partition(".html")[0])
        if self._is_handed_over and page and page.hidden:
            # A hidden page's title may give the game away, so the link reads as it was typed.
            words = _SUFFIX.sub("", typed.partition("#")[0].rpartition("/")[2].strip())
            if slug(words) == slug(page.title):
                return Target(target.href, page.title)
            return Target(target.href, label(words) if words == slug(words) else words)
        return target


def casts_of(page: Page, project: Project, problems: list[Problem]) -> tuple[str, ...]:
    ids, typed = [cast.id for cast in project.casts], page.papers.cast
    named = [slug(name) for name in typed.text.split(",") if slug(name)]
    for name in named:
        # On any other page the key may be another program's, unless it is nearly right.
        if name not in ids and (page.papers.prop or closest(name, ids, 0.8)):
            problems.append(Problem(unknown("cast", name, ids), page.shown, typed.line))
    if "/" in page.name:
        named.append(slug(page.name.partition("/")[0]))
    return tuple(id_ for id_ in ids if id_ in named)


def _key(path: str) -> str:
    return "/".join(slug(step) for step in path.split("/") if step not in ("", ".", ".."))


def pages_named(typed: str, directory: Directory) -> list[str]:
    """The id of the page that a link would find, or else of each page in a sub-folder."""
    path = _SUFFIX.sub("", typed.replace("\\", "/").strip().strip("[]"))
    key = _key(path.rpartition(PAGES)[2].removeprefix("pages/"))
    found = directory.page_keys.get(key) or directory.page_keys.get(slug(typed))
    inside = [i for i, page in directory.pages.items() if f"/{key}/" in f"/{_key(page.name)}"]
    if found and not (inside and path.endswith("/")):
        return [found]
    if not inside:
        raise UsageError(unknown("page", typed, [page.name for page in directory.pages.values()]))
    return inside
