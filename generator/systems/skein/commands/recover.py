"""handouts play recover"""

from typing import Annotated

from generator.base.errors import UsageError
from generator.base.text import label, series
from generator.play.parameters import Day, Option, Who
from generator.play.session import Outcome, Session
from generator.rules.skein import recovery
from generator.systems.skein.commands import working
from generator.systems.skein.commands.working import Lost, Modifier


def command(
    session: Session,
    who: Who,
    lost: Lost = None,
    days: Annotated[int, Option("Days of rest; a week is six.", min=1, max=3650)] = 1,
    healer: Annotated[str | None, Option("Someone who tends them with Medicine.")] = None,
    medicine: Annotated[int | None, Option("Or a healer's bare score.", min=1, max=99)] = None,
    modifier: Modifier = None,
    noble_deeds: Annotated[int, Option("Spirit that the GM gives back.", min=0)] = 0,
    day: Day = None,
) -> Outcome:
    """With --day, the rest starts on that day, and Medicine takes each day's own omens."""
    name, character = working.at_the_table(session, who, lost)
    if not lost:
        raise UsageError("say what has been lost, like --lost body=4")
    if healer:
        _, physician = working.at_the_table(session, healer)
        medicine = physician.rating("medicine").score
    scores = []
    if medicine is not None:
        scores = [medicine + session.omens("skein", day, n).get("Medicine", 0) for n in range(days)]
    elif day:
        raise UsageError("omens touch only the Medicine roll here; add --healer or --medicine")
    lines = working.state_lines(name, character)
    if day:
        lines.append("Medicine counts each day's omens (a house scale)")
    if recovery.is_beyond_healing(character):
        lines.append("That is beyond healing")
    else:
        character = character.healed("spirit", noble_deeds)
    character, attempts = recovery.rest(character, session.dice, days, scores, modifier or 0)
    lines += [
        f"Day {a.day}: {working.roll_text(a.rolled, a.roll)}; {label(a.attribute)} +{a.points}"
        for a in attempts
    ]
    left = {key: points for key, points in character.losses.items() if points > 0}
    still = series(f"{label(key)} {points}" for key, points in left.items())
    lines.append(f"Still lost: {still}" if left else "Fully recovered")
    lines += [
        f"{label(key)} cannot mend by itself while {label(rolled)} is under 2: the GM must rule"
        for key, rolled in recovery.stuck(character)
    ]
    if days < recovery.WEEK and left.keys() & {"mind", "dream"}:
        lines.append(f"Mind and Dream get a roll each week: try --days {recovery.WEEK}")
    if "spirit" in left:
        lines.append("Spirit comes back only by noble deeds, as the GM sees fit: --noble-deeds")
    return Outcome(lines, {"lost": left, "days": days})
