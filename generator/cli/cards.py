"""People's cards in the terminal."""

import shutil
import textwrap
from collections.abc import Iterator, Sequence

import typer

from generator.audience.seeing import see
from generator.base.errors import Collector
from generator.base.memo import Memo
from generator.base.tables import Tables
from generator.drawings.svg.elements import printable
from generator.project.casts.folders import scan_casts
from generator.project.nearby import load_nearby
from generator.project.paths import Paths
from generator.views.people.briefing import Briefing, Fact, briefing_of
from generator.views.people.viewer import Viewer
from generator.views.sky.almanac import view_day

_MARGIN, _NARROWEST, _WIDEST = 13, 40, 100
_SPACE = "\N{NO-BREAK SPACE}"


def _wrapped(text: str, width: int) -> list[str]:
    """Without control codes, and with each score kept beside its name."""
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


def print_cards(
    refs: Sequence[str], paths: Paths, tables: Tables, memo: Memo | None = None
) -> None:
    """Ties may be in anyone's file, so all are read; but a mistake in another cast is let be."""
    memo, errors = memo or Memo(), Collector()
    project = load_nearby(refs, paths, tables, errors, scan_casts(paths, errors))
    if any(ref not in project.members for ref in refs):
        errors.raise_any()
    casts, settings = see(project, "gm", memo).casts, project.settings
    viewer = Viewer(tables, memo, mono=False)
    today = view_day(settings.date(tables), settings.sky, tables)
    width = min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST)
    for ref in refs:
        cast, _, id_ = ref.partition("/")
        card = briefing_of(casts[cast].people[id_], viewer, today)
        typer.echo("\n".join(_lines(card, width)) + "\n")
