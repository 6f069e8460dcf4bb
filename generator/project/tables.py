"""Reads the tables in force for a project."""

from generator.base.tables import Table, Tables
from generator.project.paths import BUILT_IN, TABLE_FOLDERS, YAML_SUFFIXES, Paths
from generator.project.yaml.reading import read_yaml


def open_tables(paths: Paths, *, checked: bool = False) -> Tables:
    """`checked` says that these very tables have been found to agree with each other."""
    files = {
        f"{folder}/{stem}": path
        for folder in TABLE_FOLDERS
        for stem, path in paths.in_force(folder, YAML_SUFFIXES).items()
    }

    def read(table: type[Table], tables: Tables) -> Table:
        path = files[f"content/{table.path}"]
        document = read_yaml(path, paths.shown(path))
        return document.validate(table, tables if edited else None)

    # In a checkout the built-in files are the user's to edit, so they are always cross-checked.
    edited = paths.root == BUILT_IN or any(not p.is_relative_to(BUILT_IN) for p in files.values())
    return Tables(read, edited and not checked)
