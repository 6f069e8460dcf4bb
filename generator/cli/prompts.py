"""A list to choose from and a line to type, drawn on the terminal and rubbed out once answered."""

import shutil
from collections.abc import Callable
from typing import Any, TypeVar

from prompt_toolkit import Application, PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.styles import Style
from prompt_toolkit.validation import ValidationError, Validator

from generator.base.errors import UsageError
from generator.play.choices import WentBack
from generator.play.searching import Matches, search
from generator.rules.choosing import Question

T = TypeVar("T")
_STYLE = Style.from_dict(
    {"question": "bold", "pointed": "bold reverse", "hint": "italic #888888", "note": "ansiyellow"}
)
_BACK = "Esc goes back a question"
_ESCAPE_WAIT = 0.1
"""Seconds. The arrow keys start with the same code, so Esc is known by the pause after it."""


def _common_keys(can_go_back: bool) -> KeyBindings:
    keys = KeyBindings()
    keys.add("c-c")(lambda event: event.app.exit(exception=KeyboardInterrupt))
    if can_go_back:
        keys.add("escape")(lambda event: event.app.exit(exception=WentBack))
    return keys


def _run(app: Application[T]) -> T:
    app.ttimeoutlen = app.timeoutlen = _ESCAPE_WAIT
    try:
        return app.run()
    except EOFError:
        raise KeyboardInterrupt from None


class _Menu:
    """The choices that match what is typed, and the one that Enter would take, if any."""

    def __init__(self, question: Question[Any], suggested: int | None) -> None:
        self.question = question
        self.suggested = suggested
        self.indent = max((len(c.name) for c in question.choices if c.about), default=0) + 2
        self.narrow("")

    def narrow(self, typed: str) -> None:
        if typed.strip():
            self.found = search(typed, self.question)
            self.row = 0 if self.found.is_sure else None
        else:
            self.found = Matches([*range(len(self.question.choices))], is_sure=False)
            self.row = self.suggested

    def move(self, step: int) -> None:
        if self.found.places:
            row = min(step, 0) if self.row is None else self.row + step
            self.row = row % len(self.found.places)

    def take(self, event: KeyPressEvent) -> None:
        if self.row is not None:
            event.app.exit(result=self.found.places[self.row])

    def _title(self, place: int) -> tuple[str, bool]:
        """As much of a choice as fits on a line, and whether that is all of it."""
        choice = self.question.choices[place]
        title = f"{choice.name:{self.indent}}{choice.about}".rstrip()
        room = shutil.get_terminal_size().columns - 4
        return (title, True) if len(title) <= room else (f"{title[: room - 1]}…", False)

    def rows(self) -> StyleAndTextTuples:
        parts: StyleAndTextTuples = []
        for row, place in enumerate(self.found.places):
            title, _ = self._title(place)
            if row == self.row:
                parts += [("[SetCursorPosition]", ""), ("", " » "), ("class:pointed", title)]
            else:
                parts.append(("", f"   {title}"))
            parts.append(("", "\n"))
        return parts[:-1]

    def note(self) -> StyleAndTextTuples:
        if self.row is None:
            return [("class:note", f"  {self.found.note}")]
        place = self.found.places[self.row]
        _, is_whole = self._title(place)
        return [("", "" if is_whole else f"  {self.question.choices[place].about}")]


def pick(question: Question[Any], suggested: int | None = None, can_go_back: bool = False) -> int:
    """Shows the choices, and gives the index of the one that is taken."""
    menu = _Menu(question, suggested)
    typed = Buffer(multiline=False, on_text_changed=lambda buffer: menu.narrow(buffer.text))
    keys = _common_keys(can_go_back)
    keys.add("enter")(menu.take)
    keys.add("down")(lambda _: menu.move(1))
    keys.add("up")(lambda _: menu.move(-1))
    hint = "  Arrows and Enter, or type to search" + (f"; {_BACK}" if can_go_back else "")
    asked = BeforeInput(f"? {question.prompt}: ", style="class:question")
    controls = [
        BufferControl(typed, input_processors=[asked]),
        FormattedTextControl(hint, style="class:hint"),
        FormattedTextControl(menu.rows),
        FormattedTextControl(menu.note),
    ]
    windows = [Window(control, wrap_lines=True, dont_extend_height=True) for control in controls]
    app: Application[int] = Application(
        Layout(HSplit(windows)), style=_STYLE, key_bindings=keys, erase_when_done=True
    )
    return _run(app)


def type_line(
    prompt: str, hint: str, check: Callable[[str], object], typed: str, can_go_back: bool
) -> str:
    """Asks until `check` raises no UsageError. `typed` is there from the start, to be edited."""

    def is_fit(text: str) -> bool:
        try:
            if text.strip():
                check(text)
        except UsageError as error:
            raise ValidationError(len(text), str(error)) from None
        return True

    session: PromptSession[str] = PromptSession(
        [
            ("class:hint", f"  {_BACK}\n" if can_go_back else ""),
            ("class:question", f"? {prompt}: "),
        ],
        validator=Validator.from_callable(is_fit),
        validate_while_typing=False,
        placeholder=[("class:hint", hint)],
        style=_STYLE,
        key_bindings=_common_keys(can_go_back),
        erase_when_done=True,
    )
    session.default_buffer.reset(Document(typed))
    return _run(session.app)
