"""What a large project saves between builds changes no result, and can run nothing."""

import pickle
import shutil

import pytest
from app_helpers import Folder

from generator.project.casts import reading
from generator.publish import saved_memo

MEMO = "output/.parts/_memo"


@pytest.fixture
def town(project, monkeypatch):
    monkeypatch.setattr(saved_memo, "FEWEST_RESULTS", 1)
    project.run("roll npcs -n 8 --seed saved --no-build")
    project.write("content/casts/npcs/ada.yaml", "name: Ada\nnotes: Knows [[inn]]. %%zzq%%\n")
    project.write("content/pages/inn.md", "# The Inn\n")
    project.run("build --no-pdf")
    return project


def assert_as_if_fresh(project, folder):
    clone = Folder(folder)
    shutil.copytree(project / "content", clone / "content")
    clone.run("build --no-pdf")
    fresh, kept = clone.snapshot("."), project.snapshot(".")
    assert [name for name in fresh | kept if fresh.get(name) != kept.get(name)] in ([], [MEMO])


def test_only_changed_and_hand_written_files_are_parsed_again(town, tmp_path, monkeypatch):
    edited = next(path for path in town.characters("npcs") if path.stem != "ada")
    town.set(edited, "visibility", "hidden")
    town.write("content/pages/inn.md", "---\nvisibility: hidden\n---\n# The Inn\n")
    parsed, parse = [], reading.parse_yaml
    with monkeypatch.context() as patch:
        patch.setattr(reading, "parse_yaml", lambda text, at: parsed.append(at) or parse(text, at))
        town.run("build --no-pdf")
    assert sorted(parsed) == sorted([edited.as_posix(), "content/casts/npcs/ada.yaml"])
    assert_as_if_fresh(town, tmp_path / "clone")


def test_a_change_of_tables_or_a_damaged_file_is_not_served_from_it(town, tmp_path):
    town.write(MEMO, (town / MEMO).read_bytes()[:-900])
    town.set(town.characters("npcs")[3], "manner", "Hums.")
    town.run("build --no-pdf")
    assert_as_if_fresh(town, tmp_path / "clone")
    town.run("customize skein-skills")
    table = "content/rules/skein-skills.yaml"
    town.write(table, town.read(table).replace("Etiquette", "Manners"))
    assert "etiquette" in town.attempt("build --no-pdf").err.lower()


def test_a_doctored_one_runs_nothing(town, tmp_path):
    class Doctored:
        def __reduce__(self):
            return shutil.copy, (str(town / MEMO), str(tmp_path / "ran"))

    heading = (town / MEMO).read_bytes().partition(b"\n")[0]
    town.write(MEMO, heading + b"\n" + pickle.dumps([("member", Doctored())]))
    town.set(town.characters("npcs")[3], "manner", "Hums.")
    town.run("build --no-pdf")
    assert not (tmp_path / "ran").exists()


def test_clean_removes_it(town):
    assert (town / MEMO).exists()
    town.run("clean")
    assert town.snapshot() == {}
