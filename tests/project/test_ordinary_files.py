"""Files as people and their editors really save them read the same as tidy ones."""

import json
import os
import unicodedata

import pytest
from app_helpers import Folder

ARJAN = "content/casts/one/arjan.yaml"
TIDY = """name: Arján hiTánkolel
rank: very-high
deity: Hrü'ü
skills:
  weapon-attack: 9
chart: {tuleng: 45, uletl: 360}
birthday: 30 Shápru 2369
kit: [rope]
notes: |
  Two
  lines
secrets: [Owes money]
"""
FILES = {
    ARJAN: TIDY,
    "content/casts/one/cast.yaml": "title: Jakálla\nvisibility: brief\n",
    "content/site.yaml": "title: Béy Sü\ntoday: 3 Didóm 2360\n",
    "content/pages/news.md": "---\ntitle: Ketén\nvisibility: hidden\n---\nOne\n\n- twó\n",
    "content/recipes/mine.yaml": "title: Púrdimal\ncount: 1\ndeity:\n  - Thúmis\n",
}
SAVES = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "blank lines": lambda text: f"\n\n{text}\n\n",
    "no last newline": str.rstrip,
    "no-break spaces": lambda text: text.replace(": ", ":\xa0").replace("\n  ", "\n\xa0\xa0"),
}


def test_every_kind_of_file_reads_the_same_however_it_was_saved(tmp_path):
    def built(name, *saves):
        project = Folder(tmp_path / name)
        for path, text in FILES.items():
            for save in saves:
                text = save(text)
            project.write(path, text)
        project.run("roll npcs --recipe mine --seed 1 --no-pdf")
        return project.snapshot("output/gm") | project.snapshot("output/site")

    assert built("untidy", *reversed(SAVES.values())) == built("tidy")


@pytest.mark.parametrize(
    "change",
    [
        *SAVES.values(),
        ("Hrü'ü", "Hrü’ü"),
        ("Hrü'ü", "hruu"),
        ("rank: very-high", "RANK : VERY HIGH"),
        ("weapon-attack", "Weapon Attack"),
        ("weapon-attack", "weapon_attack"),
        ("kit: [rope]", "kit: rope\nclan:\nties: []\nage: ~"),
        ("[Owes money]", "Owes money"),
        ("tuleng: 45", "Tuléng: 045"),
        ("tuleng: 45", "tuleng: 45°"),
        ("uletl: 360", "uletl: 0"),
        ("30 Shápru 2369", "2369-02-30"),
        ("30 Shápru 2369", "30/2/2369"),
        ("30 Shápru 2369", "Shapru 30th, 2369 A.S."),
        ("30 Shápru 2369", "the 30th of shapru, 2369"),
        ("name:", "---\nname:"),
        ("rank: ", "rank:\t"),
    ],
)
def test_a_character_reads_the_same_however_it_was_typed(project, change):
    project.write(ARJAN, TIDY)
    tidy = project.people()
    project.write(ARJAN, text := change(TIDY) if callable(change) else TIDY.replace(*change))
    assert text != TIDY
    assert project.people() == tidy
    assert tidy["arjan"]["chart"]["tuleng"] == 45


@pytest.mark.parametrize("name", ["No", "007", "1e3", "12:30", "2369-02-30"])
def test_a_name_is_never_taken_for_another_type(project, name):
    project.write(ARJAN, f"name: {name}\n")
    assert project.people()["arjan"]["name"] == name


def test_yml_is_read_and_litter_is_not(project):
    project.write("content/casts/one/Arjan.YML", TIDY)
    project.write("content/casts/one/cast.yml", "visibility: hidden\n")
    for name in (".DS_Store", "._a.yaml", "a.yaml~", "a.yaml.bak", "#a.yaml#", "cast.yaml.old"):
        project.write(f"content/casts/one/{name}", b"\0\xff")
        project.write(f"content/casts/{name}", b"\0\xff")
    assert list(project.people()) == ["arjan"]
    assert project.json("export") == []


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "title:\tOne\n", "{title: One}"])
def test_people_join_a_cast_whatever_the_style_of_its_file(project, text):
    project.write("content/casts/one/cast.yaml", text)
    for _ in range(2):
        project.run("roll npcs -n 1 --cast one --no-build")
    assert len(project.people()) == 2


def test_a_folder_that_links_to_itself_is_walked_once(project):
    project.write("content/spare/note.txt", "")
    for name in ("here", "again"):
        (project / f"content/spare/{name}").symlink_to(project / "content")
    assert project.run("build --no-pdf").err.count("nothing uses this file") == 1


def test_accents_in_paths_read_the_same_in_a_locale_that_has_none(tmp_path):
    project = Folder(tmp_path / "Mÿ Tékumel games")
    project.write(unicodedata.normalize("NFD", "content/casts/Béy Sü/Árjan.yaml"), TIDY)
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    _, errors = (build := project.spawn("build", env=plain)).communicate()
    assert build.returncode == 0, errors
    assert "Béy Sü" in project.read("output/site/bey-su/index.html")
    assert (project / "output/site/bey-su/arjan.pdf").is_file()
    people, _ = project.spawn("export --gm", env=plain).communicate()
    assert json.loads(people) == project.json("export --gm")
