"""A player's answers: given as options, asked on a terminal, or else left to the dice."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from generator.base.errors import UsageError
from generator.base.text import closest, counted, fold, series
from generator.rules.choosing import Choice, Chooser, Question
from generator.rules.dice import Dice, Roller, Stream, TableDice

T = TypeVar("T")
Thrown = dict[tuple[str, int, int], list[int]]
"""The faces that a player has been shown: by the throw's name, its turn, and the dice's sides."""


class WentBack(Exception):
    """Raised by a terminal when the player asks for the question before."""


class Terminal(Protocol):
    def select(self, question: Question[T], suggested: Choice[T]) -> Choice[T] | None:
        """The choice made, or None from someone who wants no more questions."""

    def line(self, prompt: str, hint: str, check: Callable[[str], object]) -> str:
        """Asks until `check` raises no UsageError. An empty answer is always taken."""


def listed(typed: Iterable[str] | None) -> list[str]:
    """The names in an option that takes several, with commas or by being repeated."""
    parts = (part.strip() for text in typed or () for part in text.split(","))
    return [part for part in parts if part]


def faces_in(typed: str | Sequence[int] | None, what: str = "--dice takes") -> list[int]:
    if not isinstance(typed, str):
        return list(typed or ())
    if not re.fullmatch(r"\s*\d{1,3}([,\s]+\d{1,3})*[,\s]*", typed):
        raise UsageError(f'{what} the faces as thrown, like 6,2; not "{typed}"')
    return [int(face) for face in re.findall(r"\d+", typed)]


def _typed_throw(typed: str, dice: Dice) -> int:
    faces = faces_in(typed, "type")
    if len(faces) != dice.count:
        raise UsageError(f"type {counted(dice.count, 'number')}: one for each die")
    try:
        return dice.roll(TableDice(faces, Stream()))
    except UsageError:
        raise UsageError(f"a d{dice.sides} shows 1 to {dice.sides}") from None


def _named(typed: str, question: Question[T]) -> Choice[T]:
    names = [choice.name for choice in question.choices]
    for choice in question.choices:
        if fold(choice.name) == fold(typed):
            return choice
    if not (rule := question.why_not(typed)):
        guess = closest(typed, names)
        rule = f"did you mean {guess}?" if guess else "there is no such choice"
    raise UsageError(f"--{question.topic} {typed}: {rule}\nChoose from {series(names, 'or')}")


def yes_or_no(topic: str, prompt: str, yes: str, no: str) -> Question[bool]:
    return Question(topic, prompt, [Choice(True, "Yes", yes), Choice(False, "No", no)])


class Player(Chooser):
    """Takes each answer from the options given, or else the terminal, or else the dice."""

    def __init__(
        self, tell: Callable[..., None], terminal: Terminal | None, thrown: Thrown | None = None
    ) -> None:
        self.tell = tell
        self.terminal = terminal
        self._thrown = {} if thrown is None else thrown
        self._turns: Counter[str] = Counter()
        self.faces: list[int] = []
        """Dice that were thrown beforehand, in order."""
        self.throws_own = False
        self._given: dict[str, list[str]] = {}
        self._repeated: set[str] = set()

    def give(self, topic: str, *answers: str | None) -> None:
        self._given[topic] = [answer for answer in answers if answer is not None]

    def unused(self, topic: str) -> list[str]:
        """The answers that no question has taken so far."""
        return [] if topic in self._repeated else list(self._given.get(topic, ()))

    def choose(self, suited: T, question: Callable[[], Question[T]]) -> T:
        asked = question()
        if given := self._given.get(asked.topic):
            answer = _named(given[0], asked)
            self._given[asked.topic] = given[1:]
            if asked.repeats:
                self._given[asked.topic].append(given[0])
                self._repeated.add(asked.topic)
        else:
            answer = self._ask(asked, suited)
        self.tell(f"{asked.prompt}: {answer.name}")
        return answer.value

    def _ask(self, question: Question[T], suited: T) -> Choice[T]:
        choices = question.choices
        # Earlier answers may have closed what the dice would choose.
        suggested = next((choice for choice in choices if choice.value == suited), choices[0])
        if self.terminal and len(choices) > 1:
            if answer := self.terminal.select(question, suggested):
                return answer
            self.terminal = None
        return suggested

    def write(self, topic: str, prompt: str, suggested: str, check: Callable[[str], str]) -> str:
        """Asks for a line in their own words. `check` tidies it, or raises a UsageError."""
        typed = ""
        if given := self._given.get(topic):
            typed = given.pop(0)
        elif self.terminal:
            hint = f"(type your own, or Enter for) {suggested}" if suggested else "(Enter for none)"
            typed = self.terminal.line(prompt, hint, check)
        if answer := check(typed) if typed.strip() else suggested:
            self.tell(f"{prompt}: {answer}")
        return answer

    def _as_first_thrown(self, what: str, dice: Dice, roller: Roller) -> int:
        """Throws, but keeps any faces already shown, so that going back wins no second throw."""
        fresh = [roller.die(dice.sides) for _ in range(dice.count)]
        self._turns[what] += 1
        faces = self._thrown.setdefault((what, self._turns[what], dice.sides), [])
        faces += fresh[len(faces) :]
        return dice.roll(TableDice(faces, Stream()))

    def throw(self, what: str, dice: Dice, roller: Roller) -> int:
        total = self._as_first_thrown(what, dice, roller)
        if self.faces:
            table = TableDice(self.faces, Stream(total, what))
            total = dice.roll(table)
            self.faces = table.unused
        elif self.terminal and self.throws_own:
            prompt = f"{what}, {dice.count}d{dice.sides}"
            hint = "(type each die, or Enter to have them thrown)"
            if typed := self.terminal.line(prompt, hint, lambda t: _typed_throw(t, dice)).strip():
                total = _typed_throw(typed, dice)
        self.tell(f"{what} ({dice}): {total}")
        return total
