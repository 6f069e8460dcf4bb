"""handouts reroll"""

from typing import Annotated, get_args

from typer import Option

from generator.base.keys import Part
from generator.base.text import one_of, series
from generator.cli.building import exclusive, options_of, printing, run_build, say_what_next
from generator.cli.lookup import Lookup
from generator.cli.terminal import EngineOption, NoBuild, NoPdf, SeedOption, here, say, stream_of
from generator.people.models.provenance import named_in
from generator.people.rolling.rerolling import Reroll
from generator.play.session import Who
from generator.project.casts.reading import read_recipe_of
from generator.project.casts.rolling import open_world
from generator.project.casts.saving import save_changed
from generator.project.settings import read_settings

PARTS: tuple[Part, ...] = get_args(Part)


def command(
    who: Who,
    only: Annotated[str | None, Option(help=f"{series(PARTS, 'or')}.")] = None,
    seed: SeedOption = None,
    no_pdf: NoPdf = False,
    no_build: NoBuild = False,
    engine: EngineOption = None,
) -> None:
    """Notes, ties, secrets of your own and the file's name all stay."""
    paths, part = here(), one_of("part", only, PARTS) if only else None
    options = options_of(None, no_pdf, engine)
    with exclusive(paths), printing(options) as printer:
        lookup = Lookup()
        tables, (member, _) = lookup.tables, lookup.person(who, "be rerolled")
        cast = lookup.reader.cast(member.cast)
        recipe = read_recipe_of(cast.folder, cast.file, paths, tables)
        world = open_world(read_settings(paths, tables), tables)
        reroll = Reroll(member.id, cast.people, recipe, world)
        person = reroll.roll(part, stream_of(seed, "reroll", member.id))
        previous = save_changed(member, person, tables)
        old, new = member.person.name, person.name
        say(f"{old} is now {new}" if old != new else f"Rerolled the {part} of {old}")
        say(f"Saved in {member.relpath}; the previous version is {paths.relpath(previous)}")
        if part in (None, "personality"):
            for other in cast.people.values():
                if any(member.id in named_in(text) for text in other.secret_texts):
                    say(f"A secret of {other.name} is about them, and may need rewording")
        if not no_build:
            say_what_next(run_build(paths, options, printer, tables), cast.id)
