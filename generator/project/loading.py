"""Everything in a project, read and checked in one go."""

from dataclasses import dataclass

from generator.base.errors import Collector, Problem
from generator.base.tables import Table, Tables
from generator.people import names, prose_tables, world
from generator.project.casts.folders import scan_casts
from generator.project.casts.reading import Cast, read_cast
from generator.project.overrides import unused_content
from generator.project.pages import Page, find_pages, read_page
from generator.project.paths import Paths
from generator.project.settings import Settings, read_settings
from generator.rules import omens, society
from generator.rules.astrology import tables as astrology
from generator.rules.ept import tables as ept
from generator.rules.skein import tables as skein

ALL_TABLES: dict[str, type[Table]] = {
    table.path: table
    for module in (society, skein, ept, astrology, omens, world, names, prose_tables)
    for table in vars(module).values()
    if isinstance(table, type) and issubclass(table, Table) and hasattr(table, "path")
}


@dataclass
class Project:
    paths: Paths
    tables: Tables
    settings: Settings
    casts: list[Cast]
    pages: list[Page]
    warnings: list[Problem]


def check_tables(tables: Tables) -> None:
    errors = Collector()
    for table in ALL_TABLES.values() if tables.edited else ():
        with errors.catching():
            tables[table]
    errors.raise_any()


def load_project(paths: Paths, tables: Tables, collector: Collector | None = None) -> Project:
    """Given a collector, it leaves its errors there and returns whatever could be read, so that
    the caller can look for more. That is never fit to publish."""
    errors, settings, casts, pages = collector or Collector(), Settings(), [], []
    with errors.catching():
        check_tables(tables)
    can_go_on = collector is not None and not errors.problems
    with errors.catching():
        settings = read_settings(paths, tables)
    for folder in scan_casts(paths, errors).values():
        with errors.catching():
            casts.append(read_cast(folder, paths, tables))
    with errors.catching():
        for path in find_pages(paths):
            with errors.catching():
                pages.append(read_page(path, paths))
    if not can_go_on:
        errors.raise_any()
    warnings = [w for cast in casts for member in cast.members.values() for w in member.warnings]
    warnings += [warning for page in pages for warning in page.warnings]
    warnings += unused_content(paths, list(ALL_TABLES))
    return Project(paths, tables, settings, casts, pages, warnings)
