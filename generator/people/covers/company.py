"""What a stand-in must blend in with. It is stored, so that they never change unprompted."""

from typing import NamedTuple


class Company(NamedTuple):
    """Facts about a stand-in's cast, and about the one neighbour whom they take after."""

    is_rolled: bool
    """Whether that neighbour was rolled, and not written by hand."""
    filled: tuple[str, ...]
    """That neighbour's keys that are not empty."""
    kit: int
    """How many things that neighbour carries."""
    city: str | None
    taken: str
    """The codes of the neighbours' lines, which no roll would give again, between spaces."""
    roles: tuple[str, ...]
    is_one_clan: bool
    """Whether they all belong to the true person's clan, so that any other would stand out."""
    is_players: bool
    bond: str
    circle: str
    acquaintance: str
    """Whom the stand-in knows, if their own ties left them knowing nobody."""
    numbers: str = ""
    """The stand-in's numbers as JSON, which must outlast a change of date or of tables."""
    progress: int = 0
    """How far the true person had advanced when the numbers were stored."""
    basis: str = ""
    """A digest of the facts that the numbers follow from."""
