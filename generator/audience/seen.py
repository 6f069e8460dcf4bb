"""What `see` returns. Pages, PDFs, search and the export are made from these and nothing else."""

from typing import Literal, NamedTuple

from markupsafe import Markup

from generator.base.errors import Problem
from generator.base.handouts import Audience
from generator.base.keys import Level
from generator.people.models.foe import Character
from generator.people.models.kin import RelationId
from generator.project.pictures import Picture
from generator.project.privacy.record import Record
from generator.rules.astrology.calendar import Date

GROUPS = {"clan": "clan", "temple": "deity", "city": "city"}
"""The kinds of page that gather people, each with the field that it gathers them by."""


class Known(NamedTuple):
    """What is known of one person, apart from anyone else."""

    cast: str
    id: str
    level: Level
    person: Character
    """Every field above the level is empty, and links in the rest have become names."""
    portrait: Picture | None
    seat: int | None
    """Their place in a party."""
    mark: str
    """For the GM: how far the public's view of them is cut down."""
    key: str
    """Changes whenever anything that a sheet could show does."""

    @property
    def ref(self) -> str:
        return f"{self.cast}/{self.id}"


class SeenTie(NamedTuple):
    other: Known
    text: str
    standing: str
    """In a party: "above you", "below you" or "your equal"."""
    is_: RelationId | None = None
    """What the other person is to this one."""
    is_kept: bool = False
    """A secret tie, which only the GM is given."""


class Secret(NamedTuple):
    html: Markup
    told: Markup
    """For the character's own player, without the GM's comments."""
    is_revealed: bool = False


class Learnt(NamedTuple):
    """Something that the players have found out about a person."""

    kind: Literal["met", "secret", "tie", "cover"]
    html: Markup
    date: Date | None
    other: Known | None = None
    """The far end of a tie."""


class SeenPerson(NamedTuple):
    known: Known
    ties: list[SeenTie]
    notes: Markup
    secrets: list[Secret]
    best: list[str]
    """What nobody else in the party does as well."""
    key: str
    """Of all but the secrets, which no sheet shows."""
    typed: Character | None = None
    """For the GM's export: the person just as their file has them."""
    learnt: tuple[Learnt, ...] = ()
    """For the sites. No sheet shows it."""
    address: str = ""
    """Where their page is hosted, if the public site has it in full."""
    outward: "SeenPerson | None" = None
    """In the players' view of someone under cover: whom the rest of the table see."""


class SeenCast(NamedTuple):
    id: str
    title: str
    footer: str
    summary: str
    is_players: bool
    people: dict[str, SeenPerson]


class SeenProp(NamedTuple):
    kind: str
    heading: str
    sender: str
    """As it is signed."""
    sealed_by: Known | None
    to: str
    date: Date


class SeenPage(NamedTuple):
    id: str
    title: str
    folder: str
    body: Markup
    hidden: bool
    casts: tuple[str, ...] = ()
    """Those whose packets it can join. The public are not told."""
    people: tuple[str, ...] = ()
    """The references that it links to, once each and in order."""
    is_prop: bool = False
    prop: SeenProp | None = None
    """Only in the players' view, so that no site is given a sender."""
    is_adventure: bool = False


class Mention(NamedTuple):
    """A person or a page whose text links to another."""

    page: str
    title: str
    where: str = ""
    """In a person's file: "secret", "notes", "want" and so on."""
    quote: Markup = Markup()


class Seen(NamedTuple):
    audience: Audience
    title: str
    casts: dict[str, SeenCast]
    pages: list[SeenPage]
    groups: dict[tuple[str, str], str]
    """The page for each clan, temple and city in use."""
    pictures: dict[str, tuple[Picture, bool]]
    """Those that the text shows, by their path in the site, and whether that is the full size."""
    problems: list[Problem]
    mentions: dict[str, list[Mention]]
    """By the page of whoever or whatever is mentioned."""
    record: Record
    """The project's, with what must be remembered once the public have seen this."""
