"""The options that EPT's commands share, and the words for a check."""

from typing import TYPE_CHECKING, Annotated

from generator.base.errors import UsageError
from generator.base.text import one_of, signed
from generator.play.parameters import Option
from generator.play.session import Session
from generator.rules.ept.checks import EASIEST, Odds

if TYPE_CHECKING:
    from generator.rules.ept.character import Ept

Difficulty = Annotated[int, Option("Points on the chance; hard is negative.", max=EASIEST)]
StatOption = Annotated[str | None, Option("The stat that bears on it, or its value.")]


def at_the_table(session: Session, who: str) -> tuple[str, "Ept"]:
    # Imported only now: a roll against bare numbers should not wait for this.
    from generator.systems.ept.foes import rules_of

    person = session.character(who, "ept")
    return person.name, rules_of(person, session.tables)


def stat_number(typed: str) -> int:
    if not (typed.isdecimal() and len(typed) <= 3 and 1 <= int(typed) <= 100):
        raise UsageError(f"a stat's value is a number from 1 to 100, not {typed}")
    return int(typed)


def odds_for(
    character: "Ept",
    ability: str,
    stat: str | None,
    difficulty: int,
    omens: dict[str, int],
    unskilled: bool = False,
) -> tuple[str, Odds]:
    """An ability's proper name and odds. With a stat, even one on no list can be tried."""
    # Deferred for the same reason as above.
    from generator.rules.ept.character import stat_named
    from generator.rules.ept.tables import STATS

    value = None
    if stat and any(letter.isdigit() for letter in stat):
        value = stat_number(stat)
    elif stat:
        value = character.stats.attributes[stat_named(stat) or one_of("stat", stat, STATS)]
    try:
        ability = character.proper_name(ability)
    except UsageError:
        if value is None:
            raise
    odds = character.odds(ability, value, difficulty, unskilled=unskilled)
    return ability, odds._replace(omens=omens.get(ability, 0))


def odds_text(name: str, odds: Odds) -> str:
    shifts = {"stat": odds.stat, "difficulty": odds.difficulty, "omens": odds.omens}
    terms = "".join(f" {signed(points)} {why}" for why, points in shifts.items() if points)
    sum_ = f"{odds.base}{terms} = {odds.chance}%" if terms else f"{odds.chance}%"
    failure = f", failing on {100 - odds.chance} or less" if odds.is_spell else ""
    scale = " (omens are on a house scale)" if odds.omens else ""
    return f"{name}: {sum_}{scale}{failure}"


def check_text(name: str, odds: Odds, face: int) -> str:
    outcome = "success" if odds.succeeds(face) else "failure"
    if odds.misleads(face):
        outcome += ", bad enough to mislead (a house rule)"
    return f"{odds_text(name, odds)}; rolled {face}, {outcome}"


def check_data(odds: Odds, face: int) -> dict[str, object]:
    return {"success": odds.succeeds(face), "chance": odds.chance, "roll": face}
