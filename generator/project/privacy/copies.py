"""Hiding what looks like an older copy of something private, though no record has seen either."""

from collections.abc import Iterator
from dataclasses import replace

from generator.base.errors import Problem
from generator.base.text import fold, slug
from generator.people.models.person import Person
from generator.project.casts.reading import Cast, Member
from generator.project.pages.reading import Page
from generator.project.privacy.copy_names import original_of, withheld


def _chart(member: Member) -> object:
    """What a copy would share with its original. For a foe, that is its name."""
    return member.person.chart if isinstance(member.person, Person) else member.person.name


def _hide_copied_people(cast: Cast) -> Iterator[Problem]:
    """Hides copies of private files, which may date from before those were private."""
    private = {
        id_: member
        for id_, member in cast.members.items()
        if member.person.visibility not in (None, "full", cast.file.visibility)
    }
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
            yield Problem(withheld(original.path.name), member.relpath, 1)


def _covered(cast: Cast) -> set[str]:
    return {person.name for person in cast.people.values() if person.is_under_cover}


def _hide_copied_casts(casts: list[Cast]) -> Iterator[Problem]:
    """Hides, in a copy of a folder, those who are private in the original."""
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
                    yield Problem(withheld(f"{original.id}/{id_}"), member.relpath, 1)


def _hide_copied_pages(pages: list[Page]) -> Iterator[Problem]:
    hidden = {slug(page.name): page for page in pages if page.hidden}
    for place, page in enumerate(pages):
        original = hidden.get(original_of(page.name) or "")
        if original and not page.hidden and not page.visibility_given:
            pages[place] = replace(page, hidden=True)
            yield Problem(withheld(original.path.name), page.relpath, 1)


def hide_copies(casts: list[Cast], pages: list[Page]) -> list[Problem]:
    """Changes both lists, and gives a warning for each thing that it hides."""
    warnings = [problem for cast in casts for problem in _hide_copied_people(cast)]
    return [*warnings, *_hide_copied_casts(casts), *_hide_copied_pages(pages)]
