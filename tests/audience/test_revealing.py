"""A gallery that unfolds: covers, secret ties, and `handouts reveal`."""

import difflib
import re

import pytest
from app_helpers import Folder, everything_in

SPY = """# My favourite villain.
name: Zzqtrue hiZzqline
clan: Black Y
occupation: Assassin
deity: Ksárul
city: Jakálla
look: Tall and stooped.
kit: [zzqgarrotte]
cover: {name: Míru hiTéssa, occupation: Potter, deity: Avánthe}
ties:
  - to: Lord   # he pays late
    text: is your zzqpaymaster.
    back: is your zzqknife.
    secret: true
  - {to: friend, text: buys your jars., back: sells you jars.}
notes: Keeps a kiln by the river, says [[zzqfile|Zzqtrue the killer]].
secrets:
  - Cannot swim, zzqswim.   # comic relief
  - Sold the seal to [[lord]].
"""


@pytest.fixture
def town(tmp_path):
    project = Folder(tmp_path)
    project.write("content/site.yaml", "today: 3 Halír 2354\n")
    project.write("content/casts/town/zzqfile.yaml", SPY)
    project.write("content/casts/town/lord.yaml", "name: Lord Visu\nwant: To pay [[zzqfile]].\n")
    project.write("content/casts/town/friend.yaml", "name: Friend\n")
    project.write("content/pages/news.md", "# News\n\n[[Zzqtrue]] and [Zzqtrue](town/zzqfile.html)")
    return project


def public(project):
    """Every name and byte of the site, and of the export."""
    site = b"\n".join(everything_in(project / "output/site")).decode(errors="replace")
    return site + project.run("export").out


def changed_lines(before, after):
    lines = difflib.ndiff(before.splitlines(), after.splitlines())
    return [line for line in lines if line[0] in "+-"]


@pytest.mark.parametrize("system", ["skein", "ept"])
def test_a_cover_is_a_whole_person_who_betrays_nothing(town, system):
    town.write("content/casts/town/cast.yaml", f"system: {system}\n")
    town.run("build --engine plutoprint")
    assert not re.findall(r"(?i)zzq\w*", public(town))
    page = town.read("output/site/town/miru.html")
    assert "Potter" in page
    assert "Keeps a kiln" in page
    for truth in ("Assassin", "Black Y", "Worships Ksárul"):
        assert truth not in page + town.read("output/site/index.html")
    assert (town / "output/site/town/miru.pdf").exists()
    assert not (town / "output/site/clan-black-y.html").exists()
    told = {person["id"]: person for person in town.json("export")}
    truth = town.people()["zzqfile"]
    assert told["miru"].keys() == told["friend"].keys()
    for key in ("chart", "birthday", "skills", "kit", "clan"):
        assert told["miru"][key] != truth[key]
    assert told["friend"]["ties"] == [{"to": "miru", "text": "sells you jars."}]
    assert told["lord"]["ties"] == []
    assert "Passes as Míru hiTéssa, a potter" in town.read("output/gm/town/zzqfile.html")


def test_what_the_public_see_of_a_cover_does_not_depend_on_the_truth(town):
    def seen_with(text):
        town.write("content/casts/town/zzqfile.yaml", text.replace("Black Y", "Red Stone"))
        town.run("build --no-pdf")
        return town.read("output/site/town/miru.html"), town.read("output/site/index.html")

    other = SPY.replace("Assassin", "Priest").replace("Ksárul", "Sárku")
    assert seen_with(SPY.replace("Assassin", "Spy")) == seen_with(other)


@pytest.mark.parametrize(
    "line",
    [
        "manner: Moves like an assassin.",
        "want: To please Ksarul.",
        "look: Marked by the Black Y.",
        "reason: The Zzqlines sent her.",
    ],
)
def test_text_that_would_give_a_cover_away_is_withheld_and_named(town, line):
    town.write("content/casts/town/zzqfile.yaml", f"{line}\n" + re.sub("look:.*\n", "", SPY))
    result = town.run("build --no-pdf")
    assert line.partition(": ")[2] not in public(town)
    assert re.search(r"zzqfile.yaml:1: .* would give a cover away", result.err)


@pytest.mark.parametrize("secrecy", ["cover: {name: Míru}", "visibility: hidden"])
def test_an_older_copy_of_a_whole_cast_withholds_those_since_kept_back(project, secrecy):
    project.write("content/casts/town/v.yaml", f"name: Zzqtrue\n{secrecy}\n")
    project.write("content/casts/town copy/v.yaml", "name: Zzqtrue\n")
    assert "town copy/v.yaml" in project.run("build --no-pdf").err
    assert "Zzqtrue" not in public(project)


def test_an_older_copy_of_a_covered_file_is_withheld(town):
    town.write("content/casts/town/zzqfile copy.yaml", re.sub("cover:.*\n", "", SPY))
    town.run("build --no-pdf")
    assert "Zzqtrue" not in public(town)


@pytest.mark.parametrize("system", ["skein", "ept"])
@pytest.mark.parametrize("work", ["Spy", "Assassin"])
def test_rolled_spies_and_assassins_come_with_a_cover(tmp_path, system, work):
    project = Folder(tmp_path)
    project.run(f"roll npcs -n 8 --occupation {work} --system {system} --seed 5 --no-build")
    truth, told = project.people(), project.json("export")
    assert len(told) == 8
    for person in told:
        assert truth[person["id"]]["occupation"] == work
        assert person["occupation"] not in ("Spy", "Assassin")
        assert person["clan"] != "Black Y"
        assert person["look"]
        assert not set(person["kit"]) & set(truth[person["id"]]["kit"][:2])


def test_each_reveal_is_the_smallest_edit_and_is_stamped(town):
    file = "content/casts/town/zzqfile.yaml"
    for command, change in {
        "zzqtrue --secret 1": [
            "-   - Cannot swim, zzqswim.   # comic relief",
            '+   - {text: "Cannot swim, zzqswim.", revealed: "3 Halír 2354 A.S."}   # comic relief',
        ],
        "lord --tie zzqtrue": ['+     revealed: "3 Halír 2354 A.S."'],
        "zzqtrue --cover": [
            "- cover: {name: Míru hiTéssa, occupation: Potter, deity: Avánthe}",
            "+ cover: {name: Míru hiTéssa, occupation: Potter, deity: Avánthe, "
            'revealed: "3 Halír 2354 A.S."}',
        ],
    }.items():
        before = town.read(file)
        town.run(f"reveal {command} --no-build")
        assert changed_lines(before, town.read(file)) == change
        assert town.attempt(f"reveal {command} --no-build").code
    assert town.people()["zzqfile"]["secrets"] == [
        "Cannot swim, zzqswim.",
        "Sold the seal to [[lord]].",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "secrets: Owes money.\n",
        "secrets: [Owes money., Other.]\n",
        "secrets:\n- |\n  Owes\n  money.\n- Other.\n",
        "secrets:\r\n  - text: Owes money.\r\n    revealed: no\r\n  - Other.\r\n",
        "secrets:\n  -\n  - Owes\n    money.\n  - Other.",
    ],
)
def test_a_secret_is_revealed_however_it_was_typed(tmp_path, typed):
    project = Folder(tmp_path)
    project.write("content/casts/a/b.yaml", f"name: Bee\n{typed}")
    project.run("reveal bee --secret 1 --no-build")
    (person,) = project.json("export")
    assert [" ".join(text.split()) for text in person["revealed"]] == ["Owes money."]


def test_known_shows_no_numbers_and_brief_no_more_than_a_name_and_face(tmp_path):
    project = Folder(tmp_path)
    text = (
        "name: Shy\nlook: Freckled.\nmanner: zzqmanner\nnotes: zzqnotes\nstatus: missing\n"
        "want: zzqwant\nkit: [zzqkit]\ncity: Zzqtown\nties: {to: other, text: zzqtie}\n"
        "secrets: [zzqkept, {text: zzqtold, revealed: true}]\n"
    )
    project.write("content/casts/a/other.yaml", "name: Other\nvisibility: known\ncity: Zzqfar\n")
    for visibility, markers in {
        "hidden": set(),
        "brief": set(),
        "known": {"zzqmanner", "zzqnotes", "zzqtie", "zzqtold"},
    }.items():
        project.write("content/casts/a/shy.yaml", f"{text}visibility: {visibility}\n")
        project.run("build --no-pdf")
        assert set(re.findall(r"(?i)zzq[a-z]*", public(project))) == markers
        assert ("Missing" in project.read("output/site/index.html")) == (visibility == "known")
    assert not list((project / "output/site/a").glob("*.svg"))
    assert "skills" not in project.json("export")[1]


def test_a_secret_tie_is_kept_even_where_the_other_file_tells_it_openly(town):
    town.write("content/casts/town/lord.yaml", "name: Lord\nties: {to: zzqfile, text: zzqopen}\n")
    town.run("build --no-pdf")
    assert "zzq" not in public(town).lower()


def test_a_reroll_keeps_what_the_players_have_learnt_and_a_cover_of_the_gms_own(tmp_path):
    project = Folder(tmp_path)
    project.run("roll npcs -n 1 --seed 3 --no-build")
    (file,) = project.characters("npcs")
    (before,) = project.people().values()
    project.set(file, "cover", "{name: Míru}")
    project.run(f"reveal npcs/{file.stem} --secret 1 --no-build")
    project.run(f"reroll npcs/{file.stem} --seed 4 --no-build")
    (after,) = project.json("export")
    assert (after["name"], after["revealed"]) == ("Míru", before["secrets"])


def test_a_campaign_shows_exactly_what_has_been_revealed(tmp_path):
    project = Folder(tmp_path)
    for words in (
        "npcs -n 60 --cast jakalla",
        "npcs --recipe temple --cast temple",
        "npcs --recipe noble-household --cast house",
    ):
        project.run(f"roll {words} --city Jakálla --seed {len(words)} --no-build")
    everyone = project.json("export --gm")
    lord = next(p for p in everyone if p["cast"] == "house" and p["role"].startswith("Head"))
    project.write("content/casts/plot/cast.yaml", "visibility: hidden\n")
    project.write("content/casts/plot/stranger.yaml", "name: Zzqstranger\nmanner: zzqmanner\n")
    project.write("content/casts/pcs/zzqfile.yaml", re.sub(r"(?s)ties:.*?(?=secrets)", "", SPY))
    project.set("content/casts/pcs/zzqfile.yaml", "secrets", "[zzqfirst, zzqsecond]")
    project.set("content/casts/pcs/zzqfile.yaml", "ties", f"{{to: house/{lord['id']}}}")
    rolled = [s for p in everyone for s in p["secrets"] if "[[" not in s and "'" not in s]

    def step(day, command, *markers):
        project.write("content/site.yaml", f"today: {day} Halír 2354\n")
        project.run(f"{command} --no-pdf")
        text = public(project)
        assert set(re.findall(r"zzq[a-z]*", text.lower())) == set(markers)
        assert not [secret for secret in rolled if secret in text]

    step(1, "build")
    assert 'href="../pcs/miru.html"' in project.read(f"output/site/house/{lord['id']}.html")
    met = ("zzqstranger", "zzqmanner")
    step(2, "reveal plot/stranger --to known", *met)
    step(3, "reveal pcs/zzqfile --secret 2", *met, "zzqsecond")
    unmasked = (*met, "zzqsecond", "zzqtrue", "zzqline", "zzqfile", "zzqgarrotte")
    step(4, "reveal pcs/zzqfile --cover", *unmasked)
    assert not (project / "output/site/pcs/miru.html").exists()
    assert ">Dead<" not in project.read("output/site/index.html")
    project.set(f"content/casts/house/{lord['id']}.yaml", "status", "dead")
    step(5, "build", *unmasked)
    assert project.read("output/site/index.html").count(">Dead<") == 1
    lately = project.read("output/site/lately_learnt.html")
    order = ["4 Halír", "Passed as Míru", "3 Halír", "zzqsecond", "2 Halír", "Zzqstranger"]
    assert [lately.index(words) for words in order] == sorted(lately.index(w) for w in order)
    overview = project.read("output/gm/what_players_know.html")
    assert re.search(r"Kept</b>\s*<div><p>zzqfirst", overview)
    assert re.search(r"Told</b>\s*<div><p>zzqsecond", overview)
