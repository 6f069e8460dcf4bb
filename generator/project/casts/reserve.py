"""The reserve that suits a project, and keeping one of its people."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.base.errors import UsageError, UserError
from generator.base.text import fold, slug
from generator.people.games.registry import DEFAULT_SYSTEM
from generator.people.models.person import Person
from generator.people.models.provenance import FROM_RESERVE, code, record
from generator.people.rolling.reserve import Reservist, roll_draft, roll_reserve
from generator.people.tables.world import Cities
from generator.project.casts.destination import Destination
from generator.project.casts.reading import Member
from generator.project.casts.saving import Rolled
from generator.project.loading import Project

_SPARE_DRAFTS = 3
"""An old pocket may offer the successor of someone who was kept and has since been deleted."""


class ReserveSpec(NamedTuple):
    """All that a reserve follows from, beside the tables. Their charts are always by dice, so
    that neither the date nor the sky can change someone who is already on a card."""

    system: str
    city: str | None
    kept: tuple[str, ...]
    """The marks of those who have left it for a cast."""
    key: str

    def command(self, one: Reservist) -> str:
        """The command that keeps them. It names the game and city, which may change meanwhile."""
        city = slug(self.city) if self.city else "none"
        return f"handouts keep {one.id} --system {self.system} --city {city} --card {one.card}"


def _kept(project: Project) -> Iterator[tuple[str, Member]]:
    source = f"{code(FROM_RESERVE)}-"
    for member in project.members.values():
        yield from ((mark, member) for mark in member.person.drawn if mark.startswith(source))


def _commonest(values: Iterable[str]) -> str | None:
    counts = Counter(values)
    return max(sorted(counts), key=counts.__getitem__, default=None)


def reserve_spec_of(project: Project) -> ReserveSpec:
    people = [member.person for member in project.members.values()]
    cities = (person.city for person in people if isinstance(person, Person))
    city = project.tables[Cities].get(_commonest(filter(None, cities)))
    system = _commonest(person.system for person in people) or DEFAULT_SYSTEM
    kept = sorted(mark for mark, _ in _kept(project))
    return ReserveSpec(system, city.name if city else None, tuple(kept), project.key)


def reserve_of(spec: ReserveSpec, project: Project) -> list[Reservist]:
    try:
        return roll_reserve(spec.system, spec.city, spec.kept, spec.key, project.tables)
    except UserError:
        return []  # Tables from which nobody can be rolled must not stop a build.


def _find(name: str, spec: ReserveSpec, project: Project) -> Reservist:
    kept = dict(_kept(project))
    for number in range(len(kept) + _SPARE_DRAFTS):
        for one in roll_draft(number, spec.system, spec.city, spec.key, project.tables):
            if fold(name) == fold(one.id):
                if member := kept.get(one.mark):
                    raise UsageError(f"{one.person.name} is already kept, in {member.relpath}")
                return one
    raise UsageError(
        f'nobody in the reserve is "{name}"; copy the command from their card in '
        "output/gm/pocket.html"
    )


def from_reserve(
    name: str, card: str | None, spec: ReserveSpec, destination: Destination, project: Project
) -> Rolled:
    joining = destination.joining
    if joining and joining.file.kind == "party":
        raise UsageError(f"{joining.id} is a party; give --cast the name of some other cast")
    reservist = _find(name, spec, project)
    person = reservist.person
    if card and fold(card) != reservist.card:
        raise UsageError(
            f"{person.name} would not be as on that card, since the tables or the program have "
            "changed; leave out --card to keep them as they are now"
        )
    people = {destination.claim_id(person): person}
    record(person, FROM_RESERVE, reservist.id)
    if joining:
        return Rolled(joining.id, people, joining=joining)
    return destination.start(destination.new_id(""), people, kind="npcs", system=spec.system)
