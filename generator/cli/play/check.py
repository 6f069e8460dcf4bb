"""handouts play check"""

from typing import Annotated, NamedTuple

from typer import Argument, Option

from generator.base.errors import UsageError
from generator.base.text import signed
from generator.cli.play.dice import (
    DiceOption,
    Difficulty,
    Lost,
    Modifier,
    Table,
    check_data,
    check_text,
    odds_text,
    roll_data,
    roll_text,
)
from generator.cli.terminal import SYSTEM_IDS, AsJson, SeedOption, SystemOption, one_of
from generator.rules.ept import checks
from generator.rules.skein import rolls


class _Ability(NamedTuple):
    name: str
    score: int
    kind: rolls.RollKind
    notes: list[str] = []


def _refuse(game: str, **options: object) -> None:
    for name, value in options.items():
        if value:
            raise UsageError(f"--{name} belongs to {game}, and this check does not")


def odds_lines(name: str, score: int, kind: rolls.RollKind, degree: int) -> tuple[list[str], int]:
    """The chance of reaching a degree with each modifier, and the best of them."""
    best = rolls.best_modifier(score, degree) if kind == "skill" else 0
    lines = [f"{name} {score}, for degree {degree} or more:"]
    for modifier in rolls.MODIFIERS if kind == "skill" else (0,):
        lines.append(
            f"  {signed(modifier):>2}  {float(rolls.chance(score, kind, modifier, degree)):6.1%}"
        )
    if not rolls.chance(score, kind, best, degree):
        return [*lines, "That degree is out of reach"], best
    return lines + [f"The best modifier is {signed(best)}"] * (kind == "skill"), best


def _skein(table: Table, ability: _Ability, modifier: int, degree: int | None, odds: bool) -> None:
    name, score, kind, notes = ability
    rolls.check_modifier(kind, modifier)
    if odds:
        lines, best = odds_lines(name, score, kind, degree or 1)
        chance, best_chance = (
            float(rolls.chance(score, kind, m, degree or 1)) for m in (modifier, best)
        )
        table.finish(notes + lines, chance=chance, best_modifier=best, best_chance=best_chance)
        return
    result = rolls.roll(table.dice, score, kind, modifier)
    lines, data = [*notes, roll_text(name, result)], roll_data(result)
    if degree:
        data["enough"] = result.degree >= degree
        lines.append(f"That is {'enough' if data['enough'] else 'not enough'} for degree {degree}")
    table.finish(lines, **data)


def _ept(table: Table, name: str, chances: checks.Odds, odds: bool) -> None:
    if odds:
        table.finish([odds_text(name, chances)], chance=chances.chance)
    else:
        face = table.dice.die(100)
        table.finish([check_text(name, chances, face)], **check_data(chances, face))


def command(
    who: Annotated[str | None, Argument(metavar="[WHO]")] = None,
    ability: Annotated[list[str] | None, Argument(metavar="[ABILITY]")] = None,
    score: Annotated[int | None, Option(min=-99, max=99, help="A bare score (Skein).")] = None,
    talent: Annotated[bool, Option("--talent", help="It is a talent or attribute.")] = False,
    modifier: Modifier = None,
    degree: Annotated[int | None, Option(min=1, max=20, help="The degree needed (Skein).")] = None,
    lost: Lost = None,
    system: SystemOption = None,
    level: Annotated[int | None, Option(min=1, max=99, help="A bare level (EPT).")] = None,
    unskilled: Annotated[bool, Option("--unskilled", help="Without the skill (EPT).")] = False,
    stat: Annotated[str | None, Option(help="A stat's value, or its name (EPT).")] = None,
    difficulty: Difficulty = 0,
    day: Annotated[str | None, Option(help="Apply the omens of a date, or of today.")] = None,
    odds: Annotated[bool, Option("--odds", help="Show the chances; do not roll.")] = False,
    dice: DiceOption = None,
    seed: SeedOption = None,
    as_json: AsJson = False,
) -> None:
    """Give a person and an ability, or bare numbers: --score for Skein, --level for EPT."""
    table, words = Table(dice, seed, as_json), " ".join(ability or ())
    chosen = one_of("system", system, SYSTEM_IDS) if system else None

    def settle(id_: str) -> None:
        if chosen not in (None, id_):
            raise UsageError(f"--system {chosen} does not fit: this is a check in {id_}")
        if id_ == "ept":
            _refuse(
                "Skein", modifier=modifier, talent=talent, degree=degree, lost=lost, score=score
            )
        else:
            _refuse("EPT", difficulty=difficulty, unskilled=unskilled, stat=stat, level=level)

    if who is None and (lost or day):
        raise UsageError("--lost and --day need a person and an ability")
    if who is None and score is not None:
        settle("skein")
        bare = _Ability("Score", score, "talent" if talent else "skill")
        _skein(table, bare, modifier or 0, degree, odds)
    elif who is None and level is not None:
        settle("ept")
        if stat and not (stat.isdecimal() and 1 <= int(stat[:4]) <= 100):
            raise UsageError(f"without a person, --stat is a number from 1 to 100, not {stat}")
        chances = checks.odds(level, not unskilled, int(stat) if stat else None, difficulty)
        _ept(table, "Chance", chances, odds)
    elif who is None or not words or score is not None or level is not None:
        raise UsageError("give WHO and an ability, or else --score N (Skein) or --level N (EPT)")
    else:
        # Imported only now: bare numbers need no tables, and should not wait for them.
        from generator.cli.lookup import Lookup
        from generator.cli.play import people
        from generator.people.systems.ept import EptPerson

        lookup = Lookup()
        person = lookup.person(who)
        settle(person.system)
        if isinstance(person, EptPerson):
            name, chances = people.ept_odds(
                person, words, stat, difficulty, unskilled, lookup.tables
            )
            chances = chances._replace(omens=people.omen(lookup, person, name, day))
            _ept(table, f"{person.name}, {name}", chances, odds)
        else:
            character = people.skein_of(person, "This check", lost, lookup.tables)
            rating = character.rating(words)
            omen = people.omen(lookup, person, rating.name, day)
            notes = people.state_lines(person.name, character)
            notes += [f"The day's omens give {signed(omen)}"] * bool(day)
            own = _Ability(f"{person.name}, {rating.name}", rating.score + omen, rating.kind, notes)
            _skein(table, own, modifier or 0, degree, odds)
