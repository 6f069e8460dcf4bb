"""One command, from the versions that several game systems have of it."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, get_args

from generator.base.errors import UsageError
from generator.base.text import series, unknown
from generator.people.games.registry import SYSTEM_IDS, command_of, game, has_module
from generator.play.parameters import Option, flag

Parameters = dict[str, inspect.Parameter]


def versions_of(name: str) -> dict[str, Callable[..., Any]]:
    """A command's function in each system that has it."""
    return {id_: command_of(id_, name) for id_ in SYSTEM_IDS if has_module(id_, "commands", name)}


def declared_parameters(function: Callable[..., Any]) -> Parameters:
    """The parameters that a user gives, which are those that are `Annotated`."""
    parameters = inspect.signature(function).parameters
    return {name: p for name, p in parameters.items() if hasattr(p.annotation, "__metadata__")}


def _value_of(parameter: inspect.Parameter, given: Any) -> Any:
    """Checks what a command line would have checked, since a caller may be no command line."""
    kind, declared = get_args(parameter.annotation)
    if given is None:
        if parameter.default is parameter.empty:
            raise UsageError(f'"{parameter.name}" is missing')
        return parameter.default
    if isinstance(given, str) and kind in (list[str], list[str] | None):
        return [given]
    if isinstance(declared, Option) and kind in (int, int | None):
        name = flag(parameter.name)
        if not isinstance(given, int):
            raise UsageError(f"{name} must be a whole number, not {given!r}")
        if declared.min is not None and given < declared.min:
            raise UsageError(f"{name} must be {declared.min} or more, not {given}")
        if declared.max is not None and given > declared.max:
            raise UsageError(f"{name} must be {declared.max} or less, not {given}")
    return given


class SystemCommand:
    """Passes options to one system's version of a command, such as `versions_of("advance")`."""

    def __init__(self, versions: Mapping[str, Callable[..., Any]]) -> None:
        self.versions = versions
        self.parameters = {id_: declared_parameters(run) for id_, run in versions.items()}

    def owners(self, name: str) -> list[str]:
        """The systems that have this parameter."""
        return [id_ for id_, parameters in self.parameters.items() if name in parameters]

    def likeliest(self, options: Mapping[str, Any]) -> str:
        """The first system that knows most of the options that were given."""

        def known(id_: str) -> int:
            parameters = self.parameters[id_].values()
            return sum(options.get(p.name) not in (None, p.default) for p in parameters)

        return max(self.versions, key=known)

    def misfits(self, id_: str, options: Mapping[str, Any]) -> list[str]:
        """The options that were given, and that this system does not have."""
        return [name for name, value in options.items() if value and id_ not in self.owners(name)]

    def run(self, id_: str, why: str, options: Mapping[str, Any], *leading: object) -> Any:
        """Calls a system's version. `why` says, for any refusal, why it is that system's turn."""
        if id_ not in self.versions:
            titles = series((game(owner).title for owner in self.versions), "or")
            raise UsageError(f"this rule belongs to {titles}, but {why}")
        parameters = self.parameters[id_]
        for name in options:
            if not self.owners(name):
                raise UsageError(unknown("option", name, parameters))
        for name in self.misfits(id_, options):
            title = game(self.owners(name)[0]).title
            raise UsageError(f"{flag(name)} belongs to {title}, but {why}")
        values = {name: _value_of(p, options.get(name)) for name, p in parameters.items()}
        return self.versions[id_](*leading, **values)
