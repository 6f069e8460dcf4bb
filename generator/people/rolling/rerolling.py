"""Rolling one member of a cast again, whole or in part, so that the rest still fits."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from generator.base.errors import UserError
from generator.base.keys import Part, blanks, keys_of
from generator.people.games.protocols import fills, measures_of
from generator.people.models.kin import BLOOD
from generator.people.models.person import Person, outwardly
from generator.people.models.provenance import code, has_rolled_cover, named_in, sources, still_true
from generator.people.models.recipe import Recipe
from generator.people.rolling.party import find_role, keeps_guarantees
from generator.people.rolling.personality import Personalities, give_kit
from generator.people.rolling.retraining import retrained
from generator.people.rolling.roller import ANYONE, CastRoller, World, roll_birth
from generator.people.society.acquaintances import Web, take_lineage
from generator.people.society.circles import mould_of
from generator.people.society.party_goals import take_sides
from generator.people.society.ties import as_rolled, holds
from generator.people.tables.prose import Faces, Role
from generator.people.tables.society import NamingLine, NamingSecrets, NamingWants
from generator.rules.dice import Stream


class Reroll:
    def __init__(self, id_: str, cast: Mapping[str, Person], recipe: Recipe, world: World) -> None:
        self.id, self.old, self.tables = id_, cast[id_], world.tables
        self.others = {other: person for other, person in cast.items() if other != id_}
        self.is_party = recipe.kind == "party"
        if recipe.system != self.old.system:
            recipe = Recipe(kind=recipe.kind).model_copy(update={"system": self.old.system})
        self.roller = CastRoller(recipe, world, self.others)
        web = Web(dict(cast), world.others, self.roller.book)
        self.relatives = web.relatives[id_]
        self.personalities = Personalities(web, self.roller.bond, are_npcs=recipe.kind == "npcs")
        self.personalities.remember(self.old)

    def roll(self, part: Part | None, stream: Stream) -> Person:
        """The same person, but for the fields that declare this part as theirs."""
        fresh = self._fresh(part, stream)
        replaced = {
            name: getattr(fresh, name)
            for name, key in keys_of(type(fresh)).items()
            if key.reroll == part or (part is None and key.reroll != "never")
        }
        person = self.old.model_copy(update=replaced, deep=True)
        if "secrets" in replaced:
            own = (s for s in self.old.secrets if s.revealed or not sources(self.old.drawn, s.text))
            person.secrets = [*person.secrets, *own]
            if part is None and not self._has_own_cover():
                person.cover = fresh.cover
            person.drawn = still_true([*self.old.drawn, *fresh.drawn], person)
        return person

    def _has_own_cover(self) -> bool:
        return bool(self.old.cover) and not has_rolled_cover(self.old)

    def _fresh(self, part: Part | None, stream: Stream) -> Person:
        roller, keys = self.roller, keys_of(type(self.old))
        # Whatever the dice have no line for is cleared, so that nothing of the old part is left.
        cleared = (name for name in keys if keys[name].reroll == part and name != "name")
        person = self.old.model_copy(update=blanks(type(self.old), cleared), deep=True)
        if part is None:
            has_place = bool(self.relatives or (self.old.role and roller.recipe.circle))
            # Whoever comes next takes the place that a rolled cover held.
            old = outwardly(self.old) if has_rolled_cover(self.old) else self.old
            requirements = (
                ANYONE if self.is_party else mould_of(old, self.tables, has_place=has_place)
            )
            person = self._first_fitting(
                roller.candidates(stream, self._roles(), requirements=requirements)
            )
            give_kit(person, roller.book, stream.branch("kit"))
            if self._has_own_cover():
                person.cover = self.old.cover
            elif not self.is_party:
                roller.give_cover(person, stream.branch("cover"), requirements)
        if part == "stats":
            person = self._first_fitting(self._with_new_numbers(stream))
        if part == "chart":
            roll_birth(person, stream, roller.world)
        if part in (None, "name"):
            roller.give_name(person, stream.branch("name"))
            if any(relation in BLOOD for relation in self.relatives.values()):
                take_lineage(person, self.old)
        if part in (None, "personality"):
            self.personalities.give(self.id, person, stream.branch("personality"))
            if self.is_party and roller.bond:
                take_sides(person, self.others, roller.bond, roller.book, stream.branch("sides"))
        return person

    def _roles(self) -> tuple[Role, ...]:
        """The member's own role, and whatever the scenario needs that nobody else supplies."""
        if not self.is_party:
            return ()
        system, tables = self.old.system, self.tables
        needs = [find_role(wish, system, tables) for wish in self.roller.recipe.needs]
        sole = [n for n in needs if not any(fills(p, n, tables) for p in self.others.values())]
        try:
            return (find_role(self.old.role, system, tables), *sole)
        except UserError:
            return tuple(sole)  # A role of the GM's own wording asks for no skill.

    def _with_new_numbers(self, stream: Stream) -> Iterator[Person]:
        tables, recipe, trainer = self.tables, self.roller.recipe, self.roller.system.trainer
        training = replace(
            trainer.training_so_far(self.old, tables),
            roles=self._roles(),
            shunned=self.roller.training(stream.branch("training")).shunned,
            player=recipe.kind != "npcs",
        )
        # The look is kept, so the new numbers should not give it the lie.
        return retrained(self.old, training, stream, tables, same_figure=self._look_tells_figure())

    def _look_tells_figure(self) -> bool:
        codes = sources(self.old.drawn)
        return any(
            (line.build or line.looks or "{build}" in line.text) and code(line.text) in codes
            for line in self.tables[Faces].lines
        )

    def _mentions(self) -> Iterator[tuple[NamingLine, Person]]:
        """The rolled wants and secrets of others that name this person."""
        for owner in self.others.values():
            for text in (owner.want, *owner.secret_texts):
                if self.id in named_in(text):
                    lines = (*self.tables[NamingWants].lines, *self.tables[NamingSecrets].lines)
                    codes = sources(owner.drawn, text)
                    yield from ((line, owner) for line in lines if code(line.text) in codes)

    def _first_fitting(self, candidates: Iterator[Person]) -> Person:
        tables, others = self.tables, self.others
        rivals = others if self.is_party else {}
        measures = {id_: measures_of(person, tables) for id_, person in rivals.items()}
        outgoing = [
            (rolled, others[tie.to])
            for tie in self.old.ties
            if tie.to in others and (rolled := as_rolled(tie, self.old, tables))
        ]
        incoming = [
            (rolled, owner)
            for owner in others.values()
            for tie in owner.ties
            if tie.to == self.id and (rolled := as_rolled(tie, owner, tables))
        ]

        mentions = list(self._mentions())

        def untrue_ties(person: Person) -> int:
            own = sum(not tie.holds(person, other, tables) for tie, other in outgoing)
            own += sum(not holds(line, owner, person, tables) for line, owner in mentions)
            return own + sum(not tie.holds(owner, person, tables) for tie, owner in incoming)

        for person in candidates:
            fits_party = not self.is_party or keeps_guarantees(person, measures, tables)
            if fits_party and untrue_ties(person) <= untrue_ties(self.old):
                return person
        raise UserError(
            f"found nobody to take the place of {self.old.name} who fits the cast's recipe and "
            "ties; try again, reroll one part with --only, or remove a tie"
        )
