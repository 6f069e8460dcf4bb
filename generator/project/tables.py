"""Reads the tables in force for a project."""

from generator.base.tables import Table, Tables
from generator.project.layers import BUILT_IN, TABLE_FOLDERS, YAML_SUFFIXES, Layers
from generator.project.reading import read_yaml


def open_tables(layers: Layers, *, checked: bool = False) -> Tables:
    """`checked` says that these very tables have been found to agree with each other."""
    files = {
        f"{folder}/{stem}": path
        for folder in TABLE_FOLDERS
        for stem, path in layers.listing(folder, YAML_SUFFIXES).items()
    }

    def read(table: type[Table], tables: Tables) -> Table:
        path = files[f"content/{table.path}"]
        document = read_yaml(path, layers.shown(path))
        return document.validate(table, tables if edited else None)

    # In a checkout the built-in files are the user's to edit, so they are always cross-checked.
    edited = layers.root == BUILT_IN or any(not p.is_relative_to(BUILT_IN) for p in files.values())
    return Tables(read, edited and not checked)
