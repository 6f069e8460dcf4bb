"""handouts play: the rules at the table, from whichever game system they belong to."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from generator.base.errors import UsageError
from generator.base.text import series
from generator.cli.merging import Merged
from generator.cli.terminal import AsJson, SeedOption, SystemOption, say, show, stream_of, system_of
from generator.people.games.registry import SYSTEM_IDS, command_of, game
from generator.play.choices import faces_in
from generator.play.session import P
from generator.rules.dice import TableDice

if TYPE_CHECKING:
    from generator.base.tables import Tables
    from generator.cli.lookup import Lookup
    from generator.people.models.foe import Character
    from generator.project.settings import Settings


def _playing(system: str, one: "Character") -> "Character":
    if one.system != system:
        wanted, played = game(system).title, game(one.system).title
        raise UsageError(f"this rule belongs to {wanted}, but {one.name} plays {played}")
    return one


class _Session:
    def __init__(self, dice: str | None, seed: str | None) -> None:
        faces = [] if dice is None else faces_in(dice)
        self.dice = TableDice(faces, stream_of(seed, "play"))
        self.notes: set[str] = set()

    @cached_property
    def lookup(self) -> "Lookup":
        # Imported only now: bare numbers need no tables, and should not wait for them.
        from generator.cli.lookup import Lookup

        return Lookup()

    @property
    def tables(self) -> "Tables":
        return self.lookup.tables

    @cached_property
    def settings(self) -> "Settings":
        from generator.project.settings import read_settings

        return read_settings(self.lookup.paths, self.tables)

    def person(self, who: str, kind: type[P]) -> P:
        person = self.character(who, kind.model_fields["system"].default)
        if not isinstance(person, kind):
            raise UsageError(f"this rule is for people, and {person.name} is a foe")
        return person

    def character(self, who: str, system: str) -> "Character":
        member = self.lookup.find(who)
        one = _playing(system, member.person)
        if one.status == "dead":
            raise UsageError(
                f"{one.name} is dead; to roll for them, change the status in {member.relpath}"
            )
        if one.status == "missing":
            self.notes.add(f"{one.name} is missing")
        return one

    def _named(self, who: str) -> set[str]:
        """Those who are asked for by name, and not as part of a cast."""
        from generator.project.casts.folders import find_cast

        parts = filter(None, map(str.strip, who.split(",")))
        names = [part for part in parts if not find_cast(part.rstrip("/"), self.lookup.folders)]
        return {member.ref for member in self.lookup.several(", ".join(names))} if names else set()

    def side(self, who: str, system: str) -> list["Character"]:
        present, skipped = [], []
        for member in self.lookup.several(who):
            one = member.person
            if one.status == "dead" or (
                one.status == "missing" and member.ref not in self._named(who)
            ):
                skipped.append(f"Skipped {one.name}, who is {one.status}")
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

        date = self.settings.date(self.tables, day).earlier(-later)
        return omens(day_horoscope(date, self.settings.sky, self.tables), system, self.tables)


def summaries() -> dict[str, str]:
    found: dict[str, str] = {}
    for id_ in SYSTEM_IDS:
        for name, summary in game(id_).play.items():
            is_shared = all(name in game(other).play for other in SYSTEM_IDS)
            found.setdefault(name, summary if is_shared else f"{summary[:-1]} ({game(id_).short}).")
    return found


def command_for(name: str) -> Callable[..., None]:
    merged = Merged({id_: command_of(id_, name) for id_ in SYSTEM_IDS if name in game(id_).play})

    def command(
        dice: Annotated[str | None, Option("--dice", help="Real dice, in order, like 6,2.")] = None,
        system: SystemOption = None,
        seed: SeedOption = None,
        as_json: AsJson = False,
        **options: Any,
    ) -> None:
        session, chosen = _Session(dice, seed), system_of(system)
        if options["who"]:
            person = session.lookup.several(options["who"])[0].person
            id_, why = person.system, f"{person.name} plays {game(person.system).title}"
            if chosen not in (None, id_):
                raise UsageError(f"--system {chosen} does not fit: {why}")
        else:
            id_ = chosen or merged.likeliest(options)
            why = f"this is a roll in {game(id_).title}"
        lines, data = merged.run(id_, why, options, session)
        for note in sorted(session.notes):
            say(note)
        show(lines, data, as_json)
        if dice and (supplied := session.dice.supplied[:12]):
            say(f"More dice were needed, and came up {series(map(str, supplied))}")
        if session.dice.unused:
            say(f"Not needed: {series(map(str, session.dice.unused))}")

    return merged.dress(command)
