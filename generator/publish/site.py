"""The pages of a site, for the public or for the GM. It knows only what that audience sees."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from generator.audience.directory import RULES_TOPICS
from generator.audience.seen import GROUPS, Known, Seen, SeenCast, SeenPerson
from generator.base.keys import Level
from generator.base.memo import digest
from generator.base.text import fold
from generator.pdf import fonts
from generator.people.games.registry import SYSTEM_IDS
from generator.people.models.foe import Foe
from generator.project.hosted import SITE_MARK, SITE_MARK_TEXT
from generator.publish.outputs import File
from generator.publish.renderer import PICTURE_PIXELS, PORTRAIT_PIXELS, Renderer
from generator.views.groups.encounter import view_foe
from generator.views.groups.intrigues import intrigues_of, view_plot
from generator.views.people.profile import portrait_name
from generator.views.people.sheet import view_acquaintance
from generator.views.reference import view_rules
from generator.views.site.connections import (
    circle_of,
    tied_pairs,
    view_mentions,
    view_web,
    with_seal_files,
)
from generator.views.site.family_trees import kindred_of, view_trees
from generator.views.site.gallery import (
    Card,
    GroupLink,
    Heading,
    Page,
    cast_labels,
    group_heading,
    view_card,
)
from generator.views.site.knowledge import findings_of, lately_learnt, who_knows_what
from generator.views.site.live import throws_script
from generator.views.sky.almanac import view_today

Context = Callable[[], dict[str, object]]
# No id has an underscore, so no page of the GM's can have this address.
ALL_PAGES = Page("all_pages.html", "All pages")
LATELY = Page("lately_learnt.html", "Lately learnt")
WHO_KNOWS = Page("what_players_know.html", "What players know")
MOST_PAGES_IN_NAVIGATION = 6


class Frame(NamedTuple):
    """What every page of a site shows."""

    title: str
    private: bool
    pages: list[Page]
    folders: dict[str, list[Page]]
    """Pages in sub-folders, which would crowd the navigation."""
    url: str
    """Where it is hosted. The GM's site never is."""
    has_news: bool
    """Whether anything has been revealed."""

    @property
    def navigation(self) -> list[Page]:
        shown = self.pages[:MOST_PAGES_IN_NAVIGATION]
        more = [ALL_PAGES] if self.folders or shown != self.pages else []
        news = [WHO_KNOWS] if self.private else [LATELY] if self.has_news else []
        return [*news, Page("sky.html", "Sky"), Page("rules.html", "Rules"), *shown, *more]


def _news_key(person: SeenPerson) -> list[object]:
    return [(*one[:3], one.other and one.other.key) for one in person.learnt]


class Site:
    def __init__(self, seen: Seen, renderer: Renderer, paper: str, pdfs: bool) -> None:
        self.seen, self._renderer, self._templates = seen, renderer, renderer.templates
        self.folder = "site" if seen.audience == "public" else "gm"
        self._paper, self._pdfs = paper, pdfs
        folders: dict[str, list[Page]] = {}
        for page in seen.pages:
            folders.setdefault(page.folder, []).append(Page(f"{page.id}.html", page.title))
        url = renderer.settings.url if seen.audience == "public" else ""
        self._everyone = [one for cast in seen.casts.values() for one in cast.people.values()]
        is_gm = seen.audience == "gm"
        has_news = not is_gm and any(person.learnt for person in self._everyone)
        self.frame = Frame(seen.title, is_gm, folders.pop("", []), folders, url, has_news)
        self._cast_labels = cast_labels({id_: cast.title for id_, cast in seen.casts.items()})
        self._frame_key = digest(self.frame)
        self._tied = tied_pairs(seen)

    def _page(
        self, path: str, template: str, key: object, context: Context, paper: str = ""
    ) -> File:
        """The context is made only if the key shows that the page has changed."""
        paper = paper or self._paper

        def make() -> str:
            where = {"site": self.frame, "root": "../" * path.count("/"), "path": path}
            address = self._renderer.settings.page_address(path) if self.frame.url else ""
            return self._templates.render(
                f"site/{template}.html", paper=paper, address=address, **where, **context()
            )

        return File(f"{self.folder}/{path}", digest(self._frame_key, paper, template, key), make)

    def _groups(self, known: Known) -> list[GroupLink]:
        names = ((kind, getattr(known.person, field, "")) for kind, field in GROUPS.items())
        return [GroupLink(kind, n, f"{self.seen.groups[kind, n]}.html") for kind, n in names if n]

    def person(
        self, cast: SeenCast, person: SeenPerson, neighbours: list[Page | None], paper: str
    ) -> Iterator[File]:
        known, renderer = person.known, self._renderer
        groups, is_full = self._groups(known), known.level >= Level.FULL
        foe = known.person if is_full and isinstance(known.person, Foe) else None
        has_sheet = is_full and not foe
        sheet = partial(renderer.sheet, person, cast.is_players)
        circle = circle_of(person, self._tied)
        mentions = view_mentions(self.seen, f"{known.ref}.html")

        def markup() -> str:
            return with_seal_files(self._templates.sheet(sheet()), person, renderer.viewer)

        def context(has_pdf: bool) -> dict[str, object]:
            return {
                "web": view_web(person, circle, renderer.viewer),
                "mentions": mentions,
                "profile": renderer.viewer.profile(known),
                "sheet": sheet() if has_sheet else None,
                "markup": markup() if has_sheet else None,
                "stars": renderer.stars(sheet()) if has_sheet else None,
                "block": view_foe(person, foe, renderer.viewer) if foe else None,
                "secrets": person.secrets,
                "findings": findings_of(person, renderer.viewer),
                "acquaintance": view_acquaintance(person, renderer.viewer),
                "mark": known.mark,
                "cast_title": cast.title,
                "neighbours": neighbours,
                "groups": groups,
                "has_pdf": has_pdf,
            }

        about = (cast.title, cast.is_players, neighbours, groups, renderer.sky_key)
        around = (sorted(circle.pairs), mentions)
        key = (person.key, person.secrets, _news_key(person), known.mark, about, around)

        def page(has_pdf: bool) -> File:
            path = f"{known.ref}.html"
            return self._page(path, "person", (key, has_pdf), partial(context, has_pdf), paper)

        if has_sheet and not self._pdfs:
            # Only staging knows whether an earlier build's PDF is still right.
            yield page(True)._replace(without=(f"{self.folder}/{known.ref}.pdf", page(False)))
        else:
            yield page(has_sheet)
        profile = renderer.viewer.profile(known)
        yield File(f"{self.folder}/{profile.seal_file}", "", lambda: profile.small_seal)
        if has_sheet:
            path = f"{self.folder}/{known.ref}.svg"
            yield File(path, known.key, lambda: self._templates.lone_chart(sheet()))
        if portrait := known.portrait:
            path = f"{self.folder}/{known.cast}/{portrait_name(known)}"
            yield File(path, portrait.digest, partial(portrait.scaled, PORTRAIT_PIXELS))

    def _card(self, person: SeenPerson) -> tuple[Card, str]:
        known, viewer = person.known, self._renderer.viewer

        def make() -> tuple[Card, str]:
            profile, facets = viewer.profile(known), viewer.facets(known)
            card = view_card(profile, facets, known.mark, person.secrets)
            return card, digest(card)

        key = ("card", known.key, known.mark, viewer.mono, *person.secrets)
        return self._renderer.memo.get(key, make)

    def _gallery(
        self,
        path: str,
        heading: Heading,
        people: list[SeenPerson],
        indexes: dict[str, list[GroupLink]] | None = None,
        cast: SeenCast | None = None,
    ) -> File:
        viewer, tables = self._renderer.viewer, self._renderer.tables
        kindred = kindred_of(cast, viewer) if cast else None
        intrigues = intrigues_of(self.seen, tables, cast.id) if cast else []
        cards = [self._card(person) for person in people]
        present = {person.known.cast for person in people}
        casts = {id_: label for id_, label in self._cast_labels.items() if id_ in present}
        facts: dict[str, object] = {"heading": heading, "casts": casts, "indexes": indexes}
        facts["intrigues"] = [view_plot(intrigue, viewer) for intrigue in intrigues]

        def context() -> dict[str, object]:
            trees = view_trees(kindred) if kindred else []
            return facts | {"cards": [card for card, _ in cards], "trees": trees}

        return self._page(path, "gallery", (facts, kindred, [key for _, key in cards]), context)

    def galleries(self) -> Iterator[File]:
        everyone = []
        for cast in self.seen.casts.values():
            people = list(cast.people.values())
            heading = Heading(cast.title, cast.summary)
            yield self._gallery(f"{cast.id}/index.html", heading, people, cast=cast)
            everyone += people
        everyone.sort(key=lambda person: fold(person.known.person.name))
        members: dict[tuple[str, str], list[SeenPerson]] = {key: [] for key in self.seen.groups}
        for person in everyone:
            for kind, field in GROUPS.items():
                if name := getattr(person.known.person, field, ""):
                    members[kind, name].append(person)
        indexes: dict[str, list[GroupLink]] = {kind: [] for kind in GROUPS}
        for (kind, name), id_ in self.seen.groups.items():
            indexes[kind].append(GroupLink(kind, name, f"{id_}.html", len(members[kind, name])))
            heading = group_heading(kind, name, self._renderer.tables)
            yield self._gallery(f"{id_}.html", heading, members[kind, name])
        yield self._gallery("index.html", Heading(self.frame.title), everyone, indexes)
        if ALL_PAGES in self.frame.navigation:
            yield self._page(ALL_PAGES.href, "pages", "", dict)

    def knowledge(self) -> Iterator[File]:
        seen, viewer, everyone = self.seen, self._renderer.viewer, self._everyone
        if self.frame.private:
            key: object = [(p.key, p.secrets, p.known.mark, _news_key(p)) for p in everyone]
            levels = partial(who_knows_what, seen, viewer)
            yield self._page(WHO_KNOWS.href, "who-knows", key, lambda: {"levels": levels()})
        else:
            year = self._renderer.today.date.year or 0
            key = year, [(p.known.key, _news_key(p)) for p in everyone if p.learnt]
            days = partial(lately_learnt, seen, viewer, year)
            yield self._page(LATELY.href, "lately", key, lambda: {"days": days()})

    def _sky(self) -> dict[str, object]:
        renderer = self._renderer
        date, model = renderer.today.date, renderer.settings.sky
        today = view_today(date, model, renderer.tables, renderer.viewer.mono)
        return {"today": today, "model": model, "reference": renderer.reference}

    def _rules(self, topic: str) -> dict[str, object]:
        context: dict[str, object] = {"reference": self._renderer.reference}
        if topic in SYSTEM_IDS:
            context["game"] = view_rules(topic, self._renderer.tables)
        return context

    def reference(self) -> Iterator[File]:
        yield self._page("sky.html", "sky", self._renderer.settings, self._sky)
        yield self._page("rules.html", "rules", "", partial(self._rules, ""))
        for topic in RULES_TOPICS:
            yield self._page(
                f"rules-{topic}.html", f"rules-{topic}", "", partial(self._rules, topic)
            )
        for page in self.seen.pages:
            mentions = view_mentions(self.seen, f"{page.id}.html")
            facts: dict[str, object] = {"page": page, "mentions": mentions, "web": None}
            yield self._page(f"{page.id}.html", "page", facts, facts.copy)

    def assets(self) -> Iterator[File]:
        for name, path in self._templates.assets.items():
            yield File(f"{self.folder}/assets/{name}", "", path.read_bytes)
        yield File(f"{self.folder}/assets/throws.js", "", throws_script)
        for face in self._templates.fonts:
            cut = partial(self._templates.cut_font, face, fonts.LATIN)
            yield File(f"{self.folder}/assets/{face}.ttf", "", cut)
        for name, (picture, is_full_size) in self.seen.pictures.items():
            make = picture.full if is_full_size else partial(picture.scaled, PICTURE_PIXELS)
            yield File(f"{self.folder}/{name}", picture.digest, make)
        if self.folder == "site":
            yield File(f"site/{SITE_MARK}", "", lambda: SITE_MARK_TEXT)
