"""handouts play buy"""

from typing import Annotated

from typer import Argument, Option

from generator.base.errors import UsageError
from generator.base.text import signed
from generator.cli.lookup import Lookup
from generator.cli.play.check import odds_lines
from generator.cli.play.dice import DiceOption, Modifier, Table, roll_data, roll_text
from generator.cli.play.people import skein_of
from generator.cli.terminal import AsJson, SeedOption, Who
from generator.rules.skein.honour import meets
from generator.rules.skein.rolls import chance, roll
from generator.rules.skein.tables import Prices


def command(
    who: Who,
    item: Annotated[
        list[str] | None, Argument(metavar="[ITEM]", help="Such as steel sword.")
    ] = None,
    degree: Annotated[int | None, Option(min=1, max=20, help="The degree that it takes.")] = None,
    modifier: Modifier = None,
    odds: Annotated[bool, Option("--odds", help="Show the chances; do not roll.")] = False,
    dice: DiceOption = None,
    seed: SeedOption = None,
    as_json: AsJson = False,
) -> None:
    """The buyer uses the best modifier, unless you give one."""
    table, lookup = Table(dice, seed, as_json), Lookup()
    person = lookup.person(who)
    wealth = skein_of(person, "The Wealth roll", None, lookup.tables).rating("wealth").score
    if not (item or degree):
        raise UsageError("name an item from the price list, or give --degree")
    degree = degree or lookup.tables[Prices][" ".join(item or ())].degree
    lines, best = odds_lines(f"{person.name}, Wealth", wealth, "skill", degree)
    best_chance = float(chance(wealth, "skill", best, degree))
    advice = {"needs": degree, "best_modifier": best, "best_chance": best_chance}
    if odds:
        table.finish(lines, **advice)
        return
    result = roll(table.dice, wealth, "skill", best if modifier is None else modifier)
    lines = [
        f"It takes degree {degree}. The best modifier is {signed(best)}, at {best_chance:.1%}",
        roll_text(f"{person.name}, Wealth", result),
        "Bought" if meets(result, degree) else "Not bought",
    ]
    table.finish(lines, **roll_data(result), bought=meets(result, degree), **advice)
