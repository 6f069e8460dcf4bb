"""Finding and reading the frames of adventures."""

from pathlib import Path

from generator.base.errors import Collector, Problem, UsageError, UserError
from generator.base.tables import Tables
from generator.people.adventures.frames import Frame
from generator.people.adventures.slots import Mistake, frame_mistakes
from generator.people.models.recipe import Recipe
from generator.people.rolling.party import choose_bond
from generator.project.casts.recipes import match_file
from generator.project.paths import FRAME_FOLDER, YAML_SUFFIXES, Paths
from generator.project.yaml.reading import Document, parse_yaml, read_text
from generator.rules.dice import Stream


def _files(paths: Paths) -> dict[str, Path]:
    return paths.in_force(FRAME_FOLDER, YAML_SUFFIXES)


def _placed(mistake: Mistake, document: Document, text: str) -> Problem:
    """The mistake at its own line, which may be far down a long text."""
    problem = document.problem(mistake.message, *mistake.path)
    below = enumerate(text.split("\n")[problem.line - 1 :], problem.line)
    holding = (number for number, line in below if mistake.words in f"{line} ")
    return problem._replace(line=next(holding, problem.line))


def _read(path: Path, paths: Paths, tables: Tables) -> Frame:
    text = read_text(path, paths.relpath(path))
    document = parse_yaml(text, paths.relpath(path))
    frame = document.validate(Frame, tables)
    if problems := [_placed(one, document, text) for one in frame_mistakes(frame, tables)]:
        raise UserError(*problems)
    return frame


def read_frame(id_: str, paths: Paths, tables: Tables) -> Frame:
    return _read(_files(paths)[id_], paths, tables)


def read_frames(paths: Paths, tables: Tables) -> dict[str, Frame]:
    frames = {}
    errors = Collector()
    for id_, path in _files(paths).items():
        with errors.catching():
            frames[id_] = _read(path, paths, tables)
    errors.raise_any()
    return frames


def choose_frame(recipe: Recipe, seed: str, paths: Paths, tables: Tables) -> tuple[str, str]:
    """The adventure that the recipe names, or else one for its party; and that party's bond."""
    if recipe.adventure:
        id_ = match_file("adventure", recipe.adventure, _files(paths), optional_prefix="the")
        bond = read_frame(id_, paths, tables).bond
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
