"""One number everywhere, and no silent loss."""

import json
import re
from pathlib import Path

import pytest
from app_helpers import text_of

from generator.base.text import slug
from generator.cli import lookup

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
    shared = lookup.Lookup()
    monkeypatch.setattr(lookup, "Lookup", lambda: shared)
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


class TestStoredPeopleStay:
    def edit_tables(self, project):
        for table, old, new in (
            (
                "rules/skein-skills",
                "rows:\n",
                "rows:\n  - {name: Juggling, primary: body, modifying: mind}\n",
            ),
            ("rules/skein-attributes", "dice: 2d10", "dice: 3d6"),
            ("world/occupations", "also: [", "also: [Singing, "),
            ("rules/ept-creation", "second-skill-chance: 50", "second-skill-chance: 100"),
        ):
            project.run(f"customize {table}")
            project.write(name := f"content/{table}.yaml", project.read(name).replace(old, new))

    def test_no_table_edit_or_rename_changes_someone_who_has_been_built(self, project):
        project.write("content/casts/c/a.yaml", "name: Arjan\n")
        project.write(
            "content/casts/c/b.yaml", "name: Bo\noccupation: Scribe\nattributes: {mind: 15}\n"
        )
        project.write("content/casts/c/e.yaml", "name: Ela\nsystem: ept\nlevel: 3\n")
        typed, before = project.snapshot("content"), project.people()
        project.run("build --no-pdf")
        self.edit_tables(project)
        project.run("clean")
        assert project.people() == before
        assert typed.items() <= project.snapshot("content").items()
        (project / "content/casts/c/a.yaml").rename(project / "content/casts/c/z.yaml")
        assert project.people()["z"] == before["a"] | {"id": "z"}

    def test_what_is_typed_later_wins_and_the_rest_stays(self, project):
        path = project.write("content/casts/c/a.yaml", "name: Arjan\n")
        project.run("build --no-pdf")
        before = project.people()["a"]
        self.edit_tables(project)
        project.write(path, "name: Arjan\nage: 30\nwealth: 3\nchart: {tuleng: 7}\n")
        after = project.people()["a"]
        assert (after["wealth"], after["chart"]) == (3, before["chart"] | {"tuleng": 7})
        assert (after["skills"], after["attributes"]) == (before["skills"], before["attributes"])

    def test_a_later_namesake_in_another_cast_is_no_twin(self, project):
        project.write("content/casts/c/arjan.yaml", "name: Arjan\n")
        project.run("build --no-pdf")
        (first,) = project.json("export")
        project.write("content/casts/b/arjan.yaml", "name: Arjan\n")
        unbuilt = project.json("export")
        project.run("build --no-pdf")
        assert project.json("export") == unbuilt
        assert unbuilt[1] == first and unbuilt[0]["chart"] != first["chart"]


class TestTies:
    @pytest.fixture
    def town(self, project):
        for ref in ("c/arjan", "palace/arjan"):
            project.write(f"content/casts/{ref}.yaml", f"name: Arjan of {ref[0]}\n")
        return project

    def test_a_slip_is_named_with_a_suggestion(self, town):
        town.write(
            "content/casts/c/b.yaml", "name: B\nties: [{to: arjn, text: owes., back: is owed.}]"
        )
        assert 'b.yaml:2: no one is "arjn"; did you mean arjan?' in town.run("build --no-pdf").err

    def test_a_tie_crosses_casts_and_reads_from_both_ends(self, town):
        town.write(
            "content/casts/c/b.yaml",
            "name: B\nties: {to: palace/arjan, text: pays., back: serves.}",
        )
        assert "warning" not in town.run("build --no-pdf").err
        ties = {(p["cast"], p["id"]): p["ties"] for p in town.json("export")}
        assert ties == {
            ("c", "arjan"): [],
            ("c", "b"): [{"to": "palace/arjan", "text": "pays."}],
            ("palace", "arjan"): [{"to": "c/b", "text": "serves."}],
        }
        assert 'href="../palace/arjan.html"' in town.read("output/site/c/b.html")

    @pytest.mark.parametrize("change", ["rename", "move", "delete"])
    def test_a_rolled_tie_lapses_quietly_only_with_a_deletion(self, project, change):
        project.run("roll party -n 3 --seed 1 --no-build")
        paths = project.characters("party")
        first = next(path for path in paths if "\nties:" not in project.read(path))
        project.set(first, "name", "Quite Another")
        new = {"rename": "party/other.yaml", "move": "away/other.yaml", "delete": "gone.bak"}
        project.write(f"content/casts/{new[change]}", project.read(first))
        (project / first).unlink()
        said = project.run("build --no-pdf").err
        assert said.count("other?") == said.count("warning") == (0 if change == "delete" else 2)


def test_a_link_matches_whole_words_only(project):
    project.write("content/casts/c/a.yaml", "name: Tinnu hiTlángtel\n")
    project.write("content/pages/news.md", "We met at the [[Inn]], with [[Tlangtel]].\n")
    assert "news.md:1: broken link" in project.run("build --no-pdf").err
    assert "We met at the Inn, with Tinnu hiTlángtel" in text_of(
        project.read("output/gm/news.html")
    ).replace(" ,", ",")


def test_pages_link_to_headings_folders_and_aliases(project):
    inn = "---\nvisibility: full\naliases: [The Blue Door]\n---\n# Inn\n\n## Rooms\n"
    project.write("content/pages/Places/Inn.md", inn)
    project.write("content/pages/GM/plot.md", "# Plot\n")
    links = "[[Inn#Rooms]] [a](Places/Inn.md#rooms) [[The Blue Door]]\n\n[[Inn#Cellar]]\n\n"
    links += "See [[plot]]."
    project.write("content/pages/news.md", links)
    assert (
        'news.md:3: broken link: Inn.md has no heading "Cellar"'
        in project.run("build --no-pdf").err
    )
    page = project.read("output/site/news.html")
    assert page.count('href="inn.html#rooms"') == 2 and 'id="rooms"' in project.read(
        "output/site/inn.html"
    )
    assert "See the GM’s notes." in page
    assert (project / "output/gm/plot.html").exists() and not (
        project / "output/site/plot.html"
    ).exists()


def test_secrets_are_formatted_for_the_gm(project):
    project.write("content/casts/c/a.yaml", "name: Ana\nsecrets: Owes [[Bo]] **everything**.\n")
    project.write("content/casts/c/b.yaml", "name: Bo\n")
    project.run("build --no-pdf")
    assert '<a href="../c/b.html">Bo</a> <strong>everything</strong>' in project.read(
        "output/gm/c/a.html"
    )


@pytest.mark.parametrize("marks", ["kept", "absent"])
def test_a_reroll_keeps_a_rolled_secret_that_the_gm_has_reworded(project, marks):
    project.run("roll npcs -n 12 --seed 1 --no-build")
    for path in project.characters("npcs")[:2]:
        text = project.read(path)
        if marks == "absent":
            text = re.sub(r"(?m)^drawn:.*\n", "", text)
        project.write(path, text)
        rolled = project.people()[path.stem]["secrets"][0]
        reworded = re.sub(r"\w+(?=\.$)", "Gurúggma", rolled)
        project.set(path, "secrets", json.dumps([rolled, reworded], ensure_ascii=False))
        project.run(f"reroll npcs/{path.stem} --only personality --seed 2 --no-build")
        new, *own = project.people()[path.stem]["secrets"]
        assert own == [reworded] and new != rolled


def test_every_choice_is_listed_for_an_unknown_occupation(project):
    said = project.attempt("roll npcs --occupation thug --no-build").err
    assert "Legionary" in said and "Thief" in said and "Scribe" in said and "..." not in said


class TestOverrides:
    @pytest.fixture
    def town(self, project):
        project.write("content/casts/c/a.yaml", "name: Ana\n")
        return project

    def test_a_template_may_be_named_as_the_page_is_made(self, town):
        include = '{% include person.system ~ "/extra.html" %}'
        town.write(
            "templates/sheet.html",
            '{% extends "sheet.html" %}{% block notes %}' + include + "{% endblock %}",
        )
        town.write("templates/skein/extra.html", "Extra for {{ person.name }}")
        assert "warning" not in town.run("build --no-pdf").err
        assert "Extra for Ana" in town.read("output/site/c/a.html")

    def test_a_systems_section_is_a_block_and_an_idle_macro_or_block_is_named(self, town):
        own = [
            '{% extends "skein/sheet.html" %}',
            "{% block wealth %}Rich beyond counting{% endblock %}",
            "{% macro front(person, numbers) %}Mine{% endmacro %}",
        ]
        town.write("templates/skein/sheet.html", "\n".join(own))
        town.write(
            "templates/sheet.html", '{% extends "sheet.html" %}\n{% block rule %}{% endblock %}'
        )
        said = town.run("build --no-pdf").err
        assert "Rich beyond counting" in town.read("output/site/c/a.html")
        assert 'skein/sheet.html:3: the macro "front" is never used' in said
        assert 'templates/sheet.html:2: no block "rule"; did you mean rules?' in said

    @pytest.mark.parametrize(
        "block", ["head", "character", "numbers", "notes", "horoscope", "ties", "rules"]
    )
    def test_each_of_the_seven_blocks_can_be_added_to(self, town, block):
        own = "{% extends 'sheet.html' %}"
        own += "{% block BLOCK %}{{ super() }}Mark {{ person.name }}{% endblock %}"
        town.write("templates/sheet.html", own.replace("BLOCK", block))
        assert "warning" not in town.run("build --no-pdf").err
        page = town.read("output/site/c/a.html")
        assert page.count("Mark Ana") == 1 and "The five selves" in page


def test_a_file_that_another_program_holds_open_is_named(project, monkeypatch):
    project.write("content/casts/c/a.yaml", "name: Ana\n")
    replace = Path.replace

    def locked(path, target):
        if Path(target).name == "a.html":
            raise PermissionError(13, "Access is denied", str(path))
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    said = project.attempt("build --no-pdf").err
    assert "c/a.html: Access is denied; close it" in said and ".staging" not in said


def test_the_export_writes_its_own_file(project):
    project.write("content/casts/c/a.yaml", "name: Ána\n")
    assert project.run("export -o people.csv").out == ""
    assert project.read("people.csv") == project.run("export --format csv").out
