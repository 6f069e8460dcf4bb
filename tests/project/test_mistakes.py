"""A mistake is named by file and line, with a remedy, and the last good output stays."""

import os
import re
import shutil
import subprocess

import pytest
from app_helpers import REPO

from generator.project.paths import BUILT_IN

ARJAN = "content/casts/one/arjan.yaml"


def refusal(project, words="export"):
    result = project.attempt(words)
    assert (result.code, result.out) == (1, ""), result.err
    return result.err


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("skills: {Ettiquette: 3}", 'no skill "ettiquette"; did you mean Etiquette?'),
        ("ocupation: Scribe", "did you mean occupation?"),
        ("NAME: Another", "already set on line 1; keep one"),
        ("age: old", 'must be a whole number, not "old"'),
        ("age: [1, 2]", "must be one whole number"),
        ("chart: {tuleng: 361}", '"tuleng" must be 360 or less'),
        ("attributes: 12", 'must be entries like "key: value"'),
        ("\tage: 3", "use spaces"),
        ("look: Tall: very", 'holds a colon; put the whole text in "double quotes"'),
        ("look: *Very* tall", '"double quotes"'),
        ("look: &Sons made his hat", '"double quotes"'),
        ('look: "Tall', "never closed"),
        ("```", "delete the ``` lines"),
        ("birthday: 3/4/2350", "day first or month first"),
        ("birthday: 31 Shápru", "12 months of 30 days"),
        ("format: 2\nfuture: 1", "upgrade"),
        ("portrait: gone.png", "is missing; put it in content/casts/one"),
        (f"portrait: {'é' * 200}.png", "is missing"),
        ("look: Jakálla".encode("cp1252"), "choose UTF-8"),
    ],
)
def test_a_mistake_in_a_character_is_named(project, line, remedy):
    typed = line if isinstance(line, bytes) else line.encode()
    project.write(ARJAN, b"name: Arjan\nrank: low\n" + typed + b"\n")
    (message,) = refusal(project).splitlines()
    assert message.startswith(f"{ARJAN}:3: ")
    assert remedy in message.replace("Ettiquette", "ettiquette")


@pytest.mark.parametrize("name", ["site", "casts/one/cast", "recipes/mine"])
@pytest.mark.parametrize(
    ("text", "remedy"), [("format: 2\n", "upgrade"), ("title: é".encode("utf-16"), "UTF-8")]
)
def test_other_files_are_held_to_the_same_rules(project, name, text, remedy):
    project.write("content/recipes/mine.yaml", "count: 1\n")
    project.write(f"content/{name}.yaml", text)
    message = refusal(project, "roll npcs --recipe mine --cast one --no-build")
    assert re.match(f"content/{name}.yaml:1: .*{remedy}", message)


def test_one_run_names_every_mistake_and_leaves_the_output_alone(project):
    project.write(ARJAN, "name: Arjan\n")
    project.run("build --no-pdf")
    good = project.snapshot()
    project.write(ARJAN, "name: Arjan\nage: old\nrank: hihg\n")
    project.write("content/casts/one/cast.yaml", "titel: One\n")
    project.write("content/casts/two/b.yaml.txt", "name: B\n")
    project.write("content/casts/three/c.yaml", "name: C\nnotes: 'a %% b'\n")
    project.write("content/site.yaml", "\npaper: a5\n")
    project.write("content/pages/a.md", "Text\n\na -->\n\n<secret>\n")
    project.write("content/pages/b.md", "---\ntitel: B\n---\n")
    project.write("templates/site/sky.html", "\n{% if %}\n")
    project.write("templates/site/rules.html", "\n\n{{ nothing }}\n")
    project.write("templates/site/rules-world.html", "{% include 'gone.html' %}\n")
    places = [line.partition(": ")[0] for line in refusal(project, "build --no-pdf").splitlines()]
    assert sorted(places) == [
        f"{ARJAN}:2",
        f"{ARJAN}:3",
        "content/casts/one/cast.yaml:1",
        "content/casts/three/c.yaml:2",
        "content/casts/two/b.yaml.txt:1",
        "content/pages/a.md:3",
        "content/pages/a.md:5",
        "content/pages/b.md:2",
        "content/site.yaml:2",
        "templates/site/rules-world.html:1",
        "templates/site/rules.html:3",
        "templates/site/sky.html:2",
    ]
    assert project.snapshot() == good


@pytest.mark.parametrize(
    ("table", "old", "new", "remedy"),
    [
        ("rules/skein-attributes", r"(?m)^dice: \S+", "dice: 2d", "write it like 2d10"),
        ("rules/skein-attributes", r"(?m)^dice: \S+", "dice: 101d6", "1 to 100 dice"),
        ("rules/skein-attributes", r"(?m)^dice: \S+", "dice: 1d1001", "1 to 1000 sides"),
        ("world/clans", r"trades: \[", "trades: [juggling, ", 'no trade "juggling"'),
        ("world/cities", "name: Jakálla", "name: Jakarta", 'no city "Jakálla"'),
        ("rules/skein-skills", "name: Etiquette", "name: Manners", "put it back"),
        ("rules/skein-skills", "name: Singing", "name: Etiquette", "listed twice"),
    ],
)
def test_a_bad_table_is_named_before_anyone_is_rolled(project, table, old, new, remedy):
    name = f"content/{table}.yaml"
    project.write(name, re.sub(old, new, (BUILT_IN / name).read_text("utf-8"), count=1))
    assert re.search(rf"\.yaml:\d+: .*{remedy}", refusal(project, "roll npcs -n 1 --no-build"))
    assert not (project / "content/casts").exists()


@pytest.mark.parametrize(
    "text",
    [
        "secerts: [MARK]",
        "secret: MARK",
        "secrets MARK",
        "notes: |\n  Fine\n  secrets: MARK",
        "notes: |\n  Fine\n  secerts:\n  - MARK",
        "notes:\n  secrets\n  - MARK",
        "look: Tall\n  secrets: MARK",
        "visibilty: hidden",
        "visibility: hiden",
        "visibility:hidden",
        "visibility: !hidden",
        "visibility: &hidden",
        "look: Tall\n  visibility hidden",
        "notes: |\n  Fine\n  visiblity: hidden",
    ],
)
def test_a_misspelt_private_key_in_a_character_stops_everything(project, text):
    project.write(ARJAN, f"name: Arjan\n{text}\n")
    assert refusal(project).startswith(f"{ARJAN}:")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("casts/one/cast.yaml", "visibilty: hidden"),
        ("casts/one/cast.yaml", "visibility: private"),
        ("casts/one/cast.yaml", "recipe:\n  count: 1\n  visibility: hidden"),
        ("casts/one/cast.yaml", "summary: >\n  Spies\n  visibilty: hidden"),
        *((f"casts/one/{name}", "visibility: hidden") for name in
          ("cast.yaml.txt", "cast.yam", "cast.txt", "cast", "casts.yaml", "in/cast.yaml")),
        ("recipes/mine.yaml", "visibilty: hidden"),
        ("recipes/mine.yaml", "visibility: hiden"),
        ("pages/a.md", "---\nvisibilty: hidden\n---\nMARK"),
        ("pages/a.md", "---\nvisibility: hiden\n---\nMARK"),
        ("pages/a.md", "---\nsecrets: MARK\n---\n"),
        ("pages/a.md", "---\nhidden: yes\n\nMARK"),
        ("pages/a.md", '+++\nvisibility = "hidden"\n+++\nMARK'),
        ("pages/a.md", "# Title\n---\nvisibility: hidden\n---\nMARK"),
        ("pages/a.md", "visibility: hiden  # for now\n\nMARK"),
        ("pages/a.md", "Visibility: private\n\nMARK"),
    ],
)  # fmt: skip
def test_a_slip_in_hiding_a_cast_or_a_page_publishes_nothing(project, name, text):
    project.write(ARJAN, "name: Arjan\n")
    project.write(f"content/{name}", text + "\n")
    words = "roll npcs --recipe mine --no-pdf" if "recipes" in name else "build --no-pdf"
    assert refusal(project, words).startswith(f"content/{name.removesuffix('/cast.yaml')}")
    assert not (project / "output/site").exists()


def test_prose_that_only_resembles_a_private_key_is_let_through(project):
    notes = "Secretary: Dolón\n  Sects: two\n  Secrets are his trade; his vices are hidden"
    project.write(ARJAN, f"name: Arjan\nnotes: |\n  {notes}\n")
    project.write("content/pages/a.md", "---\n\nVisibility: poor\n")
    assert "Sects: two" in project.json("export")[0]["notes"]


def test_a_letter_that_the_font_lacks_is_reported(project):
    project.write(ARJAN, "name: Arjan\nlook: Wears a \U00013000\n")
    project.write("content/site.yaml", "paper: a4\ntitle: \U00013001\n")
    table = "content/world/wants.yaml"
    project.write(
        table, (BUILT_IN / table).read_text("utf-8").replace("title: ", "title: \U00013002")
    )
    said = project.run("build --no-pdf").err
    assert re.search(rf"{table}:\d+: .*U\+13002", said)
    assert re.search(rf"{ARJAN}:2: .*U\+13000", said)
    assert re.search(r"content/site.yaml:2: .*U\+13001", said)


@pytest.mark.parametrize("option", ["--cast", "--seed"])
@pytest.mark.parametrize("value", ["a\x1bb", "a\udce9"])
def test_an_option_that_could_not_be_read_back_is_not_saved(project, option, value):
    assert project.attempt(["roll", "npcs", "--no-build", option, value]).code == 2
    assert not (project / "content").exists()


@pytest.fixture
def make(project):
    """The real Makefile, with a command that prints its arguments in place of ours."""
    if not shutil.which("make"):
        pytest.skip("make is not installed")
    project.write("Makefile", (REPO / "Makefile").read_bytes())
    project.write(".venv/bin/handouts", '#!/bin/sh\nprintf "%s\\n" "$@"\n').chmod(0o755)

    def run(*words):
        command = ["make", "-o", ".venv/.installed", *words]
        bare = {"PATH": os.environ["PATH"]}
        return subprocess.run(command, cwd=project.root, env=bare, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(
    "value", ["A & B <the Elder> {{x}}", 'it\'s "so" #1; *', "$(shell echo x) `echo y` $HOME", "-n"]
)
def test_a_make_variable_arrives_as_typed(make, value):
    assert make("npcs", f"CAST={value}").stdout == f"roll\nnpcs\n--cast={value}\n"


@pytest.mark.parametrize(("word", "remedy"), [("n=3", "in capitals"), ("20", "like N=20")])
def test_make_refuses_a_stray_word_before_it_rolls(make, word, remedy):
    result = make("npcs", word)
    assert (result.returncode, result.stdout) == (2, "")
    assert remedy in result.stderr


@pytest.mark.parametrize(
    ("word", "remedy"),
    [
        ("N=six", "whole number"),
        ("N=0", "1 or more"),
        ("N=10001", "10000 or less"),
        ("SYSTEM=dnd", "skein, ept"),
        ("PAPER=a5", "a4, letter"),
        ("RECIPE=tmeple", "did you mean temple?"),
    ],
)
def test_a_bad_value_in_a_make_variable_is_named(project, make, word, remedy):
    result = project.attempt(make("npcs", word).stdout.splitlines())
    assert result.code == 2
    assert remedy in result.err
    assert not (project / "content").exists()
