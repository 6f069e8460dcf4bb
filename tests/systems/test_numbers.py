"""One number everywhere: on paper, in play and in the export."""

import re

import pytest
from app_helpers import text_of

from generator.api import lookup
from generator.base.text import slug
from generator.project.paths import Paths
from generator.project.tables import open_tables

SKEIN = "attributes: {body: 10, mind: 10, passion: 10, dream: 10, spirit: 10}\n"
STATS = "strength: 50, constitution: 50, psychic: 50, dexterity: 50, comeliness: 50, guile: 50"


def ept(project, lines, intelligence=50):
    stats = f"attributes: {{intelligence: {intelligence}, {STATS}}}"
    return project.write("content/casts/c/a.yaml", f"name: Ana\nsystem: ept\n{stats}\n{lines}\n")


def printed_chances(page):
    """Each ability on a sheet, with the percentage in its row or at the head of its table."""
    for section in re.split("<h2", page):
        heading = section.partition("</h2>")[0]
        table = "".join(re.findall(r'(?s)<table class="abilities(.*?)</table>', section))
        if heading.startswith(">Spells <"):
            continue  # In Skein the chance beside a spell is that of recalling it.
        for row in re.findall(r'(?s)<th scope="row">.*?</tr>', table):
            name = text_of(re.match(r'<th scope="row">([^<†]*)', row)[1])
            cells = row.partition("</th>")[2]
            if chance := re.search(r">(\d+)%<", cells) or re.search(r"(\d+)%", heading):
                yield name, int(chance[1])


@pytest.mark.parametrize("system", ["skein", "ept"])
def test_every_printed_chance_is_the_one_that_is_played_and_exported(project, monkeypatch, system):
    project.run(f"roll npcs -n 200 --system {system} --seed numbers --no-pdf")
    people = project.json("export --gm")
    # The same command code, without opening the project afresh for each of 3,000 rolls.
    monkeypatch.chdir(project.root)
    shared = lookup.Lookup(Paths(project.root), open_tables(Paths(project.root)))
    monkeypatch.setattr(lookup, "Lookup", lambda *_: shared)
    from generator.cli import play

    results, check = [], play.command_for("check")
    monkeypatch.setattr(play, "show", lambda lines, data, as_json: results.append(data))
    options = {
        name: parameter.default for name, parameter in check.__signature__.parameters.items()
    }
    for person in people:
        printed = dict(printed_chances(project.read(f"output/gm/npcs/{person['id']}.html")))
        held = [*person["skills"], *person.get("talents", ()), *person.get("granted_skills", ())]
        exported = {slug(s if isinstance(s, str) else s["name"]) for s in held}
        if system == "ept":
            exported |= set(map(slug, person["spells"]))
        assert set(map(slug, printed)) == exported
        for name, chance in printed.items():
            check(**options | {"who": f"npcs/{person['id']}", "ability": [name], "odds": True})
            played = results[-1]["chance"]
            assert chance == (round(played * 100) if system == "skein" else played), name
    assert len(results) > 1000


def test_a_spell_has_one_chance_and_one_way_to_read_the_die(project):
    # A level 8 caster fails 5 times in 100.
    ept(project, "profession: priest\nlevel: 8\nskills: [Telepathy]")
    project.run("build --no-pdf")
    assert dict(printed_chances(project.read("output/site/c/a.html"))) == {"Telepathy": 95}
    for face, works in ((5, False), (6, True), (100, True)):
        for words in ("check ana telepathy", "spell ana"):
            result = project.json(f"play {words} --dice {face} --json")
            assert (result["chance"], result["success"]) == (95, works)


def test_the_semi_literate_have_the_higher_of_their_two_chances(project):
    ept(project, "rank: low\nlevel: 6\nskills: [Semi-Literate]", intelligence=96)
    project.run("build --no-pdf")
    page = project.read("output/site/c/a.html")
    assert dict(printed_chances(page)) == {"Semi-Literate": 96} and "reads on 96%" in page
    for words in ("check ana semi-literate", "read ana"):
        assert project.json(f"play {words} --json")["chance"] == 96


def test_a_duellist_exports_the_swordsman_skill(project):
    ept(project, "rank: high\nlevel: 4\nskills: [Duellist]")
    assert [skill["name"] for skill in project.people()["a"]["granted_skills"]] == ["Swordsman"]


@pytest.mark.parametrize("skill", ["Noble", "Fully Literate", "Scribe"])
def test_a_master_teaches_a_nakome_novice_nothing_above_their_station(project, skill):
    path = ept(project, "rank: nakome\nskills: [Labourer]")
    before = project.read(path)
    assert project.attempt(["advance", "ana", "--teach", skill]).code == 2
    assert project.read(path) == before


def test_the_horoscope_changes_a_masters_fee(project):
    fees = {}
    project.run("roll pcs -n 40 --system ept --rank middle --level 6 --seed 1 --no-build")
    for person in project.json("export"):
        if "Physician" not in [skill["name"] for skill in person["skills"]]:
            fees[person["aptitudes"].get("Physician", 0)] = f"{person['cast']}/{person['id']}"
    paid = {}
    for percent in (min(fees), 0, max(fees)):
        told = project.run(f"advance {fees[percent]} --teach Physician").out
        paid[percent] = int(re.search(r"for ([\d,]+) K", told)[1].replace(",", ""))
    assert min(fees) < 0 < max(fees)
    assert all(abs(fee / paid[0] - 1 - percent / 100) < 0.011 for percent, fee in paid.items())


def test_a_book_is_never_a_handicap(project):
    project.write(
        "content/casts/c/a.yaml", f"name: Ana\nskills: {{magic: 12, spellcasting: 12}}\n{SKEIN}"
    )
    for rounds in ("", "--rounds 1", "--rounds 9"):
        for book in ("", "--book"):
            recall = project.json(f"play spell ana {rounds} {book} --dice 9,7 --json")["recall"]
            assert (recall["total"], recall["success"]) == (11, True)


def test_an_attribute_can_gain_as_well_as_lose(project):
    project.write(
        "content/casts/c/a.yaml", f"name: Ana\nskills: {{magic: 12, singing: 9}}\n{SKEIN}"
    )
    scores = [
        project.json(f"play check ana {name} --lost mind=-2 --json")["score"]
        for name in ("magic", "mind", "singing")
    ]
    assert scores == [14, 12, 9]
    assert project.json("play recover ana --lost mind=-2 --days 6 --json")["lost"] == {}


@pytest.mark.parametrize("stat", ["9999", "0", "101", "-5"])
def test_a_stat_out_of_range_is_refused_with_a_person_too(project, stat):
    ept(project, "skills: [Clerk]")
    for words in ("check ana clerk", "check --level 3", "contest ana clerk ana"):
        assert project.attempt(f"play {words} --stat={stat}").code == 2


def test_advancing_tells_of_each_attempt_in_plain_words(project):
    hopeless = SKEIN.replace("dream: 10", "dream: 1").replace("mind: 10", "mind: 1")
    project.write("content/casts/c/a.yaml", f"name: Ana\nskills: {{weapon attack: 9}}\n{hopeless}")
    told = project.run("advance ana --use 'weapon attack=2' --train singing --teacher-won").out
    assert "Weapon Attack stays at 9 (the Dream roll failed" in told
    assert "the Mind roll failed" in told and "Mind 0" not in told
