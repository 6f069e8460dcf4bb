"""handouts play read"""

from typing import Annotated

from generator.people.models.person import Person
from generator.play.parameters import Day, Option, Who
from generator.play.session import Outcome, Session
from generator.rules.ept.reading import Way, way_to_read
from generator.systems.ept.commands import working
from generator.systems.ept.commands.working import Difficulty

_WAYS: dict[Way, str] = {
    "classic": ", but can try it as a classic form of {by}",
    "alike": ", but speaks it, and can try it by its likeness to {by}",
    "unspoken": ", and does not speak it, so its likeness to {by} is no help",
    "none": ", and makes out only the plainest picture-signs",
}


def command(
    session: Session,
    who: Who,
    language: Annotated[str | None, Option("The script; their own by default.")] = None,
    difficulty: Difficulty = 0,
    obscure: Annotated[bool, Option("A fragment or a cipher.")] = False,
    day: Day = None,
) -> Outcome:
    """The literate roll only for obscure texts, the semi-literate always, the illiterate never.
    The literate can also try a like script, if they speak its language."""
    name, reader = working.at_the_table(session, who)
    person = session.character(who, "ept")
    script = language or reader.language
    reading = way_to_read(reader, script, person.languages if isinstance(person, Person) else ())
    omens = session.omens("ept", day)
    state = f"{name} is {reading.grade} in {script}"
    data: dict[str, object] = {"literacy": reading.grade, "partial": reading.way == "alike"}
    state += _WAYS.get(reading.way, "").format(by=reading.by and reading.by.script)
    if reading.by is None or reading.way == "unspoken":
        return Outcome([state], data | {"success": False, "chance": 0})
    if reading.grade == "literate" and not obscure:
        line = f"{state}, and reads it with no roll"
        return Outcome([line], data | {"success": True, "chance": 100})
    odds = reader.reading_odds(difficulty)._replace(omens=omens.get(reading.by.skill, 0))
    face = session.dice.die(100)
    lines = [state, working.check_text("Reading", odds, face)]
    if reading.way == "alike" and odds.succeeds(face):
        lines.append("That gives only part of the meaning")
    return Outcome(lines, data | working.check_data(odds, face))
