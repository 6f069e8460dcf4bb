"""Rolling whole people, one after another, for a cast."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from generator.base.errors import UsageError, UserError
from generator.base.tables import Tables
from generator.base.text import capital, fold, series
from generator.people import prose_tables as text
from generator.people.foreigners import foreign_name, gods_open_to
from generator.people.names import Sounds, make_word
from generator.people.person import HOME_COUNTRY, Person, work_of
from generator.people.population import Limit, Niche, Population, avoided_terms, niche_weight
from generator.people.prose import MEMORY, Phrasebook
from generator.people.provenance import OWN_ID, code, record, sources
from generator.people.recipe import Recipe
from generator.people.registry import SYSTEM_IDS, game, system
from generator.people.system import Training
from generator.people.ties import add_tie, kinds_among, links, shared_value
from generator.people.tracing import marks_of
from generator.people.world import Census, Clans, Homelands, Occupation
from generator.rules.astrology.alignments import roll_chart
from generator.rules.astrology.calendar import roll_birthday
from generator.rules.astrology.sky import orbital_chart
from generator.rules.astrology.tables import Calendar
from generator.rules.dice import Stream
from generator.rules.society import RANKS, ExperienceId

MOST_ATTEMPTS = 1500
ATTEMPTS_PER_BACKGROUND = 25
BACKGROUNDS_FOR_A_POST = 8
_LIMIT_FOR = {"deity": "god", "side": "god", "trade": "occupation"}


@dataclass(frozen=True)
class World:
    tables: Tables
    orbits_year: int | None = None
    """The present year, when birth charts come from the orbits and not from dice."""


def roll_birth(person: Person, stream: Stream, world: World) -> None:
    birthday = roll_birthday(stream)
    person.birthday = birthday.spelt(world.tables[Calendar])
    if world.orbits_year is None:
        person.chart = roll_chart(stream)
    else:
        born = birthday._replace(year=world.orbits_year - (person.age or 0))
        person.chart = orbital_chart(born, stream.fraction() * 24, world.tables)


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
        tied = links({id_: person.ties for id_, person in cast.items()})
        self._tie_counts = Counter({id_: len(found) for id_, found in tied.items()})
        self._untied = [id_ for id_ in cast if self._tie_counts[id_] < 2]
        for person in list(cast.values())[-MEMORY:]:
            self.remember(person)
        self.population.require(self._limits())

    def _topics(self) -> dict[str, Sequence[text.Line]]:
        tables, bond = self.tables, self.bond
        return {
            "face": tables[text.Faces].lines,
            "dress": tables[text.Dress].lines,
            "manner": tables[text.Manners].lines,
            "belonging": tables[text.Belongings].lines,
            "want": bond.goals if bond else tables[text.Wants].lines,
            "secret": bond.secrets if bond else tables[text.Secrets].lines,
            "reason": bond.reasons if bond else [],
        }

    def remember(self, person: Person) -> None:
        codes = sources(marks_of(person, self.tables))
        for topic, lines in self._topics().items():
            self.book.remember(topic, [line for line in lines if code(line.text) in codes])
        self.book.remember("ties", [tie.kind for tie in kinds_among(codes, self.tables)])

    def _weights(self) -> dict[str, Mapping[str, float]]:
        recipe = self.recipe
        weights: dict[str, Mapping[str, float]] = {
            "clan": recipe.clan,
            "occupation": recipe.occupation,
            "god": recipe.deity,
            "city": recipe.city,
            "rank": {str(rank): weight for rank, weight in recipe.rank.items()},
        }
        return {side: choices for side, choices in weights.items() if choices}

    def _limits(self) -> tuple[Limit, ...]:
        recipe, bond = self.recipe, self.bond
        limits = [Limit(side, tuple(choices)) for side, choices in self._weights().items()]
        if bond and (bond.foreign or not (recipe.rank or recipe.clan)):
            limits.append(Limit("rank", tuple(bond.ranks)))
        if bond and bond.occupations and not recipe.occupation:
            limits.append(Limit("occupation", tuple(bond.occupations)))
        if self.avoided:
            limits.append(Limit("avoid", tuple(self.avoided)))
        if "clan" in self._shared():
            limits.append(Limit("rank", RANKS[1:]))
        for what in self._shared():
            if what != "homeland" and (value := self._common(what)):
                limits.append(Limit(_LIMIT_FOR.get(what, what), (value,)))
        return tuple(dict.fromkeys(limits))

    def _common(self, what: str) -> str | None:
        """What the cast shares is set by the first member to have such a thing at all."""
        values = (shared_value(person, what, self.tables) for person in self.cast.values())
        return next(filter(None, values), None)

    def _shared(self) -> list[str]:
        return [*self.recipe.same, *(self.bond.same if self.bond else ())]

    def training(self, stream: Stream) -> Training:
        recipe, spans = self.recipe, self.tables[Census].experience
        experience: ExperienceId
        if recipe.level:
            reached = [stage for stage, span in spans.items() if span.levels[0] <= recipe.level]
            experience = reached[-1] if reached else "novice"
        elif recipe.experience in (None, "mixed"):
            experience = stream.weighted((stage, span.weight) for stage, span in spans.items())
        else:
            experience = recipe.experience
        shunned = [fold(term) for term in self.avoided]
        return Training(
            experience, recipe.level, recipe.profession, (), shunned, recipe.kind != "npcs"
        )

    def _admits(self, training: Training, *, in_role: bool = False) -> Callable[[Occupation], bool]:
        """Occupations that the recipe names are open even to novices and player characters."""
        named = self.recipe.occupation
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
                    and (not fitting or work.name in fitting)
                    and self.system.trainer.can_train(work, training)
                )
            return verdicts[work.name]

        return admits

    def _weights_for(self, background: int) -> dict[str, Mapping[str, float]]:
        """A post that one person holds is tried first while vacant, and closed once filled."""
        weights, named = self._weights(), self.recipe.occupation
        if posts := [post for post in self.recipe.one_of if post in named]:
            held = {person.occupation for person in self.cast.values()}
            vacant = [post for post in posts if post not in held]
            if vacant and background < BACKGROUNDS_FOR_A_POST:
                weights["occupation"] = {vacant[0]: 1}
            elif others := {work: named[work] for work in named if work not in posts}:
                weights["occupation"] = others
        return weights

    def candidates(
        self, stream: Stream, roles: tuple[text.Role, ...] = (), most: int = MOST_ATTEMPTS
    ) -> Iterator[Person]:
        """Legal, nameless people who meet the recipe, for as long as the attempts last."""
        limits, backgrounds = self._limits(), most // ATTEMPTS_PER_BACKGROUND
        for background in range(backgrounds):
            origin = stream.branch("background", background)
            training = replace(self.training(origin), roles=roles)
            draw = partial(self.population.draw, limits, self._weights_for(background))
            # The last tries let any work fill the role, for a recipe that leaves it no other.
            in_role = bool(roles) and background < backgrounds * 3 // 4
            niches = draw(self._admits(training, in_role=True), origin) if in_role else []
            niches = niches or draw(self._admits(training), origin)
            for attempt in range(ATTEMPTS_PER_BACKGROUND if niches else 0):
                if person := self._attempt(niches, training, origin.branch(attempt)):
                    yield person
                    if attempt >= 5:
                        break

    def _attempt(self, niches: list[Niche], training: Training, stream: Stream) -> Person | None:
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
        self._settle(person, stream.weighted(fits), training, stream)
        roll_birth(person, stream.branch("chart"), self.world)
        return person if trainer.train(person, training, dice, tables) else None

    def _settle(self, person: Person, niche: Niche, training: Training, stream: Stream) -> None:
        census, work = self.tables[Census], niche.occupation
        if not niche.clan:
            niche = self._give_homeland(person, niche, stream)
        god = self.population.pick_god(niche, stream)
        person.deity, person.occupation = god.name, work.name
        person.city = self.population.pick_city(niche, god, stream).name
        person.gender = (
            "woman" if stream.chance(47) or (work.clergy and god.women_clergy) else "man"
        )
        free = work.aridani or training.player or stream.chance(15)
        person.aridani = person.gender == "woman" and niche.clan is not None and free
        if niche.clan:
            person.clan, person.lineage = niche.clan.name, stream.weighted(census.lineages.items())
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

    def give_personality(self, person: Person, stream: Stream) -> None:
        topics = self._topics()

        def sentences(*wanted: str) -> str:
            drawn = [
                line
                for topic in wanted
                for line in self.book.line(topic, topics[topic], person, stream.branch(topic))
            ]
            written = " ".join(capital(line.text) for line in drawn)
            for line in drawn:
                record(person, line.source, written)
            return written

        person.look, person.manner = sentences("face", "dress"), sentences("manner")
        person.want, person.reason = sentences("want"), sentences("reason")
        person.secrets = [secret] if (secret := sentences("secret")) else []

    def give_kit(self, person: Person, stream: Stream) -> None:
        work = work_of(person, self.tables)
        person.kit = stream.shuffled(work.kit if work else ())[: 2 + RANKS.index(person.rank) // 2]
        for own in self.book.line("belonging", self._topics()["belonging"], person, stream):
            person.kit.append(own.text)
            record(person, *own)

    def admit(self, person: Person, stream: Stream, id_for: Callable[[str], str]) -> str:
        """Makes a candidate a member of the cast, with a name, a personality and ties."""
        self.give_name(person, stream.branch("name"))
        self.give_personality(person, stream.branch("personality"))
        self.give_kit(person, stream.branch("kit"))
        id_ = id_for(person.name)
        record(person, OWN_ID, id_)
        if self.recipe.kind == "party":
            kinds, others = self.tables[text.Companions].ties, list(self.cast)
        else:
            # One tie to someone earlier who has room for it gives everyone one or two.
            kinds = self.tables[text.Ties].ties
            near = sorted(self._untied[-8:], key=lambda o: self.cast[o].city != person.city)
            others = near[:1] or list(self.cast)[-1:]
        for other in others:
            add_tie(person, other, self.cast[other], kinds, self.book, stream.branch(other))
            self._tie_counts.update((id_, other))
        self._untied = [o for o in (*self._untied[-8:], id_) if self._tie_counts[o] < 2]
        self.cast[id_] = person
        return id_

    def refusal(self, roles: tuple[text.Role, ...] = ()) -> UserError:
        recipe = self.recipe
        widest_first = sorted(self._limits(), key=lambda limit: -len(limit.values))
        narrowest = {limit.side: limit for limit in widest_first if len(limit.values) < 6}
        wishes = [str(limit) for limit in self._limits() if limit in narrowest.values()]
        if recipe.profession:
            wishes.append(f"profession {series(recipe.profession, 'or')}")
        wishes += [f"level {recipe.level}" if recipe.level else f"{recipe.experience} experience"]
        wishes += [f"the role {role.name}" for role in roles]
        training = replace(self.training(Stream()), roles=roles)
        works = {n.occupation.name: n.occupation for n in self.population.within(self._limits())}
        if any(self.system.trainer.can_train(work, training) for work in works.values()):
            why = (
                "the skills that this needs are out of reach; allow more experience or other ranks"
            )
        else:
            why = "no such occupation is open to that profession"
        return UserError(f"nobody in {game(recipe.system).title} can have {series(wishes)}: {why}")

    def require(self, role: text.Role) -> None:
        """Refuses at once what no dice could give, however long they were thrown."""
        best = replace(self.training(Stream()), roles=(role,))
        if self.recipe.experience in (None, "mixed"):
            best = replace(best, experience="veteran")
        if not self.system.trainer.can_reach(role, best, self.tables):
            raise self.refusal((role,))

    def add(self, stream: Stream, id_for: Callable[[str], str]) -> str:
        for person in self.candidates(stream):
            return self.admit(person, stream, id_for)
        raise self.refusal()
