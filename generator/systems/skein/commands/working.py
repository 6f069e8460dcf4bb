"""The options that Skein's commands share, and the words for a roll."""

import re
from typing import TYPE_CHECKING, Annotated

from generator.base.errors import UsageError
from generator.base.text import one_of, series, signed
from generator.play.parameters import Option
from generator.play.session import Session, omens_line
from generator.rules.skein import rolls

if TYPE_CHECKING:
    from generator.rules.skein.character import Skein

_LEAST, _MOST = rolls.MODIFIERS[0], rolls.MODIFIERS[-1]
Modifier = Annotated[
    int | None,
    Option(f"Play safe ({_LEAST}) or make an effort ({_MOST:+}).", min=_LEAST, max=_MOST),
]
OtherModifier = Annotated[int, Option("The second person's.", min=_LEAST, max=_MOST)]
ParryModifier = Annotated[
    int | None, Option("For a side's parries, if it differs.", min=_LEAST, max=_MOST)
]
Lost = Annotated[
    list[str] | None,
    Option("Points lost, like body=3; a gain is like mind=-2.", aliases=("--loss",)),
]
OtherLost = Annotated[list[str] | None, Option("The same, for the second person.")]


def at_the_table(
    session: Session, who: str, lost: list[str] | None = None, day: str | None = None
) -> tuple[str, "Skein"]:
    """Someone's name, and their numbers with the losses and omens of the moment."""
    # Imported only now: a roll against a bare score should not wait for these.
    from generator.systems.skein.foes import rules_of

    person = session.character(who, "skein")
    character = after_losses(rules_of(person, session.tables), lost)
    return person.name, character.under(session.omens("skein", day))


def omen_lines(character: "Skein", day: str | None, ability: str) -> list[str]:
    """What a day, if one is given, adds to an ability. The score already counts it."""
    return [omens_line(ability, character.omens.get(ability, 0))] if day else []


def after_losses(character: "Skein", lost: list[str] | None) -> "Skein":
    from generator.rules.skein.tables import ATTRIBUTES  # Deferred for the same reason.

    for item in (part for text in lost or () for part in text.split(",")):
        if not (match := re.fullmatch(r"([^=:]+)[=:]\s*(-?\d{1,3})\s*", item.replace("−", "-"))):
            raise UsageError(f'"{item}" is not a loss; write it like body=3, or mind=-2 for a gain')
        character = character.losing(one_of("attribute", match[1], ATTRIBUTES), int(match[2]))
    return character


def state_lines(name: str, character: "Skein") -> list[str]:
    states = character.states()
    return [f"{name} has an attribute at 0: {series(states)}"] if states else []


def roll_text(name: str, roll: rolls.Roll) -> str:
    first, second = roll.dice
    modifier = f" {signed(roll.modifier)}" if roll.modifier else ""
    thrown = f"{name} {roll.score}: rolled {first} + {second}{modifier} = {roll.total}"
    if not roll.success:
        return f"{thrown}, failure"
    if roll.extra:
        sum_ = f"double {roll.counting_die} + {roll.extra}{modifier}"
    else:
        die = "lower" if roll.kind == "talent" else "higher"
        sum_ = f"{die} die {roll.counting_die}{modifier}"
    if roll.degree != roll.counting_die + roll.extra + roll.modifier:
        sum_ += f", held within 1 to {rolls.TOP_MODIFIED_DEGREE}"
    return f"{thrown}, success, degree {roll.degree} ({sum_})"


def roll_data(roll: rolls.Roll) -> dict[str, object]:
    return {
        "success": roll.success,
        "degree": roll.degree,
        "score": roll.score,
        "modifier": roll.modifier,
        "dice": [*roll.dice, roll.extra] if roll.extra else [*roll.dice],
        "total": roll.total,
    }


def odds_lines(name: str, score: int, kind: rolls.RollKind, degree: int) -> tuple[list[str], int]:
    """The chance of reaching a degree with each modifier, and the best of them."""
    best = rolls.best_modifier(score, degree) if kind == "skill" else 0
    lines = [f"{name} {score}, for degree {degree} or more:"]
    for modifier in rolls.MODIFIERS if kind == "skill" else (0,):
        chance = float(rolls.chance(score, kind, modifier, degree))
        lines.append(f"  {signed(modifier):>2}  {chance:6.1%}")
    if not rolls.chance(score, kind, best, degree):
        lines.append("That degree is out of reach")
    elif kind == "skill":
        lines.append(f"The best modifier is {signed(best)}")
    return lines, best
