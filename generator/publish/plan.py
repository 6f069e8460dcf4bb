"""Every file that a project builds into, known before any is written."""

from collections.abc import Iterator
from functools import partial

from generator.base.errors import Problem
from generator.base.model import Model
from generator.pdf.job import HOW_TO_PRINT
from generator.people.recipe import Recipe
from generator.people.systems import SYSTEMS
from generator.project.casts.reading import Cast, CastFile
from generator.project.loading import Project
from generator.project.settings import Settings
from generator.project.yaml.schema import json_schema
from generator.project.yaml.writing import SCHEMA_FOLDER
from generator.publish.outputs import File, Output
from generator.publish.packs import plan_pack
from generator.publish.site import Site
from generator.render.directory import Directory
from generator.render.handouts import Handouts, Party
from generator.render.html import Templates
from generator.render.letters import unprintable
from generator.render.views import CastViews, digest

_SCHEMAS: dict[str, type[Model]] = {**SYSTEMS, "cast": CastFile, "recipe": Recipe, "site": Settings}


class Plan:
    def __init__(self, project: Project, paper: str | None, pdfs: bool) -> None:
        self.project, self._paper = project, paper
        self.templates = Templates(project)
        self.public, self.private = (
            Site(
                self.templates,
                Directory(project, public=public),
                paper or project.settings.paper,
                pdfs,
            )
            for public in (True, False)
        )

    def handouts(self, cast: Cast | None = None) -> Handouts:
        paper = self._paper or (cast and cast.file.paper) or self.project.settings.paper
        return Handouts(self.templates, paper, self.private.directory.pictures)

    def party(self, cast: Cast, ids: list[str]) -> Party:
        return self._party(CastViews(cast, self.public.directory, self.private.directory), ids)

    @staticmethod
    def _party(views: CastViews, ids: list[str]) -> Party:
        cast = views.cast
        sheets, dossiers = [views.sheet(i) for i in ids], [views.dossier(i) for i in ids]
        is_party = cast.file.kind != "npcs"
        return Party(cast.title, views.footer, cast.file.summary, is_party, sheets, dossiers)

    def _cast(self, cast: Cast) -> Iterator[Output]:
        views = CastViews(cast, self.public.directory, self.private.directory)
        party, handouts = self._party(views, list(cast.members)), self.handouts(cast)
        packs = list(dict.fromkeys(cast.file.print))
        joins = [plan_pack(kind, cast.id, party, handouts) for kind in packs if kind != "sheets"]
        yield from (part for join in joins for part in join.parts)

        public = {id_: seen for id_ in cast.members if (seen := views.public_listing(id_))}
        places = {id_: place for place, id_ in enumerate(public)}
        marked = [
            views.listings[id_]._replace(mark=m.visibility) for id_, m in cast.members.items()
        ]
        galleries = [
            *self.public.add_cast(cast, list(public.values())),
            *self.private.add_cast(cast, marked),
        ]
        sheets = plan_pack("sheets", cast.id, party, handouts)
        for place, (sheet, dossier) in enumerate(zip(party.sheets, party.dossiers, strict=True)):
            id_ = sheet.listing.id
            is_full = cast.members[id_].visibility == "full"
            yield sheets.parts[place]._replace(copies=(f"site/{cast.id}/{id_}.pdf",) * is_full)
            if id_ in public:
                yield from self.public.person(cast.id, places[id_], sheet if is_full else None)
            yield from self.private.person(cast.id, place, dossier.sheet, dossier.secrets)
        yield from galleries
        yield from joins
        if "sheets" in packs:
            yield sheets
        if packs:
            lines = "".join(f"{kind}.pdf: {HOW_TO_PRINT[kind]}.\n" for kind in packs)
            advice = f"Print at actual size (100%), on {handouts.paper.title()} paper.\n\n{lines}"
            yield File(f"print/{cast.id}/how-to-print.txt", digest(advice), lambda: advice)

    def outputs(self) -> list[Output]:
        outputs = [out for cast in self.project.casts if cast.members for out in self._cast(cast)]
        for site in (self.public, self.private):
            outputs += [*site.galleries(), *site.reference(), *site.assets()]
        outputs += [
            File(f"{SCHEMA_FOLDER}/{name}.json", "", partial(json_schema, model))
            for name, model in _SCHEMAS.items()
        ]
        return outputs

    def warnings(self) -> list[Problem]:
        """Complete once the outputs are planned."""
        links = [*self.public.directory.problems, *self.private.directory.problems]
        letters = unprintable(self.project, self.templates.fonts)
        return [*self.project.warnings, *self.templates.unused, *links, *letters]
