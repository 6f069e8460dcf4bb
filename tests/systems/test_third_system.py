"""A game system from outside generator/, in a project that has its own copies of the tables."""

import re
from html import unescape

import pytest
import yaml
from app_helpers import REPO, everything_in, pdf_text, text_of

from generator.people.games.registry import _PACKAGES, SYSTEM_IDS, register_system

# A row of each shared table as release 0.2.0 wrote it, with a section for each of its two systems.
OLD_ROWS = {
    "world/occupations": """
        name: Legionary
        ranks: [very-low, low, middle]
        trades: [military]
        adventurer: yes
        skein: {attribute: body, skills: [Weapon Attack, Weapon Parry], armour: Chlén-hide}
        ept: {professions: [warrior], stat: strength, needs: [Spearman], skills: [Legionnaire]}
        kit: [legion badge, marching blanket]""",
    "world/roles": """
        name: Fighter
        about: stands in front
        spare: yes
        skein: [Weapon Attack, Weapon Parry]
        ept: [Swordsman, Spearman]
        professions: warrior""",
    "rules/sky-abilities": "{name: 2H Sword, skein: Weapon Attack, ept: [Swordsman, Axeman]}",
    "world/foes": """
        name: thug
        skein: {attributes: {body: 12}, skills: {weapon-attack: 12}, weapon: knotted club}
        ept: {level: 1, hit-points: 5, weapon: knotted club, damage: [1d6]}""",
    "world/adventuring": """
        name: stars
        skein: [Magic]
        ept: [Astrologer]
        to: name the luckiest moment to strike
        success: one companion may throw one failed roll again.
        failure: the moment has just passed.""",
}
ADA = "name: Ada\nsystem: pebbles\nknacks: {Wits: 5}\nsecrets: [Keeps a basilisk in the cellar.]\n"


@pytest.fixture(autouse=True)
def _toy():
    register_system("toy", "toy_system")
    yield
    del _PACKAGES["toy"]


def copy_tables(project, release):
    for name, old in OLD_ROWS.items():
        table = yaml.load((REPO / f"content/{name}.yaml").read_text("utf-8"), yaml.CBaseLoader)
        if release == "0.2.0":
            row = yaml.load(old, yaml.CBaseLoader)
            (place,) = (n for n, one in enumerate(table["rows"]) if one["name"] == row["name"])
            table["rows"][place] = row
            if name == "world/adventuring":
                table["systems"] = {
                    id_: {"rolls": "A.", "wounds": "B."} for id_ in ("skein", "ept")
                }
        project.write(f"content/{name}.yaml", yaml.safe_dump(table, allow_unicode=True))


@pytest.mark.parametrize("release", ["0.2.0", "present"])
def test_it_rolls_builds_and_keeps_its_secrets_beside_the_others(project, release):
    copy_tables(project, release)
    project.write("content/casts/home/ada.yaml", ADA)
    for words in (
        "npcs -n 3 --system toy --cast town --occupation Scribe",
        "party -n 3 --system toy --cast party",
        "npcs -n 1 --system skein --cast a --occupation Legionary",
        "npcs -n 1 --system ept --cast b --occupation Legionary",
    ):
        project.run(f"roll {words} --seed 1 --no-build")
    assert "warning" not in project.run("build --no-pdf").err

    people = project.json("export --gm")
    toys = [person for person in people if person["system"] == "toy"]
    assert (len(toys), len(people)) == (7, 9)
    assert [p["knacks"]["wits"] > 100 for p in toys if p["cast"] == "town"] == [True] * 3
    assert {p["role"] for p in toys if p["cast"] == "party"} == {"Fighter", "Envoy", "Scholar"}
    for site in ("site", "gm"):
        assert "Wits: 5 pebbles" in text_of(project.read(f"output/{site}/home/ada.html"))
    public, private = (
        b" ".join(everything_in(project / "output" / site)).decode(errors="replace")
        for site in ("site", "gm")
    )
    typed = [secret for person in toys for secret in person["secrets"]]
    secrets = [max(re.split(r"\[\[.*?\]\]", secret), key=len) for secret in typed]  # Less links.
    assert len(secrets) >= 7
    assert [secret for secret in secrets if secret in unescape(private)] == secrets
    assert [secret for secret in secrets if secret in unescape(public)] == []
    assert "rules-toy" not in public
    assert '"toy"' in project.read("output/schema/cast.json")


def test_its_sheet_is_printed(project):
    project.write("content/casts/home/ada.yaml", ADA)
    project.run("print sheets ada -o ada.pdf")
    text = pdf_text(project / "ada.pdf")
    assert "Wits: 5 pebbles" in text and "basilisk" not in text


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("roll foes --system toy --foe thug --no-build", 'Pebbles has no rules for "thug"'),
        (
            "roll party --system toy --recipe healers --no-build",
            "content/rules/toy-roles.yaml",
        ),
        ("play check ada wits", "but Ada plays Pebbles"),
        ("advance ada --months 1", "but Ada plays Pebbles"),
        ("show beast", "beast.yaml:1: this game system has no foes"),
    ],
)
def test_what_it_leaves_out_is_refused_with_the_reason(project, words, reason):
    project.write("content/casts/home/ada.yaml", ADA)
    project.write("content/recipes/healers.yaml", "kind: party\nneeds: [Healer]\n")
    if "beast" in words:
        project.write("content/casts/home/beast.yaml", "name: Beast\nkind: foe\nsystem: toy\n")
    result = project.attempt(words)
    assert result.code and reason in result.err, result.err


@pytest.mark.parametrize(
    ("id_", "package", "reason"),
    [("ept", "toy_system", "already"), ("A b", "toy_system", "lower"), ("x", "json", "no GAME")],
)
def test_a_bad_registration_changes_nothing(id_, package, reason):
    with pytest.raises(ValueError, match=reason):
        register_system(id_, package)
    assert list(SYSTEM_IDS) == ["skein", "ept", "toy"]
