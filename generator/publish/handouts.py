"""The documents that make up each handout in the registry."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from zlib import crc32

from generator.audience.seen import Seen, SeenCast, SeenPerson
from generator.base.errors import UsageError
from generator.base.handouts import (
    ADVENTURE,
    ENCOUNTER,
    ITS_PEOPLE,
    ROSTER,
    SHEET,
    Audience,
    Handout,
    Section,
)
from generator.base.memo import digest
from generator.base.text import fold, series
from generator.pdf.job import Engine, Job, Style
from generator.people.games.registry import game
from generator.people.models.recipe import LARGEST_PARTY
from generator.project.yaml.reading import read_text
from generator.publish.outputs import Joined, Pdf
from generator.publish.page_handouts import PageHandoutPlan
from generator.publish.paper_links import relinked
from generator.publish.renderer import PICTURE_PIXELS, PORTRAIT_PIXELS, Renderer
from generator.rules.astrology.calendar import Date
from generator.templating.templates import FAN_NOTICE
from generator.views.groups.encounter import Encounter
from generator.views.groups.group import Group, Heading
from generator.views.groups.intrigues import Plot, intrigues_of, view_plot
from generator.views.pages.adventure import boxes_in
from generator.views.people.profile import portrait_name
from generator.views.reference import view_rules
from generator.views.sky.almanac import view_month

PARTS = ".parts"
TIGHTER = ("compact", "tight")
"""The classes that a page which overruns is given, one more at each try."""
Chosen = Sequence[tuple[str, str]]
"""Casts and ids."""


def _engine(section: Section, is_players: bool) -> Engine:
    return "plutoprint" if section.bulk and not is_players else "weasyprint"


def _applies(section: Section, heading: Heading) -> bool:
    is_party = heading.is_players and heading.size <= LARGEST_PARTY
    return section.only_for != ("crowd" if is_party else "party")


def _of_kind(kind: str, people: Sequence[SeenPerson]) -> list[SeenPerson]:
    return [person for person in people if person.known.person.kind == kind]


def _places(people: Sequence[SeenPerson]) -> tuple[str, ...]:
    return tuple(f"{person.known.ref}.html" for person in people)


def _check_one_game(people: Sequence[SeenPerson]) -> None:
    players = {person.known.person.system: person.known.person.name for person in people}
    if len(players) > 1:
        games = (f"{name} plays {game(id_).title}" for id_, name in players.items())
        raise UsageError(f"an encounter is in one game, but {series(games)}; name only who fights")


class HandoutPlan:
    def __init__(self, renderer: Renderer, seen_by: Callable[[Audience], Seen], paper: str) -> None:
        self._renderer, self._seen_by, self.paper = renderer, seen_by, paper
        self._templates = renderer.templates
        self._style = cache(self._make_style)
        self.pages = PageHandoutPlan(renderer, seen_by, paper, self._job)

    def _make_style(self, template: str, styles: tuple[str, ...]) -> Style:
        """A template's own style sheet is named like it, if it has one."""
        templates = self._templates
        shared = ["sheet.css"] if template == SHEET.template else ["sheet.css", "packet.css"]
        if template != SHEET.template:
            shared.append("foes.css")
        names = [*(styles or shared), "print.css", f"print/{template}.css", "custom.css"]
        files = {name: templates.files[name] for name in names if name in templates.files}
        texts = tuple(
            (n, read_text(path, templates.paths.relpath(path))) for n, path in files.items()
        )
        assets = {n: p for n, p in templates.assets.items() if n not in files and p.suffix != ".js"}
        assets = {n: p for n, p in assets.items() if n not in ("site.css", "live.css")}
        contents = (crc32(path.read_bytes()) for path in (assets | templates.fonts).values())
        fonts = tuple(templates.fonts.items())
        return Style(self.paper, texts, fonts, tuple(assets.items()), digest(*contents))

    def _job(
        self,
        section: Section,
        html: str,
        people: Sequence[SeenPerson],
        seen: Seen,
        targets: Mapping[str, str] = {},
    ) -> Job:
        html = relinked(html, targets)
        images = {
            name: known.portrait.scaled(PORTRAIT_PIXELS)
            for known in (person.known for person in people)
            if known.portrait and (name := portrait_name(known)) in html
        }
        for name, (picture, is_full_size) in seen.pictures.items():
            if not is_full_size and name in html:
                images[name] = picture.scaled(PICTURE_PIXELS)
        style = self._style(section.template, section.styles)
        return Job(html, style, images, pages=section.pages, tighter=TIGHTER)

    def sheet(self, path: str, person: SeenPerson, cast: SeenCast, seen: Seen) -> Pdf:
        name, engine = person.known.person.name, _engine(SHEET, cast.is_players)

        def job() -> Job:
            sheet = self._renderer.sheet(person, cast.is_players)
            markup = self._templates.sheet(sheet)
            context = {"sheet": sheet, "markup": markup, "paper": self.paper}
            html = self._templates.render("print/sheet.html", **context)
            return self._job(SHEET, html, [person], seen)._replace(
                title=name,
                engine=engine,
                footer=f"{cast.footer} · {sheet.game}",
                tagged=cast.is_players,
            )

        return Pdf(path, digest(self.paper, person.key, cast.footer, cast.is_players), job, name)

    def _document(
        self,
        path: str,
        handout: Handout,
        section: Section,
        heading: Heading,
        people: Sequence[SeenPerson] = (),
        **context: object,
    ) -> Pdf:
        renderer = self._renderer
        faces = [self._face(person) for person in people] if section.is_shared else []

        def job() -> Job:
            persons = _of_kind("person", people)
            html = self._templates.render(
                f"print/{section.template}.html",
                group=Group(heading, persons, renderer.viewer, renderer.today, faces),
                encounter=Encounter(people, renderer.viewer),
                reference=renderer.reference,
                paper=self.paper,
                **context,
            )
            return self._job(section, html, people, self._seen_by(section.audience))._replace(
                title=heading.title,
                engine=_engine(section, heading.is_players),
                footer=heading.footer,
                # The fan notice goes once in a file, on the part that opens it.
                notice=FAN_NOTICE if heading.opens_file else "",
                landscape=handout.landscape,
            )

        facts = [(person.key, person.secrets) for person in people]
        key = digest(self.paper, section, heading, facts, renderer.settings, context)
        key = digest(key, [face.key for face in faces])
        bookmark = section.bookmark
        if section.batch == 1:
            bookmark = people[0].known.person.name
        return Pdf(path, key, job, bookmark)

    def _face(self, person: SeenPerson) -> SeenPerson:
        """Whom the rest of the table see."""
        own = self._seen_by("player").casts[person.known.cast].people[person.known.id]
        return own.outward or own

    def _heading(self, chosen: Chosen, seen: Seen) -> Heading:
        casts = [seen.casts[id_] for id_ in dict.fromkeys(cast for cast, _ in chosen)]
        is_players = all(cast.is_players for cast in casts)
        if len(casts) > 1:
            return Heading(seen.title, seen.title, "", is_players, len(chosen))
        return Heading(casts[0].title, casts[0].footer, casts[0].summary, is_players, len(chosen))

    def _adventure(
        self, stem: str, handout: Handout, id_: str, chosen: Sequence[SeenPerson]
    ) -> list[Pdf]:
        rest = list(self._after_adventure(stem, handout, id_, chosen))
        beside = {place for part in rest for place in part.places}
        return [self.pages.part(f"{stem}.pdf", id_, ADVENTURE, beside, opens_file=True), *rest]

    def _after_adventure(
        self, stem: str, handout: Handout, id_: str, chosen: Sequence[SeenPerson]
    ) -> Iterator[Pdf]:
        """The cards of those whom its page names, and a sheet for each of its fights."""
        page, casts = self.pages.page(id_), self._seen_by("gm").casts
        party = [one for one in chosen if one.known.cast in page.casts]
        refs = (ref.partition("/") for ref in page.people)
        named = [casts[cast].people[who] for cast, _, who in refs if cast not in page.casts]
        heading = Heading(
            page.title, f"{page.title} · For the GM", is_players=True, opens_file=False
        )
        people, size = _of_kind("person", named), ITS_PEOPLE.batch
        for start in range(0, len(people), size):
            path, some = f"{stem}-people-{start}.pdf", people[start : start + size]
            cards = self._document(path, handout, ITS_PEOPLE, heading, some)
            yield cards._replace(places=_places(some))
        for place, box in enumerate(boxes_in(page.body)):
            if foes := [one for one in _of_kind("foe", named) if one.known.ref in box.people]:
                path, own = f"{stem}-fight-{place}.pdf", heading._replace(title=box.title)
                fight = self._document(path, handout, ENCOUNTER, own, [*foes, *party])
                yield fight._replace(bookmark=box.title, places=_places(foes))

    def _plots(self, seen: Seen, people: Sequence[SeenPerson]) -> list[Plot]:
        """The intrigues in which any of these people has a part."""
        refs, renderer = {person.known.ref for person in people}, self._renderer
        return [
            view_plot(intrigue, renderer.viewer)
            for cast in dict.fromkeys(person.known.cast for person in people)
            for intrigue in intrigues_of(seen, renderer.tables, cast)
            if any(part.who.ref in refs for part in intrigue.parts)
        ]

    def _parts(self, handout: Handout, chosen: Chosen) -> Iterator[Pdf]:
        """A handout is printed in parts, so that workers share it and an edit redoes only one."""
        number = 0
        for section in handout.sections:
            seen = self._seen_by(section.audience)
            everyone = [seen.casts[cast].people[id_] for cast, id_ in chosen]
            if not (people := _of_kind(section.kinds[0], everyone)):
                continue
            heading = self._heading([(one.known.cast, one.known.id) for one in people], seen)
            people += [one for kind in section.kinds[1:] for one in _of_kind(kind, everyone)]
            if section.is_shared:  # The order of true names would hint at what a cover hides.
                people.sort(
                    key=lambda one: (one.known.cast, fold(self._face(one).known.person.name))
                )
            if section is ENCOUNTER:
                _check_one_game(people)
            if section.only_for == "secrets":
                people = [person for person in people if person.secrets]
            if section is ADVENTURE:
                for id_ in self.pages.of_casts(section, {cast for cast, _ in chosen}):
                    stem = f"{PARTS}/{chosen[0][0]}/{handout.id}-{number}"
                    yield from self._adventure(stem, handout, id_, people)
                    number += 1
            elif section.about != "people":
                ids = self.pages.of_casts(section, {cast for cast, _ in chosen})
                yield from self.pages.parts(
                    f"{PARTS}/{chosen[0][0]}/{handout.id}-page", ids, section
                )
            elif section is SHEET:
                for person in people:
                    cast, path = seen.casts[person.known.cast], f"gm/{person.known.ref}.pdf"
                    yield self.sheet(path, person, cast, seen)
            elif people and _applies(section, heading):
                size = section.batch or len(people)
                for start in range(0, len(people), size):
                    path = f"{PARTS}/{chosen[0][0]}/{handout.id}-{number}.pdf"
                    own, some = (
                        heading._replace(opens_file=not number),
                        people[start : start + size],
                    )
                    plots = self._plots(seen, people) if section is ROSTER and not start else []
                    yield self._document(path, handout, section, own, some, intrigues=plots)
                    number += 1

    def about_people(self, path: str, handout: Handout, chosen: Chosen) -> Joined:
        title = self._heading(chosen, self._seen_by(handout.sections[0].audience)).title
        parts = list(self._parts(handout, chosen))
        # A cast's title may say more than those who are handed a prop should know.
        title = "Props" if handout.id == "props" else f"{title}: {handout.title}"
        return Joined(path, title, parts, handout.sides)

    def about_a_game(self, path: str, handout: Handout, system: str, date: Date) -> Joined:
        """The screen, the blank sheet or the almanac."""
        tables, title = self._renderer.tables, f"{game(system).title}: {handout.title}"
        context: dict[str, object] = {"game": view_rules(system, tables)}
        if handout.about == "month":
            month = view_month(date, self._renderer.settings.sky, tables)
            context["month"], title = month, f"{month.title} · {game(system).short}"
        parts = [
            self._document(
                f"{PARTS}/{handout.id}-{number}.pdf",
                handout,
                section,
                Heading(title, title, opens_file=not number),
                (),
                **context,
            )
            for number, section in enumerate(handout.sections)
        ]
        return Joined(path, title, parts, handout.sides)
