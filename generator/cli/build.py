"""handouts build"""

from generator.cli.building import build_and_advise, options_of
from generator.cli.terminal import EngineOption, NoPdf, PaperOption, here


def command(paper: PaperOption = None, no_pdf: NoPdf = False, engine: EngineOption = None) -> None:
    with here() as workspace:
        build_and_advise(workspace, options_of(paper, no_pdf, engine))
