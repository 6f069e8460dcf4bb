"""The pages of a site, for the public or for the GM."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from generator.base.text import fold
from generator.markup.source import Source
from generator.pdf import fonts
from generator.people.world import Cities, Clans
from generator.project.casts.reading import Cast
from generator.publish.outputs import File
from generator.render.almanac import view_day, view_month
from generator.render.directory import GROUPS, RULES_TOPICS, Directory
from generator.render.filters import rank_name
from generator.render.handouts import PICTURE_PIXELS, PORTRAIT_PIXELS
from generator.render.html import Templates
from generator.render.views import Listing, Sheet, digest, portrait_name
from generator.rules.society import Gods

_PRINT_ONLY = ("print.css", "packet.css")
Indexes = dict[str, list[tuple[str, str, int]]]
"""For each kind of group: names, pages and head counts."""


class Frame(NamedTuple):
    """What every page of a site shows."""

    title: str
    private: bool
    pages: list[tuple[str, str]]
    paper: str


class Site:
    def __init__(self, templates: Templates, directory: Directory, paper: str, pdfs: bool) -> None:
        self.templates, self.directory, self.project = templates, directory, templates.project
        self.folder, self.pdfs = "site" if directory.public else "gm", pdfs
        self._pages = {
            i: p for i, p in directory.pages.items() if not (p.hidden and directory.public)
        }
        nav = [(f"{id_}.html", page.title) for id_, page in self._pages.items()]
        self.frame = Frame(self.project.settings.title, not directory.public, nav, paper)
        self._casts: dict[str, tuple[str, list[Listing]]] = {}

    def _page(self, path: str, template: str, **context: Any) -> File:
        context |= {"site": self.frame, "root": "../" * path.count("/"), "path": path}
        return File(
            f"{self.folder}/{path}",
            digest(template, context),
            lambda: self.templates.render(f"site/{template}.html", **context),
        )

    def _group_links(self, listing: Listing) -> list[tuple[str, str, str]]:
        groups = self.directory.groups
        facts = ((kind, listing.facts.get(fact, "")) for kind, fact in GROUPS.items())
        return [(kind, name, f"{groups[kind, name]}.html") for kind, name in facts if name]

    def add_cast(self, cast: Cast, listings: list[Listing]) -> Iterator[File]:
        if listings:
            self._casts[cast.id] = (cast.title, listings)
            # A party's summary names its city and god, which a brief listing keeps back.
            all_full = all("rank" in listing.facts for listing in listings)
            about = cast.file.summary if all_full else ""
            yield self._gallery(f"{cast.id}/index.html", cast.title, about, listings)

    def person(
        self, cast: str, place: int, sheet: Sheet | None, secrets: Sequence[str] = ()
    ) -> Iterator[File]:
        title, listings = self._casts[cast]
        listing = listings[place]
        stem = f"{cast}/{listing.id}"
        neighbours = [
            listings[n] if 0 <= n < len(listings) else None for n in (place - 1, place + 1)
        ]
        yield self._page(
            f"{stem}.html",
            "person",
            listing=listing,
            sheet=sheet,
            secrets=secrets,
            cast_title=title,
            neighbours=[other and (other.id, other.name) for other in neighbours],
            groups=self._group_links(listing),
            has_pdf=self.pdfs,
        )
        if sheet:
            key = digest(sheet.facts)
            yield File(f"{self.folder}/{stem}.svg", key, lambda: self.templates.lone_chart(sheet))
        if portrait := listing.portrait:
            path = f"{self.folder}/{cast}/{portrait_name(listing)}"
            yield File(path, portrait.digest, lambda: portrait.scaled(PORTRAIT_PIXELS))

    def _gallery(
        self,
        path: str,
        title: str,
        about: str,
        listings: list[Listing],
        indexes: Indexes | None = None,
    ) -> File:
        casts = {listing.cast for listing in listings}
        titles = {id_: title for id_, (title, _) in self._casts.items() if id_ in casts}
        return self._page(
            path,
            "gallery",
            title=title,
            about=about,
            listings=listings,
            casts=titles,
            indexes=indexes,
        )

    def _about(self, kind: str, name: str) -> tuple[str, str]:
        tables = self.project.tables
        if kind == "clan":
            clan = tables[Clans].get(name)
            about = f"A {rank_name(clan.rank).lower()} clan of {clan.about}." if clan else ""
            return f"The {name} clan", about
        if kind == "city":
            return name, city.about if (city := tables[Cities].get(name)) else ""
        god = tables[Gods][name]
        place = f"Cohort of {god.cohort_of}" if god.cohort_of else f"One of the Lords of {god.side}"
        return f"The temple of {name}", f"{place}, whose sphere is {god.sphere}."

    def galleries(self) -> Iterator[File]:
        everyone = [listing for _, listings in self._casts.values() for listing in listings]
        everyone.sort(key=lambda listing: fold(listing.name))
        members: dict[tuple[str, str], list[Listing]] = {key: [] for key in self.directory.groups}
        for listing in everyone:
            for kind, name, _ in self._group_links(listing):
                members[kind, name].append(listing)
        indexes: Indexes = {kind: [] for kind in GROUPS}
        for (kind, name), id_ in self.directory.groups.items():
            indexes[kind].append((name, f"{id_}.html", len(members[kind, name])))
            yield self._gallery(f"{id_}.html", *self._about(kind, name), members[kind, name])
        yield self._gallery("index.html", self.frame.title, "", everyone, indexes=indexes)

    def reference(self) -> Iterator[File]:
        settings, tables = self.project.settings, self.project.tables
        today = settings.date(tables)

        def sky() -> str:
            return self.templates.render(
                "site/sky.html",
                site=self.frame,
                root="",
                path="sky.html",
                day=view_day(today, settings.sky, tables),
                month=view_month(today, settings.sky, tables),
                model=settings.sky,
            )

        yield File(f"{self.folder}/sky.html", digest(self.frame, settings), sky)
        yield self._page("rules.html", "rules")
        for topic in RULES_TOPICS:
            yield self._page(f"rules-{topic}.html", f"rules-{topic}")
        for id_, page in self._pages.items():
            body = self.directory.html(Source(page.text, page.shown, 1))
            yield self._page(f"{id_}.html", "page", title=page.title, body=body, hidden=page.hidden)

    def assets(self) -> Iterator[File]:
        """Last of all, when every picture that the text shows is known."""
        for name, path in self.templates.assets.items():
            if name not in _PRINT_ONLY:
                yield File(f"{self.folder}/assets/{name}", "", path.read_bytes)
        for face in self.templates.fonts:
            cut = partial(self.templates.cut_font, face, fonts.LATIN)
            yield File(f"{self.folder}/assets/{face}.ttf", "", cut)
        for name, picture in self.directory.pictures.items():
            yield File(
                f"{self.folder}/{name}", picture.digest, partial(picture.scaled, PICTURE_PIXELS)
            )
