"""Gives Typer the parameters that the game systems declare for a command."""

import inspect
from collections.abc import Callable
from typing import Annotated, get_args

import typer

from generator.base.text import series
from generator.people.games.registry import game
from generator.play.commands import Parameters, SystemCommand, declared_parameters, versions_of
from generator.play.parameters import Option, flag


def _for_typer(parameter: inspect.Parameter, shared: SystemCommand) -> inspect.Parameter:
    kind, declared = get_args(parameter.annotation)
    owners = shared.owners(parameter.name)
    text = declared.help
    if len(owners) < len(shared.versions):
        text = f"{(text or '').removesuffix('.')} ({series(game(id_).short for id_ in owners)})."
    if isinstance(declared, Option):
        names = (flag(parameter.name), *declared.aliases)
        info = typer.Option(
            *names, help=text, min=declared.min, max=declared.max, metavar=declared.metavar
        )
    else:
        info = typer.Argument(help=text, metavar=declared.metavar)
    return parameter.replace(annotation=Annotated[kind, info])


def with_system_options(name: str, command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the parameters of every system's version, in place of its own **options."""
    shared = SystemCommand(versions_of(name))
    merged: Parameters = {}
    for parameters in shared.parameters.values():
        for parameter in parameters.values():
            merged.setdefault(parameter.name, _for_typer(parameter, shared))
    everything = [*merged.values(), *declared_parameters(command).values()]
    named = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in everything]
    command.__signature__ = inspect.Signature(named)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in named}
    notes = {id_: inspect.getdoc(version) for id_, version in shared.versions.items()}
    paragraphs = [f"{game(id_).short}: {note}" for id_, note in notes.items() if note]
    command.__doc__ = "\n\n".join(filter(None, [inspect.getdoc(command), *paragraphs]))
    return command
