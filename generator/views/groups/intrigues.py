"""The intrigues that still stand, for the GM alone."""

from collections import defaultdict
from typing import NamedTuple

from markupsafe import Markup

from generator.audience.seen import SeenCast, SeenPerson
from generator.base.text import series
from generator.people.models.provenance import code, sources
from generator.people.society.plots import part_source
from generator.people.tables.society import PART_SLOTS, IntriguePart, Intrigues
from generator.views.people.profile import Profile
from generator.views.people.viewer import Viewer


class PlotPart(NamedTuple):
    name: str
    """Such as "The witness"."""
    who: Profile
    secret: Markup
    want: str
    """Empty where their want has nothing to do with it."""


class Plot(NamedTuple):
    title: str
    parts: list[PlotPart]
    next: str
    """What happens if nobody acts."""


def _seen_part(part: IntriguePart, seen: SeenPerson, viewer: Viewer) -> PlotPart | None:
    """Someone's part, with its secret as it now reads. None if the GM has deleted the secret."""
    if (typed := seen.typed) is None:
        return None
    origins = [sources(typed.drawn, text) for text in typed.secret_texts]
    rolled = [place for place, codes in enumerate(origins) if code(part.secret) in codes]
    reworded = [place for place, codes in enumerate(origins) if not codes]
    places = rolled or reworded
    if not places:
        return None
    want = seen.known.person.want if part.want else ""
    return PlotPart(part.name, viewer.profile(seen.known), seen.secrets[places[0]].html, want)


def _outcome(foretold: str, parts: list[PlotPart]) -> str:
    """What happens if nobody acts. A death ends an intrigue, and an absence holds it up."""
    people = [part.who for part in parts]
    if dead := [person.name for person in people if person.status == "Dead"]:
        return f"Nothing more: it ended with the death of {series(dead)}. The secrets remain."
    for slot, person in zip(PART_SLOTS, people, strict=False):
        foretold = foretold.replace(f"{{{slot}}}", person.name)
    if missing := [person.name for person in people if person.status == "Missing"]:
        return f"Nothing, until the return of {series(missing)}. Then: {foretold}"
    return foretold


def intrigues_of(cast: SeenCast, viewer: Viewer) -> list[Plot]:
    """Those in which every part is still played. Only the GM's view of a cast has any."""
    rows = viewer.tables[Intrigues].rows
    parts = {
        code(part_source(part)): (index, number)
        for index, row in enumerate(rows)
        for number, part in enumerate(row.parts)
    }
    found: dict[tuple[int, str], dict[int, PlotPart]] = defaultdict(dict)
    for seen in cast.people.values():
        for mark in seen.typed.drawn if seen.typed else ():
            source, _, shared = mark.partition("-")
            if source in parts:
                index, number = parts[source]
                if view := _seen_part(rows[index].parts[number], seen, viewer):
                    found[index, shared][number] = view
    views = []
    for (index, _), played in sorted(found.items()):
        row = rows[index]
        if len(played) == len(row.parts):
            in_order = [played[number] for number in sorted(played)]
            views.append(Plot(row.name, in_order, _outcome(row.next, in_order)))
    return views
