"""Rolling never destroys."""

import pytest


def test_each_roll_makes_a_new_cast_but_the_same_seed_only_rebuilds(project):
    project.run("roll npcs -n 2 --seed 1 --no-build")
    before = project.snapshot("content")
    assert "only rebuilds" in project.run("roll npcs -n 2 --seed 1 --no-build").err
    assert project.snapshot("content") == before
    project.run("roll npcs -n 2 --seed 1 --rank high --no-build")
    project.run("roll npcs -n 2 --no-build")
    casts = sorted(path.name for path in (project / "content/casts").iterdir())
    assert casts == ["npcs", "npcs-2", "npcs-3"]
    assert before.items() <= project.snapshot("content").items()


@pytest.mark.parametrize("system", ["skein", "ept"])
def test_more_people_join_a_named_cast_and_leave_the_others_alone(project, system):
    project.run(f"roll npcs -n 3 --cast 'The Docks' --system {system} --seed 1 --no-build")
    before = {path: project.read(path) for path in project.characters("the-docks")}
    project.run("roll npcs -n 2 --cast 'The Docks' --no-build")
    people = project.people().values()
    assert len({person["name"] for person in people}) == 5
    assert {(person["cast"], person["system"]) for person in people} == {("the-docks", system)}
    assert all(project.read(path) == text for path, text in before.items())


@pytest.mark.parametrize("kind", ["npcs", "party", "party --recipe clan-cousins --system ept"])
def test_the_first_five_of_six_are_the_five_of_five(project, kind):
    project.run(f"roll {kind} -n 5 --cast five --seed 9 --no-build")
    project.run(f"roll {kind} -n 6 --cast six --seed 9 --no-build")
    five, six = ({project.read(p) for p in project.characters(c)} for c in ("five", "six"))
    assert len(five) == 5 and five < six


def test_the_flags_constrain_everyone(project):
    flags = "--rank 'VERY HIGH' --deity thumis --city 'bey su' --profession priest --level 4"
    project.run(f"roll pcs -n 3 --system ept {flags} --seed 1 --no-build")
    keys = ("rank", "deity", "city", "profession", "level")
    found = {tuple(person[key] for key in keys) for person in project.people().values()}
    assert found == {("very-high", "Thúmis", "Béy Sü", "priest", 4)}


@pytest.mark.parametrize(
    ("words", "code", "reason"),
    [
        ("npcs --clan 'Sea Blue' --rank low", 1, "Sea Blue is of very high rank"),
        ("npcs --deity Thumiss", 2, "did you mean Thúmis?"),
        ("npcs --level 3", 2, "--system ept"),
        ("party -n 11", 2, "2 to 10"),
        ("npcs --recipe clan-cousins", 2, "make pregens"),
        ("party --recipe nonesuch", 2, "clan-cousins"),
    ],
)
def test_an_impossible_request_says_why_and_saves_nothing(project, words, code, reason):
    result = project.attempt(f"roll {words} --no-build")
    assert (result.code, reason in result.err) == (code, True), result.err
    assert not project.snapshot("content")


def test_a_recipe_can_hide_its_cast_from_the_start(project):
    project.write("content/recipes/spies.yaml", "visibility: hidden\ncount: 2\n")
    project.run("roll npcs -n 1 --cast town --no-build")
    project.run("roll npcs --recipe spies --no-build")
    project.run("roll npcs --recipe spies --cast town --no-build")
    assert (len(project.json("export")), len(project.json("export --gm"))) == (1, 5)


def test_the_export_has_the_documented_keys(project):
    project.run("roll npcs -n 3 --seed 1 --no-build")
    project.run("roll npcs -n 3 --seed 2 --system ept --no-build")
    common = "id cast system name rank clan deity occupation attributes chart alignments ties"
    own = {
        "skein": "social_class skills talents wealth",
        "ept": "profession level max_skill_level literacy skills hit_points",
    }
    people = project.json("export --format json")
    for person in people:
        assert {*common.split(), *own[person["system"]].split()} <= person.keys()
        assert "secrets" not in person
        cast = {other["id"] for other in people if other["cast"] == person["cast"]}
        assert person["ties"] and {tie["to"] for tie in person["ties"]} <= cast
    assert {person["system"] for person in project.json("export --cast npcs-2")} == {"ept"}
