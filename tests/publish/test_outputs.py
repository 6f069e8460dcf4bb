"""An output is rendered from its record alone, so its key follows all that it shows."""

import inspect
import random
import re
import shutil

from app_helpers import REPO, Folder

from generator.base.memo import Memo
from generator.build import build
from generator.project.loading import load_project
from generator.project.paths import Paths
from generator.publish.fingerprints import Options
from generator.publish.outputs import Joined, Stitched
from generator.publish.plan import Plan

EDITS = [
    ("name", "Renamed {n}"),
    ("manner", "Hums {n}."),
    ("look", "Like [[{other}]], {n} times."),
    ("clan", "Sea Blue"),
    ("status", "dead"),
    ("visibility", "hidden"),
    ("visibility", "brief"),
    ("visibility", "full"),
    ("cover", "{{name: Mask {n}, occupation: Potter}}"),
    ("notes", "See [[{other}|this one]] and [[inn]]."),
    ("notes", "'![map](map.png)'"),
    ("notes", '"One line,\\nand another."'),
    ("line-breaks", "true"),
    ("ink", "mono"),
    ("url", "example.org/game"),
    ("today", "1 Hasanpor 2355"),
    ("secrets", "[{{text: 'Loves [[{other}]] {n}.', revealed: true}}]"),
    ("ties", "[{{to: {other}, is: sibling}}]"),
    ("ties", "[{{to: {other}, secret: true}}]"),
]


def test_no_output_can_reach_anything_but_its_record(project, tables):
    project.run("roll oneshot -n 3 --seed 1 --no-build")
    outputs = list(Plan(load_project(Paths(project.root), tables), None, Memo()).outputs(bool))
    outputs += [piece for one in outputs if isinstance(one, Stitched) for piece in one.pieces]
    renders = {one.render for one in outputs if not isinstance(one, Joined)}
    assert len(renders) > 10
    assert all(inspect.isfunction(render) and not render.__closure__ for render in renders)


def test_builds_that_share_a_memo_match_a_fresh_one_after_every_edit(project, tmp_path):
    project.run("roll npcs -n 7 --seed memo --no-build")
    project.write("content/site.yaml", "title: Town\n")
    project.write("content/pages/inn.md", "# The Inn\n")
    shutil.copy(REPO / "templates/link-preview.png", project / "content/casts/npcs/map.png")
    files, dice, memo = project.characters("npcs"), random.Random(1), Memo()
    for number, (key, value) in enumerate(EDITS):
        edited, other = dice.sample(files[:3], 2)
        edited = "content/site.yaml" if key in ("line-breaks", "ink", "url", "today") else edited
        project.set(edited, key, value.format(n=number, other=other.stem))
        built = build(Paths(project.root), Options(pdfs=False), None, print, memo=memo)
        clone = Folder(tmp_path / str(number))
        shutil.copytree(project / "content", clone / "content")
        warnings = re.findall("warning: (.*)", clone.run("build --no-pdf").err)
        fresh, kept = clone.snapshot("."), project.snapshot(".")
        assert [name for name in fresh | kept if fresh.get(name) != kept.get(name)] == [], key
        assert built.warnings == warnings
