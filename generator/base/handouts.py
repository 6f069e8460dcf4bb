"""The handouts. Each is one entry here and its templates; commands, help and guards follow."""

from typing import Literal, NamedTuple

from generator.base.text import choose

Audience = Literal["public", "player", "gm"]
Sides = Literal["single", "double", "either"]
_ADVICE: dict[Sides, str] = {
    "single": "single-sided",
    "double": "double-sided, flipping on the long edge",
    "either": "either way",
}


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
    """Whether the quicker engine prints it, unless it is about player characters."""
    about: Literal["people", "props", "notes", "adventure", "pages"] = "people"
    """The people, their casts' props, notes or adventure, or the pages that a command names."""
    styles: tuple[str, ...] = ()
    """Style sheets that it takes in place of the sheet's and the packet's."""
    kinds: tuple[str, ...] = ("person",)
    """The kinds that it shows. It is left out if nobody who is chosen is of the first."""
    is_shared: bool = False
    """Whether other players see it. Its template must then show each `sheet.outward`."""


class Handout(NamedTuple):
    id: str
    title: str
    sides: Sides
    """Both the advice and what the PDF asks of a printer follow from this."""
    sections: tuple[Section, ...]
    about: Literal["people", "system", "month", "pages"] = "people"
    tip: str = ""
    """Whatever else there is to say of printing it."""
    landscape: bool = False

    @property
    def advice(self) -> str:
        return "; ".join(filter(None, [_ADVICE[self.sides], self.tip]))

    @property
    def is_private(self) -> bool:
        """Whether it stays out of the site, where it would outlive its subject's being hidden."""
        return self.about in ("people", "pages")


_PRIVATE = "for your eyes only"
SHEET = Section("sheet", "player", batch=1, pages=2, bulk=True)
_TEXT = ("print/page-text.css",)
PROPS = Section("props", "player", pages=1, about="props", styles=_TEXT)
NOTES = Section("page", "gm", about="notes", styles=_TEXT)
ROSTER = Section("roster", "gm", batch=60, only_for="crowd", bulk=True)
_STAT_BLOCKS = Section("foes", "gm", "Foes", batch=60, bulk=True, kinds=("foe",))
ENCOUNTER = Section("encounter", "gm", pages=1, kinds=("foe", "person"))
ADVENTURE = Section("adventure", "gm", pages=4, about="adventure", styles=_TEXT)
ITS_PEOPLE = Section("adventure-people", "gm", "The people", batch=5, pages=1)
_ALL = (
    Handout("sheets", "character sheets", "double", (SHEET,)),
    Handout(
        "table",
        "for the table",
        "single",
        (
            Section("menu", "player", "Menu", batch=10, pages=1, is_shared=True),
            Section("tents", "player", "Name tents", is_shared=True),
            Section("slips", "gm", "Secret slips", only_for="secrets", is_shared=True),
            Section("primer", "player", "Primer", pages=1),
        ),
        tip="fold the tents, and cut and fold the slips",
    ),
    Handout(
        "gm",
        "for the GM",
        "either",
        (
            Section("party", "gm", "The party", only_for="party", pages=1),
            Section("secrets", "gm", "Secrets and ties", only_for="party"),
            ROSTER,
            _STAT_BLOCKS,
        ),
        tip=_PRIVATE,
    ),
    Handout(
        "cards",
        "cards",
        "single",
        (Section("cards", "gm", batch=4, pages=1, bulk=True), _STAT_BLOCKS),
        tip="cut on the solid lines, and fold each secret back",
    ),
    Handout("encounter", "an encounter", "single", (ENCOUNTER,), tip=_PRIVATE),
    Handout(
        "horoscope",
        "horoscopes",
        "single",
        (Section("horoscope", "player", batch=1, pages=1, bulk=True),),
        tip="use your best paper",
    ),
    Handout("adventure", "the adventure", "single", (ADVENTURE,), tip=_PRIVATE),
    Handout("props", "props", "single", (PROPS,), about="pages", tip="trim off the small print"),
    Handout("notes", "the GM’s notes", "either", (NOTES,), about="pages", tip=_PRIVATE),
    Handout("page", "pages", "single", (NOTES._replace(about="pages"),), about="pages"),
    Handout(
        "screen",
        "the GM’s screen",
        "single",
        (Section("screen", "public", pages=3),),
        about="system",
        tip="it makes three panels",
        landscape=True,
    ),
    Handout(
        "blank", "character sheet", "double", (Section("blank", "public", pages=2),), about="system"
    ),
    Handout(
        "almanac", "almanac", "single", (Section("almanac", "public", pages=1),), about="month"
    ),
)
HANDOUTS = {handout.id: handout for handout in _ALL}
PACKS = tuple(handout.id for handout in _ALL if handout.is_private and handout.id != "page")
"""Those that a cast can ask to have printed at every build."""


def pack_id(typed: str) -> str:
    return choose("file to print", typed, PACKS)
