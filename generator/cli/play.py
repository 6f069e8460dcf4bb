"""handouts play: the rules at the table, from whichever game system they belong to."""

from collections.abc import Callable
from typing import Annotated, Any

from typer import Option

from generator.api.playing import play
from generator.api.workspace import open_workspace
from generator.cli.merging import with_system_options
from generator.cli.terminal import AsJson, SeedOption, SystemOption, say, show
from generator.people.games.registry import SYSTEM_IDS, game


def summaries() -> dict[str, str]:
    """Each rule's line in the help, which names its game unless every game has it."""
    found: dict[str, str] = {}
    for id_ in SYSTEM_IDS:
        for name, summary in game(id_).play.items():
            is_shared = all(name in game(other).play for other in SYSTEM_IDS)
            found.setdefault(name, summary if is_shared else f"{summary[:-1]} ({game(id_).short}).")
    return found


def command_for(name: str) -> Callable[..., None]:
    def command(
        dice: Annotated[str | None, Option("--dice", help="Real dice, in order, like 6,2.")] = None,
        system: SystemOption = None,
        seed: SeedOption = None,
        as_json: AsJson = False,
        **options: Any,
    ) -> None:
        with open_workspace(".", say) as workspace:
            outcome = play(workspace, name, dice=dice, system=system, seed=seed, **options)
        say(*outcome.notes)
        show(outcome.lines, outcome.data, as_json)
        say(*outcome.dice_notes)

    return with_system_options(name, command)
