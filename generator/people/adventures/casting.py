"""Rolling the people and the foes that a frame calls for."""

from collections import Counter
from collections.abc import Sequence

from generator.base.errors import UserError
from generator.base.tables import Tables
from generator.base.text import capital, fold, slug
from generator.people.adventures.frames import PARTY, RIVAL, Fight, FoeSide, FramePerson
from generator.people.foes.bestiary import Bestiary
from generator.people.foes.scaling import opposition_for
from generator.people.models.foe import Foe
from generator.people.models.person import Person
from generator.people.models.recipe import Recipe
from generator.people.rolling.candidates import FEW_ATTEMPTS, World
from generator.people.rolling.requirements import Limit, Requirements
from generator.people.rolling.roller import CastRoller
from generator.people.society.network import take_lineage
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


class PartRoller:
    """Rolls a person for each part of a frame, in order, since one may depend on those before."""

    def __init__(self, party: Sequence[Person], recipe: Recipe, world: World) -> None:
        self.party = party
        self.tables = world.tables
        own = Recipe(kind="npcs", system=recipe.system, experience="mixed", avoid=recipe.avoid)
        self.roller = CastRoller(own, world, {})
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

    def _birth(self, part: FramePerson) -> tuple[Limit, ...]:
        clan = self._shared(part.clan, "clan") if part.clan else ""
        if clan and not part.foreign:
            return (Limit("clan", (clan,)),)
        if part.foreign or part.rank == ["nakome"]:
            return (Limit("rank", ("nakome",)),)
        taken = {person.clan for person in (*self.party, *self.people.values())}
        others = tuple(name for name in self.tables[Clans].names() if name not in taken)
        return Limit("clan", others), Limit("rank", tuple(part.rank or RANKS))

    def _candidate(self, part: FramePerson, stream: Stream) -> Person:
        birth = self._birth(part)
        god = (Limit("god", (self._god(part.god),)),) if part.god else ()
        works = tuple(part.occupation)
        age = stream.between(*sorted(part.ages))
        # All that is asked, and then less, since not every clan has every trade or god.
        for limits, occupations in (
            ((*birth, *god), works),
            ((*birth[:1], *god), works),
            ((*birth, *god), ()),
            (birth, works),
            ((), ()),
        ):
            requirements = Requirements(limits, (), occupations, age, part.gender)
            for person in self.roller.candidates(stream, requirements, FEW_ATTEMPTS * 2):
                if person.is_foreign == part.foreign:
                    return person
        raise UserError(f"nobody can play the {part.part}; ask less of them in the adventure")

    def _give_name(self, person: Person, stream: Stream) -> None:
        """Gives the least like the others' of a few names, so that players can tell them apart."""
        others = [*self.party, *self.people.values()]
        names = []
        for attempt in range(_NAMES_TRIED):
            self.roller.give_name(person, stream.branch(attempt))
            names.append(person.name)

        def likeness(name: str) -> list[int]:
            return [sum(fold(name)[:n] == fold(one.name)[:n] for one in others) for n in (3, 1)]

        person.name = min(names, key=likeness)

    def add(self, key: str, part: FramePerson, stream: Stream) -> Person:
        """Rolls someone for a part. Their want and secret are not yet the frame's."""
        person = self._candidate(part, stream.branch("person"))
        person.city = self._shared(PARTY, "city")
        person.role = capital(part.part)
        god = self.tables[Gods].get(self._god(part.god)) if part.god else None
        if god:
            person.deity = god.name  # A convert, where the clan has no such worshippers.
        self._give_name(person, stream.branch("name"))
        if part.clan in self.people:
            take_lineage(person, self.people[part.clan])
        self.roller.give_personality_and_kit("", person, stream)
        self.people[key] = person
        return person


def plural_of(side: FoeSide, tables: Tables) -> str:
    kind = tables[Bestiary][side.kind]
    return side.plural or (side.called and f"{side.called}s") or kind.plural or kind.name


def _reworded(foe: Foe, side: FoeSide, tables: Tables) -> Foe:
    words = side.model_dump(include={"weapon", "look", "tactics", "morale"})
    foe = foe.model_copy(update={key: text for key, text in words.items() if text})
    if side.called and foe.leader and "human" in tables[Bestiary][side.kind].tags:
        foe.role = capital(side.called)
    elif side.called:
        foe.name = capital(side.called)
        foe.role = ""
    return foe


def foes_for(fight: Fight, party: Sequence[Person], stream: Stream, tables: Tables) -> list[Foe]:
    """The leader, if there is one, and then the minions."""
    leader = fight.leader.kind if fight.leader else None
    # More than one each would take longer to fight than a scene lasts.
    numbers = FEWEST_MINIONS, max(FEWEST_MINIONS, len(party))
    minion = fight.minions.kind
    foes = opposition_for(party, leader, minion, stream, tables, fight.difficulty, numbers)
    if not leader:
        for foe in foes:
            foe.runs = [cause for cause in foe.runs if cause != "leader-down"]
    sides = filter(None, (fight.leader, fight.minions))
    return [_reworded(foe, side, tables) for foe, side in zip(foes, sides, strict=True)]
