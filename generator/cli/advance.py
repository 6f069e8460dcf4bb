"""handouts advance"""

import re
from typing import Annotated

import typer
from typer import Option

from generator.base.errors import UsageError
from generator.cli.building import exclusive
from generator.cli.lookup import Lookup, of_system
from generator.cli.terminal import SeedOption, Who, here, say, stream_of
from generator.people import advancing
from generator.people.systems.ept import EptPerson
from generator.people.systems.skein import SkeinPerson
from generator.project.casts.saving import save_changed


def _uses(typed: list[str]) -> dict[str, int]:
    uses: dict[str, int] = {}
    for item in (part for text in typed for part in text.split(",")):
        if not (match := re.fullmatch(r"([^=:\d]+)(?:[=:]\s*(\d{1,2})\s*)?", item)):
            raise UsageError(f'"{item}" is not a use; write it like --use priestcraft=2')
        uses[match[1]] = uses.get(match[1], 0) + int(match[2] or 1)
    return uses


def command(
    who: Who,
    months: Annotated[int | None, Option(min=1, max=1200, help="Months to pass (Skein).")] = None,
    use: Annotated[
        list[str] | None,
        Option("--use", "--uses", help="A month's rolls of degree 10+, like priestcraft=2."),
    ] = None,
    train: Annotated[list[str] | None, Option(help="A skill in training; two at most.")] = None,
    teacher: Annotated[int | None, Option(min=1, max=99, help="The teacher's score.")] = None,
    teacher_won: Annotated[
        bool, Option("--teacher-won", help="Skip the Spirit roll to win a teacher.")
    ] = False,
    levels: Annotated[int | None, Option(min=1, max=19, help="Levels to gain (EPT).")] = None,
    join_clan: Annotated[str | None, Option(help="The clan that a Nakomé joins (EPT).")] = None,
    teach: Annotated[str | None, Option(help="A skill bought from a clan master (EPT).")] = None,
    fee: Annotated[int | None, Option(min=0, max=10**6, help="The master's fee.")] = None,
    language: Annotated[str, Option(help="The script, when the skill is literacy.")] = "",
    seed: SeedOption = None,
) -> None:
    """With no --use or --train, the months pass in ordinary work and study."""
    paths = here()
    by_months, by_levels = months or use or train, levels or join_clan or teach
    if not (by_months or by_levels):
        raise UsageError("say how far: --months N for Skein, or --levels N for EPT")
    with exclusive(paths):
        lookup = Lookup()
        tables, member = lookup.tables, lookup.find(who).member
        person, report = member.person.model_copy(deep=True), []
        stream = stream_of(seed, "advance", member.id)
        if by_months:
            skein = of_system(person, SkeinPerson, "Advancing by months")
            lessons = [name for text in train or () for name in text.split(",")]
            report += advancing.pass_months(
                skein, months or 1, _uses(use or []), lessons, teacher, teacher_won, stream, tables
            )
        if by_levels:
            ept = of_system(person, EptPerson, "Advancing by levels, clans and masters")
            report += advancing.join_clan(ept, join_clan, tables) if join_clan else []
            report += advancing.gain_levels(ept, levels or 0, stream, tables)
            report += (
                advancing.take_lesson(ept, teach, fee, language, stream, tables) if teach else []
            )
        previous = save_changed(member, person, tables)
    typer.echo("\n".join([person.name, *(f"  {line}" for line in report)]))
    say(f"Saved in {member.shown}; the previous version is {paths.shown(previous)}")
    say("Run `handouts build` (make site) for the new sheet")
