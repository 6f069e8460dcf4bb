"""The rules of play, for a project's people or for bare numbers. They change no file."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator.api.options import stream_of, system_of
from generator.api.workspace import Folder, open_workspace
from generator.base.errors import UsageError
from generator.base.text import one_of, series
from generator.people.games.registry import SYSTEM_IDS, game
from generator.play.choices import faces_in
from generator.play.commands import SystemCommand, versions_of
from generator.play.session import Outcome
from generator.rules.dice import TableDice

if TYPE_CHECKING:
    from generator.api.lookup import Lookup
    from generator.base.tables import Tables
    from generator.people.models.person import Entity

MOST_DICE_LISTED = 12


class ProjectSession:
    """A `Session` on a project's files. Its imports are deferred: bare numbers need none."""

    def __init__(self, folder: Folder, dice: TableDice) -> None:
        self.folder = folder
        self.dice = dice
        self.notes: set[str] = set()

    @cached_property
    def lookup(self) -> "Lookup":
        from generator.api.lookup import Lookup

        with open_workspace(self.folder) as workspace:
            return Lookup(workspace.paths, workspace.tables)

    @property
    def tables(self) -> "Tables":
        return self.lookup.tables

    def character(self, who: str, system: str) -> "Entity":
        member = self.lookup.find(who)
        one = member.person
        if one.kind not in ("person", "foe"):
            raise UsageError(f"{one.name} is a {one.kind}, which has no numbers to roll")
        if one.system != system:
            raise UsageError(f"this rule belongs to {game(system).title}, but {_plays(one)}")
        if one.status == "dead":
            raise UsageError(
                f"{one.name} is dead; to roll for them, change the status in {member.relpath}"
            )
        if one.status == "missing":
            self.notes.add(f"{one.name} is missing")
        return one

    def _named(self, who: str) -> set[str]:
        """The refs of those who are asked for by name, and not as part of a cast."""
        from generator.project.casts.folders import find_cast

        parts = filter(None, map(str.strip, who.split(",")))
        names = [part for part in parts if not find_cast(part.rstrip("/"), self.lookup.folders)]
        return {member.ref for member in self.lookup.several(", ".join(names))} if names else set()

    def side(self, who: str, system: str) -> list["Entity"]:
        present = []
        skipped = []
        for member in self.lookup.several(who):
            status = member.person.status
            if status == "dead" or (status == "missing" and member.ref not in self._named(who)):
                skipped.append(f"Skipped {member.person.name}, who is {status}")
            else:
                present.append(self.character(member.ref, system))
        if not present:
            raise UsageError(*skipped, f'That leaves nobody in "{who}"')
        self.notes.update(skipped)
        return present

    def omens(self, system: str, day: str | None, later: int = 0) -> dict[str, int]:
        if day is None:
            return {}
        from generator.people.games.omens import omens
        from generator.rules.astrology.sky import day_horoscope

        settings = self.lookup.settings
        date = settings.date(self.tables, day).earlier(-later)
        return omens(day_horoscope(date, settings.sky, self.tables), system, self.tables)


def _plays(character: "Entity") -> str:
    return f"{character.name} plays {game(character.system).title}"


def _dice_notes(dice: TableDice) -> list[str]:
    notes = []
    if dice.supplied:
        faces = series(map(str, dice.supplied[:MOST_DICE_LISTED]))
        notes.append(f"More dice were needed, and came up {faces}")
    if dice.unused:
        notes.append(f"Not needed: {series(map(str, dice.unused))}")
    return notes


def play(
    folder: Folder,
    rule: str,
    *,
    dice: str | Sequence[int] | None = None,
    system: str | None = None,
    seed: str | int | None = None,
    **options: Any,
) -> Outcome:
    """Does what `handouts play RULE` does: `play(".", "check", who="arjan", ability=["body"])`.

    `options` are the command's arguments and options. `dice` are the faces of real dice, in order.
    """
    rules = dict.fromkeys(name for id_ in SYSTEM_IDS for name in game(id_).play)
    command = SystemCommand(versions_of(one_of("rule", rule, tuple(rules))))
    session = ProjectSession(folder, TableDice(faces_in(dice), stream_of(seed, "play")))
    chosen = system_of(system)
    if options.get("who"):
        first = session.lookup.several(options["who"])[0].person
        id_ = first.system
        why = _plays(first)
        if chosen not in (None, id_):
            raise UsageError(f"--system {chosen} does not fit: {why}")
    else:
        id_ = chosen or command.likeliest(options)
        why = f"this is a roll in {game(id_).title}"
    outcome: Outcome = command.run(id_, why, options, session)
    dice_notes = _dice_notes(session.dice) if dice else []
    return outcome._replace(notes=sorted(session.notes), dice_notes=dice_notes)
