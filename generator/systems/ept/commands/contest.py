"""handouts play contest"""

from typing import Annotated

from generator.play.parameters import ContestWords, Day, Option, Who
from generator.play.session import Outcome, Session, contest_outcome, split_contest
from generator.rules.ept import checks
from generator.systems.ept.commands import working
from generator.systems.ept.commands.working import Difficulty, StatOption


def command(
    session: Session,
    who: Who,
    words: ContestWords,
    stat: StatOption = None,
    other_stat: Annotated[str | None, Option("The second person's.")] = None,
    difficulty: Difficulty = 0,
    other_difficulty: Annotated[int, Option("The second person's.", max=checks.EASIEST)] = 0,
    day: Day = None,
) -> Outcome:
    """The other uses the same skill, unless you name one."""
    _, first = working.at_the_table(session, who)
    ability, other, answer = split_contest(words, first.is_rolled)
    sides = (
        (who, ability, stat, difficulty),
        (other, answer or ability, other_stat, other_difficulty),
    )
    omens = session.omens("ept", day)
    names = []
    lines = []
    throws = []
    for one, used, bearing, points in sides:
        name, character = working.at_the_table(session, one)
        skill, odds = working.odds_for(character, used, bearing, points, omens)
        face = session.dice.die(100)
        names.append(name)
        throws.append((odds, face))
        lines.append(working.check_text(f"{name}, {skill}", odds, face))
    results = [working.check_data(*throw) for throw in throws]
    return contest_outcome(names, checks.winner(*throws), lines, results)
