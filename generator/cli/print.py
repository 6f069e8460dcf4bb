"""handouts print"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.base.errors import UsageError
from generator.cli.building import exclusive, printing
from generator.cli.terminal import (
    SYSTEM_IDS,
    PaperOption,
    SystemOption,
    here,
    one_of,
    paper_of,
    progress_bar,
    say,
)
from generator.pdf.job import HOW_TO_PRINT
from generator.project.files import write_atomically


def command(
    kind: Annotated[str, Argument(metavar="KIND", help=", ".join(HOW_TO_PRINT) + ".")],
    who: Annotated[
        list[str] | None,
        Argument(metavar="[WHO]...", help="Casts or people; everyone by default."),
    ] = None,
    output: Annotated[
        Path | None, Option("-o", "--output", help="By default, output/print/KIND.pdf.")
    ] = None,
    system: SystemOption = None,
    date: Annotated[str | None, Option(help="A day in the almanac's month.")] = None,
    paper: PaperOption = None,
) -> None:
    paths, kind = here(), one_of("thing to print", kind, tuple(HOW_TO_PRINT))
    system = one_of("system", system, SYSTEM_IDS) if system else None
    target = output or paths.output / "print" / f"{kind}.pdf"
    if target.suffix.lower() != ".pdf":
        raise UsageError(f"-o needs a file name that ends in .pdf, not {target.name or target}")
    if kind in ("table", "gm", "cards") and target.resolve().is_relative_to(paths.output / "site"):
        raise UsageError(f"{kind} holds secrets, and output/site is public; write it elsewhere")
    with exclusive(paths), printing(warm=True) as printer, progress_bar() as progress:
        # Imported now, while the printer starts up.
        from generator.publish.one_off import Order, print_one

        order = Order(kind, who or [], system, date, paper_of(paper))
        pdf, warnings = print_one(order, paths, printer, progress)
    write_atomically(target, pdf)
    say(*(f"warning: {warning}" for warning in warnings))
    say(f"Print  {output or paths.shown(target)}: {HOW_TO_PRINT[kind]}")
