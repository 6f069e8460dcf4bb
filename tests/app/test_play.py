"""The table commands, with the articles' own dice."""

import subprocess
import sys

import pytest
from app_helpers import Folder

SKEIN = "attributes: {body: 10, mind: %d, passion: 10, dream: 10, spirit: 10}\n"
EPT = "system: ept\nrank: nakome\nhomeland: Tsolyanu\n"
PEOPLE = {
    "tuunme": "name: Tu'únme\nskills: {singing: 13, medicine: 15, weapon attack: 12}\n"
    + SKEIN % 12,
    "shokesh": "name: Shokésh\nwealth: 14\narmour: leather\nskills: {weapon parry: 9}\n"
    + SKEIN % 8,
    "hetle": "name: Hétle\nskills: {etiquette: 15, magic: 14, spellcasting: 12}\n" + SKEIN % 10,
    "arjan": "name: Arjan\nlevel: 3\nskills: [Streetwise, Gladiator, Semi-Literate]\n"
    "attributes: {guile: 63, dexterity: 78, intelligence: 40}\n" + EPT,
    "yuth": "name: Yuth\nlevel: 4\nskills: Gladiator\nattributes: {intelligence: 30}\n" + EPT,
}


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("play"))
    for id_, text in PEOPLE.items():
        project.write(f"content/casts/table/{id_}.yaml", text)
    before = project.snapshot(".")
    yield project
    assert project.snapshot(".") == before


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("check --score 9 --talent --dice 3,5", {"success": True, "degree": 3}),
        ("check --score 13 --modifier 5 --dice 6,2", {"success": True, "degree": 11}),
        ("check --score 13 --dice 4,4,0", {"degree": 14}),
        ("check --score 0 --modifier -5 --dice 1,2", {"success": True, "degree": 1}),
        ("check --system ept --level 3 --stat 63 --difficulty -20 --dice 52", {"chance": 33}),
        ("check --system ept --level 3 --unskilled --stat 78 --dice 18", {"success": False}),
        ("check TUUN singing --modifier 5 --dice 6,2", {"success": True, "degree": 11}),
        ("check table/tuunme weapon attack --lost body=3 --dice 6,4", {"score": 9, "degree": 0}),
        ("check hetle spirit --degree 4 --dice 3,6", {"success": True, "enough": False}),
        # At +4, six plain throws and thirty of the doubles' thousand reach 12: better than +5.
        ("check --score 14 --degree 12 --odds", {"best_modifier": 4, "best_chance": 0.09}),
        ("check --score 14 --degree 12 --modifier 5 --odds", {"chance": 0.086}),
        ("check arjan streetwise --stat guile --difficulty -20 --dice 52", {"chance": 33}),
        ("check arjan sneaking --stat dex --dice 18", {"chance": 16, "success": False}),
        ("check arjan gladiator --stat int --difficulty -10 --dice 30", {"chance": 37}),
        (
            "contest arjan gladiator yuth --stat guile --other-stat int --dice 37,27",
            {"winner": "Arjan"},
        ),
        ("contest hetle charm tuunme --dice 4,5,6,5", {"winner": "Tu'únme"}),
        ("contest hetle body tuunme --dice 4,5,5,4", {"winner": None}),
        ("buy shokesh steel sword --modifier 5 --dice 6,3", {"degree": 11, "bought": False}),
        (
            "insult hetle shokesh --severity 9 --modifier 4 --dice 7,2,4,5",
            {"degree": 11, "recourse": False, "spirit_lost": 1},
        ),
        ("insult shokesh hetle --clanless", {"severity": 20, "recourse": True, "spirit_lost": 0}),
        ("spell hetle --level 3 --rounds 1 --dice 7,2", {"success": False, "passion_spent": 0}),
        (
            "spell hetle --level 3 --rounds 1 --book --target tuunme --dice 7,2,4,2,4,5",
            {"success": True, "degree": 4, "passion_spent": 1},
        ),
        ("spell hetle --recast --target tuunme --dice 3,2,4,5", {"success": False}),
        ("recover hetle --lost body=4 --healer tuunme --dice 1,2,4,2", {"lost": {"body": 2}}),
        ("recover hetle --lost passion=6,spirit=2 --noble-deeds 2 --dice 1,2", {"lost": {}}),
        ("read arjan --difficulty -10 --dice 37", {"chance": 37, "success": True}),
        ("read yuth", {"literacy": "illiterate", "success": False}),
        (
            "fight tuunme shokesh --dice 9,2,9,9,1,2,8,1,9,9,9,8",
            {"winner": "Tu'únme"},
        ),
    ],
)
def test_the_result(play, words, expected):
    result = play.json(f"play {words} --json --seed 1")
    assert {key: result[key] for key in expected} == expected


def test_the_working_is_shown(play):
    out = play.run("play check tuunme singing --modifier 5 --dice 6,2").out
    assert (
        out == "Tu'únme, Singing 13: rolled 6 + 2 +5 = 13, success, degree 11 (higher die 6 +5)\n"
    )
    assert "The best modifier is +4, at 9.0%" in play.run("play buy shokesh --degree 12").out


def test_a_fight_is_told_the_same_for_a_seed_and_trials_give_the_odds(play):
    story = play.run("play fight tuunme shokesh --seed 3").out
    assert story == play.run("play fight tuunme shokesh --seed 3").out
    assert story.startswith("Round 1") and "leaving 0" in story
    # Shokésh has no attack, so can only lose or last.
    assert play.json("play fight tuunme shokesh --trials 300 --json")["chances"][1] == 0


def test_a_days_omens_change_the_score(play):
    day = "20 Firasul"
    omens = play.json(f"sky {day} --json")["modifiers"]["skein"]
    score = play.json(f"play check tuunme medicine --day '{day}' --json")["score"]
    assert score == 15 + omens["Medicine"] != 15


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("fight arjan yuth", "belongs to Skein of Destiny"),
        ("buy arjan dagger", "belongs to Skein of Destiny"),
        ("insult arjan yuth", "belongs to Skein of Destiny"),
        ("recover arjan --lost body=1", "belongs to Skein of Destiny"),
        ("read hetle", "belongs to Empire of the Petal Throne"),
        ("check arjan gladiator --modifier 2", "belongs to Skein"),
        ("check hetle magic --difficulty -20", "belongs to Empire of the Petal Throne"),
        ("check hetle charm --modifier 1", "only skills"),
        ("check hetle tracking", "untrained"),
        ("check hetle ettiquette", "did you mean Etiquette?"),
        ("check h magic", "could be"),
        ("check --score 9 --dice 11,2", "cannot show 11"),
        ("spell yuth", "cannot cast"),
    ],
)
def test_what_does_not_apply_is_refused_with_the_reason(play, words, reason):
    result = play.attempt(f"play {words}")
    assert (result.code, result.out, reason in result.err) == (2, "", True), result.err


@pytest.mark.parametrize("words", ["--help", "play check hetle magic", "sky"])
def test_the_quick_commands_never_load_the_printer(play, words):
    command = [sys.executable, "-X", "importtime", "-m", "generator", *words.split()]
    loaded = subprocess.run(command, cwd=play.root, capture_output=True, check=True).stderr
    assert b"typer" in loaded and b"weasyprint" not in loaded and b"jinja2" not in loaded
