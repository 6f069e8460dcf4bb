"""What a stand-in must blend in with. It is stored, so that they never change of themselves."""

from typing import NamedTuple


class Company(NamedTuple):
    is_rolled: bool
    """This and the next two are of the one neighbour whom they take after."""
    filled: tuple[str, ...]
    """The keys that are not empty."""
    kit: int
    """How many things."""
    city: str | None
    taken: str
    """The codes of the neighbours' lines, which no roll would give again, between spaces."""
    roles: tuple[str, ...]
    is_one_clan: bool
    """Whether they all belong to the true person's clan, so that any other would stand out."""
    is_players: bool
    bond: str
    circle: str
    """These two are from the cast's recipe."""
    acquaintance: str
    """Whom they know, if their own ties left them knowing nobody."""
    numbers: str = ""
    """Those that they were given, as JSON, which must outlast a change of date or of tables."""
    progress: int = 0
    """How far the true person had advanced by then."""
    basis: str = ""
    """A digest of the facts that those follow from."""
