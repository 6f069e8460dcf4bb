"""A typo in a YAML file is named on its own line."""

import random
import re

import pytest

from generator.base.errors import UserError
from generator.project.yaml.reading import parse_yaml, read_yaml

ARJAN = "content/casts/one/arjan.yaml"
# Each gives a pattern for the part of a line that goes wrong, and what takes its place.
TYPOS = {
    "lost colon": (r"^([^#:]*):", r"\1"),
    "lost space after the colon": (r"^([^#:]*): (?=[^\s#])", r"\1:"),
    "lost opening quote": (r'^([^#"]*)"', r"\1"),
    "lost closing quote": (r'^([^#"]*"[^"]*)"', r"\1"),
    "stray opening quote": (r'^( *[\w-]+: | *- )(?=\w[^"]*$)', r'\1"'),
    "lost bracket": (r"[\]}]( *(?:#.*)?)$", r"\1"),
    "lost dash and space": (r"^( *)- ", r"\1"),
    "lost dash": (r"^( *)- ", r"\1 "),
    "space for dash": (r"^( *)- ", r"\1  "),
    "lost indent": (r"^ +", ""),
    "one space less": (r"^ ", ""),
    "one space more": (r"^", " "),
    "added indent": (r"^", "  "),
}


def with_each_typo(text):
    lines = text.split("\n")
    for number, line in enumerate(lines):
        for kind, (pattern, put) in TYPOS.items():
            broken = re.sub(pattern, put, line, count=1)
            if broken != line and line.strip() and not line.startswith("#"):
                yield kind, number + 1, "\n".join([*lines[:number], broken, *lines[number + 1 :]])


def misses_in(project, name):
    """How many typos were tried, and those neither named first nor read as meant."""
    text = project.read(name)
    meant, data, misses = project.run("export --gm").out, parse_yaml(text, "").data, []
    cases = list(with_each_typo(text))
    for kind, line, broken in cases:
        project.write(name, broken)
        try:
            # Reading alone settles most, in a fraction of a command's time.
            document = read_yaml(project / name, name)
            said, is_same = "", document.data == data and not document.problems
        except UserError as error:
            said, is_same = str(error), False
        if not said and not is_same:
            result = project.attempt("export --gm")
            is_same = result.out == meant and not name.endswith("cast.yaml")
            said = result.err or project.attempt("build --no-pdf").err
        first = said.splitlines()[: 2 if ": either this line" in said else 1]
        if not is_same and f"{name}:{line}: " not in "".join(first):
            misses.append((kind, broken.split("\n")[line - 1], said))
    project.write(name, text)
    return len(cases), misses


@pytest.mark.parametrize("kind", ["npcs", "party"])
@pytest.mark.parametrize("system", ["skein", "ept"])
def test_a_typo_on_any_line_of_a_rolled_file_is_named_or_harmless(project, system, kind):
    project.run(f"roll {kind} -n 3 --system {system} --seed 4 --no-build")
    person = random.Random(system + kind).choice(project.characters(kind))
    tried, misses = misses_in(project, person.as_posix())
    tried_in_cast, misses_in_cast = misses_in(project, f"content/casts/{kind}/cast.yaml")
    assert tried > 200 and tried_in_cast > 40
    assert len(misses + misses_in_cast) <= 0.01 * (tried + tried_in_cast), misses + misses_in_cast


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('look: "Tall\nage: 30\n\nbirthday: "3 Didóm"', 2, "quote is never closed"),
        ('look: "Tall\nage: 30\nwant: To be called "Sir"', 2, "quote is never closed"),
        ('look: "Tall\nage: 30\nwant: To reach 6 foot 2"', 2, "quote is never closed"),
        ("look: 'Tall\nsecrets: Spies for the priests'", 2, "quote is never closed"),
        ('kit:\n  - "rope\n  - a nail of 6"', 3, "quote is never closed"),
        ('kit: [rope, "oil]\nlook: "Tall"', 2, "quote inside these brackets"),
        ("kit: [rope, oil\nage: 30\nchart: {tuleng: 3}", 2, "bracket is never closed"),
        ("kit: [rope,\n  oil\nage: 30", 2, "bracket is never closed"),
        ("kit: [rope, key #4, oil]\nage: 30", 2, "# starts a comment"),
        ("age 30\n\n# a note\nlook: Tall", 2, "no colon"),
        ("attributes {body: 12, mind: 9}", 2, "no colon"),
        ("skills:\n  etiquette 9\n  singing: 4", 3, "no colon"),
        ("age:30\nlook: Tall", 2, "space after the colon"),
        ("kit:\n  rope\n  - oil", 3, "lost its dash"),
        ("kit:\n  - rope\n  oil\n  - flint", 4, "lost its dash"),
        ("kit:\n  - rope\n  -oil\n  - flint", 4, "space after its dash"),
        ("kit:\n- rope\n  - oil\n  - flint", 3, "not indented enough"),
        ("skills:\netiquette: 9\n  singing: 4", 3, "not indented enough"),
        ("age: 30\n  look: Tall", 3, "indented too far"),
        ("  age: 30", 2, "indented too far"),
        ("notes:\n  secrets:\n  - Spies", 3, '"secrets" is indented under "notes"'),
        ("skills:\n  etiquette: 9\nsinging: 4", 4, 'indent it, if it belongs under "skills"'),
        ("age 30\nlook: Tall\nrank low\nwant: Gold", 2, "no colon"),
    ],
)
def test_a_typo_is_named_where_it_starts(project, text, line, cause):
    project.write(ARJAN, f"name: Arjan\n{text}\n")
    result = project.attempt("export")
    assert (result.code, result.out) == (1, "")
    (message,) = result.err.splitlines()
    assert message.startswith(f"{ARJAN}:{line}: ")
    assert cause in message


def test_both_lines_are_named_where_either_may_have_moved(project):
    project.write(ARJAN, "name: Arjan\nskills:\n  etiquette: 9\nsinging: 4\n  agility: 3\n")
    assert re.findall(r"yaml:(\d): (either|or) ", project.attempt("export").err) == [
        ("4", "either"),
        ("5", "or"),
    ]


@pytest.mark.parametrize("key", ["", "# secrets:\n", "#secrets:   # private\n"])
@pytest.mark.parametrize("indent", ["  ", ""])
@pytest.mark.parametrize(
    "above", ["kit: [a, b]", "chart: {tuleng: 3}  # degrees", "look: Tall.", 'look: "Tall"']
)
def test_secrets_that_have_lost_their_key_are_named_and_not_published(project, above, indent, key):
    text = f"name: Arjan\nties:\n  - to: b\n    text: owes you.\n{above}\n{key}"
    project.write(ARJAN, f"{text}{indent}- Spies.\n{indent}- Steals.\n")
    result = project.attempt("build --no-pdf")
    line = text.count("\n") + 1
    assert result.err.startswith(f"{ARJAN}:{line}: ")
    assert "is missing or commented out" in result.err
    assert not (project / "output/site").exists()
