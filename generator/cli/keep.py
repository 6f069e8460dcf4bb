"""handouts keep"""

from typing import Annotated

from typer import Argument, Option

from generator.base.text import fold
from generator.cli.building import exclusive, options_of, printing, run_build, say_what_next
from generator.cli.terminal import NoBuild, NoPdf, SystemOption, here, say, system_of
from generator.people.tables.world import Cities
from generator.project.casts.reserve import USUAL_CAST, keep, reserve_spec_of
from generator.project.loading import load_project
from generator.project.tables import open_tables
from generator.project.yaml.reading import clean_text


def command(
    name: Annotated[str, Argument(metavar="NAME", help="Their whole name.")],
    system: SystemOption = None,
    city: Annotated[str | None, Option(help="The reserve's city, or none.")] = None,
    card: Annotated[str | None, Option(help="Checks that their card is still true.")] = None,
    cast: Annotated[str, Option(help="The cast that they join.")] = USUAL_CAST,
    no_pdf: NoPdf = False,
    no_build: NoBuild = False,
) -> None:
    """Each card in the reserve of output/gm/pocket.html gives the command to type."""
    paths, options = here(), options_of(None, no_pdf, None)
    with exclusive(paths), printing(options) as printer:
        tables = open_tables(paths)
        project = load_project(paths, tables)
        spec = reserve_spec_of(project)
        spec = spec._replace(system=system_of(system) or spec.system)
        if city:
            spec = spec._replace(city=None if fold(city) == "none" else tables[Cities][city].name)
        ref = keep(name, card, spec, " ".join(clean_text(cast).split()) or USUAL_CAST, project)
        say(f"Kept {ref}, in content/casts/")
        if not no_build:
            say_what_next(run_build(paths, options, printer, tables), ref.partition("/")[0])
