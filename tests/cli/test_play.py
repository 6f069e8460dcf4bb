"""The table commands, with the articles' own dice."""

import re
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
    "ishal": "name: Ishál\nsystem: ept\nprofession: priest\nrank: very high\nlevel: 3\n"
    "attributes: {intelligence: 70, psychic: 50}\nlanguages: [Livyani, Klingon]\n"
    "skills: [Cure Light Wounds, {name: Two Ancient Languages, detail: reads Llyáni and Mihálli}]\n"
    "spells: [Telekinesis]\n",
    "visu": "name: Vísu\nskills: {magic: 14, spellcasting: 12, weapon attack: 12, weapon parry: 12}"
    "\nspells: [Veil of Mist, Wall of Bees]\n" + SKEIN % 14,
}


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("play"))
    for id_, text in PEOPLE.items():
        project.write(f"content/casts/table/{id_}.yaml", text)
    project.give_key()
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
        ("read ishal", {"chance": 100}),
        ("read ishal --obscure --dice 70", {"chance": 70, "success": True, "partial": False}),
        # Spoken, but no like script; a like script, but not spoken; and both.
        ("read ishal --obscure --language Klingon --dice 1", {"chance": 0, "success": False}),
        ("read ishal --obscure --language Muugalavyani --dice 1", {"chance": 0}),
        ("read ishal --language livyani --dice 70", {"success": True, "partial": True}),
        ("read ishal --language 'classical tsolyani' --dice 71", {"chance": 70, "partial": False}),
        ("read ishal --language llyani", {"literacy": "literate", "chance": 100}),
        ("read arjan --obscure --language Engsvanyali", {"chance": 0}),
        ("spell ishal cure light wounds --dice 99", {"spell": "Cure Light Wounds"}),
        ("spell visu veil of mist", {"spell": "Veil of Mist"}),
        ("spell visu wall of bees --level 4", {"level": 4}),
        ("contest tuunme weapon attack shokesh weapon parry --dice 5,1,6,2", {"winner": "Shokésh"}),
        ("contest ishal two ancient languages yuth --dice 20,99", {"winner": "Ishál"}),
        (
            "contest arjan gladiator yuth --stat 50 --other-stat 50 --difficulty -20 "
            "--other-difficulty 10 --dice 31,65",
            {
                "rolls": [
                    {"success": False, "chance": 30, "roll": 31},
                    {"success": True, "chance": 65, "roll": 65},
                ]
            },
        ),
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


def day_with(play, system, ability):
    """The first day of Firasúl that touches an ability, and by how much."""
    days = (f"{number} Firasul" for number in range(1, 31))
    omens = ((day, play.json(f"sky {day} --json")["modifiers"][system]) for day in days)
    return next((day, points[ability]) for day, points in omens if ability in points)


@pytest.mark.parametrize(
    ("words", "ability", "score"),
    [
        ("contest tuunme medicine hetle etiquette", "Medicine", 15),
        ("contest tuunme medicine hetle etiquette", "Etiquette", 15),
        ("fight tuunme shokesh", "Weapon Attack", 12),
        ("fight tuunme shokesh --dice 2,1", "Weapon Parry", 9),
        ("spell hetle", "Magic", 14),
        ("spell hetle --recast", "Spellcasting", 12),
        ("insult hetle", "Etiquette", 15),
        ("recover hetle --lost body=4 --healer tuunme", "Medicine", 15),
    ],
)
def test_every_skein_roll_takes_the_days_omens(play, words, ability, score):
    day, points = day_with(play, "skein", ability)
    told = play.run(f"play {words} --day '{day}' --seed 1").out
    assert re.search(rf"{ability} (-?\d+): rolled", told)[1] == str(score + points)


def test_each_day_of_a_rest_has_its_own_omens(play):
    skies = (play.json(f"sky {day} Firasul --json") for day in range(1, 9))
    scores = [15 + sky["modifiers"]["skein"].get("Medicine", 0) for sky in skies]
    words = "recover hetle --lost body=9 --medicine 15 --days 8 --day '1 Firasul'"
    told = play.run(f"play {words} --dice {','.join(['10'] * 32)}").out
    assert [*map(int, re.findall(r"Medicine (\d+): rolled", told))] == scores != [15] * 8


@pytest.mark.parametrize(
    ("words", "ability"),
    [
        ("spell ishal telekinesis", "Telekinesis"),
        ("read ishal --language Llyani --obscure --difficulty -20", "Two Ancient Languages"),
        ("contest arjan streetwise yuth", "Streetwise"),
    ],
)
def test_every_ept_roll_takes_the_days_omens(play, words, ability):
    def chance(option):
        result = play.json(f"play {words} {option} --json --seed 1")
        return result.get("rolls", [result])[0]["chance"]

    day, points = day_with(play, "ept", ability)
    assert chance(f"--day '{day}'") == min(100, chance("") + points)


@pytest.mark.parametrize(
    ("options", "parry"),
    [
        ("--parry always --modifier 2", "rolled 6 + 2 +2 = 10, success, degree 8"),
        ("--parry always --other-parry never --modifier 2 --parry-modifier -1", "degree 5"),
    ],
)
def test_the_higher_mind_can_parry_and_with_a_modifier(play, options, parry):
    told = play.run(f"play fight visu tuunme {options} --dice 5,1,6,2 --seed 1").out.splitlines()
    assert told[2].startswith("    Vísu, Weapon Parry 12") and parry in told[2]


def test_skeins_spell_says_what_is_ours(play):
    told = play.run("play spell visu veil of mist --recall-modifier 0 --dice 9,2,5,1").out
    assert "Rounds of thought: 6, at 0" in told
    assert "a house rule lets the caster" in told and "A house effect: " in told


def test_a_spell_that_no_table_has_is_warned_of_until_it_has_a_level(project):
    for id_ in ("visu", "ishal"):
        project.write(f"content/casts/a/{id_}.yaml", PEOPLE[id_])
        project.set(f"content/casts/a/{id_}.yaml", "spells", "[{name: Bees, level: 2}, Wasp Swarm]")
    warnings = project.run("build --no-pdf").err
    for place in ("visu.yaml:4", "ishal.yaml:9"):
        assert re.search(f"{place}.*no table has the spell Wasp Swarm", warnings)
    assert "Bees" not in warnings


@pytest.mark.parametrize("option", ["--use wealth=1", "--train wealth", "--use body"])
def test_what_cannot_be_learnt_is_refused_plainly(project, option):
    project.write("content/casts/a/hetle.yaml", PEOPLE["hetle"])
    result = project.attempt(f"advance hetle {option}")
    assert result.code == 2 and "is not a skill or a talent" in result.err


@pytest.mark.parametrize(("modifier", "most"), [(-5, 5), (5, 15)])
def test_a_teacher_can_take_a_modifier(project, modifier, most):
    # A score of 25 cannot fail. The higher die is 1 to 10, and a modifier holds a double to 15.
    project.write("content/casts/a/hetle.yaml", PEOPLE["hetle"])
    words = f"--train singing --teacher 25 --teacher-won --teacher-modifier {modifier} --seed 1"
    told = project.run(f"advance hetle --months 15 {words}").out
    degrees = sorted(map(int, re.findall(r"teacher's roll gave degree (\d+)", told)))
    assert degrees and most - 9 <= degrees[len(degrees) // 2] <= most
    assert (degrees[0] > 5) == (modifier > 0)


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
        ("spell visu wall of bees", "give --level"),
        ("spell ishal --day today", "name one"),
        ("contest tuunme weapon attack", "name the other person"),
        ("recover hetle --lost body=1 --day today", "add --healer"),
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
