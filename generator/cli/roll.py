"""handouts roll"""

from typing import Annotated, Literal

from typer import Argument, Option

from generator.base.errors import UsageError
from generator.base.text import counted, one_of
from generator.cli.building import exclusive, options_of, printing, run_build, say_what_next
from generator.cli.terminal import (
    EngineOption,
    NoBuild,
    NoPdf,
    PaperOption,
    SystemOption,
    here,
    paper_of,
    say,
)

Several = list[str] | None
KINDS: dict[str, Literal["npcs", "pcs", "party"]] = {
    "npcs": "npcs", "pcs": "pcs", "party": "party", "oneshot": "party", "foes": "npcs",
}  # fmt: skip
"""What can be rolled, and the kind of cast that each makes."""


def command(
    kind: Annotated[str, Argument(metavar="npcs|pcs|party|oneshot|foes")],
    count: Annotated[
        str | None,
        Option("-n", "--count", metavar="N", help="How many: 20 NPCs, or 6 others, by default."),
    ] = None,
    system: SystemOption = None,
    seed: Annotated[str | None, Option(help="The same seed gives the same people.")] = None,
    cast: Annotated[str | None, Option(help="Name the cast, or add to one.")] = None,
    recipe: Annotated[str | None, Option(help="A recipe's name or file.")] = None,
    rank: Annotated[
        Several, Option(help="nakome, very-low, low, middle, high or very-high.")
    ] = None,
    clan: Annotated[Several, Option(help="Such as 'Sea Blue'.")] = None,
    deity: Annotated[Several, Option(help="A god, or Stability or Change.")] = None,
    city: Annotated[Several, Option(help="Such as Jakalla.")] = None,
    occupation: Annotated[Several, Option(help="An occupation or a trade.")] = None,
    profession: Annotated[Several, Option(help="warrior, priest or sorcerer (EPT).")] = None,
    experience: Annotated[str | None, Option(help="novice, seasoned, veteran or mixed.")] = None,
    level: Annotated[str | None, Option(metavar="1-20", help="An exact level (EPT).")] = None,
    foe: Annotated[Several, Option(help="A kind like thug, or a tag like undead.")] = None,
    adventure: Annotated[str | None, Option(help="Which one a one-shot plays.")] = None,
    paper: PaperOption = None,
    no_pdf: NoPdf = False,
    no_build: NoBuild = False,
    engine: EngineOption = None,
) -> None:
    """Give --rank, --clan and the like more than once to allow several."""
    paths, options = here(), options_of(paper, no_pdf, engine)
    thing = one_of("thing to roll", kind, tuple(KINDS))
    kind_id, are_foes, is_oneshot = KINDS[thing], thing == "foes", thing == "oneshot"
    if adventure and not is_oneshot:
        raise UsageError("--adventure is for `handouts roll oneshot`")
    if foe and not are_foes:
        raise UsageError("--foe is for `handouts roll foes`")
    wishes = {
        "count": count, "system": system, "rank": rank, "clan": clan, "deity": deity, "city": city,
        "occupation": occupation, "profession": profession, "experience": experience,
        "level": level, "adventure": adventure,
    }  # fmt: skip
    with exclusive(paths), printing(options) as printer:
        if options.pdfs and not no_build:
            printer.warm(["plutoprint" if kind_id == "npcs" else "weasyprint"])
        # Imported now, while the printer starts up.
        from generator.project.casts.foes import roll_foe_cast
        from generator.project.casts.rolling import Request, roll_cast
        from generator.project.tables import open_tables

        seed = seed and seed.strip()
        request = Request(kind_id, wishes, recipe, cast, seed, paper_of(paper), is_oneshot)
        tables = open_tables(paths)
        if are_foes:
            rolled = roll_foe_cast(request, foe or [], paths, tables)
            people = counted(rolled.added, "hidden foe")
        else:
            rolled = roll_cast(request, paths, tables)
            people = counted(rolled.added, "person", "people")
        folder = f"content/casts/{rolled.cast}/"
        if rolled.added:
            say(
                f"Rolled {people} into {folder}" if rolled.is_new else f"Added {people} to {folder}"
            )
        else:
            say(f"That seed and those options already gave {folder}, so this only rebuilds")
        if rolled.also:
            say(rolled.also)
        if kind_id == "npcs" and len(rolled.ids) == 1:
            from generator.cli.cards import print_cards

            print_cards([f"{rolled.cast}/{rolled.ids[0]}"], paths, tables)
        if no_build and rolled.private:
            from generator.project.loading import remember_casts

            remember_casts(rolled.private, paths, tables)
        if not no_build:
            # A new cast remembers its paper, and the other casts keep theirs.
            options = options._replace(paper=None) if rolled.is_new else options
            say_what_next(run_build(paths, options, printer, tables), rolled.cast)
