"""Each kind of handout, as the documents that make it up."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple
from zlib import crc32

from generator.pdf.job import Job, Style
from generator.people.party import best_at
from generator.people.recipe import LARGEST_PARTY
from generator.people.systems import SYSTEMS
from generator.project.pictures import Picture
from generator.project.yaml.reading import read_text
from generator.render.almanac import view_day, view_month
from generator.render.html import Templates
from generator.render.tiemap import draw_ties
from generator.render.views import Dossier, Sheet, digest, portrait_name
from generator.rules.astrology.calendar import Date

PORTRAIT_PIXELS, PICTURE_PIXELS = 420, 1400
CARDS_A_DOCUMENT, ROSTER_A_DOCUMENT = 8, 60
_REFERENCE_TITLES = {"screen": "the GM’s screen", "blank": "character sheet"}
_BOOKMARKS = {
    "menu": "Menu",
    "tents": "Name tents",
    "slips": "Secret slips",
    "primer": "Primer",
    "party": "The party",
    "secrets": "Secrets and ties",
}
_NOT_ASSETS = ("sheet.css", "print.css", "packet.css", "custom.css", "site.css", "gallery.js")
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
        templates, paths = self.templates, self._project.paths
        names = ["sheet.css", "print.css", *["packet.css"] * packet, "custom.css"]
        files = {name: templates.files[name] for name in names}
        texts = tuple((name, read_text(path, paths.shown(path))) for name, path in files.items())
        assets = {name: path for name, path in templates.assets.items() if name not in _NOT_ASSETS}
        contents = (crc32(path.read_bytes()) for path in (assets | templates.fonts).values())
        fonts = tuple(templates.fonts.items())
        return Style(self.paper, texts, fonts, tuple(assets.items()), digest(*contents))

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
        self, template: str, party: Party, *, opens_file: bool = False, **context: Any
    ) -> Document:
        """The fan notice goes once in a file, on the part that opens it."""
        context |= {"title": party.title, "footer": party.footer, "opens_file": opens_file}

        def job() -> Job:
            html = self.templates.render(f"print/{template}.html", paper=self.paper, **context)
            return self._job(html, party.sheets, packet=True)

        return Document(_BOOKMARKS.get(template, ""), digest(self.paper, template, context), job)

    def sheet(self, sheet: Sheet) -> Document:
        def job() -> Job:
            html = self.templates.render("print/sheet.html", sheet=sheet)
            return self._job(html, [sheet], packet=False)

        return Document(sheet.person.name, digest(self.paper, sheet.key), job)

    def _in_batches(
        self, template: str, party: Party, size: int, **first: Any
    ) -> Iterator[Document]:
        for start in range(0, len(party.dossiers), size):
            some, more = party.dossiers[start : start + size], {} if start else first
            yield self._document(template, party, opens_file=not start, dossiers=some, **more)

    def table(self, party: Party) -> Iterator[Document]:
        """Only the slips are given the secrets."""
        sheets = party.sheets
        yield self._document("menu", party, opens_file=True, sheets=sheets, summary=party.summary)
        yield self._document("tents", party, sheets=sheets)
        if keepers := [dossier for dossier in party.dossiers if dossier.secrets]:
            yield self._document("slips", party, dossiers=keepers)
        yield self._document("primer", party)

    def gm(self, party: Party) -> Iterator[Document]:
        if not party.is_party or len(party.sheets) > LARGEST_PARTY:
            yield from self._in_batches("roster", party, ROSTER_A_DOCUMENT, count=len(party.sheets))
            return
        settings, tables = self._project.settings, self._project.tables
        sheets = [dossier.sheet for dossier in party.dossiers]
        overview = {"sheets": sheets, "grid": _grid(sheets), "summary": party.summary}
        yield self._document("party", party, opens_file=True, **overview)
        day, ties = view_day(settings.date(tables), settings.sky, tables), draw_ties(sheets)
        yield self._document("secrets", party, dossiers=party.dossiers, ties=ties, day=day)

    def cards(self, party: Party) -> Iterator[Document]:
        return self._in_batches("cards", party, CARDS_A_DOCUMENT)

    def reference(self, kind: str, system: str, date: Date) -> Document:
        """The screen, the blank sheet or the almanac: the handouts about nobody."""
        settings, tables = self._project.settings, self._project.tables
        month = view_month(date, settings.sky, tables) if kind == "almanac" else None
        title = month.title if month else f"{SYSTEMS[system].game}: {_REFERENCE_TITLES[kind]}"
        nobody = Party(title, title, "", False, [], [])
        document = self._document(kind, nobody, opens_file=True, system=system, month=month)
        return document._replace(bookmark=title)


def _grid(sheets: Sequence[Sheet]) -> list[tuple[str, list[tuple[str, bool]]]]:
    """Each useful ability that anyone has, with everyone's score and whether it is the best."""
    measures = {str(place): sheet.measures for place, sheet in enumerate(sheets)}
    best = best_at(measures)
    rows: dict[str, list[tuple[str, bool]]] = {}
    for place, (owner, own) in enumerate(measures.items()):
        for measure in (measure for measure in own if measure.useful):
            row = rows.setdefault(measure.name, [("", False)] * len(sheets))
            row[place] = measure.shown, measure in best[owner]
    return sorted(rows.items())
