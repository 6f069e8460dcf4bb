"""The errors that reach a user as a message, never as a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Problem(NamedTuple):
    message: str
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


class Fatal(Problem):
    """A warning that lets the work go on, but fails the build at its end."""


class UserError(Exception):
    """Something is wrong in the user's files or machine."""

    exit_code = 1

    def __init__(self, *problems: Problem | str) -> None:
        super().__init__(*problems)
        self.problems = [Problem(p) if isinstance(p, str) else p for p in problems]

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UsageError(UserError):
    """The command asks for something that the rules or the program do not offer."""

    exit_code = 2


class Collector:
    """Gathers the errors of several steps, so that one run names every mistake."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    @contextmanager
    def catching(self, but: type[UserError] | None = None) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            if but and isinstance(error, but):
                raise
            self.problems += error.problems

    def raise_any(self) -> None:
        if self.problems:
            raise UserError(*dict.fromkeys(self.problems))
