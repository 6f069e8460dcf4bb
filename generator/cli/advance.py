"""handouts advance"""

from typing import Any

import typer

from generator.cli.building import exclusive
from generator.cli.lookup import Lookup
from generator.cli.merging import Merged
from generator.cli.terminal import SeedOption, here, say, stream_of
from generator.people.registry import SYSTEM_IDS, command_of, game
from generator.play.session import Who
from generator.project.casts.saving import save_changed

_MERGED = Merged({id_: command_of(id_, "advance") for id_ in SYSTEM_IDS})


@_MERGED.dress
def command(who: Who, seed: SeedOption = None, **options: Any) -> None:
    paths = here()
    with exclusive(paths):
        lookup = Lookup()
        member, before = lookup.person(who, "advance")
        person = before.model_copy(deep=True)
        why = f"{person.name} plays {game(person.system).title}"
        stream = stream_of(seed, "advance", member.id)
        told = _MERGED.run(person.system, why, options, person, stream, lookup.tables)
        previous = save_changed(member, person, lookup.tables)
    typer.echo("\n".join([person.name, *(f"  {line}" for line in told)]))
    say(f"Saved in {member.shown}; the previous version is {paths.shown(previous)}")
    say("Run `handouts build` (make site) for the new sheet")
