"""What a GM needs of someone in mid-scene, for the pocket and the terminal."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from generator.audience.seen import SeenPerson
from generator.base.text import capital, fold
from generator.people.games.protocols import Measure, Stat, Summary
from generator.people.models.foe import Foe
from generator.views.groups.encounter import view_foe
from generator.views.groups.group import Group, Heading
from generator.views.people.profile import Profile
from generator.views.people.sheet import TieLine
from generator.views.people.viewer import Viewer
from generator.views.sky.almanac import Day


class Fact(NamedTuple):
    heading: str
    text: str


class Briefing(NamedTuple):
    profile: Profile
    line: str
    marks: list[str]
    """Such as "dead", and how far the public's view of them is cut down."""
    secrets: list[tuple[str, Markup]]
    """Each with its heading."""
    fight: list[Stat]
    arms: str
    facts: list[Fact]
    ties: list[TieLine]
    notes: Markup


def _scores(stats: Iterable[Stat | Measure]) -> str:
    return ", ".join(f"{stat.name}\N{NO-BREAK SPACE}{stat.shown}" for stat in stats)


def _numbers(summary: Summary, measures: Sequence[Measure]) -> list[Fact]:
    spells = (f"{s.name} ({s.terms})" if s.terms else s.name for s in summary.spells)
    return [
        Fact("Abilities", _scores(measures)),
        Fact("Spells", "; ".join(spells)),
        Fact("Attributes", _scores(summary.attributes)),
        Fact("Saves", _scores(summary.saves)),
    ]


def view_briefing(seen: SeenPerson, viewer: Viewer, today: Day) -> Briefing:
    person, profile = seen.known.person, viewer.profile(seen.known)
    line = profile.line
    facts = [
        Fact("Look", person.look),
        Fact("Manner", person.manner),
        Fact("Wants", person.want),
        Fact("Why here", person.reason),
    ]
    if isinstance(person, Foe):
        block = view_foe(seen, person, viewer)
        summary, ties, measures = block.summary, block.ties, block.measures
        many = f"{person.count} of them" if person.count > 1 else ""
        line = " · ".join(filter(None, [line, "Leader" if person.leader else "", many]))
        morale = f"{block.runs} {person.morale}".strip()
        facts = [Fact("Tactics", person.tactics), Fact("Morale", morale), *facts]
    else:
        sheet, _, omens = Group(Heading("", ""), [seen], viewer, today).dossiers[0]
        summary, ties, measures = sheet.summary, sheet.ties, sheet.highlights
        if fold(person.role) not in ("", fold(profile.job)):
            line = " · ".join(filter(None, [person.role, line]))
        facts += [Fact("Who", sheet.introduction), Fact("Omens today", "; ".join(omens))]
    facts += [*_numbers(summary, measures), Fact("Carries", "; ".join(person.kit))]
    if isinstance(person, Foe):
        facts.append(Fact("Rules", "Foes’ stat blocks and morale are house rules."))
    return Briefing(
        profile,
        line,
        [mark for mark in (profile.status.lower(), seen.known.mark) if mark not in ("", "full")],
        [("Revealed" if one.is_revealed else "Secret", one.html) for one in seen.secrets],
        [*summary.fight, summary.wounds, summary.order],
        capital(", ".join(filter(None, [summary.calling, *summary.arms]))),
        [fact for fact in [Fact("Say", profile.say), *facts] if fact.text],
        [tie._replace(text=f"{tie.text} (A secret tie.)") if tie.is_kept else tie for tie in ties],
        seen.notes,
    )
