"""Everything that users' text can link to, as one audience may know of it."""

import posixpath
import re
from functools import cached_property

from generator.base.errors import Problem
from generator.base.text import closest, series, slug
from generator.markup.convert import BrokenLink, Source, Target, to_html
from generator.people.systems import SYSTEMS
from generator.project.casts.folders import match_names
from generator.project.ids import Ids
from generator.project.loading import Project
from generator.project.pages import Page
from generator.project.pictures import Picture, open_picture

OWN_PAGES = {"index": "People", "sky": "Sky", "rules": "Rules"}
RULES_TOPICS = (*SYSTEMS, "chart", "world")
GROUPS = {"clan": "clan", "temple": "deity", "city": "city"}
"""The kinds of page that gather people, each with the fact that it gathers them by."""
_SUFFIX = re.compile(r"\.(html|md|markdown|ya?ml)$", re.IGNORECASE)


class Directory:
    def __init__(self, project: Project, *, public: bool) -> None:
        self.project, self.public = project, public
        self.problems: list[Problem] = []
        self.pictures: dict[str, Picture] = {}
        """Those that the text so far has shown, by their path in the site."""
        rules = [f"rules-{topic}" for topic in RULES_TOPICS]
        self.ids = Ids("page", [*OWN_PAGES, *rules])
        self._fixed = {id_: OWN_PAGES.get(id_, "Rules") for id_ in (*OWN_PAGES, *rules)}
        self.pages: dict[str, Page] = {
            self.ids.claim(page.path.stem): page
            for page in sorted(project.pages, key=lambda page: page.hidden)
        }
        self.groups: dict[tuple[str, str], str] = {}
        """The page for each clan, temple and city in use."""
        for kind, fact in GROUPS.items():
            shown = ("full", "brief") if kind == "clan" else ("full",)
            members = (member for cast in project.casts for member in cast.members.values())
            values = {
                getattr(m.person, fact) for m in members if m.visibility in shown or not public
            }
            for value in sorted(filter(None, values), key=lambda name: (slug(name), name)):
                self.groups[kind, value] = self.ids.claim(f"{kind} {value}")

    @cached_property
    def _names(self) -> dict[str, str]:
        casts = self.project.casts
        return {f"{c.id}/{m.id}": m.person.name for c in casts for m in c.members.values()}

    @cached_property
    def _targets(self) -> dict[str, Target]:
        targets = {id_: Target(f"{id_}.html", name) for id_, name in self._fixed.items()}
        targets |= {id_: Target(f"{id_}.html", name) for (_, name), id_ in self.groups.items()}
        for cast in self.project.casts:
            hidden = {m.id: self.public and m.visibility == "hidden" for m in cast.members.values()}
            withheld = self.public and all(hidden.values())
            whole = Target(f"{cast.id}/index.html", cast.title, withheld)
            targets[cast.id] = targets[f"{cast.id}/index"] = whole
            for id_, member in cast.members.items():
                key = f"{cast.id}/{id_}"
                targets[key] = Target(f"{key}.html", member.person.name, hidden[id_])
        for id_, page in self.pages.items():
            targets[id_] = Target(f"{id_}.html", page.title, self.public and page.hidden)
        return targets

    def _find(self, typed: str, cast: str) -> Target:
        path = _SUFFIX.sub("", typed.partition("#")[0].strip())
        steps = [slug(step) for step in path.split("/") if step not in ("", ".", "..", "casts")]
        for key in (posixpath.join(cast, *steps), "/".join(steps)):
            if target := self._targets.get(key):
                return target
        found = match_names(path, self._names)
        found = [key for key in found if key.startswith(f"{cast}/")] or found
        if len(found) == 1:
            return self._targets[found[0]]
        if found:
            raise BrokenLink(f'"{typed}" could be {series(found[:5], "or")}; write one of those')
        guess = closest(path, self._targets, cutoff=0.8)
        remedy = (
            f"did you mean {guess}?" if guess else "write a name, cast/id or a page's file name"
        )
        raise BrokenLink(f'no person or page "{typed}"; {remedy}')

    def html(self, source: Source, cast: str = "") -> str:
        """A page's text, or the notes of someone in a cast, which stand one folder down."""
        paths, up = self.project.paths, "../" * bool(cast)

        def find(typed: str) -> Target:
            target = self._find(typed, cast)
            return target._replace(href=up + target.href)

        def place_image(mention: Problem) -> str:
            beside = (paths.root / source.shown).parent / mention.message
            picture = open_picture([beside], paths, mention)
            self.pictures[path := f"assets/picture-{picture.digest[:12]}{picture.suffix}"] = picture
            return up + path

        text, problems = to_html(source, find, place_image, top_heading=3 if cast else 2)
        self.problems += problems
        return text
