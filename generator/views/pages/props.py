"""A letter, writ, notice or map, with all that is drawn on it."""

from typing import NamedTuple

from markupsafe import Markup

from generator.audience.seen import SeenProp
from generator.base.text import slug
from generator.drawings.heraldry.seal import seal
from generator.drawings.props.itinerary import compass, country, stretch
from generator.drawings.props.stationery import edge, ribbons, scroll_edge
from generator.markup.safe_html import Html
from generator.people.tables.world import Clans
from generator.rules.astrology.tables import Calendar
from generator.rules.society import Gods
from generator.views.pages.itinerary import Waypoint, list_places
from generator.views.people.profile import BLACK, PLAIN_ACCENT
from generator.views.people.viewer import Viewer

_PAGE_SIZES = {"a4": (186, 265), "letter": (191.9, 247.4)}
"""Millimetres inside the margins, and above the trim line."""
_BESIDE_THE_ROAD = 108
_SHORTEST_STRETCH, _LONGEST_STRETCH = 16, 70
_LETTERS_ACROSS = {"notice": 7.5, "writ": 13}


class Stop(NamedTuple):
    name: str
    note: str
    road: Markup
    country: Markup
    """What is drawn across the road from its name."""


class PropView(NamedTuple):
    kind: str
    heading: str
    heading_scale: float
    """Below 1 where its longest word would not fit a line at full size."""
    sender: str
    to: str
    date: str
    weekday: str
    god: str | None
    accent: str
    seal: Markup
    """Empty if there is no sender."""
    ribbons: Markup
    edge: Markup
    """The ornament around the page."""
    scroll_edge: Markup
    """The same, when the text takes more than a page."""
    compass: Markup
    height: float
    text: Html
    stops: list[Stop]
    """A map's list of places, which comes between `text` and `after`."""
    after: Html


def _named_in(words: str, names: list[str]) -> str | None:
    found = (name for name in names if f"-{slug(name)}-" in f"-{slug(words)}-")
    return max(found, key=len, default=None)


def _heraldry(prop: SeenProp, viewer: Viewer) -> tuple[str | None, str, Markup]:
    """The sender's god, colour and seal. Plain words may name a god or a clan."""
    if prop.sealed_by:
        profile = viewer.profile(prop.sealed_by)
        return profile.god, profile.accent, profile.seal
    gods = viewer.tables[Gods]
    god = gods.get(_named_in(prop.sender, [row.name for row in gods.rows]))
    clan = _named_in(prop.sender, [row.name for row in viewer.tables[Clans].rows])
    name = god.name if god else None
    colour = god.accent if god else PLAIN_ACCENT
    accent = BLACK if viewer.mono else colour
    return name, accent, seal(prop.sender, clan, name, accent) if prop.sender else Markup()


def _heading_scale(prop: SeenProp) -> float:
    longest = max(map(len, prop.heading.split()), default=1)
    return round(min(1, max(0.4, _LETTERS_ACROSS.get(prop.kind, longest) / longest)), 2)


def _stops(places: list[Waypoint], height: float, accent: str) -> list[Stop]:
    share = (height - _BESIDE_THE_ROAD) / max(1, len(places))
    each = min(max(share, _SHORTEST_STRETCH), _LONGEST_STRETCH)
    return [
        Stop(
            *place,
            stretch(place.name, number, len(places), each, accent),
            country(" ".join(place), each, accent),
        )
        for number, place in enumerate(places)
    ]


def view_prop(prop: SeenProp, body: Html, paper: str, viewer: Viewer) -> PropView:
    width, height = _PAGE_SIZES[paper]
    calendar = viewer.tables[Calendar]
    god, accent, own_seal = _heraldry(prop, viewer)
    text, places, after = list_places(body) if prop.kind == "map" else (body, [], Html())
    return PropView(
        kind=prop.kind,
        heading=prop.heading,
        heading_scale=_heading_scale(prop),
        sender=prop.sender,
        to=prop.to,
        date=prop.date.spelt(calendar),
        weekday=prop.date.weekday(calendar),
        god=god,
        accent=accent,
        seal=own_seal,
        ribbons=ribbons(accent),
        edge=edge(prop.kind, god, accent, width, height),
        scroll_edge=scroll_edge(god, accent, width, height),
        compass=compass(accent),
        height=height,
        text=text,
        stops=_stops(places, height, accent),
        after=after,
    )
