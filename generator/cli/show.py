"""handouts show"""

import shutil
import textwrap
from collections.abc import Iterator
from typing import Annotated

import typer

from generator import api
from generator.api.workspace import Workspace
from generator.cli.terminal import here
from generator.drawings.svg.elements import printable
from generator.views.people.briefing import Briefing, Fact

_MARGIN = 13
_NARROWEST, _WIDEST = 40, 100
_SPACE = "\N{NO-BREAK SPACE}"


def _wrapped(text: str, width: int) -> list[str]:
    """Lines with no control codes, and with each score kept beside its name."""
    safe = _SPACE.join(printable(stretch) for stretch in text.split(_SPACE))
    return [line.replace(_SPACE, " ") for line in textwrap.wrap(safe, width)]


def _lines(card: Briefing, width: int) -> Iterator[str]:
    name = card.profile.name + "".join(f" ({mark})" for mark in card.marks)
    yield typer.style(printable(name), bold=True) + f"  {card.profile.cast}/{card.profile.id}"
    yield from _wrapped(card.line, width)
    fight = ", ".join(f"{stat.name}{_SPACE}{stat.shown}" for stat in card.fight)
    facts = [
        *(Fact(heading, secret.text) for heading, secret in card.secrets),
        Fact("Fight", f"{fight}\n{card.arms}"),
        *card.facts,
        Fact("Ties", "\n".join(f"{t.other.name}{t.other.fate} {t.text}" for t in card.ties)),
        Fact("Notes", card.notes.text),
    ]
    for heading, text in facts:
        lines = (line for part in text.split("\n") for line in _wrapped(part, width - _MARGIN))
        for place, line in enumerate(lines):
            yield typer.style(("" if place else heading).ljust(_MARGIN), bold=True) + line


def print_cards(workspace: Workspace, *who: str) -> None:
    width = min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST)
    for card in api.show(workspace, *who):
        typer.echo("\n".join(_lines(card, width)) + "\n")


def command(
    who: Annotated[
        list[str], typer.Argument(metavar="WHO...", help="People, foes or whole casts.")
    ],
) -> None:
    """It is for the GM's eyes: secrets come first."""
    with here() as workspace:
        print_cards(workspace, *who)
