"""The folder, the lock, and what is undone."""

import pytest
from filelock import FileLock, Timeout

from generator import api


def is_locked(project):
    try:
        with FileLock(project / "output/.lock", blocking=False):
            return False
    except Timeout:
        return True


def test_a_missing_folder_is_not_taken_for_an_empty_project(tmp_path):
    with pytest.raises(api.UserError, match="is not a folder"):
        api.load(tmp_path / "nowhere")


def test_a_workspace_keeps_the_lock_from_its_first_write_to_its_end(project):
    with api.open_workspace(project.root) as workspace:
        rolled = api.roll(workspace, count=1, seed="1")
        assert not is_locked(project)
        api.save(workspace, rolled)
        assert is_locked(project)
    assert not is_locked(project)


def test_a_change_is_made_under_the_lock_and_undone_if_it_cannot_be_told(project):
    project.write("content/casts/one/ana.yaml", "name: Ana\nvisibility: hidden\n")
    before = project.snapshot("content/casts")

    def fail(edited):
        assert is_locked(project) and "brief" in project.read(edited.files[0])
        raise BrokenPipeError

    with pytest.raises(BrokenPipeError):
        api.reveal(project.root, "ana", on_saved=fail)
    assert project.snapshot("content/casts") == before
    assert not is_locked(project)


def test_output_is_relative_to_the_project_and_kept_out_of_its_site(project, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    project.write("content/casts/one/ana.yaml", "name: Ana\n")
    assert api.export(project.root, output="all.csv").data == (project / "all.csv").read_bytes()
    with pytest.raises(api.UserError, match="is public"):
        api.print_handout(project.root, "cards", output="output/site/cards.pdf")
