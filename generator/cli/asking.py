"""Questions on a terminal. The prompt library is slow to import, so it waits for the first."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, TypeVar

from anyascii import anyascii
from typer import Option

from generator.base.errors import UsageError
from generator.cli.terminal import say
from generator.rules.choosing import Choice, Question

T = TypeVar("T")
NoQuestions = Annotated[
    bool, Option("--no-questions", help="Ask nothing: choose what is left out to suit.")
]
_THE_REST = "(Choose this and all the rest for me)"
_KEYS = "(arrows and Enter; type to search)"
_STYLE = [("highlighted", "bold reverse"), ("selected", "noreverse"), ("hint", "italic #888888")]


class _Title(str):
    def lower(self) -> str:
        """What the library searches, so that "jakalla" finds Jakálla."""
        return f"{self} {anyascii(self)}".lower()


def _answer(prompt: Any) -> Any:
    try:
        return prompt.unsafe_ask()
    except EOFError:
        raise KeyboardInterrupt from None


class Prompts:
    """Each question is rubbed out once answered: the caller tells what came of it."""

    heading = ""
    """Whom the questions are about, where that changes."""

    def select(self, question: Question[T], suggested: Choice[T]) -> Choice[T] | None:
        import questionary

        indent = max(len(choice.name) for choice in question.choices) + 2
        room = shutil.get_terminal_size().columns - 4
        rows = []
        for place, choice in enumerate(question.choices):
            title, whole = f"{choice.name:{indent}}{choice.about}".rstrip(), None
            if len(title) > room:
                title, whole = f"{title[: room - 1]}…", textwrap.fill(choice.about, room - 13)
            rows.append(questionary.Choice(_Title(title), place, description=whole))
        prompt = questionary.select(
            f"{self.heading}: {question.prompt}" if self.heading else question.prompt,
            [*rows, questionary.Choice(_THE_REST, len(rows))],
            default=rows[question.choices.index(suggested)],
            instruction=_KEYS,
            style=questionary.Style(_STYLE),
            use_search_filter=True,
            use_jk_keys=False,
            erase_when_done=True,
        )
        picked: int = _answer(prompt)
        return question.choices[picked] if picked < len(rows) else None

    def line(self, prompt: str, hint: str, check: Callable[[str], object]) -> str:
        import questionary

        def complaint(typed: str) -> bool | str:
            try:
                if typed.strip():
                    check(typed)
            except UsageError as error:
                return str(error)
            return True

        asked = questionary.text(
            f"{prompt}:",
            validate=complaint,
            validate_while_typing=False,
            placeholder=[("class:hint", hint)],
            style=questionary.Style(_STYLE),
            erase_when_done=True,
        )
        typed: str = _answer(asked)
        return typed


def open_terminal(no_questions: bool) -> Prompts | None:
    is_there = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    return Prompts() if is_there and not no_questions else None


@contextmanager
def saving_nothing() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        say("Stopped; nothing was saved")
        raise
