"""One rendering of a sheet, which serves both sites and the PDF."""

from collections.abc import Callable
from copy import copy

from markupsafe import Markup

from generator.views.people.sheet import Sheet

_MARK = '<!--"seal"-->'
"""Stands on both sides of a slot's number. No escaped or sanitised text can hold it."""
_PICTURE = Markup('<img class="seal small" src="../{}" alt="">')


class _SheetWithSlots:
    """Stands for a sheet in its template, with a numbered slot for each tie's seal."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.ties = [tie._replace(other=copy(tie.other)) for tie in sheet.ties]
        for number, tie in enumerate(self.ties):
            tie.other.small_seal = Markup(f"{_MARK}{number}{_MARK}")

    def __getattr__(self, name: str) -> object:
        return getattr(self._sheet, name)


class SheetMarkup:
    def __init__(self, sheet: Sheet, render: Callable[..., str]) -> None:
        """`render` fills the template, given `sheet` by name."""
        self._others = [tie.other for tie in sheet.ties]
        self._pieces = render(sheet=_SheetWithSlots(sheet)).split(_MARK)

    def _with_seals(self, seals: list[Markup]) -> Markup:
        pieces = self._pieces.copy()
        pieces[1::2] = [seals[int(number)] for number in pieces[1::2]]
        return Markup("".join(pieces))

    @property
    def on_paper(self) -> Markup:
        return self._with_seals([other.small_seal for other in self._others])

    @property
    def on_site(self) -> Markup:
        """It takes its ties' seals from the files that the web of ties uses."""
        return self._with_seals([_PICTURE.format(other.seal_file) for other in self._others])
