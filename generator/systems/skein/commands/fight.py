"""handouts play fight"""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import Annotated, NamedTuple, get_args

from generator.base.errors import UsageError
from generator.base.text import one_of, series
from generator.people.models.foe import each_of
from generator.play.parameters import Argument, Day, Option, Who
from generator.play.session import Outcome, Session, omens_line
from generator.rules.dice import Stream
from generator.rules.skein import combat
from generator.systems.skein import foes
from generator.systems.skein.commands import working
from generator.systems.skein.commands.working import Lost, Modifier, OtherLost, OtherModifier

MOST_NAMED = 3
_PARRY_HELP = (
    "never; deadly, for a hit that could kill and comes before their turn; "
    "or always, waiting for the blow even with the higher Mind."
)


class _Entrant(NamedTuple):
    name: str
    attack: str
    fighter: combat.Fighter


class _Side(NamedTuple):
    title: str
    entrants: list[_Entrant]


def _side(
    session: Session,
    omens: dict[str, int],
    who: str,
    lost: list[str] | None,
    parry: str,
    modifier: int,
    parry_modifier: int | None,
) -> _Side:
    tactic: combat.Tactic = one_of("way to parry", parry, get_args(combat.Tactic))
    if parry_modifier is None:
        parry_modifier = modifier
    entrants = []
    titles = []
    for character in session.side(who, "skein"):
        rules = working.after_losses(foes.rules_of(character, session.tables), lost).under(omens)
        attack = combat.best_attack(rules)
        names = each_of(character)
        titles.append(character.name if len(names) == 1 else f"{character.name} ×{len(names)}")
        for name, fighter in zip(names, foes.fighters(character, rules), strict=True):
            own = fighter._replace(tactic=tactic, modifier=modifier, parry_modifier=parry_modifier)
            entrants.append(_Entrant(name, attack.name if attack else "", own))
    return _Side(series(titles) if len(titles) <= MOST_NAMED else who, entrants)


def _narrate(bout: combat.Bout, entrants: list[_Entrant]) -> Iterator[str]:
    rounds: dict[int, list[str]] = {}
    for blow in bout.blows:
        name, attack, _ = entrants[blow.attacker]
        target = entrants[blow.target].name
        lines = rounds.setdefault(blow.round, [])
        who = name if len(entrants) == 2 else f"{name} at {target}"
        lines.append("  " + working.roll_text(f"{who}, {attack}", blow.attack))
        for defence, roll in (("Weapon Parry", blow.parry), ("armour", blow.armour)):
            if roll:
                lines.append("    " + working.roll_text(f"{target}, {defence}", roll))
        if blow.attack.success:
            lines.append(f"    {target} loses {blow.damage} Body, leaving {blow.body_left}")
    for one, number in bout.fled.items():
        rounds.setdefault(number, []).append(f"  {entrants[one].name} runs (a house rule)")
    for number, lines in sorted(rounds.items()):
        yield from (f"Round {number}", *lines)


def _one_fight(bout: combat.Bout, titles: list[str], entrants: list[_Entrant]) -> Outcome:
    names = [entrant.name for entrant in entrants]
    is_duel = len(entrants) == 2
    lines = list(_narrate(bout, entrants))
    blows = []
    for b in bout.blows:
        blow = {"round": b.round, "attacker": names[b.attacker]}
        blow |= {} if is_duel else {"target": names[b.target]}
        blows.append(blow | {"degree": b.attack.degree, "damage": b.damage})
    winner = None if bout.winner is None else titles[bout.winner]
    data: dict[str, object] = {"winner": winner, "blows": blows}
    if not is_duel:
        lines.append(f"Winner: {winner or 'neither side'}")
        for fate, who in (("dead", bout.fallen), ("fled", bout.fled)):
            data[fate] = named = [names[one] for one in who]
            lines.append(f"{fate.title()}: {series(named) or 'nobody'}")
    elif bout.winner is not None:
        fate = "runs" if bout.fled else "is dead"
        lines.append(f"{winner} wins; {names[1 - bout.winner]} {fate}")
    elif bout.fled:
        lines.append("Both run")
    else:
        lines.append("Both fall" if bout.blows and bout.fallen else "Neither can win")
    return Outcome(lines, data)


def _odds(tally: combat.Tally, trials: int, sides: list[_Side]) -> Outcome:
    titles = [side.title for side in sides]
    shares = [tally.wins[winner] / trials for winner in (0, 1, None)]
    lines = [f"Wins in {trials:,} bouts:"]
    lines += [f"{s:6.1%}  {title}" for title, s in zip([*titles, "neither"], shares, strict=True)]
    data = {"trials": trials, "names": titles, "chances": shares[:2], "draws": shares[2]}
    if all(len(side.entrants) == 1 for side in sides):
        return Outcome(lines, data)
    losses = []
    unscathed = [tally.unscathed[place] / trials for place in (0, 1)]
    deaths = []
    numbers = count()
    for (title, entrants), unhurt in zip(sides, unscathed, strict=True):
        risks = [(entrant.name, tally.falls[next(numbers)] / trials) for entrant in entrants]
        losses.append(sum(risk for _, risk in risks))
        deaths.append([{"name": name, "chance": risk} for name, risk in risks])
        lines.append(
            f"Losses for {title}: {losses[-1]:.1f} of {len(entrants)} on average; "
            f"a win with none in {unhurt:.1%}"
        )
        lines += [f"{risk:6.1%}  {name} dies" for name, risk in sorted(risks, key=lambda r: -r[1])]
    return Outcome(lines, data | {"losses": losses, "unscathed": unscathed, "deaths": deaths})


def command(
    session: Session,
    who: Who,
    other: Annotated[str, Argument("OTHER")],
    trials: Annotated[int | None, Option("Fight this many bouts.", min=1, max=10**6)] = None,
    parry: Annotated[str, Option(_PARRY_HELP)] = "deadly",
    other_parry: Annotated[str | None, Option("The second side's, if it differs.")] = None,
    modifier: Modifier = None,
    other_modifier: OtherModifier = 0,
    parry_modifier: working.ParryModifier = None,
    other_parry_modifier: working.ParryModifier = None,
    lost: Lost = None,
    other_lost: OtherLost = None,
    day: Day = None,
) -> Outcome:
    """Each uses their best attack, until one side is dead or has run. A side is a person, a foe,
    a cast, or several joined by commas; its modifier and losses apply to all of it."""
    if trials and session.dice.unused:
        raise UsageError("--trials throws its own dice; drop --dice")
    omens = session.omens("skein", day)
    side_of = partial(_side, session, omens)
    sides = [
        side_of(who, lost, parry, modifier or 0, parry_modifier),
        side_of(other, other_lost, other_parry or parry, other_modifier, other_parry_modifier),
    ]
    entrants = [entrant for side in sides for entrant in side.entrants]
    fighters = [entrant.fighter for entrant in entrants]
    split = len(sides[0].entrants)
    if trials:
        throw = combat.throws_of(session.dice)
        if len(fighters) > 2:
            throw = combat.quick_throws(Stream(session.dice.die(10**9)))
        outcome = _odds(combat.trials(fighters, throw, trials, split), trials, sides)
    else:
        bout = combat.fight(fighters, session.dice, split)
        outcome = _one_fight(bout, [side.title for side in sides], entrants)
    skills = sorted({"Weapon Parry", *(entrant.attack for entrant in entrants)} - {""})
    omen_lines = [omens_line(skill, omens.get(skill, 0)) for skill in skills if day]
    return Outcome(omen_lines + outcome.lines, outcome.data)
