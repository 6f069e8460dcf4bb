"""A party for one table: every seat has a role, and every member shines at something."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import cycle, islice

from generator.base.errors import UsageError, UserError
from generator.base.tables import Tables
from generator.base.text import fold, series, unknown
from generator.people.games.protocols import Measure, fills, measures_of
from generator.people.games.registry import SYSTEM_IDS, system, system_of
from generator.people.models.person import Person
from generator.people.models.recipe import LARGEST_PARTY, Recipe
from generator.people.rolling.roller import CastRoller, World
from generator.people.society.party_goals import take_sides
from generator.people.tables.prose import Bonds, Role, Roles
from generator.people.tables.world import Clans, Occupations
from generator.rules.dice import Stream

FRESH_STARTS = 20
STARTS_ON_AN_EMPTY_SEAT = 5
CHOICE_FOR_A_SEAT = 6
ATTEMPTS_PER_SEAT = 600
_FILLER = ("someone", "somebody", "with", "who", "can", "is", "a", "an", "one")


def best_at(measures: Mapping[str, Sequence[Measure]]) -> dict[str, list[Measure]]:
    """For each member, the useful abilities in which nobody else is their equal."""

    def is_best(owner: str, measure: Measure) -> bool:
        rivals = (m for id_, theirs in measures.items() if id_ != owner for m in theirs)
        return all(m.value < measure.value for m in rivals if m.name == measure.name)

    return {id_: [m for m in own if m.useful and is_best(id_, m)] for id_, own in measures.items()}


def find_role(wish: str, system_id: str, tables: Tables) -> Role:
    """A role by name or alias, or else one made from the name of a skill."""
    words = " ".join(word for word in wish.split() if word.lower() not in _FILLER)
    roles = tables[Roles].rows
    for role in roles:
        if fold(words) in map(fold, (role.name, *role.aliases)):
            return role
    try:
        name = system(system_id).abilities.ability_name(words, tables)
    except UsageError:
        known = [name for role in roles for name in (role.name, *role.aliases)]
        raise UserError(unknown("role or skill", wish, known)) from None
    return Role.model_construct(name=name, about="", sections={id_: [name] for id_ in SYSTEM_IDS})


def choose_bond(recipe: Recipe, stream: Stream, tables: Tables) -> str:
    """One that suits the ranks and the work asked for."""
    ranks = {*recipe.rank, *(tables[Clans][clan].rank for clan in recipe.clan)}
    bonds = tables[Bonds].rows
    fitting = [bond for bond in bonds if not ranks or ranks <= set(bond.ranks)]
    if recipe.occupation:
        works = [
            work
            for work in tables[Occupations].rows
            if not recipe.occupation.keys().isdisjoint((work.name, *work.trades))
        ]
        fitting = [
            bond
            for bond in fitting
            if not bond.occupations and any(set(work.ranks) & set(bond.ranks) for work in works)
        ]
    return stream.pick(fitting or bonds[:1]).name


def keeps_guarantees(
    person: Person, others: Mapping[str, Sequence[Measure]], tables: Tables
) -> bool:
    """Whether a newcomer can play, shines at something, and outshines nobody altogether."""
    if not system_of(person).abilities.is_capable(person, tables):
        return False
    before, after = best_at(others), best_at({**others, "": measures_of(person, tables)})
    return all(after[id_] for id_ in ("", *(id_ for id_ in others if before[id_])))


def _seats(recipe: Recipe, cast: Mapping[str, Person], count: int, tables: Tables) -> list[Role]:
    named = [find_role(wish, recipe.system, tables) for wish in recipe.roles]
    for person in cast.values():
        taken = next((role for role in named if role.name == person.role), None)
        named = [role for role in named if role is not taken]
    spare = [role for role in tables[Roles].rows if role.spare]
    needed = [find_role(wish, recipe.system, tables) for wish in recipe.needs]
    # Those that the scenario needs come first, and so keep their seats in a smaller party.
    named.sort(key=lambda role: role not in needed)
    filled = {*(role.name for role in named), *(person.role for person in cast.values())}
    unfilled = [r for r in sorted(spare, key=lambda r: r not in needed) if r.name not in filled]
    return list(islice((*named, *unfilled, *islice(cycle(spare), count)), count))


def in_role(person: Person, measure: Measure, tables: Tables) -> bool:
    role = tables[Roles].get(person.role)
    return role is not None and fold(measure.name) in map(fold, role.sections[person.system])


def _flaws(
    person: Person, roller: CastRoller, others: Mapping[str, Sequence[Measure]], tables: Tables
) -> int:
    """What is allowed but disappoints: a job held twice, and each member outdone in their role."""

    def outdone(cast: Mapping[str, Person], measures: Mapping[str, Sequence[Measure]]) -> int:
        best = best_at(measures)
        return sum(not any(in_role(p, m, tables) for m in best[id_]) for id_, p in cast.items())

    with_newcomer = outdone(
        {**roller.cast, "": person}, {**others, "": measures_of(person, tables)}
    )
    same_job = any(other.occupation == person.occupation for other in roller.cast.values())
    return with_newcomer - outdone(roller.cast, others) + same_job


def _seat(
    roller: CastRoller, wishes: Iterable[tuple[Role, ...]], stream: Stream, tables: Tables
) -> Person | None:
    others = {id_: measures_of(person, tables) for id_, person in roller.cast.items()}
    for roles in wishes:
        fit: list[tuple[int, Person]] = []
        tries = ATTEMPTS_PER_SEAT // len(roles)
        for person in roller.candidates(stream.branch(len(roles)), roles, tries):
            person.role = roles[0].name
            if keeps_guarantees(person, others, tables):
                fit.append((_flaws(person, roller, others, tables), person))
                if not fit[-1][0] or len(fit) == CHOICE_FOR_A_SEAT:
                    break
        if fit:
            return min(fit, key=lambda entry: entry[0])[1]
    return None


def roll_party(
    recipe: Recipe,
    world: World,
    cast: Mapping[str, Person],
    count: int,
    stream: Stream,
    new_ids: Callable[[], Callable[[str], str]],
) -> dict[str, Person]:
    """The new members. A party that cannot be finished is begun again, a few times."""
    tables = world.tables
    if not 2 <= len(cast) + count <= LARGEST_PARTY:
        raise UsageError(f"a party has 2 to {LARGEST_PARTY} members; for more, roll pcs")
    seats = _seats(recipe, cast, count, tables)
    needs = [find_role(wish, recipe.system, tables) for wish in recipe.needs]
    judge = CastRoller(recipe, world, cast)
    lacking = [need for need in needs if not any(fills(p, need, tables) for p in cast.values())]
    for role in (*seats, *lacking):
        judge.require(role)
    failure, empty_seats = UserError(), 0
    for start in range(FRESH_STARTS):
        roller, id_for = CastRoller(recipe, world, cast), new_ids()

        def unmet(roller: CastRoller = roller) -> list[Role]:
            members = roller.cast.values()
            return [need for need in needs if not any(fills(p, need, tables) for p in members)]

        for number, role in enumerate(seats):
            seat = stream.branch(start, len(cast) + number)
            extras = [need for need in unmet() if need not in seats[number:]]
            load = -(-len(extras) // (count - number))
            wishes = range(load, -1, -1)
            person = _seat(roller, ((role, *extras[:n]) for n in wishes), seat, tables)
            if person is None:
                if any(roller.candidates(seat, (role,), ATTEMPTS_PER_SEAT)):
                    failure = UserError(
                        f"found no party of {len(cast) + count} in which each member is fit to "
                        f"play and best at something: the {role.name} fell short; try another "
                        "seed, fewer seats, or other roles or experience"
                    )
                else:
                    failure, empty_seats = roller.refusal((role,)), empty_seats + 1
                break
            earlier = dict(roller.cast)
            roller.admit(person, seat, id_for)
            if roller.bond:
                take_sides(person, earlier, roller.bond, roller.book, seat.branch("sides"))
        else:
            if not unmet():
                return {id_: person for id_, person in roller.cast.items() if id_ not in cast}
            failure = UserError(
                f"no party of {len(roller.cast)} with these ranks and this experience can cover "
                f"{series(need.name for need in unmet())}; add seats or experience, or need less"
            )
            empty_seats += 1
        # Bad luck deserves more starts than a seat or a need that nobody seems able to fill.
        if empty_seats == STARTS_ON_AN_EMPTY_SEAT:
            break
    raise failure
