"""Every file that a project builds into, known before any is written."""

from collections.abc import Iterator
from functools import cache, partial

from generator.audience.seeing import see
from generator.audience.seen import Seen, SeenCast
from generator.base.errors import Problem
from generator.base.handouts import HANDOUTS, Audience
from generator.base.keys import Level
from generator.base.memo import Memo, digest
from generator.base.model import Model
from generator.people.games.registry import SYSTEM_IDS, system
from generator.people.models.recipe import Recipe
from generator.project.casts.reading import Cast, CastFile
from generator.project.loading import Project
from generator.project.settings import Settings
from generator.project.yaml.schema import json_schema
from generator.project.yaml.writing import SCHEMA_FOLDER
from generator.publish.handouts import HandoutPlan
from generator.publish.outputs import File, Output
from generator.publish.pocket import Pocket
from generator.publish.renderer import Renderer
from generator.publish.site import Site
from generator.templating.letters import unprintable
from generator.views.site.gallery import Page


def _neighbours(cast: SeenCast | None) -> dict[str, list[Page | None]]:
    """For each person, the pages before and after theirs."""
    people = cast.people if cast else {}
    pages = [Page(f"{id_}.html", person.known.person.name) for id_, person in people.items()]
    padded = [None, *pages, None]
    return {id_: [padded[place], padded[place + 2]] for place, id_ in enumerate(people)}


def _schemas() -> Iterator[File]:
    models: dict[str, type[Model]] = {id_: system(id_).person for id_ in SYSTEM_IDS}
    models |= {f"{id_}-foe": system(id_).foe for id_ in SYSTEM_IDS}
    models |= {"cast": CastFile, "recipe": Recipe, "site": Settings}
    for name, model in models.items():
        yield File(f"{SCHEMA_FOLDER}/{name}.json", "", partial(json_schema, model))


class Plan:
    def __init__(self, project: Project, paper: str | None, pdfs: bool, memo: Memo) -> None:
        self.project, self._paper, self._pdfs, self._memo = project, paper, pdfs, memo
        self._renderer = Renderer(project.paths, project.tables, project.settings, memo)
        self._seen: dict[Audience, Seen] = {}
        self._printing = cache(partial(HandoutPlan, self._renderer, self.seen_by))

    def seen_by(self, audience: Audience) -> Seen:
        if audience not in self._seen:
            self._seen[audience] = see(self.project, audience, self._memo)
        return self._seen[audience]

    def printing(self, cast: Cast | None = None) -> HandoutPlan:
        own = cast.file.paper if cast else None
        return self._printing(self._paper or own or self.project.settings.paper)

    def _cast(self, cast: Cast, sites: list[Site]) -> Iterator[Output]:
        printing, everyone = self.printing(cast), [(cast.id, id_) for id_ in cast.members]
        packs = {
            id_: printing.about_people(f"print/{cast.id}/{id_}.pdf", HANDOUTS[id_], everyone)
            for id_ in dict.fromkeys([*cast.file.print, "sheets"])
        }
        sheets = dict(zip(cast.people, packs["sheets"].parts, strict=True))
        yield from (part for id_, pack in packs.items() if id_ != "sheets" for part in pack.parts)

        neighbours = {site: _neighbours(site.seen.casts.get(cast.id)) for site in sites}
        # A cover gives someone another id on the public site.
        for id_ in dict.fromkeys([*cast.members, *(i for ids in neighbours.values() for i in ids)]):
            if id_ in sheets:
                yield sheets[id_]
            for site in sites:
                if id_ in neighbours[site]:
                    seen = site.seen.casts[cast.id]
                    person = seen.people[id_]
                    known = person.known
                    has_sheet = known.level >= Level.FULL and known.person.kind == "person"
                    if site.folder == "site" and has_sheet:
                        yield printing.sheet(f"site/{cast.id}/{id_}.pdf", person, seen, site.seen)
                    yield from site.person(seen, person, neighbours[site][id_], printing.paper)

        asked_for = [id_ for id_ in packs if id_ in cast.file.print and packs[id_].parts]
        yield from (packs[id_] for id_ in asked_for)
        if asked_for:
            lines = "".join(f"{id_}.pdf: {HANDOUTS[id_].advice}.\n" for id_ in asked_for)
            advice = f"Print at actual size (100%), on {printing.paper.title()} paper.\n\n{lines}"
            yield File(f"print/{cast.id}/how-to-print.txt", digest(advice), lambda: advice)

    def outputs(self) -> Iterator[Output]:
        """People come first, so that the printer is at work while the rest is made."""
        audiences: list[Audience] = ["public", "gm"]
        paper = self.printing().paper
        sites = [Site(self.seen_by(one), self._renderer, paper, self._pdfs) for one in audiences]
        for cast in self.project.casts:
            if cast.members:
                yield from self._cast(cast, sites)
        for site in sites:
            yield from site.galleries()
            yield from site.knowledge()
            yield from site.reference()
            yield from site.assets()
        yield Pocket(self.seen_by("gm"), self.project, self._renderer).output()
        yield from _schemas()

    def warnings(self) -> list[Problem]:
        """Complete once the outputs are planned."""
        links = [problem for seen in self._seen.values() for problem in seen.problems]
        templates = self._renderer.templates
        letters = unprintable(self.project, templates.fonts)
        return list(dict.fromkeys([*self.project.warnings, *templates.warnings, *links, *letters]))
