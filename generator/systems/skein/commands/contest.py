"""handouts play contest"""

from generator.base.text import slug
from generator.play.parameters import ContestWords, Day, Who
from generator.play.session import Outcome, Session, contest_outcome, split_contest
from generator.rules.skein import rolls
from generator.rules.skein.honour import RESISTED_BY
from generator.systems.skein.commands import working
from generator.systems.skein.commands.working import Lost, Modifier, OtherLost, OtherModifier


def command(
    session: Session,
    who: Who,
    words: ContestWords,
    modifier: Modifier = None,
    other_modifier: OtherModifier = 0,
    lost: Lost = None,
    other_lost: OtherLost = None,
    day: Day = None,
) -> Outcome:
    """The other uses the same ability, unless you name one; Mind resists Charm, and Passion
    resists Authority."""
    _, first = working.at_the_table(session, who)
    ability, other, other_ability = split_contest(words, first.is_rolled)
    answer = other_ability or RESISTED_BY.get(slug(ability), ability)
    sides = ((who, ability, modifier or 0, lost), (other, answer, other_modifier, other_lost))
    names = []
    lines = []
    made = []
    for one, used, effort, losses in sides:
        name, character = working.at_the_table(session, one, losses, day)
        rating = character.rating(used)
        names.append(name)
        made.append(rolls.roll(session.dice, rating.score, rating.kind, effort))
        lines += working.state_lines(name, character)
        lines += working.omen_lines(character, day, rating.name)
        lines.append(working.roll_text(f"{name}, {rating.name}", made[-1]))
    return contest_outcome(names, rolls.winner(*made), lines, [*map(working.roll_data, made)])
