"""handouts show"""

from typing import Annotated

from typer import Argument

from generator.cli.cards import print_cards
from generator.cli.lookup import Lookup


def command(
    who: Annotated[list[str], Argument(metavar="WHO...", help="People, foes or whole casts.")],
) -> None:
    """It is for the GM's eyes: secrets come first."""
    lookup = Lookup()
    refs = dict.fromkeys(member.ref for one in who for member in lookup.several(one))
    print_cards([*refs], lookup.paths, lookup.tables)
