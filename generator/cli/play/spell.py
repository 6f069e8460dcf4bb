"""handouts play spell"""

from itertools import count
from typing import Annotated, Any

from typer import Option

from generator.base.errors import UsageError
from generator.base.text import signed
from generator.cli.lookup import Lookup
from generator.cli.play.dice import (
    DiceOption,
    Lost,
    Modifier,
    OtherLost,
    Table,
    roll_data,
    roll_text,
)
from generator.cli.play.people import skein_of, state_lines
from generator.cli.terminal import AsJson, SeedOption, Who
from generator.people.systems.ept import EptPerson
from generator.rules.skein import magic
from generator.rules.skein.rolls import best_modifier


def _ept(table: Table, person: EptPerson, lookup: Lookup) -> None:
    rules = person.rules(lookup.tables)
    if not rules.top_spell_group:
        raise UsageError(f"{person.name} cannot cast spells")
    face = table.dice.die(100)
    works = face > rules.spell_failure
    outcome = "it works" if works else "it fails"
    line = (
        f"{person.name}: a spell fails on {rules.spell_failure} or less; rolled {face}, {outcome}"
    )
    table.finish([line], success=works, chance=100 - rules.spell_failure, roll=face)


def command(
    who: Who,
    level: Annotated[
        int | None, Option(min=1, max=20, help="The spell's level; 1 by default.")
    ] = None,
    rounds: Annotated[
        int | None, Option(min=1, help="Rounds spent recalling it; by default the best number.")
    ] = None,
    book: Annotated[bool, Option("--book", help="From a book or scroll.")] = False,
    recast: Annotated[
        bool, Option("--recast", help="The same spell again: no Magic roll.")
    ] = False,
    modifier: Modifier = None,
    recall_modifier: Annotated[
        int | None, Option(min=-5, max=5, help="Less than the rounds allow, to play safe.")
    ] = None,
    target: Annotated[str | None, Option(help="Someone who resists with Dream.")] = None,
    lost: Lost = None,
    other_lost: OtherLost = None,
    dice: DiceOption = None,
    seed: SeedOption = None,
    as_json: AsJson = False,
) -> None:
    """In Skein: recall it with Magic, cast it, and pay Passion. In EPT: roll against failure."""
    table, lookup = Table(dice, seed, as_json), Lookup()
    person, tables = lookup.person(who), lookup.tables
    if isinstance(person, EptPerson) and not any(
        (level, rounds, book, recast, modifier, target, lost)
    ):
        _ept(table, person, lookup)
        return
    caster, level = skein_of(person, "Recalling and resisting spells", lost, tables), level or 1
    if not caster.knows("spellcasting"):
        alone = "; Magic alone makes horoscopes, talismans and philtres" * caster.knows("magic")
        raise UsageError(f"{person.name} has no Spellcasting{alone}")
    dream = None
    if target:
        dream = skein_of(lookup.person(target), "Resisting a spell", other_lost, tables).current(
            "dream"
        )
    lines: list[str] = []
    data: dict[str, Any] = {"success": False, "degree": 0, "passion_spent": 0}
    if not recast:
        best = best_modifier(caster.rating("magic").score, level)
        rounds = rounds or next(n for n in count(1) if magic.recall_modifier(n, book) >= best)
        recalled = magic.recall(caster, table.dice, rounds, book, recall_modifier)
        lines += [
            f"Rounds of thought: {rounds}, at {signed(recalled.modifier)}",
            roll_text("Magic", recalled),
        ]
        data["recall"] = roll_data(recalled)
        if recalled.degree < level:
            table.finish(
                [*lines, f"That does not recall a level {level} spell; no Passion is spent"], **data
            )
            return
    casting = magic.cast(caster, table.dice, modifier or 0, dream)
    lines.append(roll_text("Spellcasting", casting.roll))
    if casting.resistance:
        lines.append(roll_text("The target's Dream", casting.resistance))
    failure = "The target escapes it" if casting.roll.success else "The spell fails"
    lines.append(
        f"It takes effect, at strength {casting.roll.degree}" if casting.takes_effect else failure
    )
    lines.append(f"{person.name} pays 1 Passion, leaving {casting.caster.current('passion')}")
    data |= {"success": casting.takes_effect, "degree": casting.roll.degree, "passion_spent": 1}
    table.finish(lines + state_lines(person.name, casting.caster), **data)
