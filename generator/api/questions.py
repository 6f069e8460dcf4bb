"""Putting questions to a player, through the `Terminal` that a caller supplies."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from generator.play.choices import Terminal, WentBack
from generator.rules.choosing import Choice, Question

T = TypeVar("T")


@dataclass
class NamedTerminal:
    """Starts each question with the name of the person whom it is about."""

    name: str
    terminal: Terminal

    def select(self, question: Question[T], suggested: Choice[T]) -> Choice[T] | None:
        named = replace(question, prompt=f"{self.name}: {question.prompt}")
        return self.terminal.select(named, suggested)

    def line(self, prompt: str, hint: str, check: Callable[[str], object]) -> str:
        return self.terminal.line(f"{self.name}: {prompt}", hint, check)


def restarting(work: Callable[[], T]) -> T:
    """Starts the work again whenever its player goes back a question.

    So it must change nothing outside itself, and throw the same dice each time.
    """
    while True:
        with suppress(WentBack):
            return work()
