import shutil
from itertools import product

import pytest
from app_helpers import REPO
from rule_helpers import PARTY_RECIPES, SYSTEMS, assert_legal, make_recipe, roll_cast, still_holds

from generator.people.games.protocols import measures_of, system_of
from generator.people.models.person import KeptSecret
from generator.people.models.provenance import record
from generator.people.rolling.candidates import World
from generator.people.rolling.party import best_at
from generator.people.rolling.rerolling import Reroll
from generator.people.society.ties import as_rolled
from generator.people.tables.prose import Faces, Secrets
from generator.rules.dice import Stream

BACKGROUND = {"rank", "clan", "deity", "city", "occupation", "gender", "age", "kit", "ties"}
PARTS = {
    "name": {"name"},
    "chart": {"birthday", "chart"},
    "personality": {"look", "manner", "want", "secrets"},
}


def reroll(tables, cast, recipe, id_, part=None, seed=1):
    return Reroll(id_, cast, recipe, World(tables)).roll(part, Stream("again", seed))


def changed(old, new):
    before, after = old.model_dump(), new.model_dump()
    return {key for key in before if before[key] != after[key]} - {"drawn"}


@pytest.fixture(params=SYSTEMS)
def npcs(tables, request):
    recipe = make_recipe(tables, system=request.param)
    return roll_cast(tables, recipe, 6), recipe


@pytest.mark.parametrize("part", PARTS)
def test_a_part_changes_alone(tables, npcs, part):
    cast, recipe = npcs
    for id_, old in cast.items():
        new = reroll(tables, cast, recipe, id_, part)
        assert changed(old, new) == PARTS[part]
        assert len(new.secret_texts) == 1


def test_new_stats_belong_to_the_same_person(tables, npcs):
    cast, recipe = npcs
    for id_, old in cast.items():
        new = reroll(tables, cast, recipe, id_, "stats")
        assert "attributes" in changed(old, new)
        assert not changed(old, new) & {*BACKGROUND, "level", "profession"}.union(*PARTS.values())
        assert_legal(new, tables)


def test_new_stats_do_not_belie_the_look(tables):
    recipe = make_recipe(tables, occupation="Scribe", experience="novice")
    cast = roll_cast(tables, recipe, 1)
    [(id_, person)] = cast.items()
    person.attributes["body"], person.look = 5, "Frail, with hands a size too large."
    slight = next(line for line in tables[Faces].lines if "{build}" in line.text)
    record(person, slight.text, person.look)
    assert all(
        reroll(tables, cast, recipe, id_, "stats", n).attributes["body"] < 8 for n in range(6)
    )


@pytest.mark.parametrize("part", [None, "stats", *PARTS])
def test_what_the_gm_wrote_is_kept_and_nobody_else_changes(tables, npcs, part):
    cast, recipe = npcs
    id_, old = list(cast.items())[2]
    old.notes, old.visibility = "Played by Sam.", "brief"
    old.secrets.append(KeptSecret(text="Is the murderer."))
    before = {other: person.model_copy(deep=True) for other, person in cast.items()}
    new = reroll(tables, cast, recipe, id_, part)
    assert (new.notes, new.visibility) == ("Played by Sam.", "brief")
    assert new.secret_texts[1:] == ["Is the murderer."]
    assert cast == before


def test_an_unmarked_line_is_the_gms_own_even_if_a_table_has_it(tables, npcs):
    cast, recipe = npcs
    id_, old = list(cast.items())[2]
    from_the_table = next(line.text for line in tables[Secrets].lines if "{" not in line.text)
    old.secrets.append(KeptSecret(text=from_the_table))
    old.drawn = []
    assert [as_rolled(tie, old, tables) for tie in old.ties] == [None]
    assert reroll(tables, cast, recipe, id_, "personality").secret_texts[1:] == old.secret_texts


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("only", ["", "--only personality"])
def test_someone_stored_without_marks_loses_no_secret(project, system, only):
    shutil.copytree(REPO / "tests/fixtures/format-1" / system / "content", project / "content")
    path = max((project / "content/casts/npcs").glob("[!c]*.yaml"))

    def secrets():
        people = project.json("export --gm")
        return next(one["secrets"] for one in people if one["id"] == path.stem)

    before = secrets()
    assert before and "drawn:" not in path.read_text("utf-8")
    project.run(f"reroll npcs/{path.stem} {only} --seed 1 --no-build")
    assert secrets()[1:] == before


def test_a_whole_new_person_leaves_every_tie_true(tables, npcs):
    cast, recipe = npcs
    for id_ in cast:
        new = reroll(tables, cast, recipe, id_, seed=id_)
        assert {"name", "attributes", "chart", "look"} <= changed(cast[id_], new)
        assert_legal(new, tables)
        after = cast | {id_: new}
        assert all(still_holds(t, p, after[t.to], tables) for p in after.values() for t in p.ties)


def test_a_new_high_priest_serves_the_same_temple(tables):
    recipe = make_recipe(tables, "temple")
    cast = roll_cast(tables, recipe, 5)
    id_, old = next((i, p) for i, p in cast.items() if p.occupation == "High priest")
    assert not changed(old, reroll(tables, cast, recipe, id_)) & {"occupation", "deity", "city"}


@pytest.mark.parametrize(("name", "system"), list(product(PARTY_RECIPES, SYSTEMS)))
def test_a_party_keeps_its_guarantees(tables, name, system):
    recipe = make_recipe(tables, name, system=system)
    party = roll_cast(tables, recipe, 6)
    for id_, part in zip(list(party), (None, "stats", None, "stats", "name", None), strict=True):
        old, party[id_] = party[id_], reroll(tables, party, recipe, id_, part, id_)
        assert not changed(old, party[id_]) & {"role", "city", "ties"}
        assert system_of(party[id_]).abilities.is_capable(party[id_], tables)
        assert_legal(party[id_], tables)
        assert all(
            best_at({i: measures_of(person, tables) for i, person in party.items()}).values()
        )
        assert len({person.name[0] for person in party.values()}) == 6
