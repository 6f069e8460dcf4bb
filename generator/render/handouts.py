"""Each kind of handout, as the documents that make it up."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from generator.base.text import counted
from generator.people.party import best_at
from generator.people.recipe import LARGEST_PARTY
from generator.people.systems import SYSTEMS
from generator.project.images import Picture
from generator.project.reading import read_text
from generator.render.almanac import view_day, view_month
from generator.render.html import Templates
from generator.render.job import Job, Style
from generator.render.tiemap import draw_ties
from generator.render.views import Dossier, Sheet, digest, portrait_name
from generator.rules.astrology.calendar import Date

PORTRAIT_PIXELS, PICTURE_PIXELS = 420, 1400
CARDS_A_DOCUMENT, ROSTER_A_DOCUMENT = 8, 60
_REFERENCE_TITLES = {"screen": "the GM's screen", "blank": "character sheet"}
_LATER_PARTS = ("tents", "slips", "primer", "secrets")
_SITE_LINK = re.compile(r'<a href="(?!https?:|mailto:)[^"]*">(.*?)</a>', re.DOTALL)


class Document(NamedTuple):
    bookmark: str
    key: str
    """Changes whenever anything particular to this document does."""
    job: Callable[[], Job]


class Party(NamedTuple):
    """The people on a handout, and what they have in common."""

    title: str
    footer: str
    summary: str
    is_party: bool
    sheets: list[Sheet]
    dossiers: list[Dossier]

    @property
    def heading(self) -> dict[str, Any]:
        return {"title": self.title, "footer": self.footer}


def merged(parties: Sequence[Party], title: str) -> Party:
    if len(parties) == 1:
        return parties[0]
    sheets = [sheet for party in parties for sheet in party.sheets]
    dossiers = [dossier for party in parties for dossier in party.dossiers]
    return Party(title, title, "", all(party.is_party for party in parties), sheets, dossiers)


class Handouts:
    def __init__(self, templates: Templates, paper: str, pictures: dict[str, Picture]) -> None:
        self.templates, self.paper, self._pictures = templates, paper, pictures
        self._project = templates.project
        self._style = cache(self._make_style)

    def _make_style(self, packet: bool) -> Style:
        templates, layers = self.templates, self._project.layers
        names = ["sheet.css", "print.css", *["packet.css"] * packet, "custom.css"]
        texts = [
            (n, read_text(templates.files[n], layers.shown(templates.files[n]))) for n in names
        ]
        assets = {n: p for n, p in templates.assets.items() if n not in ("site.css", "gallery.js")}
        used = [p for n, p in (assets | templates.fonts).items() if not n.endswith(".css")]
        version = digest(
            [
                path.read_bytes().hex()
                for path in used
                if path.is_relative_to(layers.root / "templates")
            ]
        )
        return Style(
            self.paper, tuple(texts), tuple(templates.fonts.items()), tuple(assets.items()), version
        )

    def _job(self, html: str, sheets: Sequence[Sheet], packet: bool) -> Job:
        images = {
            portrait_name(sheet.listing): sheet.listing.portrait.scaled(PORTRAIT_PIXELS)
            for sheet in sheets
            if sheet.listing.portrait and portrait_name(sheet.listing) in html
        }
        images |= {
            name: p.scaled(PICTURE_PIXELS) for name, p in self._pictures.items() if name in html
        }
        return Job(_SITE_LINK.sub(r"\1", html), self._style(packet), images)

    def _document(
        self, template: str, bookmark: str = "", pictured: Sequence[Sheet] = (), **context: Any
    ) -> Document:
        # The fan notice goes once in a file, on its first page.
        context["opens_file"] = template not in _LATER_PARTS and not context.pop("start", 0)

        def job() -> Job:
            html = self.templates.render(f"print/{template}.html", paper=self.paper, **context)
            return self._job(html, pictured, packet=True)

        return Document(bookmark, digest(self.paper, template, context), job)

    def sheet(self, sheet: Sheet) -> Document:
        def job() -> Job:
            html = self.templates.render("print/sheet.html", sheet=sheet)
            return self._job(html, [sheet], packet=False)

        return Document(sheet.person.name, digest(self.paper, sheet.key), job)

    def table(self, party: Party) -> Iterator[Document]:
        """Only the slips are given the secrets."""
        sheets = party.sheets
        yield self._document(
            "menu", "Menu", sheets, sheets=sheets, summary=party.summary, **party.heading
        )
        yield self._document("tents", "Name tents", sheets=sheets, **party.heading)
        if keepers := [dossier for dossier in party.dossiers if dossier.secrets]:
            yield self._document("slips", "Secret slips", dossiers=keepers, **party.heading)
        yield self._document("primer", "Primer", **party.heading)

    def gm(self, party: Party) -> Iterator[Document]:
        if not party.is_party or len(party.sheets) > LARGEST_PARTY:
            for start in range(0, len(party.dossiers), ROSTER_A_DOCUMENT):
                some = party.dossiers[start : start + ROSTER_A_DOCUMENT]
                count = "" if start else counted(len(party.dossiers), "person", "people")
                yield self._document(
                    "roster", dossiers=some, start=start, count=count, **party.heading
                )
            return
        project, sheets = self._project, [dossier.sheet for dossier in party.dossiers]
        day = view_day(project.settings.date(project.tables), project.settings.sky, project.tables)
        yield self._document(
            "party",
            "The party",
            sheets=sheets,
            grid=_grid(sheets),
            summary=party.summary,
            **party.heading,
        )
        yield self._document(
            "secrets",
            "Secrets and ties",
            dossiers=party.dossiers,
            ties=draw_ties(sheets),
            day=day,
            **party.heading,
        )

    def cards(self, party: Party) -> Iterator[Document]:
        for start in range(0, len(party.dossiers), CARDS_A_DOCUMENT):
            some = party.dossiers[start : start + CARDS_A_DOCUMENT]
            sheets = [dossier.sheet for dossier in some]
            yield self._document("cards", "", sheets, dossiers=some, start=start, **party.heading)

    def reference(self, kind: str, system: str, date: Date) -> Document:
        """The screen, the blank sheet or the almanac: the handouts about nobody."""
        project = self._project
        month = (
            view_month(date, project.settings.sky, project.tables) if kind == "almanac" else None
        )
        title = month.title if month else f"{SYSTEMS[system].game}: {_REFERENCE_TITLES[kind]}"
        return self._document(kind, title, system=system, month=month, title=title, footer=title)


def _grid(sheets: Sequence[Sheet]) -> list[tuple[str, list[tuple[str, bool]]]]:
    """Each useful ability that anyone has, with everyone's score and whether it is the best."""
    measures = {str(place): sheet.measures for place, sheet in enumerate(sheets)}
    best = best_at(measures)
    names = sorted({m.name for own in measures.values() for m in own if m.useful})
    by_name = {owner: {m.name: m for m in own} for owner, own in measures.items()}
    return [
        (
            name,
            [
                (own[name].shown, own[name] in best[o]) if name in own else ("", False)
                for o, own in by_name.items()
            ],
        )
        for name in names
    ]
