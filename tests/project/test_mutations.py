"""However a file is mangled, a command gives a result or one of our errors."""

import random
import re
from pathlib import Path

import pytest
from app_helpers import REPO

from generator.project.paths import BUILT_IN

FIXTURES = REPO / "tests/fixtures/format-1"
TABLES = sorted(
    path.relative_to(BUILT_IN).as_posix()
    for folder in ("rules", "world")
    for path in (BUILT_IN / "content" / folder).glob("*.yaml")
)
VALUES = [
    "", "0", "-1", "1", "2", "20", "100", "99999999999999999999", "1e999", "nan", "1.5", "No", "~",
    "[]", "{}", "[[]]", "[a, b]", "{a: 1}", "{1: [2]}", "*a", "&a", "!x", "|", "'", '"', '"\\0"',
    "???", "-", "<b>{{x}}", "{x}", "{", "漢", "\u0301", "²", "0d0", "100d1000", "-1d6", "1d6-99",
    "2369-02-30", "13/13", "hidden", "ept", "nakome", "priest", "none", "x" * 300, "[[a]]",
    "![](a)", "[a](", "../..",
]  # fmt: skip
WORD = re.compile(r"[^\s:,\[\]{}#]+(?: [^\s:,\[\]{}#]+)*")
PAGE = """---
title: News
visibility: full
---
# Heading
See [[about]], [the rules](rules.html), <https://example.invalid> and *more*. <!-- note -->

| a | b |
|---|---|
| 1 | `2` |
"""


def mutated(text, dice):
    """Mostly slips that leave the YAML well formed, since those reach furthest."""
    lines = [line for line in text.split("\n") if not line.startswith("# ")]
    for _ in range(dice.choice([1, 1, 2])):
        at, kind = dice.randrange(len(lines)), dice.random()
        line = lines[at]
        if kind < 0.7 and (words := list(WORD.finditer(line.partition(" #")[0]))):
            word = dice.choice([w for w in words if not line.startswith(":", w.end())] or words)
            value = dice.choice(VALUES if dice.random() < 0.7 else WORD.findall(text))
            lines[at] = line[: word.start()] + value + line[word.end() :]
        elif kind < 0.85:
            lines[at : at + dice.choice([1, 1, 4])] = [""]
        elif kind < 0.9:
            lines = lines[: at + 1]
        else:
            lines[at] = dice.choice([f"{line}\n{line}", f"  {line}", line.strip(), line[:-3]])
    data = bytearray("\n".join(lines).encode())
    if data and dice.random() < 0.05:
        data[dice.randrange(len(data))] = dice.randrange(256)
    return bytes(data)


def survives(project, name, data, commands):
    """Whether every command succeeded."""
    project.write(name, data)
    for words in commands:
        try:
            result = project.attempt(words)
        except Exception as error:
            error.add_note(f"`{words}` with {name} as {data[:3000]!r}")
            raise
        if result.code:
            assert result.code in (1, 2)
            assert result.err.strip()
            assert "mend this line" not in result.err, "a built-in template failed"
            return False
    return True


def character(dice):
    path = dice.choice(sorted(p for p in FIXTURES.glob("*/content/casts/*/*") if p.stem != "cast"))
    commands = ["export --gm --format csv", "build --no-pdf"]
    return "content/casts/one/arjan.yaml", path.read_text("utf-8"), commands


def cast(dice):
    path = dice.choice(sorted(FIXTURES.glob("*/content/casts/npcs/cast.yaml")))
    commands = ["roll npcs -n 1 --cast one --no-build", "export"]
    return "content/casts/one/cast.yaml", path.read_text("utf-8"), commands


def recipe(dice):
    text = dice.choice(sorted((BUILT_IN / "content/recipes").glob("*.yaml"))).read_text("utf-8")
    kind = "party" if "kind: party" in text else "npcs"
    roll = f"roll {kind} -n 2 --seed 1 --recipe mine --no-build"
    return "content/recipes/mine.yaml", text, [roll, "export"]


def site(dice):
    return "content/site.yaml", (BUILT_IN / "content/site.yaml").read_text("utf-8"), ["sky"]


def page(dice):
    return "content/pages/news.md", PAGE, ["build --no-pdf"]


def table(dice):
    name = dice.choice(TABLES)
    system = "ept" if "/ept-" in name else "skein" if "/skein-" in name else None
    system = system or dice.choice(["ept", "skein"])
    kind = "party" if Path(name).stem in ("bonds", "roles", "companions") else "npcs"
    roll = f"roll {kind} -n 3 --seed 1 --system {system} --no-pdf"
    return name, (BUILT_IN / name).read_text("utf-8"), [roll]


@pytest.mark.parametrize(
    ("subject", "runs"),
    [(character, 60), (cast, 40), (recipe, 40), (site, 60), (page, 25), (table, 30)],
)
def test_a_mutated_file_gives_a_result_or_one_of_our_errors(project, subject, runs):
    outcomes = set()
    for seed in range(runs):
        dice = random.Random(f"{subject.__name__} {seed}")
        name, text, commands = subject(dice)
        outcomes.add(survives(project, name, mutated(text, dice), commands))
        for path in (project / "content").rglob("*.*"):
            path.unlink()
    assert outcomes == {True, False}, "the mutations are too mild or too wild to test anything"
