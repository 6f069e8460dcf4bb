"""The changes to people that tell the players something. Nothing here writes a file."""

from typing import NamedTuple, get_args

from generator.base.errors import UsageError
from generator.base.text import counted
from generator.people.foes import Character
from generator.people.person import Person, VisibilityId
from generator.project.casts.reading import Member
from generator.project.ties import target_of

STEPS: tuple[VisibilityId, ...] = get_args(VisibilityId)[::-1]
"""From the least that the public can see to the most."""


class Revealing:
    """Gathers the changes, so that a refusal leaves every file as it was."""

    def __init__(self, today: str) -> None:
        self._today = today
        self.changed: dict[str, Changed] = {}

    def _draft(self, member: Member) -> Character:
        if member.ref not in self.changed:
            self.changed[member.ref] = Changed(member, member.person.model_copy(deep=True))
        return self.changed[member.ref].person

    def person(self, member: Member, to: VisibilityId | None) -> str:
        """One step further, unless told how far."""
        now, name = STEPS.index(member.visibility), member.person.name
        if to is None and member.visibility == "full":
            raise UsageError(f"{name} is already shown in full; add --secret, --cover or --tie")
        to = to or STEPS[now + 1]
        if STEPS.index(to) <= now:
            raise UsageError(
                f"{name} is already {member.visibility}; to show less, set visibility in "
                f"{member.shown}"
            )
        draft = self._draft(member)
        draft.visibility, draft.revealed = to, self._today
        return f"{name} is now {to}"

    def secret(self, member: Member, number: int) -> str:
        secrets, name = member.person.secrets, member.person.name
        if not 1 <= number <= len(secrets):
            listed = "".join(f"\n  {n}. {one.text}" for n, one in enumerate(secrets, 1))
            raise UsageError(f"{name} has {counted(len(secrets), 'secret')}{listed}")
        if secrets[number - 1].revealed:
            raise UsageError(f"secret {number} of {name} is already revealed")
        self._draft(member).secrets[number - 1].revealed = self._today
        return f"Revealed of {name}: {secrets[number - 1].text}"

    def cover(self, member: Member) -> str:
        draft = self._draft(member)
        if not (isinstance(draft, Person) and draft.cover and draft.is_under_cover):
            raise UsageError(f"{draft.name} is under no cover")
        draft.cover.revealed = self._today
        return f"The cover of {draft.name} is lifted"

    def tie(self, one: Member, other: Member, members: dict[str, Member]) -> str:
        """It may be written in either file, or in both."""
        kept = [
            (owner, place)
            for owner, end in ((one, other), (other, one))
            for place, tie in enumerate(owner.person.ties)
            if tie.is_kept and target_of(tie.to, owner.cast, members) == end.ref
        ]
        pair = f"{one.person.name} and {other.person.name}"
        if not kept:
            raise UsageError(f"there is no secret tie between {pair}")
        for owner, place in kept:
            self._draft(owner).ties[place].revealed = self._today
        return f"Revealed the tie between {pair}"


class Changed(NamedTuple):
    member: Member
    person: Character
