"""The GM's pocket, which can refer to nothing outside itself."""

import re
from typing import NamedTuple

from generator.base.tables import Tables
from generator.markup.safe_html import Html, HtmlNode
from generator.views.people.briefing import Briefing
from generator.views.sky.almanac import Outlook, SkyDay, outlook_of

_PERSON = re.compile(r"[^/:]+/[^/]+\.html")


class PocketEntry(NamedTuple):
    card: Briefing
    trade: str = ""
    command: str = ""
    """For someone in the reserve: what makes them permanent."""


class Omens(NamedTuple):
    day: SkyDay
    outlooks: list[Outlook]


def _pocket_style(node: HtmlNode) -> HtmlNode | str:
    """A link to a person leads to their card. Other links become words, and pictures are named."""
    if node.tag in ("img", "input"):
        return "(picture)" if node.tag == "img" else ""
    kept = [(name, value) for name, value in node.attributes if name in ("class", "start")]
    if _PERSON.fullmatch(node.get("href")):
        kept.append(("href", f"#{node.get('href')}"))
    return node._replace(attributes=tuple(kept))


def _self_contained(html: Html) -> Html:
    return html.restyled(_pocket_style) if html.elements("a", "img") else html


def view_entry(card: Briefing, trade: str = "", command: str = "") -> PocketEntry:
    secrets = [(heading, _self_contained(secret)) for heading, secret in card.secrets]
    card = card._replace(secrets=secrets, notes=_self_contained(card.notes))
    return PocketEntry(card, trade, command)


def view_omens(day: SkyDay, systems: list[str], tables: Tables) -> Omens:
    return Omens(day, [outlook_of(day, system, set(), tables) for system in systems])
