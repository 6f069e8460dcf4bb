"""handouts reroll"""

from typing import Annotated

from typer import Option

from generator.build import Options
from generator.cli.building import exclusive, printing, run_build, say_what_next
from generator.cli.lookup import Lookup
from generator.cli.terminal import NoBuild, NoPdf, SeedOption, Who, here, one_of, say, stream_of
from generator.people.rerolling import Reroll
from generator.project.casts.reading import read_cast, read_recipe_of
from generator.project.casts.rolling import open_world
from generator.project.casts.saving import save_changed
from generator.project.settings import read_settings

PARTS = ("name", "stats", "chart", "personality")


def command(
    who: Who,
    only: Annotated[str | None, Option(help="name, stats, chart or personality.")] = None,
    seed: SeedOption = None,
    no_pdf: NoPdf = False,
    no_build: NoBuild = False,
) -> None:
    """Notes, ties, secrets of your own and the file's name all stay."""
    paths, part = here(), one_of("part", only, PARTS) if only else None
    with exclusive(paths), printing(warm=not (no_pdf or no_build)) as printer:
        lookup = Lookup()
        tables, (folder, member) = lookup.tables, lookup.find(who)
        cast = read_cast(folder, paths, tables)
        recipe = read_recipe_of(folder, cast.file, paths, tables)
        world = open_world(read_settings(paths, tables), tables)
        reroll = Reroll(member.id, cast.people, recipe, world)
        person = reroll.roll(part, stream_of(seed, "reroll", member.id))
        previous = save_changed(member, person, tables)
        old, new = member.person.name, person.name
        say(f"{old} is now {new}" if old != new else f"Rerolled the {part} of {old}")
        say(f"Saved in {member.shown}; the previous version is {paths.shown(previous)}")
        if not no_build:
            say_what_next(run_build(paths, Options(pdfs=not no_pdf), printer, tables), cast.id)
