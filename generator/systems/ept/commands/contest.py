"""handouts play contest"""

from typing import Annotated

from typer import Option

from generator.play.session import Ability, Other, OtherAbility, Outcome, Session, Who, contest_won
from generator.rules.ept import checks
from generator.systems.ept.commands import working
from generator.systems.ept.commands.working import StatOption


def command(
    session: Session,
    who: Who,
    ability: Ability,
    other: Other,
    other_ability: OtherAbility = None,
    stat: StatOption = None,
    other_stat: Annotated[str | None, Option(help="The second person's.")] = None,
) -> Outcome:
    """The other uses the same skill, unless you name one."""
    names, lines, throws = [], [], []
    for words, used, bearing in ((who, ability, stat), (other, other_ability, other_stat)):
        name, character = working.at_the_table(session, words)
        skill, odds = working.odds_for(character, used or ability, bearing)
        face = session.dice.die(100)
        names.append(name)
        throws.append((odds, face))
        lines.append(working.check_text(f"{name}, {skill}", odds, face))
    results = [working.check_data(*throw) for throw in throws]
    return contest_won(names, checks.winner(*throws), lines, results)
