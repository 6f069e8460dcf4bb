"""handouts advance"""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from generator.base.errors import UsageError
from generator.base.tables import Tables
from generator.base.text import counted, series
from generator.cli.asking import Interview, NoQuestions, saving_nothing
from generator.cli.building import exclusive
from generator.cli.lookup import Lookup
from generator.cli.merging import Merged, flag
from generator.cli.terminal import SeedOption, here, say, stream_of
from generator.people.games.registry import SYSTEM_IDS, command_of, game
from generator.people.models.person import Person
from generator.play.choices import Player
from generator.project.casts.reading import Member
from generator.project.casts.saving import PREVIOUS, saving_all
from generator.project.paths import Paths
from generator.rules.dice import Stream

_MERGED = Merged({id_: command_of(id_, "advance") for id_ in SYSTEM_IDS})


class _Advancing:
    """Works out every change, and saves none."""

    def __init__(self, tables: Tables, stream: Stream, interview: Interview) -> None:
        self.tables = tables
        self.stream = stream
        self.terminal = interview if interview.is_open else None
        self.changes: list[tuple[Member, Person]] = []
        self.lines: list[str] = []

    def one(self, member: Member, before: Person, options: Mapping[str, Any]) -> None:
        if before.status == "dead":
            raise UsageError(f"{before.name} is dead; change the status in {member.relpath} first")
        person = before.model_copy(deep=True)
        why = f"{person.name} plays {game(person.system).title}"
        stream = self.stream.branch(member.id)
        if self.terminal:
            self.terminal.heading = person.name
        player = Player(lambda *lines: None, self.terminal)
        told = _MERGED.run(person.system, why, options, person, stream, self.tables, player)
        if player.terminal is None:
            self.terminal = None
        self.lines += [person.name, *(f"  {line}" for line in told)]
        self.changes.append((member, person))

    def among_others(self, member: Member, options: Mapping[str, Any]) -> None:
        """Takes the options of their own system, and passes over the rest."""
        person = member.person
        if not isinstance(person, Person):
            self.lines.append(f"Skipped {person.name}, who is a foe")
            return
        if person.status == "dead":
            self.lines.append(f"Skipped {person.name}, who is dead")
            return
        misfits = _MERGED.misfits(person.system, options)
        own = {name: value for name, value in options.items() if name not in misfits}
        lacking = f"{game(person.system).short} has no {series(map(flag, misfits), 'or')}"
        if misfits and not any(own.values()):
            self.lines.append(f"Skipped {person.name}: {lacking}")
            return
        try:
            self.one(member, person, own)
        except UsageError as error:
            raise UsageError(f"{member.ref}: {error}", "Nobody was advanced") from None
        if misfits:
            self.lines.append(f"  ({lacking})")

    def report(self, copies: list[Path], paths: Paths) -> None:
        typer.echo("\n".join(self.lines))
        if len(copies) == 1:
            shown = self.changes[0][0].relpath
            say(f"Saved in {shown}; the previous version is {paths.relpath(copies[0])}")
            say("Run `handouts build` (make site) for the new sheet")
        else:
            people = counted(len(copies), "person", "people")
            say(f"Saved {people}; the previous versions are in {PREVIOUS}/, beside their files")
            say("Run `handouts build` (make site) for the new sheets")


@_MERGED.dress
def command(
    who: Annotated[
        str, typer.Argument(metavar="WHO", help="A person or a cast, or several with commas.")
    ],
    seed: SeedOption = None,
    no_questions: NoQuestions = False,
    **options: Any,
) -> None:
    """In a cast, each takes the options of their own game. Everyone is saved, or nobody."""
    paths = here()
    with exclusive(paths):
        lookup = Lookup()
        members = lookup.several(who)
        interview = Interview(no_questions)
        stream = stream_of(seed, "advance")

        def work_out() -> _Advancing:
            advancing = _Advancing(lookup.tables, stream, interview)
            if len(members) == 1:
                advancing.one(*lookup.person(members[0].ref, "advance"), options)
            else:
                for member in members:
                    advancing.among_others(member, options)
            return advancing

        with saving_nothing():
            advancing = interview.run(work_out)
        if not advancing.changes:
            raise UsageError(*advancing.lines, "Nobody was advanced")
        with saving_all(advancing.changes, lookup.tables) as copies, saving_nothing():
            advancing.report(copies, paths)
