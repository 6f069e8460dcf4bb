"""handouts play fight"""

from collections.abc import Iterator
from typing import Annotated

from typer import Option

from generator.base.errors import UsageError
from generator.base.text import one_of
from generator.play.session import Other, Outcome, Session, Who
from generator.rules.skein import combat
from generator.systems.skein.commands.working import (
    Lost,
    Modifier,
    OtherLost,
    OtherModifier,
    at_the_table,
    roll_text,
)


def _narrate(bout: combat.Bout, names: list[str], attacks: list[str]) -> Iterator[str]:
    round_told = 0
    for blow in bout.blows:
        if blow.round != round_told:
            yield f"Round {(round_told := blow.round)}"
        target = names[1 - blow.attacker]
        yield "  " + roll_text(f"{names[blow.attacker]}, {attacks[blow.attacker]}", blow.attack)
        for name, roll in (("Weapon Parry", blow.parry), ("armour", blow.armour)):
            if roll:
                yield "    " + roll_text(f"{target}, {name}", roll)
        if blow.attack.success:
            yield f"    {target} loses {blow.damage} Body, leaving {blow.body_left}"
    if bout.winner is not None:
        yield f"{names[bout.winner]} wins; {names[1 - bout.winner]} is dead"
    else:
        yield "Both fall" if bout.blows and not bout.blows[-1].body_left else "Neither can win"


def command(
    session: Session,
    who: Who,
    other: Other,
    trials: Annotated[int | None, Option(min=1, max=10**6, help="Fight this many bouts.")] = None,
    parry: Annotated[
        str, Option(help="never, deadly (only a hit that could kill) or always.")
    ] = "deadly",
    modifier: Modifier = None,
    other_modifier: OtherModifier = 0,
    lost: Lost = None,
    other_lost: OtherLost = None,
) -> Outcome:
    """Each uses their best attack, until one has no Body left."""
    tactic: combat.Tactic = one_of("way to parry", parry, ("never", "deadly", "always"))
    if trials and session.dice.unused:
        raise UsageError("--trials throws its own dice; drop --dice")
    names, attacks, fighters = [], [], []
    for words, losses, effort in ((who, lost, modifier), (other, other_lost, other_modifier)):
        name, character = at_the_table(session, words, losses)
        attack = combat.best_attack(character)
        names.append(name)
        attacks.append(attack.name if attack else "")
        fighters.append(combat.Fighter.of(character, attack, effort or 0))
    pair = (fighters[0], fighters[1])
    if trials:
        wins = combat.trials(pair, session.dice, trials, tactic)
        shares = [wins[side] / trials for side in (0, 1, None)]
        lines = [
            f"{share:6.1%}  {name}" for name, share in zip([*names, "neither"], shares, strict=True)
        ]
        return Outcome(
            [f"Wins in {trials:,} bouts:", *lines],
            {"trials": trials, "names": names, "chances": shares[:2], "draws": shares[2]},
        )
    bout = combat.fight(pair, session.dice, tactic)
    blows = [
        {
            "round": b.round,
            "attacker": names[b.attacker],
            "degree": b.attack.degree,
            "damage": b.damage,
        }
        for b in bout.blows
    ]
    winner = None if bout.winner is None else names[bout.winner]
    return Outcome(list(_narrate(bout, names, attacks)), {"winner": winner, "blows": blows})
