"""Saving a party with its adventure: two casts and a folder of pages, all or none."""

from collections.abc import Iterator, Mapping

from generator.base.tables import Tables
from generator.base.text import capital, slug
from generator.people.adventures.filling import Adventure, Casts, fill_frame
from generator.people.adventures.frames import Prop
from generator.people.adventures.slots import fill
from generator.people.adventures.writing import write_adventure
from generator.people.games.omens import omens
from generator.people.models.person import Person
from generator.people.models.recipe import Recipe
from generator.people.rolling.roller import World
from generator.project.casts.frames import read_frame
from generator.project.casts.reading import CastFile
from generator.project.casts.saving import cast_files
from generator.project.ids import NOT_A_CAST, NOT_A_PERSON, Ids
from generator.project.journal import save_together
from generator.project.pages import PAGES
from generator.project.paths import Paths
from generator.project.settings import Settings, read_settings
from generator.project.yaml.writing import inline
from generator.rules.astrology.calendar import Date
from generator.rules.astrology.sky import NOON, day_horoscope
from generator.rules.astrology.tables import Calendar
from generator.rules.dice import Stream

PACKS = ("adventure", "props")
_PAGE = "adventure"


def free_ids(name: str, paths: Paths) -> Casts:
    """A folder of pages that is already there is somebody's notes, so its name is taken too."""
    taken = [
        slug(path.name) for folder in (paths.casts, paths.root / PAGES) for path in folder.glob("*")
    ]
    ids = Ids("cast", [*NOT_A_CAST, *taken])
    party = ids.claim(name)
    return Casts(party, ids.claim(f"{party}-people"))


def _page(settings: Mapping[str, str], text: str) -> str:
    lines = (f"{key}: {inline(value)}\n" for key, value in settings.items() if value)
    return f"---\n{''.join(lines)}visibility: hidden\n---\n\n{text}"


def _prop(prop: Prop, adventure: Adventure, today: Date, tables: Tables) -> str:
    settings = {
        "title": capital(prop.called),
        "prop": prop.prop,
        "from": fill(prop.from_, adventure.words),
        "to": fill(prop.to, adventure.words),
        "date": today.earlier(prop.days_ago).spelt(tables[Calendar]),
    }
    heading = f"# {prop.heading}\n\n" if prop.heading else ""
    return _page(settings, fill(f"{heading}{prop.text.strip()}\n", adventure.words))


def _pages(adventure: Adventure, settings: Settings, tables: Tables) -> Iterator[tuple[str, str]]:
    today = settings.date(tables)
    modifiers = omens(day_horoscope(today, settings.sky, tables, NOON), adventure.system, tables)
    text = write_adventure(adventure, today.spelt(tables[Calendar]), modifiers, tables)
    yield _PAGE, _page({"handout": "adventure"}, text)
    for key, prop in adventure.frame.props.items():
        yield adventure.frame.prop_pages[key], _prop(prop, adventure, today, tables)


def save_oneshot(
    casts: Casts,
    file: CastFile,
    party: Mapping[str, Person],
    recipe: Recipe,
    world: World,
    paths: Paths,
) -> Adventure:
    tables, ids = world.tables, Ids("person", NOT_A_PERSON)
    frame, stream = read_frame(recipe.adventure, paths, tables), Stream(file.seed, "adventure")
    adventure = fill_frame(frame, casts, party, recipe, world, stream, ids.claim)
    texts = _pages(adventure, read_settings(paths, tables), tables)
    pages = {f"{name}.md": text.encode() for name, text in texts}
    others = CastFile(
        title=frame.title,
        system=file.system,
        visibility="hidden",
        print=["cards"],
        paper=file.paper,
        seed=f"{file.seed}-people",
        rolled=len(adventure.others),
    )
    file = file.model_copy(update={"print": list(dict.fromkeys([*file.print, *PACKS]))})
    folders = {
        paths.casts / casts.others: cast_files(others, adventure.others),
        paths.root / PAGES / casts.party: pages,
        paths.casts / casts.party: cast_files(file, party),
    }
    save_together(paths.content, folders)
    return adventure
