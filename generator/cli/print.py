"""handouts print"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.base.errors import UsageError
from generator.base.handouts import HANDOUTS
from generator.base.text import one_of
from generator.cli.building import exclusive, options_of, printing, say_warnings
from generator.cli.terminal import (
    EngineOption,
    PaperOption,
    SystemOption,
    here,
    progress_bar,
    say,
    system_of,
)
from generator.project.files import write_atomically
from generator.project.hosted import refuse_if_hosted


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
    paths, handout = here(), HANDOUTS[one_of("thing to print", kind, tuple(HANDOUTS))]
    system, options = system_of(system), options_of(paper, False, engine)
    target = output or paths.output / "print" / f"{handout.id}.pdf"
    if target.suffix.lower() != ".pdf":
        raise UsageError(f"-o needs a file name that ends in .pdf, not {target.name or target}")
    if handout.is_private:
        refuse_if_hosted(target, f"a file of {handout.id}", paths)
    with exclusive(paths), printing(options) as printer, progress_bar() as progress:
        printer.warm(["plutoprint" if handout.sections[0].bulk else "weasyprint"])
        # Imported now, while the printer starts up.
        from generator.publish.single_pdf import Order, print_one

        order = Order(handout, who or [], system, date)
        pdf, warnings = print_one(order, paths, options, printer, progress)
    write_atomically(target, pdf)
    say_warnings(warnings, printer)
    say(f"Print  {output or paths.relpath(target)}: {handout.advice}")
