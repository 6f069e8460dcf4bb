"""handouts play read"""

from typing import Annotated

from typer import Option

from generator.play.session import Outcome, Session, Who
from generator.systems.ept.commands import working
from generator.systems.ept.commands.working import Difficulty


def command(
    session: Session,
    who: Who,
    language: Annotated[str | None, Option(help="The script; their own by default.")] = None,
    difficulty: Difficulty = 0,
    obscure: Annotated[
        bool, Option("--obscure", help="A fragment, a cipher, or a script akin to one they read.")
    ] = False,
) -> Outcome:
    """The literate roll only for obscure texts, the semi-literate always, the illiterate never."""
    name, reader = working.at_the_table(session, who)
    script = language or reader.language
    grade, odds = reader.reading(script, difficulty, obscure=obscure)
    state = f"{name} is {grade} in {script}"
    if odds:
        face = session.dice.die(100)
        lines = [state, working.check_text("Reading", odds, face)]
        return Outcome(lines, {"literacy": grade, **working.check_data(odds, face)})
    if grade == "literate":
        line, chance = f"{state}, and reads it with no roll", 100
    else:
        line, chance = f"{state}, and makes out only the plainest picture-signs", 0
    return Outcome([line], {"literacy": grade, "success": bool(chance), "chance": chance})
