"""handouts keep"""

from typing import Annotated

from typer import Argument, Option

from generator import api
from generator.api.rolling import RESERVE_CAST
from generator.cli.build import build_and_advise, options_of
from generator.cli.terminal import NoBuild, NoPdf, SystemOption, here, say


def command(
    name: Annotated[str, Argument(metavar="NAME", help="Their whole name.")],
    system: SystemOption = None,
    city: Annotated[str | None, Option(help="The reserve's city, or none.")] = None,
    card: Annotated[str | None, Option(help="Checks that their card is still true.")] = None,
    cast: Annotated[str, Option(help="The cast that they join.")] = RESERVE_CAST,
    no_pdf: NoPdf = False,
    no_build: NoBuild = False,
) -> None:
    """Each card in the reserve of output/gm/pocket.html gives the command to type."""
    with here() as workspace:
        kept = api.keep(workspace, name, system=system, city=city, card=card, cast=cast)
        say(f"Kept {kept.cast}/{kept.ids[0]}, in content/casts/")
        if not no_build:
            build_and_advise(workspace, options_of(None, no_pdf, None), kept.cast)
