"""Gives Typer the parameters that the game systems declare for a command."""

import inspect
from collections.abc import Callable
from typing import Annotated, get_args

import typer

from generator.base.text import series
from generator.people.games.registry import game
from generator.play.commands import Parameters, SystemCommand, declared_parameters
from generator.play.parameters import Option, flag


class Merged(SystemCommand):
    def _for_typer(self, parameter: inspect.Parameter) -> inspect.Parameter:
        kind, declared = get_args(parameter.annotation)
        owners = self.owners(parameter.name)
        text = declared.help
        if len(owners) < len(self.versions):
            games = series(game(id_).short for id_ in owners)
            text = f"{(text or '').removesuffix('.')} ({games})."
        if isinstance(declared, Option):
            names = (flag(parameter.name), *declared.aliases)
            info = typer.Option(
                *names, help=text, min=declared.min, max=declared.max, metavar=declared.metavar
            )
        else:
            info = typer.Argument(help=text, metavar=declared.metavar)
        return parameter.replace(annotation=Annotated[kind, info])

    def dress(self, command: Callable[..., None]) -> Callable[..., None]:
        """Gives a command every version's parameters, in place of its own **options."""
        merged: Parameters = {}
        for parameters in self.parameters.values():
            for name, parameter in parameters.items():
                merged.setdefault(name, self._for_typer(parameter))
        everything = [*merged.values(), *declared_parameters(command).values()]
        named = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in everything]
        command.__signature__ = inspect.Signature(named)  # type: ignore[attr-defined]
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in named}
        notes = {id_: inspect.getdoc(version) for id_, version in self.versions.items()}
        paragraphs = [f"{game(id_).short}: {note}" for id_, note in notes.items() if note]
        command.__doc__ = "\n\n".join(filter(None, [inspect.getdoc(command), *paragraphs]))
        return command
