"""handouts reroll"""

from typing import Annotated

from typer import Option

from generator import api
from generator.api.editing import PARTS
from generator.base.text import series
from generator.cli.build import build_and_advise, options_of
from generator.cli.terminal import EngineOption, NoBuild, NoPdf, SeedOption, Who, here, say


def command(
    who: Who,
    only: Annotated[str | None, Option(help=f"{series(PARTS, 'or')}.")] = None,
    seed: SeedOption = None,
    no_pdf: NoPdf = False,
    no_build: NoBuild = False,
    engine: EngineOption = None,
) -> None:
    """Notes, ties, secrets of your own and the file's name all stay."""
    with here() as workspace:
        options = options_of(None, no_pdf, engine)
        edited = api.reroll(workspace, who, only=only, seed=seed)
        saved = f"Saved in {edited.files[0]}; the previous version is {edited.previous[0]}"
        say(*edited.lines, saved, *edited.notes)
        if not no_build:
            build_and_advise(workspace, options, edited.refs[0].partition("/")[0])
