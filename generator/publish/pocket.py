"""output/gm/pocket.html. It is made in pieces, so that an edit redoes only a few cards."""

import base64
from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from generator.audience.reserve import see_reserve
from generator.audience.seen import Seen, SeenCast, SeenPerson
from generator.base.memo import digest
from generator.pdf import fonts
from generator.project.casts.reserve import ReserveSpec, reserve_of, reserve_spec_of
from generator.project.loading import Project
from generator.publish.handouts import PARTS
from generator.publish.outputs import File, Stitched
from generator.publish.renderer import Renderer
from generator.views.people.briefing import view_briefing
from generator.views.site.gallery import cast_labels
from generator.views.site.pocket import Entry, view_entry, view_omens

CARDS_IN_A_PIECE = 10
_PIECES = f"{PARTS}/_pocket"
_RESERVE, _FONT = f"{_PIECES}/reserve.txt", f"{_PIECES}/font.txt"


class Pocket:
    def __init__(self, seen: Seen, project: Project, renderer: Renderer) -> None:
        self._seen, self._project, self._renderer = seen, project, renderer
        self._day = renderer.settings.today, renderer.settings.sky

    def _entry(self, person: SeenPerson, trade: str = "", command: str = "") -> Entry:
        card = view_briefing(person, self._renderer.viewer, self._renderer.today)
        return view_entry(card, trade, command)

    def _cards(self, entries: list[Entry]) -> str:
        return self._renderer.templates.render("pocket/cards.html", entries=entries)

    def _people(self, people: list[SeenPerson]) -> str:
        return self._cards([self._entry(person) for person in people])

    def _reserve(self, spec: ReserveSpec) -> str:
        reserve = reserve_of(spec, self._project)
        pairs = zip(reserve, see_reserve(reserve, self._project), strict=True)
        return self._cards([self._entry(seen, one.trade, spec.command(one)) for one, seen in pairs])

    def _font(self) -> bytes:
        return base64.b64encode(self._renderer.templates.cut_font("display", fonts.LATIN))

    def _pieces(self, cast: SeenCast) -> Iterator[File]:
        everyone = list(cast.people.values())
        for start in range(0, len(everyone), CARDS_IN_A_PIECE):
            people = everyone[start : start + CARDS_IN_A_PIECE]
            key = digest(self._day, [(one.key, one.secrets, one.known.mark) for one in people])
            yield File(f"{_PIECES}/{cast.id}.{start}.txt", key, partial(self._people, people))

    def output(self) -> Stitched:
        seen, renderer, spec = self._seen, self._renderer, reserve_spec_of(self._project)
        casts = [(cast, list(self._pieces(cast))) for cast in seen.casts.values()]
        people = (one.known.person for cast, _ in casts for one in cast.people.values())
        systems = sorted({spec.system, *(person.system for person in people)})

        labels = cast_labels({cast.id: cast.title for cast, _ in casts})

        def make(texts: dict[str, str]) -> str:
            return renderer.templates.render(
                "pocket/pocket.html",
                title=seen.title,
                omens=view_omens(renderer.today, systems, renderer.tables),
                casts=[
                    (
                        cast.id,
                        labels[cast.id],
                        Markup("".join(texts[piece.path] for piece in pieces)),
                    )
                    for cast, pieces in casts
                ],
                reserve=Markup(texts[_RESERVE]),
                city=spec.city,
                font=texts[_FONT],
            )

        pieces = [
            *(piece for _, own in casts for piece in own),
            File(_RESERVE, digest(self._day, spec), partial(self._reserve, spec)),
            File(_FONT, "", self._font),
        ]
        key = digest(seen.title, labels)
        return Stitched("gm/pocket.html", key, pieces, make)
