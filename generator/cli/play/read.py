"""handouts play read"""

from typing import Annotated

from typer import Option

from generator.base.text import fold
from generator.cli.lookup import Lookup, of_system
from generator.cli.play.dice import DiceOption, Difficulty, Table, check_data, check_text
from generator.cli.terminal import AsJson, SeedOption, Who
from generator.people.systems.ept import EptPerson


def command(
    who: Who,
    language: Annotated[str | None, Option(help="The script; their own by default.")] = None,
    difficulty: Difficulty = 0,
    obscure: Annotated[
        bool, Option("--obscure", help="A fragment, a cipher, or a script akin to one they read.")
    ] = False,
    dice: DiceOption = None,
    seed: SeedOption = None,
    as_json: AsJson = False,
) -> None:
    """The literate roll only for obscure texts, the semi-literate always, the illiterate never."""
    table, lookup = Table(dice, seed, as_json), Lookup()
    person = of_system(lookup.person(who), EptPerson, "The reading roll")
    rules = person.rules(lookup.tables)
    script = language or rules.language
    grades = {fold(name): grade for name, grade in rules.literacies().items()}
    grade = grades.get(fold(script), "illiterate")
    state = f"{person.name} is {grade} in {script}"
    if grade == "semi-literate" or (obscure and rules.literacy == "literate"):
        odds, face = rules.reading_odds(difficulty), table.dice.die(100)
        table.finish(
            [state, check_text("Reading", odds, face)], literacy=grade, **check_data(odds, face)
        )
    elif grade == "literate":
        table.finish(
            [f"{state}, and reads it with no roll"], literacy=grade, success=True, chance=100
        )
    else:
        lines = [f"{state}, and makes out only the plainest picture-signs"]
        table.finish(lines, literacy=grade, success=False, chance=0)
