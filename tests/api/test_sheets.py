"""A sheet as a page that stands alone."""

import re

import pytest
from app_helpers import text_of
from PIL import Image

from generator import api
from generator.audience import people
from generator.base import keys

ANA = """name: Ana Openly
notes: Keeps bees. %%Fears wasps terribly.%%
secrets: [Poisoned the governor.]
ties: [{to: bel, text: is blackmailing you., secret: true}]
"""


@pytest.fixture
def town(project):
    project.write("content/casts/one/ana.yaml", ANA)
    project.write("content/casts/one/bel.yaml", "name: Bel Unseen\nvisibility: hidden\n")
    project.write("content/casts/one/cai.yaml", "name: Cai Slightly\nvisibility: known\n")
    project.write("content/casts/one/dor.yaml", "name: Dor Truly\ncover: {name: Masked Man}\n")
    project.write("content/casts/one/eel.yaml", "name: Eel\nkind: foe\nvisibility: full\n")
    return project


def test_by_default_it_has_nothing_private(town):
    public = text_of(api.render_sheet(town.root, "ana"))
    assert "Keeps bees" in public
    for private in ("wasps", "Poisoned", "Bel Unseen", "blackmailing"):
        assert private not in public


def test_the_public_see_a_cover_and_its_player_the_truth(town):
    project = api.load(town.root)
    public = api.render_sheet(project, "dor")
    assert "Masked Man" in public and "Dor Truly" not in public
    assert "Dor Truly" in api.render_sheet(project, "dor", "player")


@pytest.mark.parametrize(("who", "why"), [("bel", "hidden"), ("cai", "known"), ("eel", "a foe")])
def test_some_have_no_sheet(town, who, why):
    with pytest.raises(api.UserError, match=f"is {why}"):
        api.render_sheet(town.root, who)


def test_the_guard_stops_what_a_fault_would_let_out(town, monkeypatch):
    def careless(person, level, also):
        seen = keys.cut_down(person, level, also)
        return seen.model_copy(update={"want": " ".join(person.secret_texts)})

    monkeypatch.setattr(people, "cut_down", careless)
    with pytest.raises(api.UserError, match="would be published"):
        api.render_sheet(town.root, "ana")


def test_it_needs_no_other_file(town):
    Image.new("RGB", (300, 300), "red").save(town / "content/casts/one/ana.png")
    Image.new("RGB", (300, 300), "blue").save(town / "content/casts/one/hive.jpg")
    town.set("content/casts/one/ana.yaml", "notes", '"See url(icon.svg) ![A hive](hive.jpg)"')
    town.write("templates/custom.css", "body { background: url('icon.svg') }")
    page = api.render_sheet(town.root, "ana", paper="Letter")
    addresses = re.findall(r"""(?:src="|href="|: url\(["']?)([^#][^;"')]*)""", page)
    assert page.startswith("<!doctype html>") and "size: letter" in page
    assert all(address.startswith("data:") for address in addresses)
    assert {"data:image/png", "data:image/svg+xml", "data:image/jpeg"} < set(addresses)
    assert "See url(icon.svg)" in page


def test_not_even_the_gm_s_has_a_private_passage(town):
    town.set("content/casts/one/ana.yaml", "notes", "Hello. %%Quokka%%")
    page = api.render_sheet(town.root, "ana", "gm")
    assert "Hello." in page and "Quokka" not in page
