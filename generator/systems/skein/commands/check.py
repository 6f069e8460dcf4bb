"""handouts play check"""

from typing import Annotated

from generator.base.errors import UsageError
from generator.play.parameters import AbilityWords, Day, MaybeWho, OnlyOdds, Option
from generator.play.session import Outcome, Session
from generator.rules.skein import rolls
from generator.systems.skein.commands import working
from generator.systems.skein.commands.working import Lost, Modifier


def command(
    session: Session,
    who: MaybeWho = None,
    ability: AbilityWords = None,
    score: Annotated[int | None, Option("A bare score.", min=-99, max=99)] = None,
    talent: Annotated[bool, Option("It is a talent or attribute.")] = False,
    modifier: Modifier = None,
    degree: Annotated[int | None, Option("The degree needed.", min=1, max=20)] = None,
    lost: Lost = None,
    day: Day = None,
    odds: OnlyOdds = False,
) -> Outcome:
    """Give a person and an ability, or a bare --score."""
    kind: rolls.RollKind
    if who is None and (lost or day):
        raise UsageError("--lost and --day need a person and an ability")
    if who is None and score is not None:
        name = "Score"
        kind = "talent" if talent else "skill"
        lines = []
    elif who and ability and score is None:
        person, character = working.at_the_table(session, who, lost, day)
        rating = character.rating(" ".join(ability))
        name = f"{person}, {rating.name}"
        score = rating.score
        kind = rating.kind
        lines = working.state_lines(person, character)
        lines += working.omen_lines(character, day, rating.name)
    else:
        raise UsageError("give WHO and an ability, or else bare numbers, such as --score 13")
    modifier = modifier or 0
    rolls.check_modifier(kind, modifier)
    if odds:
        table, best = working.odds_lines(name, score, kind, degree or 1)
        chance = float(rolls.chance(score, kind, modifier, degree or 1))
        at_best = float(rolls.chance(score, kind, best, degree or 1))
        advice = {"chance": chance, "best_modifier": best, "best_chance": at_best}
        return Outcome(lines + table, {**advice})
    result = rolls.roll(session.dice, score, kind, modifier)
    lines.append(working.roll_text(name, result))
    data = working.roll_data(result)
    if degree:
        data["enough"] = result.degree >= degree
        lines.append(f"That is {'enough' if data['enough'] else 'not enough'} for degree {degree}")
    return Outcome(lines, data)
