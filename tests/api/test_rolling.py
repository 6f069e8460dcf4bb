"""Rolling, and saving afterwards."""

import pytest
from app_helpers import Folder

from generator import api


@pytest.mark.parametrize("kind", ["npcs", "party", "oneshot", "foes"])
def test_a_roll_writes_nothing_and_saves_as_the_command_does(project, tmp_path, kind):
    rolled = api.roll(project.root, kind, count=2, system="EPT", seed="1")
    assert len(rolled.people) == 2
    assert list(project.root.iterdir()) == []
    assert api.save(str(project.root), rolled) == project / f"content/casts/{rolled.cast}"
    typed = Folder(tmp_path / "typed")
    typed.run(f"roll {kind} -n 2 --system ept --seed 1 --no-build")
    assert project.snapshot("content") == typed.snapshot("content")
    assert (project / "content/privacy.json").exists() == (kind in ("oneshot", "foes"))


@pytest.mark.parametrize("is_joining", [False, True])
def test_a_roll_is_not_saved_over_a_later_one_or_twice(project, is_joining):
    if is_joining:
        project.run("roll npcs -n 1 --cast docks --seed 0 --no-build")
    first, second = (api.roll(project.root, count=1, cast="docks", seed=seed) for seed in "12")
    api.save(project.root, first)
    before = project.snapshot("content")
    for stale in (first, second):
        with pytest.raises(api.UserError, match="has changed since this roll"):
            api.save(project.root, stale)
    assert project.snapshot("content") == before


def test_a_repeated_roll_names_its_cast_and_saves_nothing(project):
    first = api.roll(project.root, count=2, seed="1")
    folder = api.save(project.root, first)
    again = api.roll(project.root, count="2", seed="1")
    assert (again.cast, set(again.ids), again.people) == (first.cast, set(first.ids), {})
    assert api.save(project.root, again) == folder


@pytest.mark.parametrize(
    ("wishes", "message"),
    [
        ({"clam": "Sea Blue"}, "clan"),
        ({"count": 0}, "count"),
        ({"cast": "a\0b"}, "not plain text"),
        ({"foe": "thug"}, "--foe is for"),
        ({"paper": "a5"}, "no paper"),
    ],
)
def test_what_a_command_line_would_refuse_is_refused(project, wishes, message):
    with pytest.raises(api.UserError, match=message):
        api.roll(project.root, **wishes)


def test_a_seed_may_be_a_number_and_dice_may_be_typed(project):
    rolls = [api.roll(project.root, count=2, seed=seed).people for seed in (0, "0")]
    made = [api.new(project.root, seed=1, dice=dice).people for dice in ("6,2", [6, 2])]
    assert rolls[0] == rolls[1] and made[0] == made[1]
    with pytest.raises(api.UserError, match="did you mean name"):
        api.new(project.root, nmae="Ada")
