"""Whom a page links to, whose packet it joins, and which pages a name picks out."""

import re

from generator.audience.directory import Directory
from generator.audience.links import LinkResolver
from generator.base.errors import Problem, UsageError
from generator.base.handouts import Audience
from generator.base.text import closest, label, slug, unknown
from generator.markup.source import BrokenLink, Target
from generator.people.models.person import Person
from generator.people.models.provenance import OWN_ID, mark
from generator.people.tables.names import split_name
from generator.project.loading import Project
from generator.project.pages.reading import PAGES, Page

_SUFFIX = re.compile(r"\.(html|md|markdown)$", re.IGNORECASE)


class PageLinkResolver(LinkResolver):
    """The links of a page. A prop in a player's hand may name hidden people."""

    def __init__(self, directory: Directory, page: Page, audience: Audience) -> None:
        sees_hidden = audience != "public"
        private = audience == "gm"
        super().__init__(directory, page.relpath, "", sees_hidden=sees_hidden, private=private)
        self._is_handed_over = audience == "player"
        self.is_adventure = page.print_settings.is_adventure and page.hidden and private
        self._is_hidden = page.hidden
        self._is_gms_adventure = page.print_settings.is_adventure and private
        self.people: list[str] = []

    def _person(self, ref: str) -> Target:
        target = super()._person(ref)
        if self._is_gms_adventure and isinstance(
            self._directory.project.members[ref].person, Person
        ):
            # Names come thick and fast here, and the cards give them in full.
            target = target._replace(name=split_name(target.name)[0])
        if not target.withheld:
            self.people.append(self._directory.as_seen(ref).ref)
        return target

    def _missing_player(self, typed: str) -> Target | None:
        """Who stands in an adventure for a player character whose file was renamed or deleted."""
        directory = self._directory
        cast, _, id_ = typed.partition("/")
        party = next((one for one in directory.project.casts if one.id == cast), None)
        if not party or party.file.kind != "party" or id_ != slug(id_):
            return None
        for member in party.members.values():
            if mark(OWN_ID, id_) in member.person.drawn:
                return self._person(member.ref)
        is_typo = closest(id_, party.members, 0.85) or closest(typed, directory.page_keys, 0.9)
        return None if is_typo else Target("", "", True, "another of the party", expected=True)

    def link(self, typed: str) -> Target:
        try:
            target = super().link(typed)
        except BrokenLink:
            if self._is_gms_adventure and (stand_in := self._missing_player(typed)):
                return stand_in
            raise
        page = self._directory.pages.get(target.href.partition(".html")[0])
        if self._is_handed_over and page and page.hidden:
            # A hidden page's title may give the game away, so the link reads as it was typed.
            words = _SUFFIX.sub("", typed.partition("#")[0].rpartition("/")[2].strip())
            if slug(words) == slug(page.title):
                return Target(target.href, page.title)
            return Target(target.href, label(words) if words == slug(words) else words)
        return target


def casts_of(page: Page, project: Project, problems: list[Problem]) -> tuple[str, ...]:
    ids = [cast.id for cast in project.casts]
    typed = page.print_settings.cast
    named = [slug(name) for name in typed.text.split(",") if slug(name)]
    for name in named:
        # On any other page the key may be another program's, unless it is nearly right.
        if name not in ids and (page.print_settings.prop or closest(name, ids, 0.8)):
            problems.append(Problem(unknown("cast", name, ids), page.relpath, typed.line))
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
        return found[:1]
    if not inside:
        raise UsageError(unknown("page", typed, [page.name for page in directory.pages.values()]))
    return inside
