"""Rolling one member of a cast again, whole or in part, so that the rest still fits."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

from generator.base.errors import UserError
from generator.people.party import find_role, keeps_guarantees
from generator.people.person import Person
from generator.people.prose import came_from
from generator.people.prose_tables import Bonds, Faces, Role, Secrets
from generator.people.recipe import Recipe
from generator.people.rolling import MOST_ATTEMPTS, CastRoller, World, roll_birth
from generator.people.ties import still_holds
from generator.rules.dice import Stream

Part = Literal["name", "stats", "chart", "personality"]
_KEPT = ("visibility", "portrait", "notes", "ties", "role")


class Reroll:
    def __init__(self, id_: str, cast: Mapping[str, Person], recipe: Recipe, world: World) -> None:
        self.id, self.old, self.tables = id_, cast[id_], world.tables
        self.others = {other: person for other, person in cast.items() if other != id_}
        self.is_party = recipe.kind == "party"
        if recipe.system != self.old.system:
            recipe = Recipe(kind=recipe.kind).model_copy(update={"system": self.old.system})
        self.roller = CastRoller(recipe, world, self.others)
        self.roller.remember(self.old)

    def roll(self, part: Part | None, stream: Stream) -> Person:
        roller, person = self.roller, self.old.model_copy(deep=True)
        if part is None:
            person = self._first_fitting(roller.candidates(stream, self._roles()))
            roller.give_kit(person, stream.branch("kit"))
            for key in _KEPT:
                setattr(person, key, getattr(self.old, key))
        if part == "stats":
            person = self._first_fitting(self._with_new_numbers(stream))
        if part == "chart":
            roll_birth(person, stream, roller.world)
        if part in (None, "name"):
            person.say = ""
            roller.give_name(person, stream.branch("name"))
        if part in (None, "personality"):
            roller.give_personality(person, stream.branch("personality"))
            person.secrets += self._own_secrets()
        return person

    def _roles(self) -> tuple[Role, ...]:
        """The member's own role, and whatever the scenario needs that nobody else supplies."""
        if not self.is_party:
            return ()
        system, tables = self.old.system, self.tables
        needs = [find_role(wish, system, tables) for wish in self.roller.recipe.needs]
        sole = [n for n in needs if not any(p.fills(n, tables) for p in self.others.values())]
        try:
            return (find_role(self.old.role, system, tables), *sole)
        except UserError:
            return tuple(sole)  # A role of the GM's own wording asks for no skill.

    def _own_secrets(self) -> list[str]:
        """Those typed by hand, as against those that came from a table."""
        bonds = self.tables[Bonds].rows
        lines = [*self.tables[Secrets].lines, *(line for bond in bonds for line in bond.secrets)]
        return [
            s
            for s in self.old.secrets
            if not any(came_from(s, line.text, whole=True) for line in lines)
        ]

    def _with_new_numbers(self, stream: Stream) -> Iterator[Person]:
        tables, recipe = self.tables, self.roller.recipe
        training = replace(
            self.old.training_so_far(tables),
            roles=self._roles(),
            shunned=self.roller.training(stream.branch("training")).shunned,
            player=recipe.kind != "npcs",
        )
        facts = self.old.model_dump(include=set(Person.model_fields), exclude_unset=True)
        work = self.old.work(tables)
        for attempt in range(MOST_ATTEMPTS):
            person, dice = type(self.old).model_validate(facts), stream.branch(attempt)
            person.roll_attributes(dice, training, tables)
            # A GM may have given someone work that no stats would lead to.
            suited = (
                not work
                or attempt > MOST_ATTEMPTS // 2
                or person.suitability(work, training, tables)
            )
            if suited and person.train(training, dice, tables):
                # The look is kept, so the new numbers should not give it the lie.
                alike = person.figure() == self.old.figure()
                if alike or attempt > MOST_ATTEMPTS // 10 or not self._look_tells_figure():
                    yield person

    def _look_tells_figure(self) -> bool:
        return any(
            (line.build or line.looks or "{build}" in line.text)
            and came_from(self.old.look, line.text)
            for line in self.tables[Faces].lines
        )

    def _first_fitting(self, candidates: Iterator[Person]) -> Person:
        tables, others = self.tables, self.others
        measures = {id_: p.measures(tables) for id_, p in others.items()} if self.is_party else {}
        outgoing = [(tie, others[tie.to]) for tie in self.old.ties if tie.to in others]
        incoming = [(tie, p) for p in others.values() for tie in p.ties if tie.to == self.id]

        def untrue_ties(person: Person) -> int:
            return sum(not still_holds(tie, person, to, tables) for tie, to in outgoing) + sum(
                not still_holds(tie, owner, person, tables) for tie, owner in incoming
            )

        for person in candidates:
            fits_party = not self.is_party or keeps_guarantees(person, measures, tables)
            if fits_party and untrue_ties(person) <= untrue_ties(self.old):
                return person
        raise UserError(
            f"found nobody to take the place of {self.old.name} who fits the cast's recipe and "
            "ties; try again, reroll one part with --only, or remove a tie"
        )
