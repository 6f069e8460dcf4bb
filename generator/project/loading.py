"""Everything in a project, read and checked in one go."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from generator.base.errors import Collector, Fatal, Problem, UserError
from generator.base.memory import Memory
from generator.base.tables import Tables
from generator.base.text import fold, slug
from generator.people.person import Person
from generator.people.ties import Link
from generator.project.casts.filling import write_fillings
from generator.project.casts.folders import conflicted_copies, scan_casts
from generator.project.casts.reading import Cast, CastReader, Member
from generator.project.copies import is_conflict, original_of, withheld
from generator.project.pages import Page, find_pages, read_page
from generator.project.paths import TABLE_FOLDERS, YAML_SUFFIXES, Paths
from generator.project.settings import Settings, read_settings
from generator.project.tables import check_tables
from generator.project.ties import resolve_ties
from generator.project.unused import unused_content
from generator.project.yaml.reading import read_yaml


@dataclass
class Project:
    """With every secret. Only `audience.see` turns it into something to show."""

    paths: Paths
    tables: Tables
    settings: Settings
    casts: list[Cast]
    members: dict[str, Member]
    """Everyone, by reference."""
    ties: dict[str, list[Link]]
    pages: list[Page]
    warnings: list[Problem]


def _chart(member: Member) -> object:
    """What a copy would share with its original. For a foe, that is its name."""
    return member.person.chart if isinstance(member.person, Person) else member.person.name


def _hide_copied_people(cast: Cast) -> Iterator[Problem]:
    """An older copy of a file may date from before its person was hidden."""
    private = {id_: m for id_, m in cast.members.items() if m.visibility != cast.file.visibility}
    private = {id_: member for id_, member in private.items() if member.visibility != "full"}
    covered = (id_ for id_, person in cast.people.items() if person.is_under_cover)
    private |= {id_: cast.members[id_] for id_ in covered}
    by_name = {fold(member.person.name): member for member in private.values()}
    for id_, member in cast.members.items() if private else ():
        if id_ in private or member.person.visibility or member.visibility == "hidden":
            continue
        named_like = private.get(original_of(member.path.stem) or "")
        same_chart = named_like and _chart(named_like) == _chart(member)
        # "v-2" is how a second V is filed, so that name alone does not make a copy.
        if member.path.stem == id_ and id_[-1].isdigit() and not same_chart:
            named_like = None
        same_name = by_name.get(fold(member.person.name)) if fold(member.person.name) else None
        if original := named_like or same_name:
            cast.members[id_] = replace(member, visibility="hidden")
            yield Problem(withheld(original.path.name), member.shown, 1)


def _covered(cast: Cast) -> set[str]:
    return {person.name for person in cast.people.values() if person.is_under_cover}


def _hide_copied_casts(casts: list[Cast]) -> Iterator[Problem]:
    """An older copy of a folder may date from before it, or anyone in it, was kept back."""
    by_id = {cast.id: cast for cast in casts}
    for cast in casts:
        original = by_id.get(original_of(cast.folder.path.name) or "")
        if original and cast.file.visibility == "full":
            names = _covered(original) - _covered(cast)
            names |= {
                member.person.name
                for member in original.members.values()
                if member.visibility != "full" or original.file.visibility != "full"
            }
            for id_, member in cast.members.items():
                if member.person.name in names and not member.person.visibility:
                    cast.members[id_] = replace(member, visibility="hidden")
                    yield Problem(withheld(f"{original.id}/{id_}"), member.shown, 1)


def _hide_copied_pages(pages: list[Page]) -> Iterator[Problem]:
    hidden = {slug(page.name): page for page in pages if page.hidden}
    for place, page in enumerate(pages):
        original = hidden.get(original_of(page.name) or "")
        if original and not page.hidden and not page.visibility_given:
            pages[place] = replace(page, hidden=True)
            yield Problem(withheld(original.path.name), page.shown, 1)


def _read_pages(paths: Paths, errors: Collector) -> list[Page]:
    pages = []
    with errors.catching():
        for path in find_pages(paths):
            if not any(map(is_conflict, paths.shown(path).split("/"))):
                with errors.catching():
                    pages.append(read_page(path, paths))
    return pages


def _doubts(paths: Paths, casts: list[Cast], memory: Memory) -> Iterator[Problem]:
    """Lines of the settings and tables that may not have been read as they were meant."""
    files = [paths.yaml_file("content/site"), *(cast.folder.cast_file for cast in casts)]
    for path in filter(None, files):
        with suppress(UserError):
            yield from read_yaml(path, paths.shown(path)).doubts
    for folder in TABLE_FOLDERS:
        for path in paths.files_in(paths.root / folder, YAML_SUFFIXES).values():
            with suppress(UserError):
                yield from memory.get(path, partial(read_yaml, path, paths.shown(path))).doubts


def load_project(
    paths: Paths, tables: Tables, collector: Collector | None = None, memory: Memory | None = None
) -> Project:
    """Given a collector, it leaves its errors there and returns whatever could be read, so that
    the caller can look for more. That is never fit to publish."""
    errors, settings, casts = collector or Collector(), Settings(), []
    with errors.catching():
        check_tables(tables)
    can_go_on = collector is not None and not errors.problems
    with errors.catching():
        settings = read_settings(paths, tables)
    folders, memory = scan_casts(paths, errors), memory or Memory()
    reader = CastReader(folders, paths, tables, memory)
    for id_ in folders:
        with errors.catching():
            casts.append(reader.cast(id_))
    pages = _read_pages(paths, errors)
    warnings = list(conflicted_copies(paths))
    errors.problems += [problem for problem in warnings if isinstance(problem, Fatal)]
    if not can_go_on:
        errors.raise_any()

    warnings += [problem for cast in casts for problem in _hide_copied_people(cast)]
    warnings += [*_hide_copied_casts(casts), *_hide_copied_pages(pages)]
    members = {member.ref: member for cast in casts for member in cast.members.values()}
    ties, loose_ends = resolve_ties(members)
    warnings += [warning for member in members.values() for warning in member.warnings]
    warnings += [warning for page in pages for warning in page.warnings]
    warnings += [*loose_ends, *_doubts(paths, casts, memory), *unused_content(paths)]
    return Project(paths, tables, settings, casts, members, ties, pages, warnings)


def keep_rolled_numbers(project: Project) -> bool:
    """Stores what was rolled for hand-written people, and says whether any of it was new."""
    changed = False
    for cast in project.casts:
        rolled = {id_: m.filling for id_, m in cast.members.items() if m.filling}
        if cast.fillings | rolled != cast.fillings:
            write_fillings(cast.folder.path, cast.fillings | rolled)
            changed = True
    return changed
