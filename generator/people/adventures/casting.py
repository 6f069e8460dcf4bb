"""Rolling the people and the foes that a frame calls for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.base.errors import UserError
from generator.base.tables import Tables
from generator.base.text import capital, fold, slug
from generator.people.adventures.frames import PARTY, RIVAL, Fight, Frame, Part, Side
from generator.people.foes.bestiary import Bestiary
from generator.people.foes.scaling import opposition_for
from generator.people.models.foe import Foe
from generator.people.models.person import Person
from generator.people.models.recipe import Recipe
from generator.people.rolling.personality import Personalities, give_kit
from generator.people.rolling.population import Limit
from generator.people.rolling.roller import ATTEMPTS_FOR_A_PLACE, CastRoller, World
from generator.people.society.acquaintances import take_lineage
from generator.people.society.circles import Requirements
from generator.people.tables.foreigners import find_god
from generator.people.tables.world import Clans
from generator.rules.dice import Stream
from generator.rules.society import RANKS, Gods

_NAMES_TRIED = 12
FEWEST_MINIONS = 2
"""A frame speaks of them in the plural."""


def commonest(party: Sequence[Person], field: str) -> str:
    counts = Counter(value for person in party if (value := getattr(person, field)))
    return counts.most_common(1)[0][0] if counts else ""


class _Casting:
    def __init__(self, party: Sequence[Person], recipe: Recipe, world: World) -> None:
        self.party, self.tables = party, world.tables
        own = Recipe(kind="npcs", system=recipe.system, experience="mixed", avoid=recipe.avoid)
        self.roller = CastRoller(own, world, {})
        self.personalities = Personalities(self.roller.web, None, are_npcs=False)
        self.people: dict[str, Person] = {}

    def _shared(self, whose: str, field: str) -> str:
        return commonest(self.party if whose == PARTY else [self.people[whose]], field)

    def _god(self, wish: str) -> str:
        if slug(wish) == RIVAL:
            ours = find_god(self._shared(PARTY, "deity"), self.tables)
            return "Stability" if ours and ours.side == "Change" else "Change"
        if slug(wish) in (PARTY, *self.people):
            return self._shared(slug(wish), "deity")
        return self.tables[Gods][wish].name

    def _birth(self, part: Part) -> tuple[Limit, ...]:
        if part.foreign:
            return (Limit("rank", RANKS[:1]),)
        if part.clan and (clan := self._shared(part.clan, "clan")):
            return (Limit("clan", (clan,)),)
        taken = {person.clan for person in (*self.party, *self.people.values())}
        if part.rank == [RANKS[0]]:
            return (Limit("rank", RANKS[:1]),)
        others = tuple(name for name in self.tables[Clans].names() if name not in taken)
        return Limit("clan", others), Limit("rank", tuple(part.rank or RANKS))

    def _moulds(self, part: Part, stream: Stream) -> Iterator[Requirements]:
        """All that is asked, and then less, since not every clan has every trade or god."""
        birth, god = self._birth(part), (Limit("god", (self._god(part.god),)),) if part.god else ()
        age, works = stream.between(*sorted(part.ages)), tuple(part.occupation)
        for limits, occupations in (
            ((*birth, *god), works),
            ((*birth[:1], *god), works),
            ((*birth, *god), ()),
            (birth, works),
            ((), ()),
        ):
            yield Requirements(limits, (), occupations, age, part.gender)

    def _candidate(self, part: Part, stream: Stream) -> Person:
        for requirements in self._moulds(part, stream):
            for person in self.roller.candidates(
                stream, (), ATTEMPTS_FOR_A_PLACE * 2, requirements
            ):
                if person.is_foreign == part.foreign:
                    return person
        raise UserError(f"nobody can play the {part.part}; ask less of them in the adventure")

    def _name(self, person: Person, stream: Stream) -> None:
        """With an initial of their own if one can be had, so that a table can tell them apart."""
        others = [*self.party, *self.people.values()]
        names = []
        for attempt in range(_NAMES_TRIED):
            self.roller.give_name(person, stream.branch(attempt))
            names.append(person.name)

        def likeness(name: str) -> list[int]:
            return [sum(fold(name)[:n] == fold(one.name)[:n] for one in others) for n in (3, 1)]

        person.name = min(names, key=likeness)

    def add(self, key: str, part: Part, stream: Stream) -> None:
        person = self._candidate(part, stream.branch("person"))
        person.city, person.role = self._shared(PARTY, "city"), capital(part.part)
        if part.god and (god := self.tables[Gods].get(self._god(part.god))):
            person.deity = god.name  # A convert, where the clan has no such worshippers.
        self._name(person, stream.branch("name"))
        if part.clan in self.people:
            take_lineage(person, self.people[part.clan])
        self.personalities.give(key, person, stream.branch("personality"))
        give_kit(person, self.roller.book, stream.branch("kit"))
        self.people[key] = person


def cast_parts(
    frame: Frame, party: Sequence[Person], recipe: Recipe, world: World, stream: Stream
) -> dict[str, Person]:
    """By their keys in the frame. Their wants and secrets are not yet the frame's."""
    casting = _Casting(party, recipe, world)
    for key, part in frame.people.items():
        casting.add(key, part, stream.branch(key))
    return casting.people


def plural_of(side: Side, tables: Tables) -> str:
    kind = tables[Bestiary][side.kind]
    return side.plural or (f"{side.called}s" if side.called else kind.plural or kind.name)


def _dressed(foe: Foe, side: Side, tables: Tables) -> Foe:
    words = side.model_dump(include={"weapon", "look", "tactics", "morale"})
    foe = foe.model_copy(update={key: text for key, text in words.items() if text})
    if side.called and foe.leader and "human" in tables[Bestiary][side.kind].tags:
        foe.role = capital(side.called)
    elif side.called:
        foe.name, foe.role = capital(side.called), ""
    return foe


def foes_for(fight: Fight, party: Sequence[Person], stream: Stream, tables: Tables) -> list[Foe]:
    """The leader, if there is one, and then the minions."""
    leader, minions = fight.leader.kind if fight.leader else None, fight.minions.kind
    # More than one each would take longer to fight than a scene lasts.
    numbers = FEWEST_MINIONS, max(FEWEST_MINIONS, len(party))
    foes = opposition_for(
        party, leader, minions, party[0].system, stream, tables, fight.difficulty, numbers
    )
    if not leader:
        for foe in foes:
            foe.runs = [cause for cause in foe.runs if cause != "leader-down"]
    sides = filter(None, (fight.leader, fight.minions))
    return [_dressed(foe, side, tables) for foe, side in zip(foes, sides, strict=True)]
