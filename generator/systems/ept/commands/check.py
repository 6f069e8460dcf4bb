"""handouts play check"""

from typing import Annotated

from generator.base.errors import UsageError
from generator.play.parameters import AbilityWords, Day, MaybeWho, OnlyOdds, Option
from generator.play.session import Outcome, Session
from generator.rules.ept import checks
from generator.systems.ept.commands import working
from generator.systems.ept.commands.working import Difficulty, StatOption


def command(
    session: Session,
    who: MaybeWho = None,
    ability: AbilityWords = None,
    level: Annotated[int | None, Option("A bare level.", min=1, max=99)] = None,
    unskilled: Annotated[bool, Option("Without the skill.")] = False,
    stat: StatOption = None,
    difficulty: Difficulty = 0,
    day: Day = None,
    odds: OnlyOdds = False,
) -> Outcome:
    """Give a person and a skill, spell or stat, or a bare --level."""
    if who is None and day:
        raise UsageError("--day needs a person and an ability")
    if who is None and level:
        value = working.stat_number(stat) if stat else None
        name = "Chance"
        chances = checks.odds(level, not unskilled, value, difficulty)
    elif who and ability and level is None:
        person, character = working.at_the_table(session, who)
        omens = session.omens("ept", day)
        typed = " ".join(ability)
        skill, chances = working.odds_for(character, typed, stat, difficulty, omens, unskilled)
        name = f"{person}, {skill}"
    else:
        raise UsageError("give WHO and an ability, or else bare numbers, such as --level 3")
    if odds:
        return Outcome([working.odds_text(name, chances)], {"chance": chances.chance})
    face = session.dice.die(100)
    return Outcome([working.check_text(name, chances, face)], working.check_data(chances, face))
