"""Finding a recipe, and laying a command's options over it."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from generator.base.errors import Collector, UsageError, UserError
from generator.base.tables import Tables
from generator.base.text import fold, unknown
from generator.people.models.recipe import Recipe
from generator.people.rolling.party import find_role
from generator.people.rolling.population import avoided_terms
from generator.project.paths import YAML_SUFFIXES, Paths
from generator.project.yaml.reading import Document, read_yaml

RECIPE_FOLDER = "content/recipes"


def match_file(what: str, name: str, stems: Collection[str], optional_prefix: str = "") -> str:
    """The stem that a name gives in full, or the only one that it is part of."""
    wanted = fold(Path(name).stem)
    whole = (wanted, wanted.removeprefix(optional_prefix))
    found = [stem for stem in stems if fold(stem) in whole]
    found = found or [stem for stem in stems if wanted and wanted in fold(stem)]
    if len(found) != 1:
        raise UsageError(unknown(what, name, stems))
    return found[0]


def find_recipe(name: str, paths: Paths) -> Path:
    """The file of a recipe that is given by path or by name."""
    if Path(name).suffix.lower() in YAML_SUFFIXES and (paths.root / name).is_file():
        return paths.root / name
    recipes = paths.in_force(RECIPE_FOLDER, YAML_SUFFIXES)
    return recipes[match_file("recipe", name, recipes)]


def read_recipe(path: Path, system: str | None, paths: Paths, tables: Tables) -> Recipe:
    document = read_yaml(path, paths.relpath(path))
    recipe = document.validate(Recipe, tables)
    problems = []
    for key in ("roles", "needs", "avoid"):
        for place, wish in enumerate(getattr(recipe, key)):
            try:
                if key == "avoid":
                    avoided_terms([wish], tables)
                else:
                    find_role(wish, system or recipe.system, tables)
            except UserError as error:
                problems.append(document.problem(str(error), key, place))
    if problems:
        raise UserError(*problems)
    return recipe


def from_options(options: Mapping[str, Any], tables: Tables) -> dict[str, Any]:
    """The recipe keys that a command's options set, in their settled spelling."""
    given = {}
    errors = Collector()
    for key, value in options.items():
        if value is not None:
            with errors.catching():
                recipe = Document("", None, {key: value}, []).validate(Recipe, tables)
                given[key] = getattr(recipe, key)
    if errors.problems:
        raise UsageError(*(problem.message for problem in errors.problems))
    return given
