"""Rolling whole people, one after another, for a cast."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from generator.base.errors import UsageError, UserError
from generator.base.tables import Tables
from generator.base.text import fold, series
from generator.people.covers.choosing import give_cover
from generator.people.games.protocols import Training
from generator.people.games.registry import SYSTEM_IDS, game, system
from generator.people.models.person import HOME_COUNTRY, Person
from generator.people.models.provenance import OWN_ID, record
from generator.people.models.recipe import Recipe
from generator.people.rolling.personality import Personalities, give_kit
from generator.people.rolling.population import (
    Admits,
    Limit,
    Niche,
    Population,
    avoided_terms,
    niche_weight,
)
from generator.people.rolling.retraining import MOST_ATTEMPTS
from generator.people.rolling.wishes import limits_of, refusal_of, weights_of
from generator.people.society.acquaintances import Others, Web
from generator.people.society.circles import Requirements, Seat, Seating
from generator.people.society.phrasebook import Phrasebook
from generator.people.society.ties import add_tie, shared_value
from generator.people.tables import prose as text
from generator.people.tables.foreigners import foreign_name, gods_open_to
from generator.people.tables.names import Sounds, make_word
from generator.people.tables.society import Circles
from generator.people.tables.world import Census, Clans, Homelands, Occupation, Occupations
from generator.rules.astrology.alignments import roll_chart
from generator.rules.astrology.calendar import roll_birthday
from generator.rules.astrology.sky import orbital_chart
from generator.rules.astrology.tables import Calendar
from generator.rules.dice import Stream
from generator.rules.society import ExperienceId

ATTEMPTS_PER_BACKGROUND = 25
BACKGROUNDS_FOR_A_POST = 8
ATTEMPTS_FOR_A_PLACE = 300
ARIDANI_CHANCE = 15
ANYONE = Requirements()


@dataclass(frozen=True)
class World:
    tables: Tables
    orbits_year: int | None = None
    """The present year, when birth charts come from the orbits and not from dice."""
    others: Others = field(default_factory=Others)


def roll_birth(person: Person, stream: Stream, world: World) -> None:
    birthday = roll_birthday(stream)
    person.birthday = birthday.spelt(world.tables[Calendar])
    if world.orbits_year is None:
        person.chart = roll_chart(stream)
    else:
        born = birthday._replace(year=world.orbits_year - (person.age or 0))
        person.chart = orbital_chart(born, stream.fraction() * 24, world.tables)


def is_aridani(person: Person, work: Occupation | None, is_player: bool, stream: Stream) -> bool:
    """Whether a clanswoman has declared herself independent."""
    is_free = (work and work.aridani) or is_player or stream.chance(ARIDANI_CHANCE)
    return person.gender == "woman" and person.clan is not None and is_free


class CastRoller:
    """Adds people to a cast. Each depends on the seed and on those before, never on those after."""

    def __init__(self, recipe: Recipe, world: World, cast: Mapping[str, Person]) -> None:
        self.recipe, self.world, self.tables = recipe, world, world.tables
        self.system = system(recipe.system)
        if (recipe.level or recipe.profession) and not self.system.top_level:
            levelled = series((id_ for id_ in SYSTEM_IDS if system(id_).top_level), "or")
            raise UsageError(
                f"{game(recipe.system).title} has no levels or professions; add --system {levelled}"
            )
        self.bond = self.tables[text.Bonds].get(recipe.bond)
        self.avoided = avoided_terms(recipe.avoid, self.tables)
        self.book = Phrasebook(self.tables, self.avoided)
        self.population = Population(self.tables)
        self.cast = dict(cast)
        self._names = {fold(person.name.partition(" ")[0]) for person in cast.values()}
        self._held = {person.occupation for person in cast.values()}
        self._in_common: dict[str, str | None] = dict.fromkeys(self._shared())
        self._admitting: dict[tuple[object, ...], Admits] = {}
        self.web = Web(self.cast, world.others, self.book)
        circle = self.tables[Circles].get(recipe.circle) if recipe.circle else None
        self._seating = Seating(circle, self.web) if circle else None
        self.personalities = Personalities(self.web, self.bond, are_npcs=recipe.kind == "npcs")
        for person in cast.values():
            self._note_shared(person)
        self.population.require(self._limits())

    def _limits(self) -> tuple[Limit, ...]:
        return limits_of(self.recipe, self.bond, self.avoided, self._in_common)

    def _note_shared(self, person: Person) -> None:
        """What the cast shares is set by the first member to have such a thing at all."""
        for what, value in self._in_common.items():
            self._in_common[what] = value or shared_value(person, what, self.tables)

    def _common(self, what: str) -> str | None:
        return self._in_common.get(what)

    def _shared(self) -> list[str]:
        return [*self.recipe.same, *(self.bond.same if self.bond else ())]

    def training(self, stream: Stream, age: int | None = None) -> Training:
        recipe, spans = self.recipe, self.tables[Census].experience
        experience: ExperienceId
        if recipe.level:
            reached = [stage for stage, span in spans.items() if span.levels[0] <= recipe.level]
            experience = reached[-1] if reached else "novice"
        elif recipe.experience in (None, "mixed") and age:
            experience = self.tables[Census].stage_at(age)
        elif recipe.experience in (None, "mixed"):
            experience = stream.weighted((stage, span.weight) for stage, span in spans.items())
        else:
            experience = recipe.experience
        shunned = [fold(term) for term in self.avoided]
        return Training(
            experience, recipe.level, recipe.profession, (), shunned, recipe.kind != "npcs"
        )

    def _admits(
        self, training: Training, requirements: Requirements, *, in_role: bool = False
    ) -> Admits:
        """Occupations that the recipe names are open even to novices and player characters."""
        roles = tuple(role.name for role in training.roles)
        key = (training.experience, roles, in_role, requirements.age, requirements.occupations)
        if key in self._admitting:
            return self._admitting[key]
        named = {*self.recipe.occupation, *requirements.occupations}
        just_landed = bool(self.bond and self.bond.foreign)
        any_work = not training.player or bool(named or (self.bond and self.bond.occupations))
        fixed_age = bool(self.recipe.level) or self.recipe.experience not in (None, "mixed")
        fitting = training.roles[0].occupations if in_role else ()
        verdicts: dict[str, bool] = {}

        def admits(work: Occupation) -> bool:
            if work.name not in verdicts:
                too_young = work.senior and training.experience == "novice"
                verdicts[work.name] = (
                    (any_work or work.adventurer)
                    and (not too_young or (work.name in named and fixed_age))
                    and (not (work.native and just_landed) or work.name in named)
                    and (requirements.age or 0) <= work.oldest
                    and (not fitting or work.name in fitting)
                    and self.system.trainer.can_train(work, training)
                )
            return verdicts[work.name]

        self._admitting[key] = admits
        return admits

    def _weights_for(
        self, background: int, requirements: Requirements
    ) -> dict[str, Mapping[str, float]]:
        """A post that one person holds is tried first while vacant, and closed once filled."""
        weights, named = weights_of(self.recipe), self.recipe.occupation
        weights = {
            side: choices for side, choices in weights.items() if side not in requirements.frees
        }
        if requirements.occupations:
            weights["occupation"] = dict.fromkeys(requirements.occupations, 1)
        elif posts := [post for post in self.recipe.one_of if post in named]:
            vacant = [post for post in posts if post not in self._held]
            if vacant and background < BACKGROUNDS_FOR_A_POST:
                weights["occupation"] = {vacant[0]: 1}
            elif others := {work: named[work] for work in named if work not in posts}:
                weights["occupation"] = others
        return weights

    def candidates(
        self,
        stream: Stream,
        roles: tuple[text.Role, ...] = (),
        most: int = MOST_ATTEMPTS,
        requirements: Requirements = ANYONE,
    ) -> Iterator[Person]:
        """Legal, nameless people who meet the recipe, for as long as the attempts last."""
        limits = (
            *(one for one in self._limits() if one.side not in requirements.frees),
            *requirements.limits,
        )
        backgrounds = most // ATTEMPTS_PER_BACKGROUND
        for background in range(backgrounds):
            origin = stream.branch("background", background)
            training = replace(self.training(origin, requirements.age), roles=roles)
            draw = partial(
                self.population.draw, limits, self._weights_for(background, requirements)
            )
            # The last tries let any work fill the role, for a recipe that leaves it no other.
            in_role = bool(roles) and background < backgrounds * 3 // 4
            niches = (
                draw(self._admits(training, requirements, in_role=True), origin) if in_role else []
            )
            niches = niches or draw(self._admits(training, requirements), origin)
            for attempt in range(ATTEMPTS_PER_BACKGROUND if niches else 0):
                if person := self._attempt(niches, training, requirements, origin.branch(attempt)):
                    yield person
                    if attempt >= 5:
                        break

    def _attempt(
        self, niches: list[Niche], training: Training, requirements: Requirements, stream: Stream
    ) -> Person | None:
        tables, dice = self.tables, stream.branch("stats")
        trainer = self.system.trainer
        person: Person = self.system.person.model_validate({"name": "?", "rank": niches[0].rank})
        trainer.roll_attributes(person, dice, tables)
        fits = [
            (n, trainer.suitability(person, n.occupation, training, tables) * niche_weight(n))
            for n in niches
        ]
        if not (fits := [fit for fit in fits if fit[1]]):
            return None
        self.settle(person, stream.weighted(fits), training, stream)
        if not requirements.shape(person, tables):
            return None
        roll_birth(person, stream.branch("chart"), self.world)
        return person if trainer.train(person, training, dice, tables) else None

    def settle(self, person: Person, niche: Niche, training: Training, stream: Stream) -> None:
        census, work = self.tables[Census], niche.occupation
        if not niche.clan:
            niche = self._give_homeland(person, niche, stream)
        god = self.population.pick_god(niche, stream)
        person.deity, person.occupation = god.name, work.name
        person.city = self.population.pick_city(niche, god, stream).name
        person.gender = (
            "woman" if stream.chance(47) or (work.clergy and god.women_clergy) else "man"
        )
        person.clan = niche.clan.name if niche.clan else None
        person.aridani = is_aridani(person, work, training.player, stream)
        if niche.clan:
            person.lineage = stream.weighted(census.lineages.items())
        youngest, oldest = census.experience[training.experience].ages
        if work.senior:
            youngest = (youngest + oldest) // 2
        ages = list(range(youngest, max(youngest, min(oldest, work.oldest)) + 1))
        if self.recipe.kind == "party":
            # Between equals in birth it is age that settles who outranks whom.
            birth = person.precedence[:2]
            taken = {p.age for p in self.cast.values() if p.precedence[:2] == birth}
            ages = [age for age in ages if age not in taken] or ages
        person.age = stream.pick(ages)

    def _give_homeland(self, person: Person, niche: Niche, stream: Stream) -> Niche:
        """Returns the niche with only the gods that someone from that land would worship."""
        # Where all must share a god, a foreign one would shut out everyone who has a clan.
        convert = "deity" in self._shared()
        gods = partial(gods_open_to, allowed=niche.gods, tables=self.tables, convert=convert)
        if "homeland" in self._shared() and (homeland := self._common("homeland")):
            person.homeland = homeland
        else:
            lands = self.tables[Homelands].rows
            if not gods(HOME_COUNTRY):
                lands = [land for land in lands if gods(land.name)] or lands
            abroad = [land for land in lands if land.name != HOME_COUNTRY]
            lands = abroad if self.bond and self.bond.foreign and abroad else lands
            person.homeland = stream.weighted((land.name, land.weight) for land in lands)
        return niche._replace(gods=gods(person.homeland) or niche.gods)

    def give_name(self, person: Person, stream: Stream) -> None:
        sounds, clan = self.tables[Sounds], self.tables[Clans].get(person.clan)
        initials = {name[:1] for name in self._names} if self.recipe.kind == "party" else ()
        feminine = person.gender == "woman"
        for _ in range(500):
            native = foreign_name(person.homeland, stream, self.tables, feminine=feminine)
            given = native.partition(" ")[0] or make_word(stream, sounds, feminine=feminine)
            if fold(given) not in self._names and fold(given)[:1] not in initials:
                break
        self._names.add(fold(given))
        if clan and clan.is_lineage:
            person.name = f"{given} {clan.name}"
        elif native and not person.clan:
            person.name = native
        elif person.clan or person.is_foreign:
            family = make_word(stream, sounds, lineage=True)
            person.name = f"{given} {'hi' if person.clan else ''}{family}"
        else:
            person.name = given

    def give_cover(self, person: Person, stream: Stream, place: Requirements = ANYONE) -> None:
        doubles = partial(self.candidates, stream, (), ATTEMPTS_FOR_A_PLACE)
        give_cover(person, place, self.cast.values(), doubles, self.tables)

    def _give_ties(self, person: Person, seat: Seat | None, stream: Stream) -> None:
        if self.recipe.kind == "party":
            kinds = self.tables[text.Companions].ties
            for id_, other in self.cast.items():
                add_tie(person, id_, other, kinds, self.book, stream.branch(id_))
            return
        if seat and seat.anchor:
            self.web.tie_to_place(person, seat.place, seat.anchor, stream.branch("ties"))
        else:
            self.web.tie_in(person, stream.branch("ties"))
        if self.recipe.kind == "npcs":
            self.web.tie_out(person, stream.branch("other casts"))

    def admit(
        self, person: Person, stream: Stream, id_for: Callable[[str], str], seat: Seat | None = None
    ) -> str:
        """Makes a candidate a member of the cast, with a name, a personality and ties."""
        if self.recipe.kind != "party" and not (self.recipe.city or "city" in self._shared()):
            self.web.gather(person, anew=self._seating is None)
        person.role = seat.place.name if seat else person.role
        self.give_name(person, stream.branch("name"))
        id_ = id_for(person.name)
        # A party's menu and tents tell everyone what each member does.
        if self.recipe.kind != "party":
            self.give_cover(person, stream.branch("cover"), seat.requirements if seat else ANYONE)
        self._give_ties(person, seat, stream)
        self.web.note_ties(id_, person)
        self.personalities.give(id_, person, stream.branch("personality"))
        give_kit(person, self.book, stream.branch("kit"))
        record(person, OWN_ID, id_)
        self.cast[id_] = person
        self.web.enrol(id_, person)
        self._held.add(person.occupation)
        self._note_shared(person)
        if self._seating:
            self._seating.seated(id_, person)
        return id_

    def refusal(self, roles: tuple[text.Role, ...] = ()) -> UserError:
        training = replace(self.training(Stream()), roles=roles)
        works = {n.occupation.name: n.occupation for n in self.population.within(self._limits())}
        can_train = any(self.system.trainer.can_train(work, training) for work in works.values())
        return refusal_of(self.recipe, self._limits(), roles, can_train=can_train)

    def require(self, role: text.Role) -> None:
        """Refuses at once what no dice could give, however long they were thrown."""
        best = replace(self.training(Stream()), roles=(role,))
        if self.recipe.experience in (None, "mixed"):
            best = replace(best, experience="veteran")
        if not self.system.trainer.can_reach(role, best, self.tables):
            raise self.refusal((role,))

    def _wants_spies(self) -> bool:
        works = [self.tables[Occupations].get(name) for name in self.recipe.occupation]
        return bool(works) and all(work and work.covert for work in works)

    def add(self, stream: Stream, id_for: Callable[[str], str]) -> str:
        for seat in self._seating.seats(stream.branch("seat")) if self._seating else ():
            dice = stream.branch(seat.place.name)
            # It is a spy's cover that must suit the place.
            requirements = (
                seat.requirements._replace(occupations=())
                if self._wants_spies()
                else seat.requirements
            )
            for person in self.candidates(dice, (), ATTEMPTS_FOR_A_PLACE, requirements):
                return self.admit(person, stream, id_for, seat)
        for person in self.candidates(stream):
            return self.admit(person, stream, id_for)
        raise self.refusal()
