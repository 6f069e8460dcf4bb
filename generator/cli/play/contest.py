"""handouts play contest"""

from typing import Annotated

from typer import Argument, Option

from generator.base.errors import UsageError
from generator.base.text import slug
from generator.cli.lookup import Lookup, of_system
from generator.cli.play import dice as working
from generator.cli.play.dice import DiceOption, Lost, Modifier, OtherLost, Table
from generator.cli.play.people import ept_odds, skein_of, state_lines
from generator.cli.terminal import AsJson, SeedOption, Who
from generator.people.systems.ept import EptPerson
from generator.rules.ept import checks
from generator.rules.skein import rolls
from generator.rules.skein.honour import RESISTED_BY


def command(
    who: Who,
    ability: Annotated[str, Argument(metavar="ABILITY")],
    other: Annotated[str, Argument(metavar="OTHER")],
    other_ability: Annotated[str | None, Argument(metavar="[ABILITY]")] = None,
    modifier: Modifier = None,
    other_modifier: Annotated[int, Option(min=-5, max=5, help="The second person's.")] = 0,
    lost: Lost = None,
    other_lost: OtherLost = None,
    stat: Annotated[str | None, Option(help="The stat that bears on it (EPT).")] = None,
    other_stat: Annotated[str | None, Option(help="The second person's.")] = None,
    dice: DiceOption = None,
    seed: SeedOption = None,
    as_json: AsJson = False,
) -> None:
    """The other uses the same ability, unless you name one; Mind resists Charm, and Passion
    resists Authority."""
    table, lookup = Table(dice, seed, as_json), Lookup()
    tables, pair = lookup.tables, (lookup.person(who), lookup.person(other))
    lines, results = [], []
    if isinstance(pair[0], EptPerson):
        if modifier or other_modifier or lost or other_lost:
            raise UsageError("modifiers and losses belong to Skein of Destiny")
        throws = []
        for person, skill, bearing in zip(
            pair, (ability, other_ability), (stat, other_stat), strict=True
        ):
            ept = of_system(person, EptPerson, "This contest")
            name, odds = ept_odds(ept, skill or ability, bearing, 0, False, tables)
            throws.append((odds, face := table.dice.die(100)))
            lines.append(working.check_text(f"{person.name}, {name}", odds, face))
            results.append(working.check_data(odds, face))
        winner = checks.winner(*throws)
    else:
        if stat or other_stat:
            raise UsageError("--stat belongs to Empire of the Petal Throne")
        answer = other_ability or RESISTED_BY.get(slug(ability), ability)
        sides = ((ability, modifier or 0, lost), (answer, other_modifier, other_lost))
        made = []
        for person, (name, effort, losses) in zip(pair, sides, strict=True):
            character = skein_of(person, "This contest", losses, tables)
            rating = character.rating(name)
            made.append(roll := rolls.roll(table.dice, rating.score, rating.kind, effort))
            lines += state_lines(person.name, character)
            lines.append(working.roll_text(f"{person.name}, {rating.name}", roll))
            results.append(working.roll_data(roll))
        winner = rolls.winner(*made)
    name_of_winner = None if winner is None else pair[winner].name
    lines.append(
        f"{name_of_winner} wins" if name_of_winner else "Neither wins, and nothing changes"
    )
    table.finish(lines, winner=name_of_winner, rolls=results)
