"""handouts build"""

from generator.build import Options
from generator.cli.building import exclusive, printing, run_build, say_what_next
from generator.cli.terminal import NoPdf, PaperOption, here, paper_of


def command(paper: PaperOption = None, no_pdf: NoPdf = False) -> None:
    paths, options = here(), Options(paper_of(paper), not no_pdf)
    with exclusive(paths), printing() as printer:
        say_what_next(run_build(paths, options, printer))
