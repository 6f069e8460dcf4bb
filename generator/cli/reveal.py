"""handouts reveal"""

from typing import Annotated

from typer import Option

from generator.base.errors import Collector
from generator.base.text import one_of, series
from generator.cli.building import exclusive, options_of, printing, run_build
from generator.cli.lookup import Lookup
from generator.cli.terminal import EngineOption, NoBuild, NoPdf, here, say
from generator.people.models.person import VISIBILITIES
from generator.play.session import Who
from generator.project.casts.saving import saving_all
from generator.project.loading import load_project
from generator.project.revealing import Revealing
from generator.project.settings import read_settings
from generator.rules.astrology.tables import Calendar

STEPS = VISIBILITIES[1:]


def command(
    who: Who,
    to: Annotated[str | None, Option(help=f"How much to show: {series(STEPS, 'or')}.")] = None,
    secret: Annotated[int | None, Option(help="Which secret, counting from 1.")] = None,
    cover: Annotated[bool, Option("--cover", help="Lift their cover.")] = False,
    tie: Annotated[str | None, Option(help="Their secret tie with this person.")] = None,
    no_pdf: NoPdf = False,
    no_build: NoBuild = False,
    engine: EngineOption = None,
) -> None:
    """With no option, a person goes one step: from hidden to brief, to known, to full.
    Each change is stamped with the game's date, and listed under Lately learnt."""
    paths, options = here(), options_of(None, no_pdf, engine)
    level = one_of("visibility", to, STEPS) if to else None
    with exclusive(paths), printing(options) as printer:
        lookup = Lookup()
        tables = lookup.tables
        refs = [lookup.find(one).ref for one in (who, tie) if one]
        # The record may be holding them back, whatever their files say.
        project = load_project(paths, tables, errors := Collector(), only=refs)
        if not project.members.keys() >= set(refs):
            errors.raise_any()
        member = project.members[refs[0]]
        today = read_settings(paths, tables).date(tables).spelt(tables[Calendar])
        revealing, told = Revealing(today, project), []
        if secret is not None:
            told.append(revealing.secret(member, secret))
        if cover:
            told.append(revealing.cover(member))
        if tie:
            told.append(revealing.tie(member, project.members[refs[1]]))
        needs_known = secret is not None or bool(tie)
        if level or not told:
            told.append(revealing.person(member, level))
        with saving_all(list(revealing.changed.values()), tables):
            say(
                *told,
                f"Saved in {series(one.member.relpath for one in revealing.changed.values())}",
            )
        visibility = level or member.visibility
        if needs_known and visibility in ("hidden", "brief"):
            say(
                f"{member.person.name} is {visibility}, so their page shows none of it until you "
                f"run: handouts reveal {member.ref} --to known"
            )
        if not no_build:
            run_build(paths, options, printer, tables)
            say("Open   output/site/lately_learnt.html; if you host the site, upload it again")
