"""handouts customize"""

from typing import Annotated

import typer

from generator import api
from generator.cli.asking import is_terminal
from generator.cli.terminal import here, say
from generator.rules.choosing import Choice, Question


def _ask_which(files: list[str]) -> str:
    from generator.cli.prompts import pick  # Slow to import, and seldom wanted.

    return files[pick(Question("name", "Which file", [Choice(file, file) for file in files]))]


def command(
    name: Annotated[str | None, typer.Argument(help="Such as clans or custom.css.")] = None,
) -> None:
    with here() as workspace:
        if name is None:
            for file, is_own in api.built_in_files(workspace).items():
                typer.echo(f"{file}  (you have a copy)" if is_own else file)
            return
        file, is_new = api.customize(workspace, name, choose=_ask_which if is_terminal() else None)
    if is_new:
        say(f"Copied to {file}. Edit it, and build; delete it to go back to the built-in one")
    else:
        say(f"{file} is already in this project, and is left as it is: edit it there")
