"""Giving a party its adventure: a second cast, and a folder of pages."""

from collections.abc import Iterator, Mapping

from generator.base.tables import Tables
from generator.base.text import capital, slug
from generator.people.adventures.filling import Adventure, CastIds, fill_frame
from generator.people.adventures.frames import FrameProp
from generator.people.adventures.slots import fill
from generator.people.adventures.writing import write_adventure
from generator.people.games.omens import omens
from generator.people.models.person import Person
from generator.people.models.recipe import Recipe
from generator.people.rolling.candidates import World
from generator.project.casts.destination import Destination
from generator.project.casts.frames import read_frame
from generator.project.casts.reading import CastFile
from generator.project.casts.saving import Oneshot, Rolled, cast_files
from generator.project.ids import NOT_A_PERSON, Ids
from generator.project.pages.reading import PAGES
from generator.project.paths import Paths
from generator.project.settings import Settings, read_settings
from generator.project.yaml.writing import inline
from generator.rules.astrology.calendar import Date
from generator.rules.astrology.sky import NOON, day_horoscope
from generator.rules.astrology.tables import Calendar
from generator.rules.dice import Stream

PACKS = ("adventure", "props")


def free_ids(destination: Destination) -> CastIds:
    """Ids for both casts. A folder of pages is somebody's notes, so its name is taken too."""
    pages = (destination.paths.root / PAGES).glob("*")
    ids = destination.cast_ids(slug(path.name) for path in pages)
    party = ids.claim(destination.name or "oneshot")
    return CastIds(party, ids.claim(f"{party}-people"))


def _page(settings: Mapping[str, str], text: str) -> str:
    lines = (f"{key}: {inline(value)}\n" for key, value in settings.items() if value)
    return f"---\n{''.join(lines)}visibility: hidden\n---\n\n{text}"


def _prop(prop: FrameProp, adventure: Adventure, today: Date, tables: Tables) -> str:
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
    yield "adventure", _page({"handout": "adventure"}, text)
    for key, prop in adventure.frame.props.items():
        yield adventure.frame.prop_pages[key], _prop(prop, adventure, today, tables)


def with_adventure(
    rolled: Rolled, casts: CastIds, recipe: Recipe, world: World, paths: Paths
) -> Rolled:
    tables = world.tables
    file = rolled.file or CastFile()
    party = {id_: one for id_, one in rolled.people.items() if isinstance(one, Person)}
    frame = read_frame(recipe.adventure, paths, tables)
    stream = Stream(file.seed, "adventure")
    new_id = Ids("person", NOT_A_PERSON).claim
    adventure = fill_frame(frame, casts, party, recipe, world, stream, new_id)
    pages = _pages(adventure, read_settings(paths, tables), tables)
    others = CastFile(
        title=frame.title,
        system=file.system,
        visibility="hidden",
        print=["cards"],
        paper=file.paper,
        seed=f"{file.seed}-people",
        rolled=len(adventure.others),
    )
    folders = {
        f"content/casts/{casts.others}": cast_files(others, adventure.others),
        f"{PAGES}/{casts.party}": {f"{name}.md": text.encode() for name, text in pages},
    }
    file = file.model_copy(update={"print": list(dict.fromkeys([*file.print, *PACKS]))})
    oneshot = Oneshot(frame.title, casts.others, folders)
    return rolled._replace(file=file, private=tuple(casts), oneshot=oneshot)
