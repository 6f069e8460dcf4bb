"""handouts print"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator import api
from generator.base.handouts import HANDOUTS
from generator.base.text import one_of
from generator.cli.build import progress_bar, report
from generator.cli.terminal import EngineOption, PaperOption, SystemOption, here, say


def command(
    kind: Annotated[str, Argument(metavar="KIND", help=", ".join(HANDOUTS) + ".")],
    who: Annotated[
        list[str] | None,
        Argument(metavar="[WHO]...", help="Casts, people or pages; everyone by default."),
    ] = None,
    output: Annotated[
        Path | None, Option("-o", "--output", help="By default, output/print/KIND.pdf.")
    ] = None,
    system: SystemOption = None,
    date: Annotated[str | None, Option(help="A day in the almanac's month.")] = None,
    paper: PaperOption = None,
    engine: EngineOption = None,
) -> None:
    options = {"system": system, "date": date, "paper": paper, "engine": engine}
    with here() as workspace, progress_bar() as bar:
        handout = HANDOUTS[one_of("thing to print", kind, tuple(HANDOUTS))]
        pdf = api.print_handout(workspace, kind, *who or [], output=output, progress=bar, **options)
    report(pdf)
    say(f"Print  {output or pdf.files[0]}: {handout.advice}")
