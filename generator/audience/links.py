"""Where the links in users' text lead, for one audience."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from generator.audience.covers import Guise
from generator.base.errors import Problem
from generator.base.text import closest, fold, series, slug
from generator.markup.convert import anchor, anchors
from generator.markup.source import BrokenLink, Placed, Target
from generator.people.provenance import named_by_dice
from generator.people.registry import SYSTEM_IDS
from generator.project.casts.reading import Member
from generator.project.ids import Ids
from generator.project.loading import Project
from generator.project.pages import PAGES, Page
from generator.project.paths import files_under, readable
from generator.project.pictures import Picture, open_picture
from generator.project.references import match_names
from generator.project.ties import Whereabouts, suggestion

RULES_TOPICS = (*SYSTEM_IDS, "chart", "world")
OWN_PAGES = {"index": "People", "sky": "Sky", "rules": "Rules"} | {
    f"rules-{topic}": "Rules" for topic in RULES_TOPICS
}
_TAKEN = (*OWN_PAGES, "pocket")
_SUFFIX = re.compile(r"\.(html|md|markdown|ya?ml)$", re.IGNORECASE)
_ON_THE_WAY = ("", ".", "..", "content", "casts", "pages")


class Directory:
    """Everything that can be linked to. What is hidden is here too, so that a link to it is
    withheld and never taken for a link to something else."""

    def __init__(self, project: Project, guises: dict[str, Guise] | None = None) -> None:
        self.project, self.guises = project, guises or {}
        self.ids = Ids("page", _TAKEN)
        # No public address may depend on what is hidden, and sub-folders never displace a page.
        in_order = sorted(project.pages, key=lambda page: (page.hidden, "/" in page.name))
        ids = {page.path: self.ids.claim(page.path.stem) for page in in_order if not page.hidden}
        self._hidden_ids = Ids("page", [*_TAKEN, *ids.values()])
        ids |= {p.path: self._hidden_ids.claim(p.path.stem) for p in in_order if p.hidden}
        self.pages = {ids[page.path]: page for page in project.pages}
        self.groups: dict[tuple[str, str], str] = {}
        self.titles: dict[str, str] = {}
        """Of pages and casts, once their own links are settled."""
        self.pictures: dict[str, tuple[Picture, bool]] = {}
        self.headings = cache(lambda id_, private: anchors(self.pages[id_].text, private=private))

    def add_groups(self, groups: Iterable[tuple[str, str]], *, private: bool) -> None:
        ids = self._hidden_ids if private else self.ids
        self.groups = {(kind, name): ids.claim(f"{kind} {name}") for kind, name in groups}

    def as_seen(self, ref: str) -> Member:
        """The member, or the stand-in that their cover puts before this audience."""
        return self.guises[ref].member if ref in self.guises else self.project.members[ref]

    @cached_property
    def cover_names(self) -> dict[str, str]:
        covers = (
            (ref, getattr(m.person, "cover", None)) for ref, m in self.project.members.items()
        )
        return {ref: cover.name for ref, cover in covers if cover and cover.name}

    @cached_property
    def names(self) -> dict[str, str]:
        return {ref: member.person.name for ref, member in self.project.members.items()}

    @cached_property
    def owners(self) -> dict[str, Member]:
        """By the name of their file, as messages show it."""
        return {member.shown: member for member in self.project.members.values()}

    @cached_property
    def whereabouts(self) -> Whereabouts:
        return Whereabouts(self.project.members)

    @cached_property
    def page_keys(self) -> dict[str, str]:
        """A page's id by its path, its file's name, its id, its aliases or its title."""
        keys: dict[str, str] = {}
        by_depth = sorted(self.pages.items(), key=lambda item: item[1].name.count("/"))
        for names_of in (_paths, _other_names):
            for id_, page in by_depth:
                for name in names_of(page):
                    keys.setdefault(name, id_)
        return {id_: id_ for id_ in self.pages} | {
            k: v for k, v in keys.items() if k not in self.pages
        }

    @cached_property
    def attachments(self) -> dict[str, Path]:
        """Obsidian finds a picture by its name alone, anywhere in the vault."""
        found = sorted(files_under(self.project.paths.root / PAGES), key=lambda p: -len(p.parts))
        return {readable(path.name).lower(): path for path in found}


def _paths(page: Page) -> list[str]:
    steps = [slug(step) for step in page.name.split("/")]
    return ["/".join(steps[start:]) for start in range(len(steps))]


def _other_names(page: Page) -> list[str]:
    return [slug(name) for name in (*page.aliases, page.title) if fold(name)]


class Links:
    """The links of one file."""

    def __init__(
        self, directory: Directory, shown: str, cast: str, *, sees_hidden: bool, private: bool
    ) -> None:
        self._directory, self._shown, self._cast = directory, shown, cast
        self._sees_hidden, self.private = sees_hidden, private
        self._up = "../" if cast else ""
        self.followed: list[str] = []
        """The pages that links have led to."""

    def _target(self, href: str, name: str, hidden: bool, stand_in: str = "someone") -> Target:
        if hidden and not self._sees_hidden:
            return Target("", "", withheld=True, stand_in=stand_in)
        self.followed.append(href.partition("#")[0])
        return Target(self._up + href, name)

    def _person(self, ref: str) -> Target:
        member = self._directory.as_seen(ref)
        name = self._directory.titles.get(ref, member.person.name)
        target = self._target(f"{member.ref}.html", name, member.visibility == "hidden")
        return target._replace(is_cover=ref in self._directory.guises)

    def _page(self, id_: str, heading: str) -> Target:
        directory = self._directory
        page, href = directory.pages[id_], f"{id_}.html"
        title = directory.titles.get(href, page.path.stem)
        is_shown = self._sees_hidden or not page.hidden
        if heading and is_shown and fold(heading) != fold(title):
            headings = directory.headings(id_, self.private)
            if anchor(heading) not in headings:
                guess = closest(heading, headings.values())
                remedy = f"did you mean {guess}?" if guess else "drop the part after the #"
                raise BrokenLink(f'{page.path.name} has no heading "{heading}"; {remedy}')
            href += f"#{anchor(heading)}"
        return self._target(href, title, page.hidden, "the GM’s notes")

    def _exactly(self, key: str, heading: str) -> Target | None:
        directory, project = self._directory, self._directory.project
        if key in project.members:
            return self._person(key)
        if key in directory.page_keys and (key in directory.pages or key not in OWN_PAGES):
            return self._page(directory.page_keys[key], heading)
        for cast in project.casts:
            if key in (cast.id, f"{cast.id}/index"):
                hidden = all(member.visibility == "hidden" for member in cast.members.values())
                href = f"{cast.id}/index.html"
                return self._target(href, directory.titles.get(href, cast.id), hidden, "others")
        names = OWN_PAGES | {id_: name for (_, name), id_ in directory.groups.items()}
        return self._target(f"{key}.html", names[key], hidden=False) if key in names else None

    def _rolled(self, typed: str, owner: Member) -> Target:
        """The dice meant one person, so a namesake or a page never stands in for them."""
        ref = typed if "/" in typed else f"{owner.cast}/{typed}"
        if ref in self._directory.project.members:
            return self._person(ref)._replace(expected=True)
        if guesses := self._directory.whereabouts.guesses(typed, owner, rolled=True):
            raise BrokenLink(suggestion(typed, guesses, owner))
        return Target("", "", withheld=True, expected=True)

    def link(self, typed: str) -> Target:
        owner = self._directory.owners.get(self._shown)
        if owner and typed in named_by_dice(owner.person):
            return self._rolled(typed, owner)
        path, _, heading = typed.partition("#")
        path, directory = _SUFFIX.sub("", path.strip()), self._directory
        key = "/".join(slug(step) for step in path.split("/") if step not in _ON_THE_WAY)
        folder = posixpath.dirname(self._shown).partition(PAGES)[2].split("/")
        beside = self._cast or "/".join(map(slug, filter(None, folder)))
        for attempt in (posixpath.join(beside, key), key or slug(path)):
            if target := self._exactly(attempt, heading.rpartition("#")[2]):
                return target
        found = match_names(path, directory.names) or match_names(path, directory.cover_names)
        found = [ref for ref in found if ref.startswith(f"{self._cast}/")] or found
        if len(found) == 1:
            return self._person(found[0])
        if found:
            raise BrokenLink(f'"{typed}" could be {series(found[:5], "or")}; write one of those')
        ids = {ref.partition("/")[2]: ref for ref in directory.names}
        known = {name: name for name in (*directory.names, *directory.pages, *OWN_PAGES)} | ids
        guess = known.get(closest(path, known, cutoff=0.8) or "")
        remedy = (
            f"did you mean {guess}?" if guess else "write a name, cast/id or a page's file name"
        )
        raise BrokenLink(f'no person or page "{typed}"; {remedy}')

    def picture(self, mention: Problem) -> Placed:
        directory, paths = self._directory, self._directory.project.paths
        places = [(paths.root / self._shown).parent / mention.message]
        if not self._cast:
            places.append(paths.root / PAGES / mention.message)
            places += filter(None, [directory.attachments.get(mention.message.lower())])
        picture = open_picture(places, paths, mention)
        stem = f"assets/picture-{picture.digest[:12]}"
        scaled, full = f"{stem}{picture.suffix}", f"{stem}-full{picture.suffix}"
        directory.pictures |= {scaled: (picture, False), full: (picture, True)}
        return Placed(self._up + scaled, self._up + full)
