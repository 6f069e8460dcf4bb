"""What a gallery shows: people's cards, and the clans, temples and cities that gather them."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from generator.audience.seen import Secret
from generator.base.tables import Tables
from generator.base.text import fold, series
from generator.people.tables.foreigners import drawn_as, find_god
from generator.people.tables.world import Cities, Clans
from generator.rules.society import Gods, rank_name
from generator.views.people.profile import Facets, Profile

SPELLS_ON_A_CARD = 2


class Page(NamedTuple):
    href: str
    title: str


class Heading(NamedTuple):
    title: str
    about: str = ""
    god: str | None = None
    accent: str = ""


class Card(NamedTuple):
    profile: Profile
    calling: str
    """Such as "Priest, with Light and Telepathy"."""
    data: dict[str, str]
    """The attributes that gallery.js searches and filters by."""
    mark: str
    """For the GM: how far the public's view of them is cut down."""


class GroupLink(NamedTuple):
    kind: str
    name: str
    href: str
    people: int = 0


def _respelt(text: str) -> str:
    """In plain letters, those words that dropping accents does not make plain, such as Łukasz."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    return " ".join(fold(word) for word in re.findall(r"\w+", bare) if not word.isascii())


def _calling(facets: Facets) -> str:
    profession, spells = facets.facts.get("profession", ""), facets.spells
    if len(spells) > SPELLS_ON_A_CARD:
        named = SPELLS_ON_A_CARD - 1
        spells = [*spells[:named], f"{len(spells) - named} more spells"]
    return ", with ".join(filter(None, [profession, series(spells)]))


def view_card(profile: Profile, facets: Facets, mark: str, secrets: list[Secret]) -> Card:
    values = {key: [value] for key, value in facets.facts.items()}
    values |= {"skill": facets.skills, "spell": facets.spells}
    # A bar parts one value from the next.
    data = {key: "|".join(one.replace("|", "/") for one in many) for key, many in values.items()}
    data["secrets"] = " ".join(secret.html.striptags() for secret in secrets)
    data["respelt"] = _respelt(" ".join(data.values()))
    data["alias"] = _respelt(profile.name)
    attributes = {f"data-{key}": value for key, value in data.items() if value}
    return Card(profile, _calling(facets), attributes, mark)


def cast_labels(titles: dict[str, str]) -> dict[str, str]:
    """Casts with one title are told apart by their ids."""
    uses = Counter(titles.values())
    return {id_: f"{title} ({id_})" if uses[title] > 1 else title for id_, title in titles.items()}


def group_heading(kind: str, name: str, tables: Tables) -> Heading:
    if kind == "clan":
        clan = tables[Clans].get(name)
        about = f"A {rank_name(clan.rank).lower()} clan of {clan.about}." if clan else ""
        return Heading(f"The {name} clan", about)
    if kind == "city":
        return Heading(name, city.about if (city := tables[Cities].get(name)) else "")
    god = find_god(name, tables) or tables[Gods][name]
    place = f"Cohort of {god.cohort_of}" if god.cohort_of else f"One of the Lords of {god.side}"
    if god.likened_to:
        place = f"A foreign god of {god.side}, likened to {god.likened_to}"
    about = f"{place}, whose sphere is {god.sphere}."
    return Heading(f"The temple of {name}", about, drawn_as(name, tables), god.accent)
