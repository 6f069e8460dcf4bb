"""Finding a recipe, and laying a command's options over it."""

from collections.abc import Mapping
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


def find_recipe(name: str, paths: Paths) -> Path:
    """By path, or by name or an unambiguous part of one."""
    if Path(name).suffix.lower() in YAML_SUFFIXES and (paths.root / name).is_file():
        return paths.root / name
    recipes = paths.in_force(RECIPE_FOLDER, YAML_SUFFIXES)
    wanted = fold(Path(name).stem)
    found = [path for stem, path in recipes.items() if fold(stem) == wanted]
    found = found or [path for stem, path in recipes.items() if wanted and wanted in fold(stem)]
    if len(found) != 1:
        raise UsageError(unknown("recipe", name, recipes))
    return found[0]


def read_recipe(path: Path, system: str | None, paths: Paths, tables: Tables) -> Recipe:
    document = read_yaml(path, paths.relpath(path))
    recipe, problems = document.validate(Recipe, tables), []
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
    given, errors = {}, Collector()
    for key, value in options.items():
        if value is not None:
            with errors.catching():
                recipe = Document("", None, {key: value}, []).validate(Recipe, tables)
                given[key] = getattr(recipe, key)
    if errors.problems:
        raise UsageError(*(problem.message for problem in errors.problems))
    return given
