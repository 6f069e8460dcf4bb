"""Giving a party its adventure: a frame is chosen and read, and becomes a cast and some pages."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from generator.base.errors import Collector, Problem, UsageError, UserError
from generator.base.tables import Tables
from generator.base.text import capital, slug
from generator.people.adventures.filling import Adventure, CastIds, fill_frame
from generator.people.adventures.frames import Frame, FrameProp
from generator.people.adventures.slots import Mistake, fill, frame_mistakes
from generator.people.adventures.writing import write_adventure
from generator.people.games.omens import omens
from generator.people.models.person import Person
from generator.people.models.recipe import Recipe
from generator.people.rolling.candidates import World
from generator.people.rolling.party import choose_bond
from generator.project.casts.destination import Destination
from generator.project.casts.reading import CastFile
from generator.project.casts.recipes import match_file
from generator.project.casts.saving import Oneshot, Rolled, cast_files
from generator.project.ids import NOT_A_PERSON, Ids
from generator.project.pages.reading import PAGES
from generator.project.paths import FRAME_FOLDER, YAML_SUFFIXES, Paths
from generator.project.settings import Settings, read_settings
from generator.project.yaml.reading import Document, parse_yaml, read_text
from generator.project.yaml.writing import inline
from generator.rules.astrology.calendar import Date
from generator.rules.astrology.sky import NOON, day_horoscope
from generator.rules.astrology.tables import Calendar
from generator.rules.dice import Stream

PACKS = ("adventure", "props")


def _frame_files(paths: Paths) -> dict[str, Path]:
    return paths.in_force(FRAME_FOLDER, YAML_SUFFIXES)


def _placed(mistake: Mistake, document: Document, text: str) -> Problem:
    """The mistake at its own line, which may be far down a long text."""
    problem = document.problem(mistake.message, *mistake.path)
    below = enumerate(text.split("\n")[problem.line - 1 :], problem.line)
    holding = (number for number, line in below if mistake.words in f"{line} ")
    return problem._replace(line=next(holding, problem.line))


def _read_frame(id_: str, paths: Paths, tables: Tables) -> Frame:
    path = _frame_files(paths)[id_]
    text = read_text(path, paths.relpath(path))
    document = parse_yaml(text, paths.relpath(path))
    frame = document.validate(Frame, tables)
    if problems := [_placed(one, document, text) for one in frame_mistakes(frame, tables)]:
        raise UserError(*problems)
    return frame


def read_frames(paths: Paths, tables: Tables) -> dict[str, Frame]:
    frames = {}
    errors = Collector()
    for id_ in _frame_files(paths):
        with errors.catching():
            frames[id_] = _read_frame(id_, paths, tables)
    errors.raise_any()
    return frames


def choose_frame(recipe: Recipe, seed: str, paths: Paths, tables: Tables) -> tuple[str, str]:
    """The adventure that the recipe names, or else one for its party; and that party's bond."""
    if recipe.adventure:
        id_ = match_file("adventure", recipe.adventure, _frame_files(paths), optional_prefix="the")
        bond = _read_frame(id_, paths, tables).bond
        if recipe.bond not in (None, bond):
            raise UsageError(f"{id_} is an adventure for {bond}, not {recipe.bond}; drop one")
        return id_, bond
    bond = recipe.bond or choose_bond(recipe, Stream(seed, "bond"), tables)
    fitting = [id_ for id_, frame in read_frames(paths, tables).items() if frame.bond == bond]
    if not fitting:
        raise UsageError(
            f"no adventure is for the bond {bond}; name one with --adventure, or copy one with "
            "`handouts customize` and change its bond"
        )
    return Stream(seed, "frame").pick(fitting), bond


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
    frame = _read_frame(recipe.adventure, paths, tables)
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
