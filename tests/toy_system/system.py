from typing import Annotated, Literal, get_args

from generator.base.keys import Key, Level
from generator.base.model import Loose, Many
from generator.base.text import one_of
from generator.people.games import protocols
from generator.people.games.protocols import Measure, Stat, Summary, System
from generator.people.games.sections import Sections, SystemId, abilities_in
from generator.people.models.person import Person, work_of
from generator.people.tables.prose import Roles
from generator.people.tables.world import Occupations

KnackId = Literal["brawn", "wits", "grace"]
Knack = Annotated[KnackId, Loose("knack")]
KNACKS = get_args(KnackId)


class ToyPerson(Person):
    system: Annotated[SystemId, Key("who", Level.BRIEF)] = "toy"
    knacks: Annotated[dict[Knack, int], Key("numbers", Level.FULL, "stats", one_line=True)] = {}


class ToyOccupations(Sections[Knack]):
    path = "rules/toy-occupations"
    system = "toy"
    shared = Occupations


class ToyRoles(Sections[Many[Knack]]):
    path = "rules/toy-roles"
    system = "toy"
    shared = Roles


class Trainer(protocols.Trainer):
    def roll_attributes(self, person, stream, tables):
        person.knacks = {knack: stream.die(6) for knack in KNACKS}

    def train(self, person, training, stream, tables):
        if knack := tables[ToyOccupations].of(work_of(person, tables)):
            person.knacks[knack] += 100
        for role in training.roles:
            person.knacks[abilities_in(role, "toy", tables)[0]] += 10
        return True

    def complete(self, person, stream, tables):
        person.knacks = dict.fromkeys(KNACKS, 1) | person.knacks


class Abilities(protocols.Abilities):
    def ability_name(self, name, tables):
        return one_of("knack", name, KNACKS)

    def measures(self, person, tables):
        best_first = sorted(person.knacks.items(), key=lambda item: -item[1])
        return [Measure(knack, score, str(score)) for knack, score in best_first]

    def fills(self, person, role, tables):
        return any(person.knacks[knack] > 10 for knack in abilities_in(role, "toy", tables))


class Views:
    def numbers(self, person, tables):
        return tuple(Stat(*item) for item in person.knacks.items())

    def summary(self, person, tables):
        brawn, wits, grace = self.numbers(person, tables)
        return Summary("", [brawn, wits, grace], [brawn], brawn, wits, [], [], wits, grace)


SYSTEM = System(ToyPerson, Trainer(), Abilities(), Views(), tables=(ToyOccupations, ToyRoles))
