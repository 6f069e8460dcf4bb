"""The schemas in output/schema/ take what the product writes and the manual shows, and no slips."""

import json
import re

import pytest
import yaml
from app_helpers import REPO, Folder
from jsonschema import Draft202012Validator


class Yaml12(yaml.SafeLoader):
    """Types by YAML 1.2's core schema, as in editors: `no` and `2354-07-20` are text."""

    yaml_implicit_resolvers = {}


for tag, pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "[-+]?[0-9]+",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?",
}.items():
    Yaml12.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"(?:{pattern})$"), None)


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("schemas"))
    project.run("build --no-pdf")
    validators = {}
    for path in (project / "output/schema").iterdir():
        schema = json.loads(path.read_bytes())
        Draft202012Validator.check_schema(schema)
        validators[path.stem] = Draft202012Validator(schema)

    def faults(schema, text):
        errors = validators[schema].iter_errors(yaml.load(text, Yaml12))
        return [f"{error.json_path}: {error.message}" for error in errors]

    return faults


def schema_for(path, text):
    """The one that a file names, or else the one that its writer would choose."""
    if named := re.search(r"\$schema=\S*/([\w-]+)\.json", text):
        return named[1]
    if "/recipes/" in path:
        return "recipe"
    if own := re.search(r"/(cast|site)\.yaml", path):
        return own[1]
    if "/casts/" not in path:
        return None
    system = "ept" if re.search("(?m)^system: ept", text) else "skein"
    return f"{system}-foe" if re.search("(?m)^kind: foe", text) else system


def check(faults, files):
    """Gives the schemas that were used."""
    named = {path: schema_for(path, text) for path, text in files}
    found = [(path, faults(named[path], text)) for path, text in files if named[path]]
    assert not [(path, listed) for path, listed in found if listed]
    return set(named.values()) - {None}


def files_in(folder):
    return [(path.as_posix(), path.read_text("utf-8")) for path in folder.rglob("*.yaml")]


@pytest.mark.parametrize(("system", "advance"), [("skein", "--months 12"), ("ept", "--levels 4")])
def test_whatever_is_rolled_or_changed_is_valid(project, faults, system, advance):
    for what in ("npcs -n 12 --recipe noble-household", "npcs -n 8 --recipe temple", "oneshot"):
        project.run(f"roll {what} --system {system} --seed 1 --no-build")
    project.run(f"roll foes -n 6 --system {system} --seed 1 --no-build")
    project.run(f"new --name Ana --system {system} --secret --player Sam --seed 1 --no-build")
    project.run(f"new --name Bel --system {system} --rank nakome --seed 2 --no-build")
    project.set("content/casts/pcs/ana.yaml", "cover", "{name: Míru, occupation: Potter}")
    project.set("content/casts/pcs/ana.yaml", "ties", "{to: bel, secret: true}")
    project.run("reveal pcs/ana --secret 1 --cover --tie pcs/bel --no-build")
    project.run("reroll pcs/ana --seed 1 --no-build")
    project.run(f"advance oneshot,pcs {advance} --seed 1")
    assert check(faults, files_in(project / "content")) == {system, f"{system}-foe", "cast"}


def test_the_built_in_files_and_stored_projects_are_valid(faults):
    files = [*files_in(REPO / "content/recipes"), *files_in(REPO / "tests/fixtures")]
    files.append(("content/site.yaml", (REPO / "content/site.yaml").read_text("utf-8")))
    assert check(faults, files) >= {"recipe", "site", "cast", "skein", "ept"}


def test_the_manuals_examples_are_valid(faults):
    pages = [REPO / "README.md", *(REPO / "docs").glob("*.md")]
    manual = "\n".join(page.read_text("utf-8") for page in pages)
    examples = re.findall(r"(?ms)^```yaml\n(.*?)^```", manual)
    files = [(f"{n}/{text.splitlines()[0]}", text) for n, text in enumerate(examples)]
    assert check(faults, files) >= {"skein", "ept", "skein-foe", "recipe"}


@pytest.mark.parametrize(
    ("schema", "right", "wrong"),
    [
        ("skein", "secrets: Cannot swim.", "secret: Cannot swim."),
        ("skein", "secrets: [A, null, {text: B, revealed: true}]", "secrets: [{txet: B}]"),
        ("skein", "secrets: {text: B, revealed: }", "secrets: [[A]]"),
        ("skein", "spells: [A, {name: B, level: 2}]", "spells: [{name: B, level: high}]"),
        ("skein", "ties: visu", "ties: {text: pays you.}"),
        ("skein", "notes: [A, B]", "notes: {a: b}"),
        ("skein", "attributes: {body: 9, mind: }", "attributes: {bdy: 9}"),
        ("skein", "attributes:", "attributes: strong"),
        ("skein", "skills: {Magic: 9}", "skills: [Magic]"),
        ("skein", "cover: {kit: rope}", "cover: Potter"),
        ("skein", "shield: yes", "shield: wooden"),
        ("skein", "xp: 1,200", "xp: lots"),
        ("skein", "age: 30", "age: old"),
        ("ept", "skills: [Barber, {name: Dyer, list: low}]", "skills: [{name: Dyer, lsit: low}]"),
        ("ept", "visibility: hidden", "visibility: hiden"),
        ("ept-foe", "runs: hurt", "runs: [sometimes]"),
        ("cast", "print: sheets", "print: [sheet]"),
        ("recipe", "rank: low", "rank: lwo"),
        ("recipe", "rank: [low, high]", "rank: [low, hihg]"),
        ("recipe", "clan: {Sea Blue: 2}", "clan: {Sea Blue: many}"),
        ("site", "today: 2354-07-20", "papre: a4"),
    ],
)
def test_short_forms_pass_and_slips_do_not(faults, schema, right, wrong):
    name = "" if schema in ("cast", "recipe", "site") else "name: Ana\n"
    assert not faults(schema, name + right)
    assert faults(schema, name + wrong)
