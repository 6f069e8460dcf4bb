"""The reserve that suits a project, and saving one of it as a character's file."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.base.errors import UsageError, UserError
from generator.base.text import capital, fold, slug
from generator.people.games.registry import DEFAULT_SYSTEM
from generator.people.models.person import Person
from generator.people.models.provenance import KEPT, OWN_ID, code, record
from generator.people.rolling.reserve import Reservist, draft, roll_reserve
from generator.people.rolling.roller import World
from generator.people.tables.world import Cities
from generator.project.casts.folders import scan_casts
from generator.project.casts.reading import CastFile, CastReader, Member
from generator.project.casts.recipes import from_options
from generator.project.casts.rolling import named_cast, taken_ids
from generator.project.casts.saving import add_to_cast, save_new_cast
from generator.project.ids import NOT_A_CAST, Ids
from generator.project.loading import Project

USUAL_CAST = "met-in-play"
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
        """It names the game and the city, so it still works when the project has moved on."""
        city = slug(self.city) if self.city else "none"
        return f"handouts keep {one.id} --system {self.system} --city {city} --card {one.card}"


def _kept(project: Project) -> Iterator[tuple[str, Member]]:
    source = f"{code(KEPT)}-"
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
    world = World(project.tables)
    try:
        return roll_reserve(spec.system, spec.city, spec.kept, spec.key, world)
    except UserError:
        return []  # Tables from which nobody can be rolled must not stop a build.


def _find(name: str, spec: ReserveSpec, project: Project) -> Reservist:
    world, kept = World(project.tables), dict(_kept(project))
    for number in range(len(kept) + _SPARE_DRAFTS):
        for one in draft(number, spec.system, spec.city, spec.key, world):
            if fold(name) == fold(one.id):
                if one.mark in kept:
                    raise UsageError(
                        f"{one.person.name} is already kept, in {kept[one.mark].relpath}"
                    )
                return one
    raise UsageError(
        f'nobody in the reserve is "{name}"; copy the command from their card in '
        "output/gm/pocket.html"
    )


def keep(name: str, card: str | None, spec: ReserveSpec, cast: str, project: Project) -> str:
    """Returns their reference. The caller holds the project's lock."""
    paths, folders = project.paths, scan_casts(project.paths)
    from_options({"title": cast}, project.tables)
    folder = named_cast(cast, folders, paths)
    joining = CastReader(folders, paths, project.tables).cast(folder.id) if folder else None
    if joining and joining.file.kind == "party":
        raise UsageError(f"{joining.id} is a party; give --cast the name of some other cast")
    reservist = _find(name, spec, project)
    person = reservist.person
    if card and fold(card) != reservist.card:
        raise UsageError(
            f"{person.name} would not be as on that card, since the tables or the program have "
            "changed; leave out --card to keep them as they are now"
        )
    id_ = Ids("person", taken_ids(joining)).claim(person.name.split()[0])
    record(person, OWN_ID, id_)
    record(person, KEPT, reservist.id)
    if joining:
        add_to_cast(joining, {id_: person})
        return f"{joining.id}/{id_}"
    in_the_way = [slug(path.name) for path in paths.casts.glob("*")]
    cast_id = Ids("cast", [*NOT_A_CAST, *folders, *in_the_way]).claim(cast)
    title = capital(cast.replace("-", " ") if cast == cast_id else cast)
    named = cast if cast != cast_id else ""
    file = CastFile(title=title, named=named, kind="npcs", system=spec.system, rolled=1)
    save_new_cast(cast_id, file, {id_: person}, paths)
    return f"{cast_id}/{id_}"
