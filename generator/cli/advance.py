"""handouts advance"""

from contextlib import ExitStack
from functools import partial
from typing import Annotated, Any

import typer

from generator import api
from generator.api.editing import Edited
from generator.base.text import counted
from generator.cli.asking import Interview, NoQuestions, is_terminal, saving_nothing
from generator.cli.merging import with_system_options
from generator.cli.terminal import SeedOption, here, say
from generator.project.casts.saving import PREVIOUS


@partial(with_system_options, "advance")
def command(
    who: Annotated[
        str, typer.Argument(metavar="WHO", help="A person or a cast, or several with commas.")
    ],
    seed: SeedOption = None,
    no_questions: NoQuestions = False,
    **options: Any,
) -> None:
    """In a cast, each takes the options of their own game. Everyone is saved, or nobody."""
    terminal = Interview() if is_terminal() and not no_questions else None
    with here() as workspace, ExitStack() as until_saved:

        def report(edited: Edited) -> None:
            typer.echo("\n".join(edited.lines))
            if len(edited.files) == 1:
                say(f"Saved in {edited.files[0]}; the previous version is {edited.previous[0]}")
                say("Run `handouts build` (make site) for the new sheet")
            else:
                saved = counted(len(edited.files), "person", "people")
                say(f"Saved {saved}; the previous versions are in {PREVIOUS}/, beside their files")
                say("Run `handouts build` (make site) for the new sheets")
            until_saved.close()

        workspace.lock()
        until_saved.enter_context(saving_nothing())
        api.advance(workspace, who, seed=seed, terminal=terminal, on_saved=report, **options)
