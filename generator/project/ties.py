"""Settling whom each tie is to, once every cast has been read."""

from collections.abc import Mapping

from generator.base.errors import Problem
from generator.base.tables import Tables
from generator.base.text import closest, series, slug
from generator.people.person import Person, Tie
from generator.people.provenance import OWN_ID, mark, sources, tie_text
from generator.people.ties import Link, links
from generator.people.tracing import marks_of
from generator.project.casts.reading import Member


def _found(to: str, cast: str, members: Mapping[str, Member]) -> str | None:
    """By id, or by a whole name whose first word is the id."""
    ref = to if "/" in to else f"{cast}/{to}"
    if ref in members:
        return ref
    folder, _, name = ref.partition("/")
    first = members.get(f"{folder}/{name.partition('-')[0]}")
    return first.ref if first and not name.rpartition("-")[2].isdigit() else None


def _moved(to: str, owner: Member, members: Mapping[str, Member]) -> list[str]:
    """Those who were once, or may be, the person that the tie names."""
    id_ = to.rpartition("/")[2]
    was = mark(OWN_ID, id_)
    return [
        ref
        for ref, member in members.items()
        if member is not owner
        and (
            member.id == id_
            or was in member.person.drawn
            or id_ in (slug(member.person.name), slug(member.person.name.partition(" ")[0]))
        )
    ]


def _complaint(tie: Tie, owner: Member, members: Mapping[str, Member], tables: Tables) -> str:
    """Empty for a rolled tie to someone who was deleted, which lapses quietly."""
    guesses = _moved(tie.to, owner, members)
    if isinstance(owner.person, Person) and sources(marks_of(owner.person, tables), tie_text(tie)):
        # Another cast may well have rolled the same name; its ties would then be in order.
        guesses = [
            ref for ref in guesses if members[ref].cast == owner.cast or _is_stray(ref, members)
        ]
        if not guesses:
            return ""
    elif not guesses:
        wanted = tie.to if "/" in tie.to else f"{owner.cast}/{tie.to}"
        folder, _, id_ = wanted.partition("/")
        ids = {m.id: ref for ref, m in members.items() if m.cast == folder}
        guess = ids.get(closest(id_, ids) or "") or closest(wanted, members, 0.85)
        guesses = [guess] if guess else []
    if not guesses:
        return f'no one is "{tie.to}"; give a file\'s name, or cast/id, or delete the tie'
    typed = (ref.removeprefix(f"{owner.cast}/") for ref in guesses[:3])
    return f'no one is "{tie.to}"; did you mean {series(typed, "or")}?'


def _is_stray(ref: str, members: Mapping[str, Member]) -> bool:
    """Whether nobody in their cast is tied to them, as when a file has been moved there."""
    member = members[ref]
    cast = {other.id: other.person for other in members.values() if other.cast == member.cast}
    if any(tie.to in cast for tie in member.person.ties):
        return False
    return all(tie.to != member.id for person in cast.values() for tie in person.ties)


def resolve_ties(
    members: Mapping[str, Member], tables: Tables
) -> tuple[dict[str, list[Link]], list[Problem]]:
    """Everyone's ties from both ends, by reference, and a warning for each that leads nowhere."""
    resolved: dict[str, list[Tie]] = {ref: [] for ref in members}
    warnings = []
    for ref, member in members.items():
        for place, tie in enumerate(member.person.ties):
            if target := _found(tie.to, member.cast, members):
                resolved[ref].append(Tie.model_construct(to=target, text=tie.text, back=tie.back))
            elif complaint := _complaint(tie, member, members, tables):
                warnings.append(member.problem(complaint, "ties", place))
    return links(resolved), warnings
