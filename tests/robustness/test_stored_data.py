"""Projects saved in format 1 must open, and read the same, in every later version.

The files in tests/fixtures/format-1 are never regenerated: a failure here means that users'
characters would change. Later versions may add keys to the export, but not alter these.
"""

import json
import shutil
from pathlib import Path

import pytest

from generator.people.omens import horoscope_of
from generator.project.loading import load_project
from generator.project.paths import Paths
from generator.project.tables import open_tables

FIXTURES = Path(__file__).parent.parent / "fixtures/format-1"


def horoscopes(root):
    tables = open_tables(Paths(root))
    return {
        f"{cast.id}/{id_}": {
            f"{alignment.kind} of {', '.join(alignment.bodies)}": "; ".join(
                f"{effect.quality} {effect.percent:+g}%" for effect in effects
            )
            for alignment, effects in horoscope_of(person, tables).effects.items()
        }
        for cast in load_project(Paths(root), tables).casts
        for id_, person in cast.people.items()
    }


@pytest.mark.parametrize("system", ["skein", "ept"])
def test_a_format_1_project_reads_as_it_always_did(project, system):
    def frozen(name):
        return json.loads((FIXTURES / system / name).read_bytes())

    shutil.copytree(FIXTURES / system / "content", project / "content")
    saved = project.snapshot("content")
    assert horoscopes(project.root) == frozen("horoscopes.json")
    for now, then in zip(project.json("export --gm"), frozen("export.json"), strict=True):
        assert {key: now[key] for key in then} == then
    assert "warning" not in project.run("build --no-pdf").err
    after = project.snapshot("content")
    del after["content/casts/by-hand/rolled-numbers.json"]
    assert after == saved
    for now, then in zip(project.json("export --gm"), frozen("export.json"), strict=True):
        assert {key: now[key] for key in then} == then
