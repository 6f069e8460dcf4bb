"""Questions on a terminal. The prompt library is slow to import, so it waits for the first."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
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

    Going back does the work again from its start, silently and with the same answers but the
    last. So the work must change nothing outside itself, and throw the same dice each time.
    """

    def __init__(self, no_questions: bool) -> None:
        self.is_open = is_terminal() and not no_questions
        self.heading = ""
        """Whom the questions are about, where that changes."""
        self._answers: dict[_Asked, str] = {}
        """Those that were taken back too, which are suggested if their question comes again."""
        self._standing: list[_Asked] = []
        self._times: Counter[str] = Counter()
        self._is_retracing = False

    def run(self, work: Callable[[], T]) -> T:
        while True:
            self._times.clear()
            try:
                return work()
            except WentBack:
                prompt, _ = self._standing.pop()
                self._is_retracing = True
                say(f"  (back to {prompt})")

    def say(self, *lines: str) -> None:
        """What is already on the screen is not said again."""
        if not self._is_retracing:
            say(*lines)

    def _answer(self, prompt: str, ask: Callable[[str, str, bool], str]) -> str:
        prompt = f"{self.heading}: {prompt}" if self.heading else prompt
        self._times[prompt] += 1
        asked = (prompt, self._times[prompt])
        if asked not in self._standing:
            self._is_retracing = False
            earlier = self._answers.get(asked, "")
            self._answers[asked] = ask(prompt, earlier, bool(self._standing))
            self._standing.append(asked)
        return self._answers[asked]

    def select(self, question: Question[T], suggested: Choice[T]) -> Choice[T] | None:
        from generator.cli.prompts import pick

        choices = [*question.choices, _THE_REST]
        names = [choice.name for choice in choices]

        def ask(prompt: str, earlier: str, can_go_back: bool) -> str:
            start = names.index(earlier if earlier in names else suggested.name)
            return names[
                pick(replace(question, prompt=prompt, choices=choices), start, can_go_back)
            ]

        answer = choices[names.index(self._answer(question.prompt, ask))]
        return None if answer is _THE_REST else answer

    def line(self, prompt: str, hint: str, check: Callable[[str], object]) -> str:
        from generator.cli.prompts import type_line

        def ask(prompt: str, earlier: str, can_go_back: bool) -> str:
            return type_line(prompt, hint, check, earlier, can_go_back)

        return self._answer(prompt, ask)


def is_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


@contextmanager
def saving_nothing() -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, BrokenPipeError):
        say("Stopped; nothing was saved")
        raise
