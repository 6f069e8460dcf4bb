"""The intrigues that still stand, for the GM alone."""

from collections import defaultdict
from typing import Generic, NamedTuple, TypeVar

from markupsafe import Markup

from generator.audience.seen import Known, Seen, SeenCast, SeenPerson
from generator.base.tables import Tables
from generator.base.text import series
from generator.people.models.provenance import code, sources
from generator.people.society.plots import part_source
from generator.people.tables.society import PART_SLOTS, IntriguePart, Intrigues
from generator.views.people.profile import Profile
from generator.views.people.viewer import Viewer

Who = TypeVar("Who", Known, Profile)


class PlotPart(NamedTuple, Generic[Who]):
    name: str
    """Such as "The witness"."""
    who: Who
    secret: Markup
    want: str
    """Empty where their want has nothing to do with it."""


class Intrigue(NamedTuple, Generic[Who]):
    title: str
    parts: list[PlotPart[Who]]
    next: str
    """What happens if nobody acts."""


Plot = Intrigue[Profile]
"""An intrigue, as a page shows it."""


def _seen_part(part: IntriguePart, seen: SeenPerson) -> PlotPart[Known] | None:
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
    return PlotPart(part.name, seen.known, seen.secrets[places[0]].html, want)


def _outcome(foretold: str, parts: list[PlotPart[Known]]) -> str:
    """What happens if nobody acts. A death ends an intrigue, and an absence holds it up."""
    people = [part.who.person for part in parts]
    if dead := [person.name for person in people if person.status == "dead"]:
        return f"Nothing more: it ended with the death of {series(dead)}. The secrets remain."
    for slot, person in zip(PART_SLOTS, people, strict=False):
        foretold = foretold.replace(f"{{{slot}}}", person.name)
    if missing := [person.name for person in people if person.status == "missing"]:
        return f"Nothing, until the return of {series(missing)}. Then: {foretold}"
    return foretold


def _of_cast(cast: SeenCast, tables: Tables) -> list[Intrigue[Known]]:
    rows = tables[Intrigues].rows
    parts = {
        code(part_source(part)): (index, number)
        for index, row in enumerate(rows)
        for number, part in enumerate(row.parts)
    }
    found: dict[tuple[int, str], dict[int, PlotPart[Known]]] = defaultdict(dict)
    for seen in cast.people.values():
        for mark in seen.typed.drawn if seen.typed else ():
            source, _, shared = mark.partition("-")
            if source in parts:
                index, number = parts[source]
                if view := _seen_part(rows[index].parts[number], seen):
                    found[index, shared][number] = view
    views = []
    for (index, _), played in sorted(found.items()):
        row = rows[index]
        if len(played) == len(row.parts):
            in_order = [played[number] for number in sorted(played)]
            views.append(Intrigue(row.name, in_order, _outcome(row.next, in_order)))
    return views


def intrigues_of(seen: Seen, tables: Tables, cast: str | None = None) -> list[Intrigue[Known]]:
    """The intrigues of one cast, or of all. Empty for any audience but the GM."""
    if seen.audience != "gm":
        return []
    casts = (one for id_, one in seen.casts.items() if cast in (None, id_))
    return [view for one in casts for view in _of_cast(one, tables)]


def view_plot(intrigue: Intrigue[Known], viewer: Viewer) -> Plot:
    parts = [PlotPart(p.name, viewer.profile(p.who), p.secret, p.want) for p in intrigue.parts]
    return Intrigue(intrigue.title, parts, intrigue.next)
