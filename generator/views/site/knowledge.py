"""What the players have learnt, and what they have still to learn."""

from typing import NamedTuple

from generator.audience.seen import Learnt, SeenPerson
from generator.base.text import fold
from generator.markup.safe_html import Html, paragraph
from generator.rules.astrology.tables import Calendar
from generator.views.people.profile import Profile
from generator.views.people.viewer import Viewer

_LEVELS = {
    "full": "Everything",
    "known": "All but numbers",
    "brief": "Name and face",
    "hidden": "Nothing",
}


class Finding(NamedTuple):
    kind: str
    about: Profile
    html: Html
    other: Profile | None
    date: str


class DayOfFindings(NamedTuple):
    date: str
    findings: list[Finding]


class Revealable(NamedTuple):
    """One thing about a person that can be revealed."""

    html: Html
    is_known: bool


class PlayersKnowledge(NamedTuple):
    """How much of one person the players know."""

    who: Profile
    visibility: str
    seen: str
    facts: list[Revealable]


def _finding(person: SeenPerson, learnt: Learnt, viewer: Viewer) -> Finding:
    other = viewer.profile(learnt.other) if learnt.other else None
    date = learnt.date.spelt(viewer.tables[Calendar]) if learnt.date else ""
    return Finding(learnt.kind, viewer.profile(person.known), learnt.html, other, date)


def findings_of(person: SeenPerson, viewer: Viewer) -> list[Finding]:
    """What has come to light, for their own page. That lists their ties anyway."""
    told = (one for one in person.learnt if one.kind in ("secret", "cover"))
    return [_finding(person, learnt, viewer) for learnt in told]


def lately_learnt(people: list[SeenPerson], viewer: Viewer, this_year: int) -> list[DayOfFindings]:
    """The latest day first, and what has no date last."""
    days: dict[tuple[int, int], list[Finding]] = {}
    ties_told = set()
    for person in people:
        for learnt in person.learnt:
            if learnt.other and (learnt.other.ref, person.known.ref, learnt.date) in ties_told:
                continue
            if learnt.other:
                ties_told.add((person.known.ref, learnt.other.ref, learnt.date))
            date = learnt.date
            when = (date.year or this_year, date.day_of_year) if date else (0, 0)
            finding = _finding(person, learnt._replace(html=learnt.html.from_root()), viewer)
            days.setdefault(when, []).append(finding)
    return [DayOfFindings(days[when][0].date, days[when]) for when in sorted(days, reverse=True)]


def _players_knowledge(person: SeenPerson, hidden: set[str], viewer: Viewer) -> PlayersKnowledge:
    mark = person.visibility
    can_show = mark in ("full", "known")
    told = [(secret.html, secret.is_revealed and can_show) for secret in person.secrets]
    told += [(one.html, can_show) for one in person.learnt if one.kind == "cover"]
    for tie in person.ties:
        if tie.is_kept:
            told.append((paragraph(f"{tie.other.person.name} {tie.text}"), False))
    for one in person.learnt:
        if one.other:
            words = f"{one.other.person.name} {one.html.text}"
            told.append((paragraph(words), can_show and one.other.ref not in hidden))
    facts = [Revealable(html.from_root(), is_known) for html, is_known in told]
    return PlayersKnowledge(viewer.profile(person.known), mark, _LEVELS[mark], facts)


def who_knows_what(everyone: list[SeenPerson], viewer: Viewer) -> dict[str, list[PlayersKnowledge]]:
    """For the GM, by how much the players see."""
    hidden = {person.known.ref for person in everyone if person.visibility == "hidden"}
    people = sorted(everyone, key=lambda person: fold(person.known.person.name))
    standings = [_players_knowledge(person, hidden, viewer) for person in people]
    by_level = {level: [s for s in standings if s.visibility == level] for level in _LEVELS}
    return {level: standings for level, standings in by_level.items() if standings}
