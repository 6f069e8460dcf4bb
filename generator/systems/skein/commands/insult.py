"""handouts play insult"""

from typing import Annotated

from generator.play.parameters import Argument, Day, Option, Who
from generator.play.session import Outcome, Session
from generator.rules.skein.honour import CLANLESS, MILDEST_INSULT, SEVERITY_IN_DOUBT, insult
from generator.rules.skein.rolls import roll
from generator.systems.skein.commands import working
from generator.systems.skein.commands.working import Lost, Modifier, OtherLost

_SEVERITY = Option(f"{SEVERITY_IN_DOUBT} by default.", min=MILDEST_INSULT, max=CLANLESS)


def command(
    session: Session,
    who: Who,
    victim: Annotated[str | None, Argument("[VICTIM]")] = None,
    severity: Annotated[int | None, _SEVERITY] = None,
    clanless: Annotated[bool, Option(f"The worst insult: severity {CLANLESS}.")] = False,
    swallow: Annotated[bool, Option("The victim seeks no redress.")] = False,
    modifier: Modifier = None,
    lost: Lost = None,
    other_lost: OtherLost = None,
    day: Day = None,
) -> Outcome:
    """WHO gives the insult. The dice are: severity if it is not given, Etiquette, then Spirit."""
    speaker, character = working.at_the_table(session, who, lost, day)
    name = "The victim"
    target = None
    if victim:
        name, target = working.at_the_table(session, victim, other_lost)
    if clanless:
        severity = CLANLESS
    severity = severity or SEVERITY_IN_DOUBT.roll(session.dice)
    lines = [f"Severity {severity}"]
    degree = 0
    if character.knows("etiquette"):
        polish = roll(session.dice, character.rating("etiquette").score, "skill", modifier or 0)
        lines += working.omen_lines(character, day, "Etiquette")
        lines.append(working.roll_text(f"{speaker}, Etiquette", polish))
        degree = polish.degree
    else:
        lines.append(f"{speaker} has no Etiquette")
    result = insult(session.dice, severity, degree, not swallow)
    remedy = "may demand shámtla or a duel" if result.recourse else "has no legal recourse"
    if result.dice:
        cost = "loses 1 Spirit" if result.spirit_lost else "shrugs it off"
        thrown = f"Rolled {result.dice[0]} + {result.dice[1]} against {severity}"
        lines += [f"{name} {remedy}", f"{thrown}: {name} {cost}"]
    else:
        lines.append(f"{name} {remedy}, and so loses no Spirit")
    if target:
        lines += working.state_lines(name, target.losing("spirit", result.spirit_lost))
    data = {"severity": severity, "degree": degree, "recourse": result.recourse}
    return Outcome(lines, {**data, "spirit_lost": result.spirit_lost})
