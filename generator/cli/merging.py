"""One command from the versions that several game systems have of it."""

import inspect
from collections.abc import Callable, Mapping
from copy import copy
from typing import Annotated, Any, get_args

from generator.base.errors import UsageError
from generator.base.text import series
from generator.people.games.registry import game

Parameters = dict[str, inspect.Parameter]


def _typed(function: Callable[..., Any]) -> Parameters:
    """The parameters that come from the command line."""
    parameters = inspect.signature(function).parameters
    return {name: p for name, p in parameters.items() if hasattr(p.annotation, "__metadata__")}


def _marked(parameter: inspect.Parameter, owners: list[str]) -> inspect.Parameter:
    kind, option = get_args(parameter.annotation)
    option = copy(option)
    games = series(game(id_).short for id_ in owners)
    option.help = f"{(option.help or '').removesuffix('.')} ({games})."
    return parameter.replace(annotation=Annotated[kind, option])


def flag(name: str) -> str:
    return "--" + name.rstrip("_").replace("_", "-")


class Merged:
    def __init__(self, versions: Mapping[str, Callable[..., Any]]) -> None:
        self.versions = versions
        self._parameters = {id_: _typed(version) for id_, version in versions.items()}

    def _owners(self, name: str) -> list[str]:
        return [id_ for id_, parameters in self._parameters.items() if name in parameters]

    def dress(self, command: Callable[..., None]) -> Callable[..., None]:
        """Gives a command every version's parameters, in place of its own **options."""
        merged: Parameters = {}
        for parameters in self._parameters.values():
            for name, parameter in parameters.items():
                owners = self._owners(name)
                is_shared = len(owners) == len(self.versions)
                merged.setdefault(name, parameter if is_shared else _marked(parameter, owners))
        everything = [*merged.values(), *_typed(command).values()]
        named = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in everything]
        command.__signature__ = inspect.Signature(named)  # type: ignore[attr-defined]
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in named}
        notes = {id_: inspect.getdoc(version) for id_, version in self.versions.items()}
        paragraphs = [f"{game(id_).short}: {note}" for id_, note in notes.items() if note]
        command.__doc__ = "\n\n".join(filter(None, [inspect.getdoc(command), *paragraphs]))
        return command

    def likeliest(self, options: Mapping[str, Any]) -> str:
        """The first system that knows most of the options that were given."""

        def known(id_: str) -> int:
            parameters = self._parameters[id_]
            return sum(options[name] != p.default for name, p in parameters.items())

        return max(self.versions, key=known)

    def misfits(self, id_: str, options: Mapping[str, Any]) -> list[str]:
        """The options that were given, and that this system does not have."""
        return [n for n, value in options.items() if value and n not in self._parameters[id_]]

    def run(self, id_: str, why: str, options: Mapping[str, Any], *leading: object) -> Any:
        """`why` tells why it is this system's turn, for when something does not fit that."""
        if id_ not in self.versions:
            titles = series((game(owner).title for owner in self.versions), "or")
            raise UsageError(f"this rule belongs to {titles}, but {why}")
        for name in self.misfits(id_, options):
            title = game(self._owners(name)[0]).title
            raise UsageError(f"{flag(name)} belongs to {title}, but {why}")
        own = {name: options[name] for name in self._parameters[id_]}
        return self.versions[id_](*leading, **own)
