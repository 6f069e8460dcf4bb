"""The dice of one command, and rolls told with their working."""

import re
from typing import Annotated, Any

from typer import Option

from generator.base.errors import UsageError
from generator.base.text import series, signed
from generator.cli.terminal import say, show, stream_of
from generator.rules.dice import TableDice
from generator.rules.ept.checks import WILD_FAILURE, Odds
from generator.rules.skein.rolls import Roll

DiceOption = Annotated[str | None, Option("--dice", help="Real dice, in order, like 6,2.")]
Modifier = Annotated[
    int | None, Option(min=-5, max=5, help="Play safe (-5) or make an effort (+5); Skein skills.")
]
Difficulty = Annotated[int, Option(max=50, help="Points on the chance; hard is negative (EPT).")]
Lost = Annotated[
    list[str] | None, Option("--lost", "--loss", help="Points lost, like body=3 (Skein).")
]
OtherLost = Annotated[list[str] | None, Option(help="The same, for the second person.")]


class Table:
    def __init__(self, typed: str | None, seed: str | None, as_json: bool) -> None:
        if typed is not None and not re.fullmatch(r"\s*\d{1,3}([,\s]+\d{1,3})*[,\s]*", typed):
            raise UsageError(f'--dice takes the faces as thrown, like 6,2; not "{typed}"')
        faces = [int(face) for face in re.findall(r"\d+", typed or "")]
        self.dice = TableDice(faces, stream_of(seed, "play"))
        self._by_hand, self._as_json = bool(faces), as_json

    def finish(self, lines: list[str], **data: Any) -> None:
        show(lines, data, self._as_json)
        if self._by_hand and self.dice.supplied:
            say(f"More dice were needed, and came up {series(map(str, self.dice.supplied[:12]))}")
        if self.dice.unused:
            say(f"Not needed: {series(map(str, self.dice.unused))}")


def roll_text(name: str, roll: Roll) -> str:
    first, second = roll.dice
    modifier = f" {signed(roll.modifier)}" if roll.modifier else ""
    thrown = f"{name} {roll.score}: rolled {first} + {second}{modifier} = {roll.total}"
    if not roll.success:
        return f"{thrown}, failure"
    die = "double" if roll.extra else "lower die" if roll.kind == "talent" else "higher die"
    extra = f" + {roll.extra}" if roll.extra else ""
    is_held = roll.degree != roll.counting_die + roll.extra + roll.modifier
    working = f"{die} {roll.counting_die}{extra}{modifier}{', held within 1 to 15' * is_held}"
    return f"{thrown}, success, degree {roll.degree} ({working})"


def roll_data(roll: Roll) -> dict[str, Any]:
    return {
        "success": roll.success,
        "degree": roll.degree,
        "score": roll.score,
        "modifier": roll.modifier,
        "dice": [*roll.dice, *[roll.extra] * bool(roll.extra)],
        "total": roll.total,
    }


def odds_text(name: str, odds: Odds) -> str:
    terms = "".join(
        f" {signed(points)} {why}"
        for why, points in odds._asdict().items()
        if points and why != "base"
    )
    return f"{name}: {odds.base}{terms} = {odds.chance}%" if terms else f"{name}: {odds.chance}%"


def check_text(name: str, odds: Odds, face: int) -> str:
    outcome = "success" if odds.succeeds(face) else "failure"
    wild = ", bad enough to mislead" * (face >= WILD_FAILURE and not odds.succeeds(face))
    return f"{odds_text(name, odds)}; rolled {face}, {outcome}{wild}"


def check_data(odds: Odds, face: int) -> dict[str, Any]:
    return {"success": odds.succeeds(face), "chance": odds.chance, "roll": face}
