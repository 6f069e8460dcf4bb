"""Keeping secret each tie that was, until it says `revealed:` or `secret: false`."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping

from generator.base.errors import Problem
from generator.people.models.person import Tie
from generator.project.casts.reading import Member
from generator.project.privacy.clues import clue
from generator.project.privacy.record import TieEntry

Ends = tuple[str, str]
"""Whose file a tie is in, and whom it is to."""


def _words(tie: Tie) -> str:
    return clue(tie.is_, tie.text, tie.back)


def _is_shown(tie: Tie) -> bool:
    return bool(tie.revealed) or ("secret" in tie.model_fields_set and not tie.secret)


def _unmarked(entry: TieEntry, own: list[Tie]) -> Iterator[Tie]:
    """The ties that were secret and no longer say so. One that has gone may be back reworded."""
    has_gone = not set(entry.secret) <= set(map(_words, own))
    for tie in own:
        was_secret = _words(tie) in entry.secret or (has_gone and _words(tie) not in entry.open)
        if was_secret and not tie.secret and not _is_shown(tie):
            yield tie


def _followed(
    old: list[TieEntry], successors: Mapping[str, list[str]], unread: Container[str]
) -> dict[Ends, TieEntry]:
    """The record's entries, under the references that their people's files now have."""

    def now(ref: str) -> list[str]:
        return successors.get(ref, [ref]) + ([ref] if ref in unread else [])

    return {
        (owner, to): entry._replace(owner=owner, to=to)
        for entry in old
        for owner in now(entry.owner)
        for to in now(entry.to)
    }


def hold_ties(
    ties: Mapping[str, list[Tie]],
    members: Mapping[str, Member],
    old: list[TieEntry],
    successors: Mapping[str, list[str]],
    present: set[str],
) -> tuple[list[TieEntry], list[Problem]]:
    """Marks those ties as secret, and gives the record's next entries, with any warnings."""
    by_ends: dict[Ends, list[Tie]] = defaultdict(list)
    for owner, own in ties.items():
        for tie in own:
            by_ends[owner, tie.to].append(tie)
    entries = _followed(old, successors, present - members.keys())
    kept = {ends for ends, own in by_ends.items() if any(tie.is_kept for tie in own)}
    problems = []
    for (owner, to), own in by_ends.items():
        entry = entries.get((owner, to))
        is_kept_by_the_other = (to, owner) in kept
        is_shown_by_the_other = any(map(_is_shown, by_ends.get((to, owner), ())))
        if entry and not is_kept_by_the_other and not is_shown_by_the_other:
            for tie in _unmarked(entry, own):
                tie.secret = True
                message = (
                    f"the tie to {members[to].person.name} was secret, and stays so; give it "
                    '"secret: true" to keep it so, or "secret: false" to show it'
                )
                problems.append(members[owner].problem(message, "ties"))
        if entry or is_kept_by_the_other or (owner, to) in kept:
            secret = tuple(_words(tie) for tie in own if tie.is_kept or is_kept_by_the_other)
            open_ = tuple(words for words in map(_words, own) if words not in secret)
            entries[owner, to] = TieEntry(owner, to, secret, open_)
    return sorted(entry for entry in entries.values() if entry.secret), problems
