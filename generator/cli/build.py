"""handouts build"""

from generator.cli.building import exclusive, options_of, printing, run_build, say_what_next
from generator.cli.terminal import EngineOption, NoPdf, PaperOption, here


def command(paper: PaperOption = None, no_pdf: NoPdf = False, engine: EngineOption = None) -> None:
    paths, options = here(), options_of(paper, no_pdf, engine)
    with exclusive(paths), printing(options) as printer:
        say_what_next(run_build(paths, options, printer))
