"""handouts play buy"""

from typing import Annotated

from generator.base.errors import UsageError
from generator.base.text import signed
from generator.play.parameters import Argument, OnlyOdds, Option, Who
from generator.play.session import Outcome, Session
from generator.rules.skein.rolls import chance, roll
from generator.rules.skein.tables import Prices
from generator.systems.skein.commands import working
from generator.systems.skein.commands.working import Modifier


def command(
    session: Session,
    who: Who,
    item: Annotated[list[str] | None, Argument("[ITEM]", "Such as steel sword.")] = None,
    degree: Annotated[int | None, Option("The degree that it takes.", min=1, max=20)] = None,
    modifier: Modifier = None,
    odds: OnlyOdds = False,
) -> Outcome:
    """The buyer uses the best modifier, unless you give one."""
    name, buyer = working.at_the_table(session, who)
    wealth = buyer.rating("wealth").score
    if not (item or degree):
        raise UsageError("name an item from the price list, or give --degree")
    degree = degree or session.tables[Prices][" ".join(item or ())].degree
    lines, best = working.odds_lines(f"{name}, Wealth", wealth, "skill", degree)
    best_chance = float(chance(wealth, "skill", best, degree))
    advice: dict[str, object] = {"needs": degree, "best_modifier": best, "best_chance": best_chance}
    if odds:
        return Outcome(lines, advice)
    result = roll(session.dice, wealth, "skill", best if modifier is None else modifier)
    bought = result.degree >= degree
    lines = [
        f"It takes degree {degree}. The best modifier is {signed(best)}, at {best_chance:.1%}",
        working.roll_text(f"{name}, Wealth", result),
        "Bought" if bought else "Not bought",
    ]
    return Outcome(lines, working.roll_data(result) | {"bought": bought} | advice)
