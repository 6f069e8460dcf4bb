"""Questions on a terminal. The prompt library is slow to import, so it waits for the first."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, TypeVar

from typer import Option

from generator.cli.terminal import say
from generator.play.choices import WentBack
from generator.rules.choosing import Choice, Question

T = TypeVar("T")
NoQuestions = Annotated[
    bool, Option("--no-questions", help="Ask nothing: choose what is left out to suit.")
]
_THE_REST: Choice[Any] = Choice(None, "(Choose this and all the rest for me)")
_Asked = tuple[str, int]
"""A question's words, and how many times they have been put."""


class Interview:
    """Questions that a player can go back through.

    Going back starts the work again, silently and with the same answers but the last.
    """

    def __init__(self) -> None:
        self._answers: dict[_Asked, str] = {}
        """Every answer. One that was taken back is suggested if its question comes again."""
        self._standing: list[_Asked] = []
        self._times: Counter[str] = Counter()
        self._is_retracing = False

    def say(self, *lines: str) -> None:
        """Says the lines, unless they are on the screen from before the player went back."""
        if not self._is_retracing:
            say(*lines)

    def _answer(self, prompt: str, ask: Callable[[str, bool], str]) -> str:
        self._times[prompt] += 1
        asked = (prompt, self._times[prompt])
        if asked not in self._standing:
            self._is_retracing = False
            earlier = self._answers.get(asked, "")
            try:
                self._answers[asked] = ask(earlier, bool(self._standing))
            except WentBack:
                say(f"  (back to {self._standing.pop()[0]})")
                self._times.clear()
                self._is_retracing = True
                raise
            self._standing.append(asked)
        return self._answers[asked]

    def select(self, question: Question[T], suggested: Choice[T]) -> Choice[T] | None:
        from generator.cli.prompts import pick

        choices = [*question.choices, _THE_REST]
        names = [choice.name for choice in choices]

        def ask(earlier: str, can_go_back: bool) -> str:
            start = names.index(earlier if earlier in names else suggested.name)
            return names[pick(replace(question, choices=choices), start, can_go_back)]

        answer = choices[names.index(self._answer(question.prompt, ask))]
        return None if answer is _THE_REST else answer

    def line(self, prompt: str, hint: str, check: Callable[[str], object]) -> str:
        from generator.cli.prompts import type_line

        return self._answer(prompt, partial(type_line, prompt, hint, check))


def is_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


@contextmanager
def saving_nothing() -> Iterator[None]:
    """Says so if the block is interrupted."""
    try:
        yield
    except (KeyboardInterrupt, BrokenPipeError):
        say("Stopped; nothing was saved")
        raise
