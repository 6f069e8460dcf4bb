"""Changing people who are already saved."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, get_args

from generator.api.lookup import Lookup
from generator.api.options import stream_of
from generator.api.workspace import Folder, Workspace, ignore, open_workspace
from generator.base.errors import Collector
from generator.base.keys import Part
from generator.base.text import one_of
from generator.people.models.person import VISIBILITIES, Entity
from generator.people.models.provenance import named_in
from generator.project.casts.reading import Member, read_recipe_of
from generator.project.casts.saving import edited_text, previous_copy
from generator.project.journal import saving_together
from generator.rules.astrology.tables import Calendar

PARTS: tuple[Part, ...] = get_args(Part)
STEPS = VISIBILITIES[1:]


class Edited(NamedTuple):
    """What `reroll`, `reveal` or `advance` has saved."""

    refs: list[str]
    files: list[str]
    previous: list[str]
    """Where each file is kept as it was."""
    lines: Sequence[str]
    """What has changed, in words."""
    notes: Sequence[str]
    """What the GM may have to do about it."""


def save_changes(
    workspace: Workspace,
    changes: Collection[tuple[Member, Entity]],
    lines: Sequence[str],
    notes: Sequence[str] = (),
    on_saved: Callable[[Edited], None] = ignore,
) -> Edited:
    """Changes every file or none. It is undone unless `on_saved` returns, so a caller that tells
    the user there can never die with a change made that they were not told of."""
    edited = Edited([], [], [], lines, notes)
    files = {}
    for member, person in changes:
        copy = previous_copy(member)
        files[copy] = member.path.read_bytes()
        files[member.path] = edited_text(member, person, workspace.tables).encode()
        edited.refs.append(member.ref)
        edited.files.append(member.relpath)
        edited.previous.append(workspace.paths.relpath(copy))
    with saving_together(workspace.paths.content, files):
        on_saved(edited)
    return edited


def reroll(folder: Folder, who: str, *, only: str | None = None, seed: str | None = None) -> Edited:
    """Rolls one person again, whole or in part."""
    # Imported only now, as `reveal` and `advance` need no roller.
    from generator.people.rolling.rerolling import Reroll
    from generator.project.casts.rolling import open_world

    part = one_of("part", only, PARTS) if only else None
    with open_workspace(folder) as workspace:
        workspace.lock()
        lookup = Lookup(workspace.paths, workspace.tables)
        member, old = lookup.person(who, "be rerolled")
        cast = lookup.reader.cast(member.cast)
        recipe = read_recipe_of(cast.folder, cast.file, lookup.paths, lookup.tables)
        world = open_world(lookup.settings, lookup.tables)
        stream = stream_of(seed, "reroll", member.id)
        person = Reroll(member.id, cast.people, recipe, world).roll(part, stream)
        line = f"{old.name} is now {person.name}"
        if old.name == person.name:
            line = f"Rerolled the {part} of {old.name}"
        notes = []
        for other in cast.people.values() if part in (None, "personality") else ():
            if any(member.id in named_in(text) for text in other.secret_texts):
                notes.append(f"A secret of {other.name} is about them, and may need rewording")
        return save_changes(workspace, [(member, person)], [line], notes)


def reveal(
    folder: Folder,
    who: str,
    *,
    to: str | None = None,
    secret: int | None = None,
    cover: bool = False,
    tie: str | None = None,
    on_saved: Callable[[Edited], None] = ignore,
) -> Edited:
    """Tells the players more. With no option, the person becomes one step more visible."""
    # Imported only now, as `reroll` and `advance` need not load the project.
    from generator.project.loading import load_project
    from generator.project.revealing import Revelations

    level = one_of("visibility", to, STEPS) if to else None
    with open_workspace(folder) as workspace:
        workspace.lock()
        tables = workspace.tables
        lookup = Lookup(workspace.paths, tables)
        refs = [lookup.find(one).ref for one in ([who, tie] if tie else [who])]
        # The record may be holding them back, whatever their files say.
        errors = Collector()
        project = load_project(workspace.paths, tables, errors, only=refs)
        if not project.members.keys() >= set(refs):
            errors.raise_any()
        member = project.members[refs[0]]
        today = lookup.settings.date(tables).spelt(tables[Calendar])
        revelations = Revelations(today, project)
        lines = []
        if secret is not None:
            lines.append(revelations.secret(member, secret))
        if cover:
            lines.append(revelations.cover(member))
        if tie:
            lines.append(revelations.tie(member, project.members[refs[1]]))
        if level or not lines:
            lines.append(revelations.person(member, level))
        notes = []
        visibility = level or member.visibility
        if (secret is not None or tie) and visibility in ("hidden", "brief"):
            notes.append(
                f"{member.person.name} is {visibility}, so their page shows none of it until you "
                f"run: handouts reveal {member.ref} --to known"
            )
        return save_changes(workspace, revelations.changed.values(), lines, notes, on_saved)
