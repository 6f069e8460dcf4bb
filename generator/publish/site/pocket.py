"""output/gm/pocket.html. It is made in pieces, so that an edit redoes only a few cards."""

import base64
from typing import NamedTuple

from markupsafe import Markup

from generator.audience.reserve import see_reserve
from generator.audience.seen import Seen, SeenPerson
from generator.pdf import fonts
from generator.project.casts.reserve import ReserveSpec, reserve_of
from generator.project.loading import Project
from generator.publish.manifest import PARTS
from generator.publish.outputs import File, Stitched
from generator.publish.renderer import Renderer
from generator.views.people.briefing import briefing_of
from generator.views.site.gallery import cast_labels
from generator.views.site.pocket import PocketEntry, view_entry, view_omens

CARDS_IN_A_PIECE = 10
_PIECES = f"{PARTS}/_pocket"
_RESERVE = f"{_PIECES}/reserve.txt"
_FONT = f"{_PIECES}/font.txt"


class PocketPage(NamedTuple):
    title: str
    city: str | None
    systems: list[str]
    casts: list[tuple[str, str, list[str]]]
    """Each cast's id, its label, and the paths of its pieces."""


def _entry(renderer: Renderer, seen: SeenPerson, trade: str = "", command: str = "") -> PocketEntry:
    return view_entry(briefing_of(seen, renderer.viewer, renderer.today), trade, command)


def _cards(renderer: Renderer, people: list[SeenPerson]) -> str:
    entries = [_entry(renderer, seen) for seen in people]
    return renderer.templates.render("pocket/cards.html", entries=entries)


def _reserve(renderer: Renderer, spec: ReserveSpec) -> str:
    empty = Project(renderer.paths, renderer.tables, renderer.settings)
    reserve = reserve_of(spec, empty)
    pairs = zip(reserve, see_reserve(reserve, empty), strict=True)
    entries = [_entry(renderer, seen, one.trade, spec.command(one)) for one, seen in pairs]
    return renderer.templates.render("pocket/cards.html", entries=entries)


def _font(renderer: Renderer, face: str) -> bytes:
    return base64.b64encode(renderer.templates.cut_font(face, fonts.LATIN))


def _pocket(renderer: Renderer, page: PocketPage, texts: dict[str, str]) -> str:
    return renderer.templates.render(
        "pocket/pocket.html",
        title=page.title,
        omens=view_omens(renderer.today, page.systems, renderer.tables),
        casts=[
            (id_, label, Markup("".join(texts[path] for path in paths)))
            for id_, label, paths in page.casts
        ],
        reserve=Markup(texts[_RESERVE]),
        city=page.city,
        font=Markup(texts[_FONT]),
    )


def plan_pocket(seen: Seen, spec: ReserveSpec) -> Stitched:
    labels = cast_labels({id_: cast.title for id_, cast in seen.casts.items()})
    pieces = [File(_RESERVE, _reserve, spec), File(_FONT, _font, "display")]
    casts = []
    for cast in seen.casts.values():
        people = list(cast.people.values())
        own = [
            File(
                f"{_PIECES}/{cast.id}.{start}.txt", _cards, people[start : start + CARDS_IN_A_PIECE]
            )
            for start in range(0, len(people), CARDS_IN_A_PIECE)
        ]
        pieces += own
        casts.append((cast.id, labels[cast.id], [piece.path for piece in own]))
    systems = sorted({spec.system, *(one.known.person.system for one in seen.everyone)})
    page = PocketPage(seen.title, spec.city, systems, casts)
    return Stitched("gm/pocket.html", _pocket, page, pieces)
