"""Someone who is loaded with only those near them is seen just as in the whole project."""

import shutil

import pytest
from app_helpers import Folder

from generator.audience.seeing import see
from generator.base.errors import Collector
from generator.project.casts.folders import scan_casts
from generator.project.loading import load_project
from generator.project.nearby import load_nearby
from generator.project.paths import Paths

BY_HAND = {
    "casts/hand/lukasz.yaml": "name: Łukasz Stone\nwant: To find [[Iron Mask]] at the [[inn]].\n",
    "casts/hand/dara.yaml": "name: Dára\nties: [{to: Łukasz Stone, back: 'owes [[Hrü’ü Ka]].'}]\n",
    "casts/hand/spy.yaml": "name: Vel\ncover: {name: Iron Mask}\nties: [{to: dara, is: sibling}]\n",
    "casts/hand/hruu-ka.yaml": "name: Hrü’ü Ka\nvisibility: hidden\nties: [dara]\n",
    "casts/hand/hruu-ka copy.yaml": "name: Another\nties: [lukasz]\n",
    "casts/hand/clerk.yaml": "name: Clerk\nnotes: See [the lady](dara.yaml) and [[house]].\n",
    "casts/hand/fan.yaml": "name: Fan\nnotes: '![[inn]]'\n",
    "casts/away/twin.yaml": "name: Dára\nnotes: Knows [[hand/dara|her]].\nties: [hand/fan]\n",
    "casts/wake/cast.yaml": "event: Wake for [[hand/clerk]]\n",
    "casts/wake/mourner.yaml": "name: Mourner\n",
    "pages/inn.md": "# The Inn\n\nKept by [[Clerk]].\n",
}


@pytest.fixture(scope="module")
def city(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("city"))
    project.run("roll npcs -n 45 --city Jakalla --seed near --no-build")
    project.run("roll npcs --recipe noble-household --cast house --seed near2 --no-build")
    project.run("roll party -n 3 --seed near3 --no-build")
    for name, text in BY_HAND.items():
        project.write(f"content/{name}", text)
    project.run("build --no-pdf")
    return project


def nearby(ref, paths, tables):
    errors = Collector()
    project = load_nearby([ref], paths, tables, errors, scan_casts(paths))
    errors.raise_any()
    return project


def as_shown(seen):
    """All that a sheet or a card shows. Of those tied to them, that is not the whole person."""
    others = [(t.other.person.name, t.other.level, t.other.seat, *t[1:]) for t in seen.ties]
    own = (seen.known.person, seen.known.seat, seen.notes, seen.best, seen.address)
    return own, others, seen.secrets, seen.visibility, seen.outward and seen.outward.known.person


@pytest.mark.parametrize("audience", ["player", "gm"])
def test_everyone_is_seen_as_in_the_whole_project(city, tables, audience):
    paths = Paths(city.root)
    whole = see(load_project(paths, tables), audience)
    for expected in whole.everyone:
        part = see(nearby(expected.known.ref, paths, tables), audience)
        found = part.casts[expected.known.cast].people[expected.known.id]
        assert as_shown(found) == as_shown(expected), expected.known.ref
        assert part.casts[found.known.cast].footer == whole.casts[found.known.cast].footer
        assert set(part.problems) <= set(whole.problems), expected.known.ref


def test_a_rolled_person_needs_only_a_few_others(city, tables):
    refs = [f"npcs/{path.stem}" for path in city.characters("npcs")[:9]]
    sizes = sorted(len(nearby(ref, Paths(city.root), tables).members) for ref in refs)
    assert sizes[4] < 15


def test_a_mistake_in_a_stranger_stops_no_printing(city, project):
    shutil.copytree(city / "content", project / "content")
    project.write("content/casts/far/bad.yaml", "name: Bad\nage: old\n")
    project.run("print cards lukasz --engine plutoprint")
    project.write("content/casts/far/bad.yaml", "name: Bad\nage: old\nties: [hand/lukasz]\n")
    assert project.attempt("print cards lukasz").err.startswith("content/casts/far/bad.yaml:2")


def test_printing_a_few_forgets_nothing_that_is_private(city, project):
    shutil.copytree(city / "content", project / "content")
    project.run("print cards lukasz --engine plutoprint")
    assert project.read("content/privacy.json") == city.read("content/privacy.json")
