"""Whatever is labelled as secret or for the GM is withheld, or named as a slip. Prose is let be."""

import random
import re

import pytest
import yaml
from app_helpers import REPO
from markup_helpers import World, converted

from generator.audience.texts import MARKS
from generator.markup.convert import to_html, to_text
from generator.markup.private import mistakes_in_private_marks, private_passages, without_private
from generator.markup.source import Source

SHAPES = [
    '<section class="{0}" id="a1">\n<p>MARK</p>\n\n<section>MARK</section>\nMARK</section>',
    "<div class='box {0}'>MARK</div>",
    "<{0}>MARK\n\nMARK</{0}>",
    "<details>\n<summary><b>{0}</b></summary>\n\nMARK\n</details>",
    "<details><summary>{0}\n\nMARK\n</details>",
    "<div><h3>{0}</h3>\n\nMARK\n</div>",
    "{{{{{0} {{{{#a}}}} MARK}}}}",
    "{{{{#{0}}}}}MARK{{{{/{0}}}}}",
    "[{0}]MARK[/{0}]",
    "[{0}=MARK]\nMARK\n\nMARK\n[/{0}]",
    r"\[{0}\]MARK\[/{0}\]",
    "[container:{0}]MARK[/container]",
    "```ad-{0}\ntitle: MARK\n\nMARK\n```",
    "````{0}\n```\nMARK\n```\nMARK\n````",
    "~~~ad-note\ntitle: {0}\nMARK\n~~~",
    ":::{0}\nMARK\n:::tip\nMARK\n:::\n\nMARK\n:::",
    "::: {{.{0}}}\nMARK\n:::",
    ":::note[{0}]\nMARK\n:::",
    "/// {0} | MARK\nMARK\n///",
    '!!! {0} "MARK"\n    MARK\n\n    MARK',
    '???+ note "{0}"\n\n    MARK\nMARK',
    "!!! {0}\nMARK\n\nMARK\n!!!",
    "{{{{{0}\nMARK {{{{pen MARK}}}}\n\nMARK\n}}}}",
    "{{{{note,{0} MARK}}}}",
    "{{{{note\n##### {0}\nMARK\n}}}}",
    "{{% {0} %}}MARK{{% end{0} %}}",
    "{{{{< {0} >}}}}MARK{{{{< /{0} >}}}}",
    "#+BEGIN_{0}\nMARK\n#+END_{0}",
    "> [!note] {0}\n> MARK",
]
CONTAINED = [shape.format(label) for shape in SHAPES for label in ("secret", "GM-only")]
CONTAINED += [f"> [!{kind}] MARK\n> MARK" for kind in ("truth", "fight", "complication", "choice")]
CONTAINED += ["<div hidden>MARK</div>", '<p style="display: none">MARK</p>', "<DM>MARK</dm>"]
CONTAINED += ["||MARK||", "|| MARK\nMARK ||", "||MARK [[Arjan|MARK]]||s", "a || b ||MARK||"]
CONTAINED += ["[[/gmr 2d6 # MARK]]{MARK}", "[[/blindroll 1d20 + MARK]]", "```metadata\nMARK\n```"]
PROSE = [
    *(
        f"{heading}\nMARK\n\n### MARK\n\n```\n# MARK\n```\n> # MARK\n\nMARK\n\n## open"
        for heading in (
            *("## GM only", "## GM notes", "## Secrets", "## **DM’s Notes** 🔒", "## 3. Spoilers"),
            *("## For the Game Master", "## MARK (secret)", "## GM: MARK", "## Not for players"),
            *("## The truth", "Secrets\n---", "## MARK #gm-only", "## Referee's notes on MARK"),
            *(
                "## GM Summary",
                "## 2. DM tactics for MARK",
                "## The GM's plan",
                "## Secrets & Clues",
            ),
            *("## Rumours and secrets", "## What the players don’t know", "## Visú's secret"),
            *("## [[Arjan]]'s dark secret", "## **GM Recap** {#gm-recap}", "## Behind the screen"),
        )
    ),
    "**GM only:** MARK\nMARK\n- MARK\n\nopen",
    "**GM only**: these MARK:\n\n- MARK\n\n- MARK\n\nopen",
    "Secret: MARK\n\nopen",
    "**His secret:** MARK\n\nopen",
    "[[Arjan]]'s secret: MARK\n\nopen",
    "*Note to self: MARK.*\n\nopen",
    "Referee tactics: MARK\n\nopen",
    "**GM Only -** MARK\n\nopen",
    "GM Note - MARK\n\nopen",
    "open [GM: MARK] open",
    "| a | b |\n|-|-|\n| open | ||MARK|| |\n||open|",
    "Secret: `MARK`\n\nopen",
    "GM note: %%MARK%%\n\nopen",
    "DM tip 2: MARK\n\nopen",
    "secret:: MARK\n\nopen",
    "*Secret.* MARK\n\nopen",
    "GM note — MARK\n\nopen",
    "**GM notes**\n\nMARK\n\nMARK\n# open",
    "- open\n- **Secret:** MARK\n  - MARK\n\n  MARK\n- open",
    "> **GM only:** MARK\n>\n> MARK\n\nopen",
    "An open door. Secret: MARK",
    "Tall, with an open face GM only: MARK",
    "He is open (GM: MARK (MARK) MARK) and open.",
    "An open [secret:: MARK [[Arjan]]] door",
    "Secret: MARK <secret>MARK\n\nMARK</secret> MARK\n\nopen",
    "## GM only\n:::secret\n## MARK\n:::\nMARK\n## open",
    "{{note\nopen\n#### Secrets\nMARK\n}}\nopen",
]
SLIPS = [
    '<section class="secret">MARK\n\nMARK',
    "a [secret]MARK\n\nMARK",
    "[spoiler=a]MARK\n\nMARK",
    "[GM only] MARK\n\nMARK",
    "MARK[/secret]",
    "<details><summary>GM only\n\nMARK",
    "```ad-secret\nMARK",
    ":::secret\nMARK\n\nMARK",
    "!!! secret\n\nMARK",
    "{{secret\nMARK",
    "{{secret}} MARK",
    "MARK (GM only)",
    "MARK #secret",
    "a ||MARK",
    "MARK {.secret}",
    "| Who | GM notes |\n|-|-|\n| a | MARK |",
    "Tall. > [!secret] MARK",
]
ORDINARY = [
    "The secret of the well",
    "## Secret doors\nText",
    "## Part 3: The secret\nText",
    "## [[Inn|Secrets]]\nText",
    "[secret](inn.md) and [[inn|secret]] and [Secret: the well](inn.md)",
    "[secret] and [secret][1]\n\n[secret]: inn.md\n[1]: inn.md",
    "He has a secret: he snores. It is no secret.",
    "He keeps it\nsecret.",
    "Ask the GM: she knows. Read the GM notes: they help.",
    "**Secret** doors are *hidden* from view, in a (secret) room.",
    "Dagger (hidden), hide armour [hide]",
    "Hide: 3",
    "<the Hidden One>, <Secret Police> and [secret door]",
    '<a href="secret.html">a</a> <img alt="secret door"> <gm@example.invalid>',
    "Run!!! Secret doors are everywhere??? Secretary: Arjan",
    "`<secret>` and `:::secret` and `Secret: a`",
    "> [!note] The secret of the well\n> Text",
    "| Day | GM |\n|-|-|\n| 1 | Ann |",
    "{{note\nA secret door.\n}}",
    "Players: Ann and Bo. Master: Arjan.",
    "## For the GM and players\n## Keeper of Secrets\n## Secret societies\n## His secret door",
    "It's no secret: he drinks. **Secret Name:** each has one. GM rolls the dice.",
    "Prices vary (GM's choice). Roll 1d6 (GM rolls in secret)",
    "|a|b|c|d|e|\n|-|-|-|-|-|\n|1||3||5|\n||2||4||\n|[[Arjan|a]]||3||5|",
    "`a || b || c` and `||a||` and a || b\n```\n||a||\n```",
    r"&lt;!-- a --&gt; and `GM Note \- a`",
]


def slips(text):
    return mistakes_in_private_marks(Source(text, "a.md", 1))


@pytest.mark.parametrize("text", [f"open\n\n{text}\n\nopen" for text in CONTAINED] + PROSE)
def test_only_the_gm_sees_it(text):
    plain = to_text(Source(text, "a.yaml", 1), World())[0]
    for public in (without_private(text), converted(text)[0].text, plain):
        assert ("MARK" in public, public.count("open")) == (False, text.count("open"))
    assert without_private(text).count("\n") == text.count("\n")
    assert slips(text) == []
    assert sum(words.count("MARK") for _, words in private_passages(text)) == text.count("MARK")
    seen = converted(text, private=True)[0]
    assert seen.count("MARK") >= text.count("MARK") - text.count("=MARK") > 0
    assert re.search('class="[a-z ]*private"', seen).start() < seen.index("MARK")


@pytest.mark.parametrize("text", CONTAINED + SLIPS)
def test_it_is_still_withheld_when_folded_into_one_line(text):
    line = " ".join(f"Tall. {text}".split())
    assert MARKS.search(line)
    assert slips(line) or "MARK" not in to_text(Source(line, "a.yaml", 1), World())[0]


@pytest.mark.parametrize("lead", ["> ", "  "])
@pytest.mark.parametrize("text", CONTAINED[::2])
def test_it_is_still_withheld_in_a_quotation_or_a_list(text, lead):
    nested = "- open\n" + "".join(f"{lead}{line}\n" for line in text.split("\n"))
    assert "MARK" not in converted(nested)[0]


@pytest.mark.parametrize("text", SLIPS)
def test_one_with_no_clear_end_is_withheld_and_named(text):
    assert "MARK" not in converted(text)[0]
    assert "MARK" in converted(text, private=True)[0]
    assert {problem.line for problem in slips(text)} == {1}


@pytest.mark.parametrize("text", ORDINARY)
def test_prose_that_only_uses_the_words_is_let_be(text):
    assert (private_passages(text), slips(text)) == ([], [])


def test_a_label_that_may_be_prose_gets_a_warning():
    (problem,) = converted("GM only: a\n\nSecret: b")[1]
    assert (problem.line, problem.message[:8]) == (3, '"Secret"')


@pytest.mark.parametrize(
    "text",
    [*CONTAINED[::3], *(text for text in PROSE if "}}" not in text), "open <!-- MARK --> open"],
)
def test_backslashes_before_punctuation_change_nothing(text):
    escaped = re.sub(r"(?<!\\)[-!<>\[\]()|.:#{}%+=]", r"\\\g<0>", text)
    escaped = re.sub(r"(?m)^(\\#)+(?= )", lambda marks: marks[0].replace("\\", ""), escaped)
    public = without_private(escaped)
    assert ("MARK" in public, public.count("open")) == (False, escaped.count("open"))
    assert not re.search(r"\\(\s|$)", public)


def test_an_escaped_mark_never_cuts_a_private_passage_short():
    for text in ("## GM only\n\n\\# a\n\nMARK", r"\`%%MARK%%\`", r"<!-- a \--\> MARK -->"):
        assert "MARK" not in converted(text)[0]


@pytest.mark.parametrize(
    "line",
    [
        "- Private: 10 K.",
        "- **Private:** a soldier.",
        "**GM:** Sam. **Players:** Jo.",
        "## The GM",
        "## GM: the basics",
    ],
)
def test_the_warning_names_a_mark_that_makes_a_doubtful_label_public(line):
    (problem,) = converted(f"{line}\nopen")[1]
    mark = re.search(r"%%\w+%%", problem.message)[0]
    text = f"{line} {mark}\nopen"
    assert converted(text) == converted(text, private=True)
    assert ("open" in converted(text)[0], "public" in converted(text)[0]) == (True, False)
    assert private_passages(text) == []
    for private in (
        f"{text}\n\nSecret: MARK",
        f"{line} (GM: MARK) {mark}",
        f"GM only: MARK {mark}",
    ):
        assert "MARK" not in converted(private)[0]


def test_addresses_and_footnotes_under_the_last_section_still_serve_the_page():
    markup = converted("[a][1][^2]\n## GM notes\nMARK[^3]\n\n[1]: inn\n[^2]: open\n[^3]: MARK")[0]
    assert ('href="inn.html"' in markup, "open" in markup, "MARK" in markup) == (True, True, False)


def test_an_adventure_does_not_mark_its_own_story_as_private():
    source = Source("> [!truth] The truth\n> a %%b%%\n\n**Secret:** c", "a.md", 1)
    markup = to_html(source, World(private=True, is_adventure=True))[0]
    assert (markup.count("private"), '<span class="private">b</span>' in markup) == (1, True)


def test_no_line_that_the_dice_can_write_is_taken_for_a_label():
    def lines(data):
        if isinstance(data, dict | list):
            for item in data.values() if isinstance(data, dict) else data:
                yield from lines(item)
        elif isinstance(data, str) and " " in data:
            yield data

    tables = [
        path for path in (REPO / "content/world").glob("*.yaml") if path.stem != "adventuring"
    ]
    every = [
        line for path in tables for line in lines(yaml.load(path.read_bytes(), yaml.CBaseLoader))
    ]
    assert len(every) > 1000
    assert [line for line in every if private_passages(line)] == []


def test_any_jumble_of_labels_converts_and_keeps_its_lines():
    marks = ["\n", "\n\n", "- ", "  ", "> ", "## ", "|", "```", ":::", "!!! ", "secret", "GM only"]
    marks += [": ", "{{", "}}", "{{note\n", "<secret>", "</secret>", "[", "]", "(", ")", "*", "a"]
    marks += ["%%", "\\page", " ^id", "<br>", "[[Arjan]]", "2*3", "---", "`", "||", "\\"]
    dice = random.Random(1)
    for _ in range(600):
        text = "".join(dice.choices(marks, k=dice.randint(1, 14)))
        assert without_private(text).count("\n") == text.count("\n"), text
        for private in (False, True):
            assert not re.search(r"[\ufdd0-\ufdd5\0-\3]", converted(text, private)[0]), text


@pytest.mark.parametrize(
    "title",
    [
        "Do not share with players",
        "For my eyes only",
        "Prep (don't share)",
        "Don’t tell the players",
    ],
)
def test_a_heading_that_says_not_to_share_is_private(title):
    assert converted(f"open\n\n## {title}\n\nMARK\n") == ("<p>open</p>", [])


@pytest.mark.parametrize("text", ["## Never share a cup", "Do not reveal your eyes to a Ssú."])
def test_advice_about_sharing_is_public(text):
    html, problems = converted(f"{text}\n\nopen")
    assert "open" in html and text.lstrip("# ") in html and not problems


@pytest.mark.parametrize("marks", ["", "*", "**", "_"])
def test_an_aside_leaves_no_marks_and_no_warning(marks):
    html, problems = converted(f"They ran. {marks}(GM: MARK){marks} Then stopped.")
    assert (" ".join(html.split()), problems) == ("<p>They ran. Then stopped.</p>", [])
