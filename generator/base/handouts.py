"""The handouts. Each is one entry here and its templates; commands, help and guards follow."""

from typing import Literal, NamedTuple

from generator.base.text import choose

Audience = Literal["public", "player", "gm"]


class Section(NamedTuple):
    """One template of templates/print/, printed by itself and then joined to the others."""

    template: str
    audience: Audience
    """Whose view of the people it is given."""
    bookmark: str = ""
    batch: int = 0
    """How many people go in one document, so that workers share it; 0 for all of them."""
    only_for: Literal["", "party", "crowd", "secrets"] = ""
    pages: int = 0
    """What each document should fit in; 0 for any length."""
    bulk: bool = False
    """It comes by the hundred, unless it is for players."""
    about: Literal["people", "props", "notes", "pages"] = "people"
    """The people, their casts' props or other pages, or the pages that a command names."""
    styles: tuple[str, ...] = ()
    """Style sheets that it takes in place of the sheet's and the packet's."""
    kinds: tuple[str, ...] = ("person",)
    """Of the characters that it shows. It is left out unless one is of the first kind."""


class Handout(NamedTuple):
    id: str
    title: str
    advice: str
    """How to print it."""
    sections: tuple[Section, ...]
    about: Literal["people", "system", "month", "pages"] = "people"
    duplex: bool = False
    landscape: bool = False

    @property
    def is_private(self) -> bool:
        """People and pages are: a file in the site would outlive their being hidden."""
        return self.about in ("people", "pages")


_TWO_SIDED = "double-sided, flipping on the long edge"
SHEET = Section("sheet", "player", batch=1, pages=2, bulk=True)
_TEXT = ("print/page-text.css",)
PROPS = Section("props", "player", pages=1, about="props", styles=_TEXT)
NOTES = Section("page", "gm", about="notes", styles=_TEXT)
ROSTER = Section("roster", "gm", batch=60, only_for="crowd", bulk=True)
_STAT_BLOCKS = Section("foes", "gm", "Foes", batch=60, bulk=True, kinds=("foe",))
ENCOUNTER = Section("encounter", "gm", pages=1, kinds=("foe", "person"))
_ALL = (
    Handout("sheets", "character sheets", _TWO_SIDED, (SHEET,), duplex=True),
    Handout(
        "table",
        "for the table",
        "single-sided; fold the tents, and cut and fold the slips",
        (
            Section("menu", "player", "Menu", batch=10, pages=1),
            Section("tents", "player", "Name tents"),
            Section("slips", "gm", "Secret slips", only_for="secrets"),
            Section("primer", "player", "Primer", pages=1),
        ),
    ),
    Handout(
        "gm",
        "for the GM",
        "either way; for your eyes only",
        (
            Section("party", "gm", "The party", only_for="party", pages=1),
            Section("secrets", "gm", "Secrets and ties", only_for="party"),
            ROSTER,
            _STAT_BLOCKS,
        ),
    ),
    Handout(
        "cards",
        "cards",
        "single-sided; cut on the solid lines, and fold each secret back",
        (Section("cards", "gm", batch=4, pages=1, bulk=True), _STAT_BLOCKS),
    ),
    Handout("encounter", "an encounter", "single-sided; for your eyes only", (ENCOUNTER,)),
    Handout(
        "horoscope",
        "horoscopes",
        "single-sided, on your best paper",
        (Section("horoscope", "player", batch=1, pages=1, bulk=True),),
    ),
    Handout("props", "props", "single-sided; trim off the small print", (PROPS,), about="pages"),
    Handout("notes", "the GM’s notes", "either way; for your eyes only", (NOTES,), about="pages"),
    Handout("page", "pages", "single-sided", (NOTES._replace(about="pages"),), about="pages"),
    Handout(
        "screen",
        "the GM’s screen",
        "single-sided, as three panels",
        (Section("screen", "public", pages=3),),
        about="system",
        landscape=True,
    ),
    Handout(
        "blank",
        "character sheet",
        _TWO_SIDED,
        (Section("blank", "public", pages=2),),
        about="system",
    ),
    Handout(
        "almanac",
        "almanac",
        "single-sided",
        (Section("almanac", "public", pages=1),),
        about="month",
    ),
)
HANDOUTS = {handout.id: handout for handout in _ALL}
PACKS = tuple(handout.id for handout in _ALL if handout.is_private and handout.id != "page")
"""Those that a cast can ask to have printed at every build."""


def pack_id(typed: str) -> str:
    return choose("file to print", typed, PACKS)
