"""The GM's pocket, which can refer to nothing outside itself."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from generator.base.tables import Tables
from generator.views.people.briefing import Briefing
from generator.views.sky.almanac import Day, Outlook, outlook_of

if TYPE_CHECKING:
    from nh3 import Cleaner

_PERSON = re.compile(r"\.\./([^/]+/[^/]+)\.html")


class Entry(NamedTuple):
    card: Briefing
    trade: str = ""
    command: str = ""
    """For someone in the reserve: what makes them permanent."""


class Omens(NamedTuple):
    day: Day
    outlooks: list[Outlook]


def _within(tag: str, attribute: str, value: str) -> str | None:
    if attribute != "href":
        return value
    person = _PERSON.fullmatch(value)
    return f"#{value.removeprefix('../')}" if person else None


@cache
def _cleaner() -> "Cleaner":
    import nh3

    return nh3.Cleaner(
        tags=nh3.ALLOWED_TAGS - {"img"},
        attributes={"*": {"class"}, "a": {"href"}, "ol": {"start"}},
        attribute_filter=_within,
        link_rel=None,
    )


def _self_contained(html: Markup) -> Markup:
    """A link to a person leads to their card. Other links become words, and pictures are named."""
    if "<a " not in html and "<img " not in html:
        return html
    return Markup(_cleaner().clean(str(html).replace("<img ", "(picture)<img ")))


def view_entry(card: Briefing, trade: str = "", command: str = "") -> Entry:
    secrets = [(heading, _self_contained(secret)) for heading, secret in card.secrets]
    return Entry(card._replace(secrets=secrets, notes=_self_contained(card.notes)), trade, command)


def view_omens(day: Day, systems: list[str], tables: Tables) -> Omens:
    return Omens(day, [outlook_of(day, system, set(), tables) for system in systems])
