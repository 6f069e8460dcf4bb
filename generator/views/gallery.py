"""What a gallery shows: people's cards, and the clans, temples and cities that gather them."""

from typing import NamedTuple

from generator.base.tables import Tables
from generator.people.foreigners import find_god
from generator.people.world import Cities, Clans
from generator.rules.society import Gods, rank_name
from generator.views.profile import Facets, Profile


class Page(NamedTuple):
    href: str
    title: str


class Card(NamedTuple):
    profile: Profile
    facets: Facets
    mark: str
    """For the GM: how far the public's view of them is cut down."""


class GroupLink(NamedTuple):
    kind: str
    name: str
    href: str
    people: int = 0


def about_group(kind: str, name: str, tables: Tables) -> tuple[str, str]:
    """The title of its page, and a line to go under it."""
    if kind == "clan":
        clan = tables[Clans].get(name)
        about = f"A {rank_name(clan.rank).lower()} clan of {clan.about}." if clan else ""
        return f"The {name} clan", about
    if kind == "city":
        return name, city.about if (city := tables[Cities].get(name)) else ""
    god = find_god(name, tables) or tables[Gods][name]
    place = f"Cohort of {god.cohort_of}" if god.cohort_of else f"One of the Lords of {god.side}"
    if god.likened_to:
        place = f"A foreign god of {god.side}, likened to {god.likened_to}"
    return f"The temple of {name}", f"{place}, whose sphere is {god.sphere}."
