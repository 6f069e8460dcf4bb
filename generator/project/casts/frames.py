"""Finding and reading the frames of adventures."""

from pathlib import Path

from generator.base.errors import Collector, Problem, UsageError, UserError
from generator.base.tables import Tables
from generator.base.text import fold, unknown
from generator.people.adventures.frames import Frame
from generator.people.adventures.slots import Mistake, mistakes
from generator.people.models.recipe import Recipe
from generator.people.rolling.party import choose_bond
from generator.project.paths import FRAME_FOLDER, YAML_SUFFIXES, Paths
from generator.project.yaml.reading import Document, parse_yaml, read_text
from generator.rules.dice import Stream


def _placed(mistake: Mistake, document: Document, text: str) -> Problem:
    problem = document.problem(mistake.message, *mistake.path)
    below = enumerate(text.split("\n")[problem.line - 1 :], problem.line)
    holding = (number for number, line in below if mistake.words in f"{line} ")
    return problem._replace(line=next(holding, problem.line))


def _read(path: Path, paths: Paths, tables: Tables) -> Frame:
    text = read_text(path, paths.relpath(path))
    document = parse_yaml(text, paths.relpath(path))
    frame = document.validate(Frame, tables)
    if problems := [_placed(one, document, text) for one in mistakes(frame, tables)]:
        raise UserError(*problems)
    return frame


def read_frame(id_: str, paths: Paths, tables: Tables) -> Frame:
    return _read(paths.in_force(FRAME_FOLDER, YAML_SUFFIXES)[id_], paths, tables)


def read_frames(paths: Paths, tables: Tables) -> dict[str, Frame]:
    frames, errors = {}, Collector()
    for id_, path in paths.in_force(FRAME_FOLDER, YAML_SUFFIXES).items():
        with errors.catching():
            frames[id_] = _read(path, paths, tables)
    errors.raise_any()
    return frames


def _named(name: str, paths: Paths) -> str:
    """By its file's name, or an unambiguous part of that."""
    ids, wanted = paths.in_force(FRAME_FOLDER, YAML_SUFFIXES), fold(Path(name).stem)
    found = [id_ for id_ in ids if fold(id_) in (wanted, wanted.removeprefix("the"))]
    found = found or [id_ for id_ in ids if wanted and wanted in fold(id_)]
    if len(found) != 1:
        raise UsageError(unknown("adventure", name, ids))
    return found[0]


def choose_frame(recipe: Recipe, seed: str, paths: Paths, tables: Tables) -> tuple[str, str]:
    """The adventure that the recipe names, or else one for its party; and that party's bond."""
    if recipe.adventure:
        id_ = _named(recipe.adventure, paths)
        bond = read_frame(id_, paths, tables).bond
        if recipe.bond not in (None, bond):
            raise UsageError(f"{id_} is an adventure for {bond}, not {recipe.bond}; drop one")
        return id_, bond
    bond = recipe.bond or choose_bond(recipe, Stream(seed, "bond"), tables)
    if not (
        fitting := [i for i, frame in read_frames(paths, tables).items() if frame.bond == bond]
    ):
        raise UsageError(
            f"no adventure is for the bond {bond}; name one with --adventure, or copy one with "
            "`handouts customize` and change its bond"
        )
    return Stream(seed, "frame").pick(fitting), bond
