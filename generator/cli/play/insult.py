"""handouts play insult"""

from typing import Annotated

from typer import Argument, Option

from generator.cli.lookup import Lookup
from generator.cli.play.dice import DiceOption, Lost, Modifier, OtherLost, Table, roll_text
from generator.cli.play.people import skein_of, state_lines
from generator.cli.terminal import AsJson, SeedOption, Who
from generator.rules.skein import honour
from generator.rules.skein.rolls import roll


def command(
    who: Who,
    victim: Annotated[str | None, Argument(metavar="[VICTIM]")] = None,
    severity: Annotated[int | None, Option(min=2, max=20, help="3d6 by default.")] = None,
    clanless: Annotated[bool, Option("--clanless", help="The worst insult: severity 20.")] = False,
    swallow: Annotated[bool, Option("--swallow", help="The victim seeks no redress.")] = False,
    modifier: Modifier = None,
    lost: Lost = None,
    other_lost: OtherLost = None,
    dice: DiceOption = None,
    seed: SeedOption = None,
    as_json: AsJson = False,
) -> None:
    """WHO gives the insult. The dice are: severity if it is not given, Etiquette, then Spirit."""
    table, lookup = Table(dice, seed, as_json), Lookup()
    speaker, hearer = lookup.person(who), lookup.person(victim) if victim else None
    character = skein_of(speaker, "The rule for insults", lost, lookup.tables)
    target = hearer and skein_of(hearer, "The rule for insults", other_lost, lookup.tables)
    name = hearer.name if hearer else "The victim"
    severity = (
        honour.CLANLESS if clanless else severity or honour.SEVERITY_IN_DOUBT.roll(table.dice)
    )
    lines, degree = [f"Severity {severity}"], 0
    if character.knows("etiquette"):
        polish = roll(table.dice, character.rating("etiquette").score, "skill", modifier or 0)
        lines.append(roll_text(f"{speaker.name}, Etiquette", polish))
        degree = polish.degree
    else:
        lines.append(f"{speaker.name} has no Etiquette")
    result = honour.insult(table.dice, severity, degree, not swallow)
    remedy = "may demand shámtla or a duel" if result.recourse else "has no legal recourse"
    lines.append(f"{name} {remedy}" + ", and so loses no Spirit" * (result.dice is None))
    if result.dice:
        cost = "loses 1 Spirit" if result.spirit_lost else "shrugs it off"
        lines.append(
            f"Rolled {result.dice[0]} + {result.dice[1]} against {severity}: {name} {cost}"
        )
    lines += state_lines(name, target.losing("spirit", result.spirit_lost)) if target else []
    table.finish(
        lines,
        severity=severity,
        degree=degree,
        recourse=result.recourse,
        spirit_lost=result.spirit_lost,
    )
