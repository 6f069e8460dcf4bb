"""One rendering of a sheet, which serves both sites and the PDF."""

from collections.abc import Callable
from copy import copy

from markupsafe import Markup

from generator.views.people.sheet import Sheet, TieLine

_MARK = '<!--"slot"-->'
"""Stands on both sides of a slot's number. No escaped or sanitised text can hold it."""
_PICTURE = Markup('<img class="seal small" src="../{}" alt="">')


class _SheetWithSlots:
    """Stands for a sheet in its template, with other ties."""

    def __init__(self, sheet: Sheet, ties: list[TieLine]) -> None:
        self._sheet = sheet
        self.ties = ties

    def __getattr__(self, name: str) -> object:
        return getattr(self._sheet, name)


class SheetMarkup:
    """A sheet's HTML, with a slot for each tie's link and seal, as those differ on paper."""

    def __init__(self, sheet: Sheet, render: Callable[..., str]) -> None:
        """`render` fills the template, given `sheet` by name."""
        self._slots: list[tuple[str, str]] = []
        ties = []
        for tie in sheet.ties:
            other = copy(tie.other)
            # The site takes the seal from the file that the web of ties uses.
            other.small_seal = self._slot(_PICTURE.format(other.seal_file), tie.other.small_seal)
            ties.append(tie._replace(other=other, link=self._slot(tie.link, "")))
        pieces = render(sheet=_SheetWithSlots(sheet, ties)).split(_MARK)
        numbers = [int(number) for number in pieces[1::2]]
        pieces[1::2] = [self._slots[number][0] for number in numbers]
        self.on_site = Markup("".join(pieces))
        pieces[1::2] = [self._slots[number][1] for number in numbers]
        self.on_paper = Markup("".join(pieces))

    def _slot(self, on_site: str, on_paper: str) -> Markup:
        self._slots.append((on_site, on_paper))
        return Markup(f"{_MARK}{len(self._slots) - 1}{_MARK}")
